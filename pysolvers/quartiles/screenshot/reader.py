"""Tries the places where a board may be, either way up, and keeps the best reading."""

from itertools import islice
from typing import NamedTuple

from pysolvers.quartiles.rules import COLUMNS, Board
from pysolvers.quartiles.screenshot.grid import find_grids
from pysolvers.quartiles.screenshot.settle import CONVINCING, settle
from pysolvers.quartiles.screenshot.tiles import TileText, cut_tiles
from pysolvers.quartiles.vocabulary import Vocabulary
from pysolvers.vision.arrays import Picture
from pysolvers.vision.grid import Grid
from pysolvers.vision.letters import read
from pysolvers.vision.network import SMALL
from pysolvers.vision.picture import grey

MOST_GRIDS = 4
_SCRAPS = 3
"""So many tiles seen in part show that a line is the board's. The buttons below it give two at most."""


class Attempt(NamedTuple):
    tiles: Board
    quartiles: int
    doubtful: list[int]
    has_every_side: bool
    """With nothing to be seen along one side, there is no telling which side that is."""


def read_board(picture: Picture, vocabulary: Vocabulary) -> Attempt | None:
    picture = grey(picture)
    attempts = []
    for grid in islice(find_grids(picture), MOST_GRIDS):
        if attempt := _try(picture, grid, vocabulary) or _try(picture, grid.upside_down(), vocabulary):
            attempts.append(attempt)
            if attempt.has_every_side and (attempt.quartiles >= CONVINCING or not attempt.doubtful):
                break
    return max(attempts, key=lambda it: (it.has_every_side, it.quartiles, -len(it.doubtful)), default=None)


def _try(picture: Picture, grid: Grid, vocabulary: Vocabulary) -> Attempt | None:
    tiles = cut_tiles(picture, grid)
    hidden = {at for at, tile in enumerate(tiles) if not tile.whole}
    readings = read([tile.strip for tile in tiles], SMALL)
    board = settle(readings, vocabulary, hidden, any(tile.small for tile in tiles))
    return Attempt(*board, _has_every_side(tiles, board.tiles)) if board else None


def _has_every_side(tiles: list[TileText], board: Board) -> bool:
    sides = slice(COLUMNS), slice(-COLUMNS, None), slice(0, None, COLUMNS), slice(COLUMNS - 1, None, COLUMNS)
    scraps = [tile.cut or bool(text) for tile, text in zip(tiles, board, strict=True)]
    return all(any(tile.whole for tile in tiles[side]) or sum(scraps[side]) >= _SCRAPS for side in sides)
