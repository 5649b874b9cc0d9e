"""Finds where a board may be: short runs of text that stand four across and five down, at any angle.

Tiles hardly differ from their background and crops cut through them, so only the text is looked for.
"""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np

from pysolvers.quartiles.rules import COLUMNS, ROWS, TILES
from pysolvers.vision.arrays import Floats, Mask, Picture
from pysolvers.vision.grid import Grid
from pysolvers.vision.marks import contrast, word_marks
from pysolvers.vision.picture import grey

STEPS = (12, 8, 6, 4, 3, 2, 1)
"""The picture is sampled at each of these spacings in turn. At one, letters join up and tiles do not."""
CONTRASTS = (110, 50)
"""How sharp an edge of text is: more than a tile's outline if possible, less in a dim or blurred picture."""
FEWEST_SEEN = 12
"""Three columns of four rows: what is whole when a picture is cut at a side and an end."""

_MOST_SAMPLES = 1_000_000
"""Text that shows only at a finer spacing than this allows is too small a part of the picture."""
_MOST_MARKS = 800
_NEIGHBOURS = 6
_MOST_SEEDS = 12
_SHAPES = (0.5, 0.98)
"""The least and most that a cell's height is of its width. The game's is about 0.7."""
_MOST_SKEW = 0.15
"""The cosine of the angle between a row and a column."""
_NEAR = 0.16
"""How far a mark may be from a cell's middle, in cells. Tall and hanging letters move it."""
_MOST_AROUND = 7
"""The game has buttons below its grid, and the word being made above."""
_NEARLY_ALL = TILES - 2
"""So many marks leave no doubt which cells are the board's."""
_MOST_PARTIAL = 3


class _Found(NamedTuple):
    seen: int
    grid: Grid


def find_grids(picture: Picture) -> Iterator[Grid]:
    """Places that look like a board: whole ones as they are found, then those with tiles unseen."""
    given: list[Grid] = []
    partial: list[_Found] = []

    def is_new(grid: Grid) -> bool:
        new = not any(
            np.abs(other.places_at(grid.points_at(grid.places)) - grid.places).max() < _NEAR
            for other in given
        )
        given.extend([grid] * new)
        return new

    for marks in _marks_by_scale(picture):
        for found in _grids(marks):
            if found.seen < _NEARLY_ALL:
                partial.append(found)
            elif is_new(found.grid):
                yield found.grid
    fullest = (found.grid for found in sorted(partial, key=lambda found: -found.seen) if is_new(found.grid))
    yield from (grid for _, grid in zip(range(_MOST_PARTIAL), fullest, strict=False))


def _marks_by_scale(picture: Picture) -> Iterator[Floats]:
    for step in STEPS:
        sample = picture[step // 2 :: step, step // 2 :: step]
        if 0 < sample[..., 0].size <= _MOST_SAMPLES:
            ranges = contrast(np.pad(grey(sample)[..., 0], 1, "edge"))
            for least in CONTRASTS:
                marks = word_marks(ranges >= least)
                if FEWEST_SEEN <= len(marks) <= _MOST_MARKS:
                    yield marks * step


def _grids(marks: Floats) -> Iterator[_Found]:
    """The grids that grow from a square of four marks."""
    taken = np.zeros(len(marks), bool)
    tried = 0
    for corner, seed in _seeds(marks):
        if taken[corner]:
            continue
        if (tried := tried + 1) > _MOST_SEEDS:
            return
        grid = seed
        for reach in 1, 2, ROWS:
            places = grid.places_at(marks)
            near = _on_cells(places) & (np.abs(places).max(1) < reach + 0.5)
            grid = grid.fitted(np.round(places[near]), marks[near])
        taken |= near
        yield from _windows(grid, marks)


def _seeds(marks: Floats) -> Iterator[tuple[int, Grid]]:
    """Each mark with a neighbour across and one down that have a cell's shape, those with the most of their
    eight neighbouring cells filled first."""
    # As complex numbers, a step down is a step across times about 0.7i, whatever the angle.
    points = marks[:, 0] + 1j * marks[:, 1]
    apart = points - points[:, None]
    nearest = np.take_along_axis(apart, np.argsort(np.abs(apart))[:, 1 : 2 * _NEIGHBOURS + 1], 1)
    steps = nearest[:, :_NEIGHBOURS]
    shapes = steps[:, None, :] / (steps[:, :, None] + 1e-9)
    fits = (
        (shapes.imag > _SHAPES[0])
        & (shapes.imag < _SHAPES[1])
        & (np.abs(shapes.real) < _MOST_SKEW * shapes.imag)
    )
    corners, first, second = np.nonzero(fits)
    across, down = steps[corners, first], steps[corners, second]
    filled = np.zeros(len(corners), int)
    for column, row in product((-1, 0, 1), repeat=2):
        misses = np.abs(nearest[corners] - (column * across + row * down)[:, None]).min(1)
        filled += misses < _NEAR * np.abs(down)
    for at in np.argsort(-filled, kind="stable")[: np.count_nonzero(filled >= 3)]:
        # A half turn gives the same cells, and most pictures are the right way up.
        turn = -1 if across[at].real < 0 else 1
        right, below = (turn * np.array([step.real, step.imag]) for step in (across[at], down[at]))
        yield corners[at], Grid(marks[corners[at]], right, below, COLUMNS, ROWS)


def _on_cells(places: Floats) -> Mask:
    on: Mask = np.abs(places - np.round(places)).max(1) < _NEAR
    return on


def _windows(grid: Grid, marks: Floats) -> Iterator[_Found]:
    """The four columns and five rows of an endless grid that hold the most marks, if the pattern stops at
    their edge and between their rows, as a table or prose would not."""
    places = grid.places_at(marks)
    on = _on_cells(places)
    cells = {(column, row) for column, row in np.round(places[on]).astype(int).tolist()}

    def count(left: int, top: int, columns: int = COLUMNS, rows: int = ROWS) -> int:
        return len(cells.intersection(product(range(left, left + columns), range(top, top + rows))))

    corners = list(product(range(1 - COLUMNS, 1), range(1 - ROWS, 1)))
    most = max(count(*corner) for corner in corners)
    for left, top in corners if most >= FEWEST_SEEN else ():
        if count(left, top) == most:
            around = count(left - 1, top - 1, COLUMNS + 2, ROWS + 2) - most
            within = ((places > (left, top)) & (places < (left + COLUMNS - 1, top + ROWS - 1))).all(1)
            between = np.abs(places[:, 1] - np.round(places[:, 1])) > 2 * _NEAR
            if around <= _MOST_AROUND and np.count_nonzero(within & between) <= most:
                yield _Found(most, grid.moved(left, top))
