"""A piece's four corners, and the sides between them."""

from functools import cache
from itertools import combinations

import numpy as np

from pysolvers.jigsaw.photos.curves import TINY, Points, area_of, dot, resampled, unit
from pysolvers.vision.arrays import Ints

SIDE_POINTS = 48
CANDIDATES = 14
"""The most points that are tried as corners: four corners, and two or three on each tab."""
SHARP = 0.45
"""The least turn at a corner, in radians."""
NEAR, FAR = 3, 11
"""The stretch of outline, in points from a corner, that shows which way a side leaves it."""
STUMP = 0.06, 0.18
"""A side that strays this far from straight, in sides, has lost a tab or had a socket filled."""
MOST_TURNING = 42
"""In radians, left and right together, round a piece with four tabs."""
MOST_SHIFT = 0.06
"""How far a worn corner may lie from where its sides would meet, in sides."""


def find_corners(outline: Points) -> tuple[Ints, float]:
    """The places of the four likeliest corners, and how unlike a piece's they are: about 1 is doubtful."""
    count = len(outline)
    turn = np.angle((np.roll(outline, -5) - outline) * (outline - np.roll(outline, 5)).conj())
    around = turn[(np.arange(count)[:, None] + np.arange(-4, 5)) % count]
    peaks = np.flatnonzero((around.argmax(1) == 4) & (turn > SHARP))
    peaks = np.sort(peaks[np.argsort(-turn[peaks])[:CANDIDATES]])
    if len(peaks) < 4:
        return peaks, np.inf
    places = peaks[_fours(len(peaks))]
    chords = outline[np.roll(places, -1, 1)] - outline[places]
    leaving = outline[(places + FAR) % count] - outline[(places + NEAR) % count]
    arriving = outline[places - NEAR] - outline[places - FAR]
    before = np.roll(chords, 1, 1)
    lengths = np.abs(chords) + TINY
    filled = np.maximum(area_of(outline[places]) / (area_of(outline) + TINY), TINY)
    misfit = (
        (np.angle(chords * before.conj() * -1j) ** 2).sum(1)
        + 0.5 * (np.angle(leaving * chords.conj()) ** 2 + np.angle(arriving * before.conj()) ** 2).sum(1)
        + 0.3 * (np.maximum(1.2 - turn[places], 0) ** 2).sum(1)
        + 2 * np.maximum(np.abs(np.log(filled)) - 0.2, 0) ** 2
        + np.maximum(np.log(lengths.max(1) / lengths.min(1)) - 0.4, 0) ** 2
    )
    best = misfit.argmin()
    return places[best], float(misfit[best])


def misfit_of(outline: Points) -> float:
    """How unlike a piece an outline is: by its corners, its roughness, and stumps where tabs should be."""
    places, misfit = find_corners(outline)
    if len(places) < 4:
        return misfit
    side = float(np.abs(area_of(outline))) ** 0.5 + TINY
    steps = np.roll(outline, -4) - outline
    turning = np.abs(np.angle(np.roll(steps, -4) * steps.conj())).sum() / 4
    runs = np.split(np.roll(outline, -places[0]), places[1:] - places[0])
    heights = [np.abs(((run - run[0]) * unit(run[-1] - run[0]).conj()).imag).max() / side for run in runs]
    if max(heights) < sum(STUMP) / 2:
        return np.inf
    stumps = sum(STUMP[0] < height < STUMP[1] for height in heights)
    return float(misfit + max(turning - MOST_TURNING, 0) / 20 + stumps / 3)


def sides_between(outline: Points, places: Ints) -> Points:
    """The left, top, right and bottom sides, each from corner to corner, with worn corners made sharp."""
    count = len(outline)
    side = float(np.abs(area_of(outline))) ** 0.5
    stretch = np.arange(2, 8)
    after, before = outline[(places[:, None] + stretch) % count], outline[places[:, None] - stretch]
    leaving, arriving = (unit((run * (stretch - stretch.mean())).sum(1)) for run in (after, before))
    gap = after.mean(1) - before.mean(1)
    meeting = before.mean(1) + arriving * dot(gap, leaving * 1j) / (dot(arriving, leaving * 1j) + TINY)
    corners = np.where(np.abs(meeting - outline[places]) < MOST_SHIFT * side, meeting, outline[places])
    twice = np.tile(outline, 2)
    ends = [*places[1:], places[0] + count]
    sides = np.array(
        [
            resampled(np.r_[corners[at], twice[start + 2 : end - 1], corners[(at + 1) % 4]], SIDE_POINTS)
            for at, (start, end) in enumerate(zip(places, ends, strict=True))
        ]
    )
    # The left side is the one that runs most nearly upward.
    return np.roll(sides, -int(unit(sides[:, -1] - sides[:, 0]).imag.argmin()), 0)


@cache
def _fours(count: int) -> Ints:
    return np.array(list(combinations(range(count), 4)))
