"""Finds where a board may be: short runs of text that stand four across and five down.

Tiles hardly differ from their background and crops cut through them, so only the text is looked for.
"""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from pysolvers.quartiles.rules import COLUMNS, ROWS, TILES
from pysolvers.quartiles.screenshot.marks import Mark, find_marks
from pysolvers.quartiles.screenshot.picture import Picture

STEPS = (12, 8, 6, 4, 3, 2, 1)
"""The picture is sampled at each of these spacings in turn. At one, letters join up and tiles do not."""
CONTRASTS = (96, 48)
"""How sharp an edge of text is: more than a tile's outline if possible, less in a dim or blurred picture."""
FEWEST_SEEN = 14

_MOST_MARKS = 1_500
_MOST_AROUND = 7
"""The game has buttons below its grid, and the word being made above."""


class Grid(NamedTuple):
    """The middle of the first tile, and the distances to the next across and the next down."""

    x: float
    y: float
    across: float
    down: float


def find_grids(picture: Picture) -> Iterator[Grid]:
    """Places that look like a board: whole ones as they are found, then those with tiles unseen."""
    given: list[Grid] = []
    for grid in _by_promise(picture):
        if not any(_same(grid, other) for other in given):
            given.append(grid)
            yield grid


def _by_promise(picture: Picture) -> Iterator[Grid]:
    for contrast in CONTRASTS:
        partial = []
        for step in STEPS:
            marks = find_marks([row[::step] for row in picture[::step]], contrast)
            for seen, (x, y, across, down) in _grids(marks):
                grid = Grid((x - 0.5) * step + 0.5, (y - 0.5) * step + 0.5, across * step, down * step)
                if seen > TILES - 2:
                    yield grid
                else:
                    partial.append((seen, grid))
        yield from (grid for _, grid in sorted(partial, reverse=True)[:2])


def _same(one: Grid, other: Grid) -> bool:
    return all(abs(a - b) < 0.03 * one.down for a, b in zip(one, other, strict=True))


def _grids(marks: list[Mark]) -> list[tuple[int, Grid]]:
    """The grids that grow from a mark and its neighbours, and how many tiles each has, fullest first."""
    found: dict[frozenset[Mark], Grid] = {}
    taken: set[Mark] = set()
    for mark in marks if FEWEST_SEEN <= len(marks) <= _MOST_MARKS else ():
        for seed in () if mark in taken else _seeds(mark, marks):
            for cells in _windows(seed, marks):
                found[frozenset(cells.values())] = _fit(cells)
                taken.update(cells.values() if len(cells) == TILES else ())
    alone = [(len(seen), grid) for seen, grid in found.items() if _stands_alone(grid, marks)]
    return sorted(alone, reverse=True)


def _stands_alone(grid: Grid, marks: list[Mark]) -> bool:
    """Whether the pattern stops at the grid's edge and between its rows, as a table or prose would not."""
    ring = [*product((-1, COLUMNS), range(ROWS)), *product(range(COLUMNS), (-1, ROWS))]
    gaps = [(x, y + part) for x, y, part in product(range(COLUMNS), range(ROWS - 1), (0.35, 0.65))]
    counts = (sum(bool(_mark_at(grid, x, y, marks)) for x, y in places) for places in (ring, gaps))
    return all(count <= _MOST_AROUND for count in counts)


def _seeds(mark: Mark, marks: list[Mark]) -> Iterator[Grid]:
    """The grids in which the mark is the corner of a square of four."""
    line = _between(marks, mark.y - mark.height / 2, mark.y + mark.height / 2)
    for across in sorted(other.x - mark.x for other in line if other.x - mark.x > 2.5 * mark.height)[:2]:
        for below in _between(marks, mark.y + 0.45 * across, mark.y + 1.1 * across):
            if abs(below.x - mark.x) < 0.08 * across and mark.width < across:
                seed = Grid(mark.x, mark.y, across, below.y - mark.y)
                if _mark_at(seed, 1, 1, marks) and _mark_at(seed, 2, 0, marks):
                    yield seed
                break


def _windows(seed: Grid, marks: list[Mark]) -> Iterator[dict[tuple[int, int], Mark]]:
    """Each well-filled board that holds the seed, as its marks by column and row."""
    places = product(range(-1, COLUMNS), range(-2, ROWS))
    seen = {place: mark for place in places if (mark := _mark_at(seed, *place, marks))}
    for left, top in product((0, -1), (0, -1, -2)):
        cells = {
            (x - left, y - top): mark
            for (x, y), mark in seen.items()
            if 0 <= x - left < COLUMNS and 0 <= y - top < ROWS
        }
        if len(cells) >= FEWEST_SEEN:
            yield cells


def _mark_at(grid: Grid, column: int, row: float, marks: list[Mark]) -> Mark | None:
    x, y = grid.x + column * grid.across, grid.y + row * grid.down
    for mark in _between(marks, y - 0.16 * grid.down, y + 0.16 * grid.down):
        if abs(mark.x - x) < 0.1 * grid.across and mark.width < grid.across and mark.height < 0.6 * grid.down:
            return mark
    return None


def _between(marks: list[Mark], top: float, bottom: float) -> list[Mark]:
    return marks[bisect_left(marks, (top,)) : bisect_left(marks, (bottom,))]


def _fit(cells: dict[tuple[int, int], Mark]) -> Grid:
    x, across = _line([(column, mark.x) for (column, _), mark in cells.items()])
    y, down = _line([(row, mark.y) for (_, row), mark in cells.items()])
    return Grid(x, y, across, down)


def _line(points: list[tuple[int, float]]) -> tuple[float, float]:
    """The start and slope of the least-squares line through points."""
    mean_x, mean_y = (sum(values) / len(points) for values in zip(*points, strict=True))
    slope = sum((x - mean_x) * y for x, y in points) / sum((x - mean_x) ** 2 for x, _ in points)
    return mean_y - slope * mean_x, slope
