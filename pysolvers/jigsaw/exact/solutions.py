"""Going through all the solutions of a solved puzzle. Turns of the whole board count once."""

from collections.abc import Iterator

from pysolvers.jigsaw.box import Box, Sides
from pysolvers.jigsaw.exact.board import boards_of_size
from pysolvers.jigsaw.exact.portfolio import thorough
from pysolvers.jigsaw.exact.stock import Stock
from pysolvers.jigsaw.grid import Grid, Size, placed, poses_in, size_of, turned
from pysolvers.jigsaw.poses import Piece, pieces_of

Look = tuple[Size, list[Sides]]
"""A layout without its names, so that swapping identical pieces changes nothing."""


def other_solutions(stock: Stock, first: Grid) -> Iterator[Grid | None]:
    """Each solution but the first, once, and None at each pause. They may be millions, so none is kept."""
    box, searched = stock.box, boards_of_size(stock, size_of(first))
    corner = searched[0].corner
    known = [_look(box, grid) for grid in _turns(stock, first)]

    def is_searched(look: Look) -> bool:
        return any(board.size == look[0] for board in searched) and (
            corner is None or look[1][0] == box.lying(corner)
        )

    for board in searched:
        for fill in thorough(board):
            if fill and fill.is_full:
                grid = fill.grid()
                looks = [_look(box, turn) for turn in _turns(stock, grid)]
                yield grid if looks[0] not in known and looks[0] == min(filter(is_searched, looks)) else None
            elif not fill:
                yield None


def unmoved(stock: Stock, first: Grid, other: Grid) -> set[Piece]:
    """The pieces that lie alike in two solutions, with the second turned to agree most."""
    poses = set(placed(first).items())
    turns = [grid for grid in _turns(stock, other) if size_of(grid) == size_of(first)]
    alike = max((poses.intersection(placed(grid).items()) for grid in turns), key=len)
    return set(pieces_of(pose for _, pose in alike))


def _turns(stock: Stock, grid: Grid) -> list[Grid]:
    return [grid, *(turned(grid, turns) for turns in (1, 2, 3) if stock.rules.rotate)]


def _look(box: Box, grid: Grid) -> Look:
    return size_of(grid), list(map(box.lying, poses_in(grid)))
