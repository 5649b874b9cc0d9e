"""Going through all the solutions of a solved puzzle. Turns of the whole board count once."""

from collections.abc import Iterator

from pysolvers.jigsaw.board import Board, Stock
from pysolvers.jigsaw.grids import placed, size_of, turned
from pysolvers.jigsaw.pieces import STRAIGHT, Box, Grid, Piece, Sides, Size
from pysolvers.jigsaw.race import thorough

Look = tuple[Size, list[Sides]]
"""A layout without its names, so that swapping identical pieces changes nothing."""


def boards(stock: Stock, size: Size) -> list[Board]:
    """Boards that between them hold every solution of a size, with as few of its turns as can be."""
    if stock.rules.rotate and stock.rules.frame and min(size) > 1:
        left, top, *_ = stock.box.faces
        corners = [pose for pose in stock.poses if left[pose] == STRAIGHT == top[pose]]
        corner = min(corners, key=lambda pose: len(stock.kinds[stock.kind_of[pose]]), default=None)
        return [Board(stock, way, corner) for way in stock.rules.ways(size)[::-1]]
    return [Board(stock, size)]


def other_solutions(stock: Stock, first: Grid) -> Iterator[Grid | None]:
    """Each solution but the first, once, and None at each pause. They may be millions, so none is kept."""
    box, searched = stock.box, boards(stock, size_of(first))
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
    poses = set(placed(first))
    alike = (
        poses.intersection(placed(grid)) for grid in _turns(stock, other) if size_of(grid) == size_of(first)
    )
    return {pose >> 2 for _, pose in max(alike, key=len)}


def _turns(stock: Stock, grid: Grid) -> list[Grid]:
    return [grid, *(turned(grid, turns) for turns in (1, 2, 3) if stock.rules.rotate)]


def _look(box: Box, grid: Grid) -> Look:
    return size_of(grid), [box.lying(pose) for row in grid for pose in row if pose is not None]
