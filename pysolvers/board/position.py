"""A request's board and rack, read into tiles."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from pysolvers.board.grid import Board, Layout, Square, board_of, layout_of
from pysolvers.board.premiums import USUAL_SIZE, read_premiums, usual_premiums
from pysolvers.board.rows import Rows, read_rows
from pysolvers.core.errors import InputError, quoted
from pysolvers.words.alphabet import Alphabet, Tile
from pysolvers.words.games import RACK_TILES, Game
from pysolvers.words.table import OPEN
from pysolvers.words.typed import BLANK_KEYS, no_tile_for, plain, read_tiles


class Position(NamedTuple):
    board: Board
    rack: str
    """Tiles and blanks, in the order typed."""


def read_position(
    board: str | list[str] | list[list[str]], letters: str, premiums: str | list[str] | None, game: Game
) -> Position:
    rows = read_rows(board, "board", None if premiums else USUAL_SIZE)
    layout = layout_of(read_premiums(premiums, len(rows.grid)) if premiums else usual_premiums(game.name))
    if premiums and {len(rows.grid), *map(len, rows.grid)} != {layout.size}:
        rows = read_rows(board, "board", layout.size)
    if rows.grid and len(rows.grid) != layout.size:
        count = f"The board has {len(rows.grid)} {'row' if len(rows.grid) == 1 else 'rows'}"
        raise InputError(
            f"{count}, and its premiums have {layout.size}. Make them agree."
            if premiums
            else f"{count}, not {layout.size}. Give every row, with a dot for each empty square. "
            "A board of another size needs its premiums too.",
            "board",
        )
    return Position(_read_board(rows, layout, game), _read_rack(letters.strip() or rows.rack, game.alphabet))


def _read_rack(text: str, alphabet: Alphabet) -> str:
    rack = read_tiles(text, "letters", alphabet, wild=BLANK_KEYS)
    if len(rack) > RACK_TILES:
        raise InputError(f"That is {len(rack)} tiles. A rack holds up to {RACK_TILES}.", "letters")
    return rack


def _read_board(rows: Rows, layout: Layout, game: Game) -> Board:
    tile_rows: list[str] = []
    small: list[Square] = []
    for row, written in enumerate(rows.grid or [OPEN * layout.size] * layout.size):
        squares = (
            written if len(written) == layout.size else _paired(written, row, layout.size, game.alphabet)
        )
        tile_rows.append(_tiles(squares, row, game.alphabet))
        if (text := squares if isinstance(squares, str) else "".join(squares)) != text.upper():
            small += [layout.square(row, column) for column, it in enumerate(squares) if it.islower()]
    tiles = layout.size**2 - "".join(tile_rows).count(OPEN)
    are_blanks = len(small) < tiles or (rows.exact_case and tiles <= game.blanks)
    return board_of(layout, tile_rows, small if are_blanks else [], game.alphabet)


def _paired(squares: Sequence[str], row: int, size: int, alphabet: Alphabet) -> Sequence[str]:
    """A row that seems the wrong length. It may be right if two letters are taken as one tile."""
    if len(squares) > size and (pairs := [pair for pair in alphabet.spellings.values() if len(pair) == 2]):
        squares = re.findall("|".join([*pairs, "."]), "".join(squares), re.I)
    if len(squares) != size:
        raise InputError(
            f"Row {row + 1} has {len(squares)} squares, not {size}: {quoted(''.join(squares))}. "
            "Give each square a letter, or a dot if it is empty.",
            "board",
        )
    return squares


def _tiles(squares: Sequence[str], row: int, alphabet: Alphabet) -> str:
    try:
        return "".join(map(_tile_of(alphabet).__getitem__, squares))
    except KeyError:
        return "".join(_odd_tile(square, row, column, alphabet) for column, square in enumerate(squares))


@cache
def _tile_of(alphabet: Alphabet) -> dict[str, Tile]:
    spelled = {OPEN: OPEN} | {text: tile for tile, text in alphabet.spellings.items()}
    return spelled | {text.upper(): tile for text, tile in spelled.items()}


def _odd_tile(square: str, row: int, column: int, alphabet: Alphabet) -> Tile:
    """The tile for a letter that may have an accent, or be a look-alike from another script."""
    text = plain(square, alphabet.kept_accents)
    if tile := _tile_of(alphabet).get(text):
        return tile
    cure = (
        "Write a blank as the small letter that it stands for." if text == "?" else "Use a letter or a dot."
    )
    cause = (len(text) == 1 and no_tile_for(text, alphabet)) or f"{quoted(square)} is not a tile. {cure}"
    raise InputError(f"Row {row + 1}, column {column + 1}: {cause}", "board")
