"""Finds a board of many equal squares, upright, by the lines between them. Their colours do not matter."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from pysolvers.vision.arrays import Floats, Picture
from pysolvers.vision.grid import Grid
from pysolvers.vision.picture import shrunk

_SEARCHED_PIXELS = 900_000
"""The picture is shrunk to about this. Lengths below are in its pixels."""
_RUN = 4
"""Shades are averaged so far along a line, which keeps the line and evens out noise."""
_STRONG_EDGE = 10
"""A step of more shades than this counts for no more, so that faint lines outweigh bold letters."""
_FAINTEST_LINE = 3.0
_SMALLEST_PITCH = 11
_FEWEST_ACROSS = 5
"""Squares across the picture, when a board is zoomed in."""
_PARTS = ((0, 1), (0, 0.4), (0.2, 0.6), (0.4, 0.8), (0.6, 1))
"""Where a board is looked for, along the picture's longer side."""
_PITCHES = 2
_TEETH = 10
"""Lines in the comb that is slid along the picture: about as many as the smallest board has."""
_PITCH_STEP = 1.002
_UNSQUARE = 0.025
_LINE_WIDTH = 0.1
"""How far from a square's border its edge may be, as a share of the square."""
_PLAIN = 20
"""Squares within so many shades of the commonest colour are plain ones."""
_LEAST_SIDES = 0.55
"""A plain square must show more than half of its upright sides, and of its level ones, to gain."""
_OTHERS, _TIE_BREAK = 0.2, 0.01
"""What the missing sides of any other square weigh, and what it loses even with all four."""
_SHAPE_BONUS = 0.12
"""Tiles may fill a whole outer row, so a board's shape is worth this much for each row."""
_LEAST_GAIN = 0.08
"""For each square of a board. An empty one gains about 0.35, and a full one about half that."""
_MOST_CUT = 0.2
"""The share of a square that may be outside the picture."""


class Squares(NamedTuple):
    grid: Grid
    boxed: Floats
    """For each square, by row and column, the share of its sides that show."""
    whole: bool
    """It has a board's shape and size. Otherwise it may be a part of one."""


class _Ruling(NamedTuple):
    lines: Floats
    """Evenly spaced, over the whole picture."""
    comb: slice
    """The squares between those of them that fit the picture's edges best."""


def find_squares(picture: Picture, sizes: range) -> Iterator[Squares]:
    """Boards of these sizes that show well, as they are found. Last comes the best of the rest, which may be
    only a part of one."""
    factor = max(round((picture.shape[0] * picture.shape[1] / _SEARCHED_PIXELS) ** 0.5), 1)
    small = shrunk(picture, factor)
    if min(small.shape[:2]) <= _FEWEST_ACROSS * _SMALLEST_PITCH:
        return
    steps = _steps(small), _steps(small.swapaxes(0, 1))
    edges = [np.minimum(np.abs(each).max(0), _STRONG_EDGE) for each in steps]
    found = []
    for xs, ys in _rulings(edges):
        upright, level = _sides(steps[0], xs.lines, ys.lines), _sides(steps[1], ys.lines, xs.lines).T
        sides = np.stack([upright[:, :-1] + upright[:, 1:], level[:-1] + level[1:]]) / 2
        gains = _gains(sides, _colours(small, xs.lines, ys.lines), (ys.comb, xs.comb))
        gain, top, left, rows, columns = _best_block(gains, sizes)
        if min(rows, columns) >= _FEWEST_ACROSS and gain > _LEAST_GAIN * rows * columns:
            lefts, tops = xs.lines[left : left + columns + 1], ys.lines[top : top + rows + 1]
            (x, width), (y, height) = _exact(edges[0], lefts, tops), _exact(edges[1], tops, lefts)
            origin, across, down = factor * np.array([[x, y], [width, 0], [0, height]])
            boxed = sides.mean(0)[top : top + rows, left : left + columns]
            squares = Squares(
                Grid(origin, across, down, columns, rows), boxed, rows == columns and rows in sizes
            )
            if squares.whole and gain > 2 * _LEAST_GAIN * rows * columns:
                yield squares
            else:
                # A third of the true pitch makes nine times the squares, some with sides by chance.
                found.append((gain * width, squares))
    if found:
        yield max(found, key=lambda it: it[0])[1]


def _rulings(edges: list[Floats]) -> Iterator[tuple[_Ruling, _Ruling]]:
    """Upright and level lines that may be a board's: from the whole picture, then from parts of it, in
    case rows of text elsewhere outweigh the board's."""
    along = int(edges[1].shape[1] > edges[0].shape[1])
    for start, stop in _PARTS:
        length, runs = edges[along].shape[1], len(edges[1 - along])
        within = (np.arange(length) >= start * length) & (np.arange(length) < stop * length)
        pair = [edges[along].sum(0) * within, edges[1 - along][int(start * runs) : int(stop * runs)].sum(0)]
        profiles = pair[::-1] if along else pair
        for pitch in _pitches(profiles):
            yield _ruling(profiles[0], pitch), _ruling(profiles[1], pitch)


def _steps(picture: Picture) -> Floats:
    """By channel, run of rows and column: the change in shade from the pixel before to the one after."""
    height = len(picture) // _RUN * _RUN
    runs = (
        np.moveaxis(picture[:height], 2, 0)
        .reshape(picture.shape[2], -1, _RUN, picture.shape[1])
        .sum(2, dtype=np.int16)
    )
    steps = np.zeros(runs.shape, np.float32)
    steps[..., 1:-1] = runs[..., 2:] - runs[..., :-2]
    return steps / _RUN


def _pitches(profiles: list[Floats]) -> Iterator[float]:
    """The spacings at which edges repeat best, both across and down."""
    largest = min(map(len, profiles)) / _FEWEST_ACROSS
    pitches = _SMALLEST_PITCH * _PITCH_STEP ** np.arange(
        np.log(largest / _SMALLEST_PITCH) / np.log(_PITCH_STEP)
    )
    shifts = pitches[:, None] * np.arange(1, _TEETH)
    scores = np.ones(len(pitches))
    for profile in profiles:
        peaks = np.maximum(profile - _smoothed(profile, _SMALLEST_PITCH), 0)
        likeness = np.correlate(peaks, peaks, "full")[len(peaks) - 1 :]
        on, off = (
            np.interp(at, np.arange(len(peaks)), likeness) for at in (shifts, shifts - pitches[:, None] / 2)
        )
        scores *= np.maximum((on - off).sum(1), 0)
    for _ in range(_PITCHES):
        if scores.any():
            yield (pitch := float(pitches[scores.argmax()]))
            scores[np.abs(pitches / pitch - 1) < 2 * _UNSQUARE] = 0


def _smoothed(profile: Floats, reach: float) -> Floats:
    weights = np.maximum(1 - np.abs(np.arange(-int(reach), int(reach) + 1)) / reach, 0)
    return np.convolve(profile, weights / weights.sum(), "same")


def _ruling(profile: Floats, pitch: float) -> _Ruling:
    """Slides a comb of about this pitch along the edges, to where it fits them best."""
    # Smoothing joins the two edges of a gap into one line.
    lines = _smoothed(profile, 2 * _LINE_WIDTH * pitch)
    pitches = pitch * (1 + np.linspace(-_UNSQUARE, _UNSQUARE, 21))
    starts = np.arange(len(lines))
    teeth = np.round(pitches[:, None] * np.arange(_TEETH)).astype(np.intp)
    padded = np.pad(lines, (0, teeth.max()))
    fits = padded[starts[:, None, None] + teeth].sum(2)
    start, best = divmod(int(fits.argmax()), len(pitches))
    first, step = start + 0.5, float(pitches[best])
    before, after = int(first / step + _MOST_CUT), int((len(lines) - first) / step + _MOST_CUT)
    return _Ruling(first + step * np.arange(-before, after + 1), slice(before, before + _TEETH - 1))


def _exact(edges: Floats, lines: Floats, crossings: Floats) -> tuple[float, float]:
    """The middle of a block's first square and its pitch, to a fraction of a pixel, from its inner lines."""
    reach = _LINE_WIDTH * (lines[1] - lines[0])
    profile = _smoothed(edges[max(int(crossings[0] / _RUN), 0) : int(crossings[-1] / _RUN)].sum(0), 2 * reach)
    shifts = np.linspace(-reach, reach, 21)
    firsts, lasts = lines[1] + shifts[:, None, None], lines[-2] + shifts[:, None]
    combs = (firsts + (lasts - firsts) * np.linspace(0, 1, len(lines) - 2)).reshape(-1, len(lines) - 2)
    first, second, *_ = combs[np.interp(combs, np.arange(len(profile)) + 0.5, profile).sum(1).argmax()]
    return first - (second - first) / 2, second - first


def _sides(steps: Floats, lines: Floats, crossings: Floats) -> Floats:
    """For each row of squares and each line, 1 if a straight edge runs along the middle of that side."""
    pitch = lines[1] - lines[0]
    reach = round(_LINE_WIDTH * pitch + 0.5)
    near = np.floor(lines).astype(np.intp)[:, None] + np.arange(-reach, reach + 1)
    beside = steps[:, :, np.clip(near, 0, steps.shape[2] - 1)]
    sides = []
    for top in crossings[:-1]:
        first = max(round((top + 0.2 * pitch) / _RUN), 0)
        along = beside[:, first : max(round((top + 0.8 * pitch) / _RUN), first + 1)]
        sides.append(np.abs(along.sum(1)).max((0, 2)) >= _FAINTEST_LINE * max(along.shape[1], 1))
    # The picture's edge may be the board's.
    at_the_edge = (near[:, 0] <= 0) | (near[:, -1] >= steps.shape[2] - 1)
    shown: Floats = np.where(np.array(sides) | at_the_edge, 1.0, 0.0)
    return shown


def _colours(picture: Picture, xs: Floats, ys: Floats) -> Floats:
    """The colours of three pixels near the middle of each square, one after another."""
    x, y = (
        (lines[:-1, None] + np.diff(lines)[:, None] * [0.4, 0.5, 0.6]).astype(np.intp) for lines in (xs, ys)
    )
    colours: Floats = picture[y[:, None], x].astype(np.float32).reshape(len(y), len(x), -1)
    return colours


def _gains(sides: Floats, colours: Floats, likely: tuple[slice, slice]) -> Floats:
    """How much each square speaks for being part of a board, from its upright and its level sides.

    A plain square with all its sides does, and one without speaks against. Any other could be a tile or a
    premium, or else the rack or a button, and says little.
    """
    boxed = colours[likely][sides.min(0)[likely] == 1]
    if not len(boxed):
        return np.full(colours.shape[:2], -1.0)
    commonest = boxed[(np.abs(boxed[:, None] - boxed).max(2) < _PLAIN / 2).sum(1).argmax()]
    plain = np.abs(colours - commonest).max(2) < _PLAIN
    gains: Floats = np.where(plain, sides.min(0) - _LEAST_SIDES, (sides.mean(0) - 1) * _OTHERS - _TIE_BREAK)
    return gains


def _best_block(gains: Floats, sizes: range) -> tuple[float, int, int, int, int]:
    """The block of squares that gains most: its gain, top, left, rows and columns."""
    sums = np.pad(gains.cumsum(0).cumsum(1), ((1, 0), (1, 0)))
    blocks = []
    for rows in range(1, min(len(gains), sizes[-1] + 2) + 1):
        bands = sums[rows:] - sums[:-rows]
        for columns in range(1, min(gains.shape[1], sizes[-1] + 2) + 1):
            totals = bands[:, columns:] - bands[:, :-columns]
            top, left = divmod(int(totals.argmax()), totals.shape[1])
            bonus = (rows == columns and rows in sizes) * rows * _SHAPE_BONUS
            blocks.append((float(totals[top, left]) + bonus, top, left, rows, columns))
    return max(blocks)
