"""Going through all the solutions of a solved puzzle. Turns of the whole board count once."""

from collections.abc import Iterator
from itertools import chain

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
    corner, sizes = searched[0].corner, [board.size for board in searched]
    known = [_look(box, grid) for grid in _turns(stock, first)]

    def is_new(grid: Grid) -> bool:
        """Of a solution's turns that the search can meet, only the least counts."""
        if (look := _look(box, grid)) in known:
            return False
        looks = [_look(box, turn) for turn in _turns(stock, grid) if size_of(turn) in sizes]
        return look == min(each for each in looks if corner is None or each[1][0] == box.lying(corner))

    for fill in chain.from_iterable(map(thorough, searched)):
        if not fill or fill.is_full:
            yield grid if fill and is_new(grid := fill.grid()) else None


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
