"""Pieces laid out under some rules, and what can be said of them."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from pysolvers.jigsaw.board import Fill
from pysolvers.jigsaw.grids import piece_count, size_of, upright
from pysolvers.jigsaw.pieces import Box, Grid, Piece, Rules, Side, Size
from pysolvers.jigsaw.sizes import area

Fix = tuple[int, Side]
"""A position in the list of all sides, and the side that belongs there."""


class Layout(NamedTuple):
    rules: Rules
    """They have a size if the pieces or the person gave one."""
    grid: Grid
    sure: Collection[Piece] = ()
    islands: Sequence[Grid] = ()
    fixes: Sequence[list[Fix]] = ()
    """For each slip, the ways to put it right."""
    size_is_least: bool = False
    """The size is only the smallest that would do."""

    @classmethod
    def of(cls, fill: Fill) -> "Layout":
        return cls(fill.board.stock.rules._replace(size=fill.board.size), fill.grid())

    @property
    def pieces(self) -> int:
        return piece_count(self.grid)

    def missing(self, box: Box) -> int:
        """How many more places the board has than there are pieces; 0 if its size is not known."""
        return area(self.rules.size) - len(box) if self.rules.size else 0

    def solves(self, box: Box) -> bool:
        return self.pieces == len(box) and self.rules.size == size_of(self.grid) and not self.missing(box)

    def facing_up(self, size: Size | None) -> "Layout":
        """Turned, if pieces may turn, to the size asked for, with as many pieces as can be lying as typed."""
        if not self.rules.rotate:
            return self
        grid = upright(self.grid, size)
        is_board = self.rules.size == size_of(self.grid)
        return self._replace(
            grid=grid, rules=self.rules._replace(size=size_of(grid)) if is_board else self.rules
        )
