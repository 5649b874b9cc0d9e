"""Tries the places where a board may be, either way up, and keeps the best reading."""

from itertools import islice, product
from typing import NamedTuple

import numpy as np

from pysolvers.quartiles.rules import COLUMNS, ROWS, Board
from pysolvers.quartiles.screenshot.grid import find_grids
from pysolvers.quartiles.screenshot.settle import CONVINCING, settle
from pysolvers.quartiles.screenshot.tiles import TileText, cut_tiles
from pysolvers.quartiles.vocabulary import Vocabulary
from pysolvers.vision.arrays import Picture
from pysolvers.vision.grid import Grid
from pysolvers.vision.letters import read
from pysolvers.vision.marks import Box
from pysolvers.vision.network import SMALL
from pysolvers.vision.picture import grey

MOST_GRIDS = 4
_RIM = 0.65
"""How far beyond the outer tiles' middles the board is kept, in cells: their faces, and room for a refit."""
_SCRAPS = 3
"""So many tiles seen in part show that a line is the board's. The buttons below it give two at most."""


class Attempt(NamedTuple):
    tiles: Board
    quartiles: int
    doubtful: list[int]
    has_every_side: bool
    """With nothing to be seen along one side, there is no telling which side that is."""
    grid: Grid


def read_board(picture: Picture, vocabulary: Vocabulary) -> Attempt | None:
    attempts = []
    for grid in islice(find_grids(picture), MOST_GRIDS):
        if attempt := _try(picture, grid, vocabulary) or _try(picture, grid.upside_down(), vocabulary):
            attempts.append(attempt)
            if attempt.has_every_side and (attempt.quartiles >= CONVINCING or not attempt.doubtful):
                break
    return max(attempts, key=lambda it: (it.has_every_side, it.quartiles, -len(it.doubtful)), default=None)


def _try(picture: Picture, grid: Grid, vocabulary: Vocabulary) -> Attempt | None:
    tiles = cut_tiles(*_board_alone(picture, grid))
    hidden = {at for at, tile in enumerate(tiles) if not tile.whole}
    readings = read([tile.strip for tile in tiles], SMALL)
    board = settle(readings, vocabulary, hidden, any(tile.small for tile in tiles))
    return Attempt(*board, _has_every_side(tiles, board.tiles), grid) if board else None


def _board_alone(picture: Picture, grid: Grid) -> tuple[Picture, Grid]:
    """A grey copy of the board's part of a picture, and the grid on that. It is a third of a whole screen."""
    corners = grid.points_at(np.array(list(product((-_RIM, COLUMNS - 1 + _RIM), (-_RIM, ROWS - 1 + _RIM)))))
    (left, top), (right, bottom) = corners.min(0), corners.max(0)
    rows, columns = Box(top, left, bottom, right).pixels
    return grey(picture[rows, columns]), grid._replace(origin=grid.origin - (columns.start, rows.start))


def _has_every_side(tiles: list[TileText], board: Board) -> bool:
    sides = slice(COLUMNS), slice(-COLUMNS, None), slice(0, None, COLUMNS), slice(COLUMNS - 1, None, COLUMNS)
    scraps = [tile.cut or bool(text) for tile, text in zip(tiles, board, strict=True)]
    return all(any(tile.whole for tile in tiles[side]) or sum(scraps[side]) >= _SCRAPS for side in sides)
