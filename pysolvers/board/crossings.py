"""The empty squares beside tiles, and what the words that cross them allow there."""

import re

from pysolvers.board.grid import WALL, Board, Square
from pysolvers.board.vocabulary import Vocabulary
from pysolvers.words.table import OPEN

Crossings = dict[Square, tuple[str, int]]
"""For each square where a tile would make a cross-word: the tiles that may go there, and what the rest of
the cross-word is worth."""

_TILE = f"[^{OPEN}{WALL}]"
_BESIDE_TILES = re.compile(rf"{_TILE}+(?=(\.{_TILE}*))|\.(?<!{_TILE}\.)(?=({_TILE}+))")


def crossings_of(board: Board, vocabulary: Vocabulary) -> Crossings:
    crossings = {}
    turned, tiles, points = board.layout.turned, board.tiles, board.points
    for match in _BESIDE_TILES.finditer(tiles):
        start, end = match.start(), match.end(match.lastindex or 0)
        pattern = tiles[start:end]
        crossings[turned[start + pattern.index(OPEN)]] = vocabulary.fillers(pattern), sum(points[start:end])
    return crossings
