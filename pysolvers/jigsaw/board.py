"""A search problem: a rectangle to fill from a stock of pieces."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from pysolvers.core.clock import Work
from pysolvers.jigsaw.pieces import Box, Grid, Piece, Pose, Rules, Side, Sides, Size
from pysolvers.jigsaw.work import batches

GAP = -1
"""In place of a pose: a cell left empty."""


class Stock:
    """The pieces sorted into kinds. Identical pieces are one kind, so no search tries swapping them."""

    def __init__(self, box: Box, rules: Rules) -> None:
        self.box, self.rules = box, rules
        self.kinds: list[list[Piece]] = []
        self.poses: list[Pose] = []
        """Each different way that the first piece of each kind can lie."""
        self.kind_of: dict[Pose, int] = {}
        self.indexes: dict[object, object] = {}
        """What searches have built from this stock, for one another's use."""

    def sort(self) -> Work["Stock"]:
        known: dict[Sides, int] = {}
        for pieces in batches(range(len(self.box)), 256):
            for piece in pieces:
                ways = self.ways(piece)
                kind = known.setdefault(min(ways), len(known))
                if kind == len(self.kinds):
                    self.kinds.append([])
                    self.offer(ways.values(), kind)
                self.kinds[kind].append(piece)
            yield
        return self

    def offer(self, poses: Collection[Pose], kind: int) -> None:
        """Lets a search spend a piece of the kind on any of these poses."""
        self.poses += poses
        self.kind_of.update(dict.fromkeys(poses, kind))

    def deal(self, poses: Sequence[Pose]) -> Iterator[Pose]:
        """A piece of its own, lying the same way, for each use of a kind."""
        dealt = [0] * len(self.kinds)
        for pose in poses:
            if pose == GAP:
                yield GAP
                continue
            kind = self.kind_of[pose]
            piece = self.kinds[kind][dealt[kind]]
            dealt[kind] += 1
            yield pose if piece == pose >> 2 else self.ways(piece)[self.box.lying(pose)]

    def ways(self, piece: Piece) -> dict[Sides, Pose]:
        """The different ways that a piece can lie."""
        poses = range(4 * piece + 3 * self.rules.rotate, 4 * piece - 1, -1)
        return {self.box.lying(pose): pose for pose in poses}


class Board(NamedTuple):
    stock: Stock
    size: Size
    corner: Pose | None = None
    """Pinned at the top left, so that turns of the whole board are not searched again."""
    gaps: int = 0
    """How many cells may stay empty."""
    beside_gaps: frozenset[Side] | None = None
    """If given, the only sides that may face an empty cell."""

    @property
    def cells(self) -> int:
        return self.size[0] * self.size[1]


class Fill(NamedTuple):
    """How far a search got: poses for the first few of some cells, which are numbered row by row."""

    board: Board
    cells: Sequence[int]
    poses: Sequence[Pose]

    @property
    def is_full(self) -> bool:
        return len(self.poses) == self.board.cells

    @property
    def pieces(self) -> int:
        return len(self.poses) - self.poses.count(GAP)

    def grid(self) -> Grid:
        columns, rows = self.board.size
        grid: Grid = [[None] * columns for _ in range(rows)]
        for cell, pose in zip(self.cells, self.board.stock.deal(self.poses), strict=False):
            if pose != GAP:
                grid[cell // columns][cell % columns] = pose
        return grid


Search = Iterator[Fill | None]
"""Yields every way to fill a board, fills that got further than any before, and None at each pause."""
