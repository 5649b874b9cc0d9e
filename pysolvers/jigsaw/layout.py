"""Pieces laid out under some rules, and what can be said of them."""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

from pysolvers.core.clock import Work
from pysolvers.jigsaw.box import OPPOSITE, STRAIGHT, Box, Side
from pysolvers.jigsaw.grid import Cell, Grid, Size, area, around, piece_count, poses_in, size_of, upright
from pysolvers.jigsaw.poses import Piece, pieces_of
from pysolvers.jigsaw.rules import Rules
from pysolvers.jigsaw.work import batches

Status = Literal["solved", "partial", "impossible", "timeout"]
Holes = dict[Cell, list[Side | None]]
"""For each empty cell, the sides of the piece that belongs there. None is a side that nothing tells."""


class Correction(NamedTuple):
    """One typed side of one piece, and what it should be."""

    piece: Piece
    direction: int
    typed: Side
    to: Side


class Layout(NamedTuple):
    box: Box
    rules: Rules
    size: Size | None = None
    """The board's, if it is known. The grid may be only a part of the board."""
    grid: Grid = []  # noqa: RUF012
    sure: Collection[Piece] = ()
    islands: Sequence[Grid] = ()
    slips: Sequence[list[Correction]] = ()
    """For each slip, the ways to put it right, likeliest first."""
    size_is_least: bool = False
    """The size is only the smallest that would do."""

    @property
    def pieces(self) -> int:
        return piece_count(self.grid)

    @property
    def missing(self) -> int:
        """How many more places the board has than there are pieces; 0 if its size is not known."""
        return area(self.size) - len(self.box) if self.size else 0

    @property
    def accounts_for_all(self) -> bool:
        """Whether there is a place for every piece, or a piece for every place, once slips are corrected."""
        return bool(self.size) and self.pieces + len(self.slips) == len(self.box) + min(self.missing, 0)

    def spare(self) -> list[Piece]:
        used = {piece for part in (self.grid, *self.islands) for piece in pieces_of(poses_in(part))}
        return [piece for piece in range(len(self.box)) if piece not in used]

    def facing_up(self, sizes: Sequence[Size]) -> "Layout":
        """Turned, if pieces may turn, to the first size, with as many pieces as can be lying as typed."""
        if not self.rules.rotate:
            return self
        grid = upright(self.grid, sizes[0] if sizes else None)
        return self._replace(grid=grid, size=size_of(grid) if self.size == size_of(self.grid) else self.size)

    def holes(self) -> Work[Holes]:
        """What its neighbours and the frame ask of each empty cell."""
        grid, faces, sign = self.grid, self.box.faces, self.rules.sign
        if not grid:
            return {}
        columns, rows = size_of(grid)
        rims = [row[0] for row in grid], grid[0], [row[-1] for row in grid], grid[-1]
        is_framed = [
            self.size == (columns, rows) or any(face[pose] == STRAIGHT for pose in poses_in([rim]))
            for face, rim in zip(faces, rims, strict=True)
        ]

        def asked(direction: int, cell: Cell) -> Side | None:
            if not (0 <= cell[0] < rows and 0 <= cell[1] < columns):
                return STRAIGHT if self.rules.frame and is_framed[direction] else None
            pose = grid[cell[0]][cell[1]]
            return None if pose is None else sign * faces[OPPOSITE[direction]][pose]

        holes = {}
        empty = [(row, at) for row, line in enumerate(grid) for at, pose in enumerate(line) if pose is None]
        for cells in batches(empty, 512):
            holes.update({cell: list(map(asked, range(4), around(cell))) for cell in cells})
            yield
        return holes


class Finding(NamedTuple):
    """The answer if the search were to stop now."""

    status: Status
    layout: Layout
    rival: Layout | None = None
    """That of an explanation nearly as cheap. With no pieces in it, the explanation is only not ruled out."""
    solutions: int = 0
    counted_all: bool = False
