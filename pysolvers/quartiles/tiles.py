"""Reads a board from a list of tiles, or from text as typed or pasted."""

import re

from pysolvers.core.errors import InputError, quoted
from pysolvers.quartiles.rules import LONGEST_TILE, TILES, Board, Tile
from pysolvers.quartiles.vocabulary import Vocabulary
from pysolvers.words.typed import plain

MOST_CHARACTERS = 5_000

# Spaces, bullets, quotes and the like part tiles. The other signs on a keyboard are more often slips.
_MARK = r"[^\w,;?!@$%&\ufffd]"
_GAP = re.compile(f"{_MARK}*[,;]{_MARK}*|{_MARK}+")


def read_board(tiles: list[str] | str, vocabulary: Vocabulary) -> tuple[Board, bool]:
    """The board, and whether it took guessing."""
    if len(tiles) > MOST_CHARACTERS or sum(map(len, tiles)) > MOST_CHARACTERS:
        raise InputError(
            f"That is over the limit of {MOST_CHARACTERS:,} characters. Give just the {TILES} tiles.", "tiles"
        )
    if not isinstance(tiles, str):
        return _checked(["".join(plain(tile).split()) for tile in tiles]), False
    parts = split_tiles(tiles)
    try:
        return _checked(parts), False
    except InputError:
        from pysolvers.quartiles.pasted import guess_tiles

        if guessed := guess_tiles(tiles, list(filter(None, parts)), vocabulary):
            return _checked(guessed), True
        raise


def split_tiles(text: str) -> list[str]:
    """What stands between the gaps of a text. Commas keep the place of an empty tile.

    >>> split_tiles("• AZZ • th,, ss")
    ['azz', 'th', '', 'ss']
    """
    parts = _GAP.split(re.sub(f"^{_MARK}+", "", plain(text)))
    filled = list(filter(None, parts))
    return filled if len(filled) >= TILES else parts


def _checked(tiles: list[Tile]) -> Board:
    while tiles and not tiles[-1]:
        tiles.pop()
    for number, tile in enumerate(tiles, 1):
        if stray := re.search("[^a-z]", tile):
            cause = f"{quoted(stray[0])} is not a letter. Use A to Z."
        elif len(tile) > LONGEST_TILE:
            cause = f"it has {len(tile)} letters. A tile has at most {LONGEST_TILE}."
        elif number > TILES and tile:
            cause = f"a board has {TILES} tiles, and this has {len(tiles)}. Take out the extra."
        else:
            continue
        raise InputError(f"Tile {number}, {quoted(tile)}: {cause}", "tiles")
    return tiles + [""] * (TILES - len(tiles))
