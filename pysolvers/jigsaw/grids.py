"""Looking at a layout, and turning it as a whole."""

from collections import Counter
from collections.abc import Iterator, Sequence

from pysolvers.core.clock import Work
from pysolvers.jigsaw.pieces import STRAIGHT, Box, Cell, Grid, Pose, Rules, Side, Size, around
from pysolvers.jigsaw.work import batches

Wanted = list[Side | None]
"""The sides of the piece that belongs in a hole. None is a side that nothing tells."""


def size_of(grid: Grid) -> Size:
    return len(grid[0]), len(grid)


def placed(grid: Grid) -> Iterator[tuple[Cell, Pose]]:
    for row, poses in enumerate(grid):
        for column, pose in enumerate(poses):
            if pose is not None:
                yield (row, column), pose


def piece_count(grid: Grid) -> int:
    return sum(len(row) - row.count(None) for row in grid)


def rims(grid: Grid) -> list[list[Pose]]:
    """The poses along the left, top, right and bottom of a layout."""
    lines = [row[0] for row in grid], grid[0], [row[-1] for row in grid], grid[-1]
    return [[pose for pose in line if pose is not None] for line in lines]


def turned(grid: Grid, turns: int) -> Grid:
    """The layout after some clockwise quarter turns."""
    lines: Sequence[Sequence[Pose | None]] = grid
    for _ in range(turns):
        lines = list(zip(*reversed(lines), strict=True))
    return [[None if pose is None else pose & ~3 | (pose - turns) & 3 for pose in line] for line in lines]


def upright(grid: Grid, size: Size | None = None) -> Grid:
    """The layout turned to the size, if it can be, and then so that the most pieces lie as typed."""
    unturned_by = Counter(pose & 3 for row in grid for pose in row if pose is not None)
    sizes = [size_of(grid), size_of(grid)[::-1]] * 2
    turns = max(range(4), key=lambda turns: (sizes[turns] == size, unturned_by[turns], sizes[turns]))
    return turned(grid, turns) if turns else grid


def holes(box: Box, rules: Rules, grid: Grid) -> Work[dict[Cell, Wanted]]:
    """Each empty cell, with what its neighbours and the frame ask of it."""
    if not grid:
        return {}
    columns, rows = size_of(grid)
    outside = [
        STRAIGHT
        if rules.frame and (rules.size == (columns, rows) or STRAIGHT in map(face.__getitem__, rim))
        else None
        for face, rim in zip(box.faces, rims(grid), strict=True)
    ]

    def asked(direction: int, cell: Cell) -> Side | None:
        if not (0 <= cell[0] < rows and 0 <= cell[1] < columns):
            return outside[direction]
        pose = grid[cell[0]][cell[1]]
        return None if pose is None else rules.sign * box.faces[direction ^ 2][pose]

    wanted = {}
    empty = [
        (row, column) for row, line in enumerate(grid) for column, pose in enumerate(line) if pose is None
    ]
    for cells in batches(empty, 512):
        wanted.update({cell: list(map(asked, range(4), around(cell))) for cell in cells})
        yield
    return wanted
