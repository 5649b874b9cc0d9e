"""Patches of a picture that are not cloth: finding them, parting those that touch, and tracing them."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from pysolvers.core.clock import Work
from pysolvers.jigsaw.photos.curves import Points
from pysolvers.vision.arrays import Ints, Mask, Picture, spread
from pysolvers.vision.marks import find_marks, islands

WIDEST_CONTACT = 0.09
"""Half the widest contact that is parted, as a share of a piece's side. A tab's neck is little wider."""
CORE = 0.2
"""The least share of a piece's area that is left of it when it is worn away from its neighbours."""
FLECK = 0.005
"""A hole with less than this share of a piece's area is print, not cloth between two pieces."""


class Patch(NamedTuple):
    mask: Mask
    top: int
    left: int
    area: int

    @property
    def box(self) -> tuple[slice, slice]:
        rows, columns = self.mask.shape
        return slice(self.top, self.top + rows), slice(self.left, self.left + columns)

    def solid(self) -> "Patch":
        """With its holes filled."""
        mask = self.mask | islands(~self.mask[None])[0]
        return self._replace(mask=mask, area=int(np.count_nonzero(mask)))

    def outline(self) -> Points:
        """The corners of the pixels round it, clockwise."""
        pitch = self.mask.shape[1] + 2
        pixels = np.pad(self.mask, 1).tobytes()
        # A corner goes by the pixel below it and to its right. For each heading: the step, and the pixels
        # ahead on the left and on the right.
        headings = [(1, -pitch, 0), (pitch, 0, -1), (-1, -1, -pitch - 1), (-pitch, -pitch - 1, -pitch)]
        start = pixels.index(1)
        corners, at, heading = [start], start + 1, 0
        while at != start:
            corners.append(at)
            _, left, right = headings[heading]
            if not pixels[at + right]:
                heading = (heading + 1) % 4
            elif pixels[at + left]:
                heading = (heading - 1) % 4
            at += headings[heading][0]
        rows, columns = np.divmod(corners, pitch)
        return np.asarray(columns + self.left - 1.5 + 1j * (rows + self.top - 1.5))


def patches_in(mask: Mask, least: float, top: int = 0, left: int = 0) -> Iterator[Patch]:
    """The patches with at least so many pixels, in a mask whose first pixel is at `top` and `left`."""
    marks = find_marks(mask)
    labels = marks.labels(mask)
    for mark in np.flatnonzero(marks.area >= least):
        row, column = int(marks.top[mark]), int(marks.left[mark])
        own = labels[row : marks.bottom[mark], column : marks.right[mark]] == mark
        yield Patch(own, top + row, left + column, int(marks.area[mark]))


def tidied(mask: Mask) -> Mask:
    """Each pixel as most of the nine round it are, which clears away grain and threads."""
    votes = np.pad(mask, 1, "edge").view(np.uint8)
    votes = votes[:-2] + votes[1:-1] + votes[2:]
    return np.asarray(votes[:, :-2] + votes[:, 1:-1] + votes[:, 2:] > 4)


def opened(patch: Patch, reach: int) -> Mask:
    """The patch without its parts that are thinner than twice the reach."""
    worn = ~spread(np.pad(~patch.mask, 1, constant_values=True), reach)[1:-1, 1:-1]
    return spread(worn, reach + 1) & patch.mask


def thick_rim(patch: Patch, reach: float) -> Mask:
    """What is thicker than twice the reach, and runs far along the patch's box. The patch may be as large
    as the picture, so only every fourth pixel is looked at."""
    rows, columns = patch.mask.shape
    steps = max(round(reach / 4), 1)
    worn = ~spread(~patch.mask[::4, ::4], steps)
    marks = find_marks(worn)
    at_rim = (
        (marks.top == 0) | (marks.left == 0) | (marks.bottom == len(worn)) | (marks.right == worn.shape[1])
    )
    is_long = 3 * np.maximum(marks.width, marks.height) > min(worn.shape)
    chosen = np.append(at_rim & is_long, False)[marks.labels(worn)]
    return np.asarray(spread(chosen, steps + 1).repeat(4, 0).repeat(4, 1)[:rows, :columns])


def seams(shades: Picture, depth: float) -> Mask:
    """The pixels that lie so far below the highest within two of them: thin lines, and the patch's rim."""
    highest = np.pad(shades, 2)
    for _ in range(2):
        highest = np.maximum.reduce([highest[at : len(highest) - 4 + at] for at in range(5)]).T
    return np.asarray(highest - shades > depth)


def has_hole(patch: Patch, piece_area: float) -> bool:
    return bool(
        (find_marks(np.pad(~patch.mask, 1, constant_values=True)).area[1:] > FLECK * piece_area).any()
    )


def mended(patch: Patch, cracks: int, threads: int) -> Patch:
    """The patch with cracks filled in and threads cut off, if they are thinner than twice those reaches."""
    rim = 2 * cracks
    closed = ~spread(~spread(np.pad(patch.mask, rim), cracks), cracks)[rim:-rim, rim:-rim]
    return patch._replace(mask=closed & opened(patch._replace(mask=closed).solid(), threads))


def parted(patch: Patch, piece_area: float) -> Work[list[Patch]]:
    """The patch cut at its narrowest places into parts the size of a piece, as far as it can be."""
    cloth = np.pad(~patch.mask, 1, constant_values=True)
    holes = find_marks(cloth)
    is_fleck = np.append(holes.area < FLECK * piece_area, True)
    is_fleck[0] = False
    whole = worn = is_fleck[holes.labels(cloth)]
    for depth in range(1, round(WIDEST_CONTACT * piece_area**0.5) + 2):
        worn = _worn(worn, corners=depth % 2 == 0)
        marks = find_marks(worn)
        cores = np.flatnonzero(marks.area >= CORE * piece_area)
        yield
        if len(cores) > 1:
            numbers = np.zeros(len(marks.area) + 1, np.int16)
            numbers[cores] = np.arange(1, len(cores) + 1)
            owners = yield from _regrown(numbers[marks.labels(worn)], whole, 2 * depth + 2)
            parts = []
            for owner in range(1, len(cores) + 1):
                for part in patches_in(owners == owner, CORE * piece_area, patch.top - 1, patch.left - 1):
                    parts += (yield from parted(part, piece_area)) if part.area > 1.5 * piece_area else [part]
                yield
            return parts
    return [patch]


def _worn(mask: Mask, corners: bool) -> Mask:
    """Less its outermost pixels. Taking those that touch at a corner every other time wears it evenly."""
    if corners:
        return ~spread(~mask, 1)
    return np.pad(mask[1:-1, 1:-1] & mask[:-2, 1:-1] & mask[2:, 1:-1] & mask[1:-1, :-2] & mask[1:-1, 2:], 1)


def _regrown(owners: Ints, whole: Mask, steps: int) -> Work[Ints]:
    """Numbered cores, each grown by some steps into the pixels of the whole that have no owner."""
    for _ in range(steps):
        beside = np.maximum(
            np.maximum(owners[:-2, 1:-1], owners[2:, 1:-1]), np.maximum(owners[1:-1, :-2], owners[1:-1, 2:])
        )
        owners = np.where(whole & (owners == 0), np.pad(beside, 1), owners)
        yield
    return owners
