"""A request's board and rack, read into tiles, and the board written out again."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from pysolvers.board.grid import Board, Layout, board_of, layout_of
from pysolvers.board.premiums import read_premiums, usual_premiums
from pysolvers.board.rows import Rows, read_rows
from pysolvers.core.errors import InputError, quoted
from pysolvers.words.alphabet import Alphabet, Tile
from pysolvers.words.games import RACK_TILES, Game
from pysolvers.words.table import OPEN
from pysolvers.words.typed import no_tile_for, plain, read_tiles

BLANK_KEYS = "?_*."


class Position(NamedTuple):
    board: Board
    rack: str
    """Tiles and blanks, in the order typed."""


def read_position(
    board: str | list[str] | list[list[str]], letters: str, premiums: str | list[str] | None, game: Game
) -> Position:
    rows = read_rows(board, "board")
    layout = layout_of(read_premiums(premiums, len(rows.grid)) if premiums else usual_premiums(game.name))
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
    small: list[tuple[int, int]] = []
    for row, written in enumerate(rows.grid or [OPEN * layout.size] * layout.size):
        squares = _fitted(written, row, layout.size, game.alphabet)
        tile_rows.append(_tiles(squares, row, game.alphabet))
        if (text := "".join(squares)) != text.upper():
            small += [(row, column) for column, square in enumerate(squares) if square.islower()]
    tiles = layout.size**2 - "".join(tile_rows).count(OPEN)
    are_blanks = len(small) < tiles or (rows.exact_case and tiles <= game.blanks)
    return board_of(layout, tile_rows, small if are_blanks else [], game.alphabet)


def _fitted(squares: Sequence[str], row: int, size: int, alphabet: Alphabet) -> Sequence[str]:
    """A row's squares. If there are too many, pairs of letters that are one tile are taken as one."""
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
    known = _tile_of(alphabet)
    try:
        return "".join([known[square] for square in squares])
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


def squares_of(board: Board, alphabet: Alphabet) -> list[list[str]]:
    """Rows of squares: nothing if empty, capitals for a tile, and small letters for a blank."""
    size, shown = board.layout.size, _capitals(alphabet)
    squares = [
        shown[tile] if points or tile <= OPEN else alphabet.spellings[tile]
        for tile, points in zip(board.tiles[: board.layout.first_down], board.points, strict=False)
    ]
    return [squares[start : start + size] for start in range(1, len(squares), size + 1)]


@cache
def _capitals(alphabet: Alphabet) -> dict[str, str]:
    return {OPEN: "", "#": ""} | {tile: text.upper() for tile, text in alphabet.spellings.items()}


def as_cgp(squares: list[list[str]]) -> str:
    """The board as CGP writes it, which is short enough for a link.

    >>> as_cgp([["", "", ""], ["CH", "e", ""]])
    '3/[CH]e1'
    """
    rows = ("".join([f"[{it}]" if len(it) > 1 else it or OPEN for it in row]) for row in squares)
    return re.sub(r"\.+", lambda empty: str(len(empty[0])), "/".join(rows))
