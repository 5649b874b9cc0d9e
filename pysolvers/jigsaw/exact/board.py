"""A search problem: a rectangle to fill from a stock of pieces."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pysolvers.jigsaw.box import STRAIGHT, Side
from pysolvers.jigsaw.exact.stock import Stock
from pysolvers.jigsaw.grid import Grid, Size, area
from pysolvers.jigsaw.poses import Pose

GAP = -1
"""In place of a pose: a cell left empty."""


class Board(NamedTuple):
    """Its cells are numbered row by row."""

    stock: Stock
    size: Size
    corner: Pose | None = None
    """Held at the top left, so that turns of the whole board are not searched again."""
    gaps: int = 0
    """How many cells may stay empty."""
    beside_gaps: frozenset[Side] | None = None
    """If given, the only sides that may face an empty cell."""
    first_gap: int = 0
    """How many cells are filled before one may stay empty."""

    @property
    def cells(self) -> int:
        return area(self.size)


def boards_of_size(stock: Stock, size: Size) -> list[Board]:
    """Boards that between them hold every solution of a size, with as few of its turns as can be."""
    rules, (left, top, *_) = stock.rules, stock.box.faces
    if not rules.rotate or not rules.frame or rules.straight_inside or min(size) == 1:
        return [Board(stock, size)]
    corners = [pose for pose in stock.kind_of if left[pose] == STRAIGHT == top[pose]]
    corner = min(corners, key=lambda pose: len(stock.kinds[stock.kind_of[pose]]), default=None)
    return [Board(stock, way, corner) for way in rules.ways(size)[::-1]]


class Fill(NamedTuple):
    """How far a search got: poses for the first few of some cells."""

    board: Board
    cells: Sequence[int]
    poses: Sequence[Pose]

    @property
    def is_full(self) -> bool:
        return len(self.poses) == self.board.cells

    def grid(self) -> Grid:
        columns, rows = self.board.size
        grid: Grid = [[None] * columns for _ in range(rows)]
        for cell, pose in zip(self.cells, self.board.stock.deal(self.poses), strict=False):
            grid[cell // columns][cell % columns] = pose
        return grid


Search = Iterator[Fill | None]
"""Yields every way to fill a board, fills that got further than any before, and None at each pause."""
