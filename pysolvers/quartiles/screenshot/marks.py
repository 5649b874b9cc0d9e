"""Finds the patches of sharp edges in a picture that could be short words, whatever their colour."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from pysolvers.quartiles.screenshot.picture import Picture

Run = tuple[int, int, int]
"""Edges close together in one row: the row, the first column and the column after the last."""

_MOST_RUNS = 30_000
"""A screen has a few thousand. Noise has millions, and no text to find."""
_RUN = re.compile(rb"#(?: {0,4}#)*")
_HALF = bytes(value // 2 for value in range(256))


class Mark(NamedTuple):
    """A patch's middle and size."""

    y: float
    x: float
    width: int
    height: int


def find_marks(picture: Picture, contrast: int) -> list[Mark]:
    """The patches with the size and shape of a tile's text, from the top down."""
    marks = []
    for patch in _patches(list(islice(_runs(picture, contrast), _MOST_RUNS))):
        top, bottom = patch[0][0], patch[-1][0] + 1
        if 4 <= (height := bottom - top) <= 26:
            left, right = min(run[1] for run in patch), max(run[2] for run in patch)
            if height / 2 <= right - left <= 7 * height:
                marks.append(Mark((top + bottom) / 2, (left + right) / 2 + 1, right - left, height))
    return sorted(marks)


def _runs(picture: Picture, contrast: int) -> Iterator[Run]:
    """Where pixels differ sharply from the next but one."""
    sharp = bytes(b" #"[2 * abs(value - 0x80) >= contrast] for value in range(256))
    width = len(picture[0])
    guards = int.from_bytes(b"\x80" * width)
    for y, row in enumerate(picture):
        # Seven-bit pixels under guard bits can all be subtracted at once.
        pixels = int.from_bytes(row.translate(_HALF))
        edges = (guards + pixels - (pixels >> 16)).to_bytes(width)[2:].translate(sharp)
        if b"#" in edges:
            for run in _RUN.finditer(edges):
                yield y, run.start(), run.end()


def _patches(runs: list[Run]) -> list[list[Run]]:
    """Runs in reading order, grouped with those that they touch in the rows above and below."""
    parent = list(range(len(runs)))

    def root(at: int) -> int:
        while parent[at] != at:
            parent[at] = parent[parent[at]]
            at = parent[at]
        return at

    first = 0
    for at, (y, left, right) in enumerate(runs):
        while (runs[first][0], runs[first][2]) < (y - 1, left):
            first += 1
        above = first
        while runs[above][0] < y and runs[above][1] <= right:
            parent[root(at)] = root(above)
            above += 1
    patches: dict[int, list[Run]] = {}
    for at, run in enumerate(runs):
        patches.setdefault(root(at), []).append(run)
    return list(patches.values())
