"""Rectangles of poses: their sizes and cells, and turning them. Nothing here looks at a side."""

import re
from collections import Counter
from collections.abc import Sequence
from math import isqrt

from pysolvers.core.errors import InputError, quoted
from pysolvers.jigsaw.box import MOST_PIECES
from pysolvers.jigsaw.poses import Pose, turn_row, turns_of

Cell = tuple[int, int]
"""Row, column."""
Size = tuple[int, int]
"""Columns, rows."""
Grid = list[list[Pose | None]]


def read_size(size: Size | str) -> Size:
    """Columns and rows, from two numbers or from text.

    >>> read_size("4 × 3")
    (4, 3)
    """
    if isinstance(size, str):
        typed = re.fullmatch(r"\s*(\d{1,9})\s*(?:[x×*, ]|by)\s*(\d{1,9})\s*", size.lower())
        if not typed:
            raise InputError(f"{quoted(size)} is not a size. Give columns and rows, as in 4x3.", "size")
        size = int(typed[1]), int(typed[2])
    if min(size) < 1 or area(size) > MOST_PIECES:
        limits = f"each at least 1, with at most {MOST_PIECES:,} pieces in all"
        raise InputError(f"The size must be columns and rows, {limits}.", "size")
    return size[0], size[1]


def area(size: Size) -> int:
    return size[0] * size[1]


def rectangles(cells: int) -> list[Size]:
    """Every size with so many cells that is at least as wide as it is tall, squarest first."""
    return [(cells // rows, rows) for rows in range(isqrt(cells), 0, -1) if cells % rows == 0]


def both_ways(size: Size) -> list[Size]:
    return [size] if size[0] == size[1] else [size, size[::-1]]


def around(cell: Cell) -> tuple[Cell, Cell, Cell, Cell]:
    """The cells to the left, above, to the right and below."""
    row, column = cell
    return (row, column - 1), (row - 1, column), (row, column + 1), (row + 1, column)


def size_of(grid: Grid) -> Size:
    return len(grid[0]), len(grid)


def placed(grid: Grid) -> dict[Cell, Pose]:
    return {
        (row, column): pose
        for row, poses in enumerate(grid)
        for column, pose in enumerate(poses)
        if pose is not None
    }


def poses_in(grid: Sequence[Sequence[Pose | None]]) -> list[Pose]:
    return [pose for row in grid for pose in row if pose is not None]


def piece_count(grid: Grid) -> int:
    return sum(len(row) - row.count(None) for row in grid)


def join_count(grid: Grid) -> int:
    cells = placed(grid)
    return sum(((row, column + 1) in cells) + ((row + 1, column) in cells) for row, column in cells)


def cropped(poses: dict[Cell, Pose]) -> Grid:
    """The smallest grid that holds the poses."""
    rows, columns = zip(*poses, strict=True)
    across = range(min(columns), max(columns) + 1)
    return [[poses.get((row, column)) for column in across] for row in range(min(rows), max(rows) + 1)]


def turned(grid: Grid, turns: int) -> Grid:
    """The grid after some clockwise quarter turns."""
    lines: Sequence[Sequence[Pose | None]] = grid
    for _ in range(turns):
        lines = list(zip(*reversed(lines), strict=True))
    return [turn_row(line, turns) for line in lines]


def upright(grid: Grid, size: Size | None = None) -> Grid:
    """The grid turned to the size, if it can be, and then so that the most pieces lie as typed."""
    lying = Counter(turns_of(poses_in(grid)))
    sizes = [size_of(grid), size_of(grid)[::-1]] * 2
    turns = max(range(4), key=lambda turns: (sizes[turns] == size, lying[-turns % 4], sizes[turns]))
    return turned(grid, turns) if turns else grid
