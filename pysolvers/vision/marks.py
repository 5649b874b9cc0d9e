"""Marks: the patches of a mask whose pixels touch, and the patches of a picture that could be short words."""

from typing import NamedTuple

import numpy as np

from pysolvers.vision.arrays import Floats, Ints, Mask, Picture

_SHORTEST_WORD, _LONGEST_WORD = 5, 70
"""A word's longer side, in pixels, at a scale where its letters run together."""
_THINNEST_WORD, _THICKEST_WORD = 4, 40


class Box(NamedTuple):
    """The ends are just past it."""

    top: float
    left: float
    bottom: float
    right: float

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def pixels(self) -> tuple[slice, slice]:
        top, left, bottom, right = (max(round(edge), 0) for edge in self)
        return slice(top, bottom), slice(left, right)


class Marks(NamedTuple):
    """An entry in each array for each patch: its box, with ends that are just past it, and its pixels."""

    top: Ints
    left: Ints
    bottom: Ints
    right: Ints
    area: Ints
    runs: tuple[Ints, Ints]
    """The length of each run of pixels along a row, in reading order, and its patch."""

    @property
    def width(self) -> Ints:
        return self.right - self.left

    @property
    def height(self) -> Ints:
        return self.bottom - self.top

    @property
    def middles(self) -> Floats:
        """The x and y of each box's middle."""
        return np.stack([self.left + self.right, self.top + self.bottom], 1) / 2

    def labels(self, mask: Mask) -> Ints:
        """The mask that these came from, with each pixel's patch where it is set and -1 elsewhere."""
        lengths, patches = self.runs
        labels = np.full(mask.shape, -1, np.intp)
        labels[mask] = np.repeat(patches, lengths)
        return labels


def find_marks(mask: Mask) -> Marks:
    """The patches of pixels that touch along a side.

    >>> find_marks(np.array([[1, 0, 1, 0, 1], [1, 1, 1, 0, 0]], bool)).area.tolist()
    [5, 1]
    """
    # With an unset pixel after each row, the rows can be laid end to end and no run spans two.
    pitch = mask.shape[1] + 1
    flat = np.pad(mask, ((0, 0), (0, 1))).ravel()
    changes = np.flatnonzero(np.diff(flat, prepend=False))
    starts, ends = changes[::2], changes[1::2]
    roots = _roots(len(starts), *_touching(starts, ends, pitch))
    first = roots == np.arange(len(roots))
    patches = (np.cumsum(first, dtype=np.intp) - 1)[roots]

    rows, lefts, rights = starts // pitch, starts % pitch, ends % pitch
    top, left, bottom, right = rows[first], lefts[first], rows[first] + 1, rights[first]
    np.minimum.at(left, patches, lefts)
    np.maximum.at(right, patches, rights)
    np.maximum.at(bottom, patches, rows + 1)
    area = np.bincount(patches, ends - starts).astype(np.intp)
    return Marks(top, left, bottom, right, area, (ends - starts, patches))


def islands(masks: Mask) -> Mask:
    """A stack of masks, without the patches that touch an edge of theirs."""
    framed = _framed(masks)
    return find_marks(framed).labels(framed).reshape(len(masks), -1, framed.shape[1])[:, 1:-1, 1:-1] > 0


def island_boxes(masks: Mask) -> list[list[Box]]:
    """For each of a stack of masks, the boxes of the patches that touch no edge of it."""
    boxes: list[list[Box]] = [[] for _ in masks]
    for top, left, bottom, right in np.column_stack(find_marks(_framed(masks))[:4])[1:].tolist():
        at, row = divmod(top - 1, masks.shape[1] + 2)
        boxes[at].append(Box(row, left - 1, row + bottom - top, right - 1))
    return boxes


def _framed(masks: Mask) -> Mask:
    """Masks in frames, end to end. All that touches an edge is then one patch with the frames: the first."""
    return np.pad(masks, ((0, 0), (1, 1), (1, 1)), constant_values=True).reshape(-1, masks.shape[2] + 2)


def contrast(picture: Picture) -> Picture:
    """For each pixel but those at the edge, the range of shades within one pixel of it, in each channel."""
    high = low = picture
    for _ in range(2):
        high = np.maximum(np.maximum(high[:-2], high[1:-1]), high[2:]).swapaxes(0, 1)
        low = np.minimum(np.minimum(low[:-2], low[1:-1]), low[2:]).swapaxes(0, 1)
    return high - low


def word_marks(sharp: Mask) -> Floats:
    """The middles of the patches of sharp edges that have the size of a short word."""
    marks = find_marks(sharp)
    long, short = np.maximum(marks.width, marks.height), np.minimum(marks.width, marks.height)
    sized = (
        (long >= _SHORTEST_WORD)
        & (long <= _LONGEST_WORD)
        & (short >= _THINNEST_WORD)
        & (short <= _THICKEST_WORD)
    )
    # An outline is hollow, where a word's edges fill much of its box.
    solid = 3 * marks.area > long * short
    return marks.middles[sized & solid]


def _touching(starts: Ints, ends: Ints, pitch: int) -> tuple[Ints, Ints]:
    """Each pair of a run and one that it touches in the row above."""
    first = np.searchsorted(ends, starts - pitch, "right")
    counts = np.searchsorted(starts, ends - pitch) - first
    lower = np.repeat(np.arange(len(starts)), counts)
    before = np.cumsum(counts, dtype=np.intp) - counts
    return lower, np.arange(len(lower)) + np.repeat(first - before, counts)


def _roots(count: int, one: Ints, other: Ints) -> Ints:
    """For each of so many things, the first that it is joined to by way of these pairs."""
    roots = np.arange(count)
    while len(one):
        np.minimum.at(roots, np.maximum(one, other), np.minimum(one, other))
        while not np.array_equal(higher := roots[roots], roots):
            roots = higher
        apart = roots[one] != roots[other]
        one, other = roots[one[apart]], roots[other[apart]]
    return roots
