"""Each game's premium squares, and other layouts as people give them."""

import re
from functools import cache

from pysolvers.board.rows import SIZES, Grid, read_rows
from pysolvers.core.errors import InputError, quoted
from pysolvers.words.games import GameName
from pysolvers.words.table import OPEN

USUAL_SIZE = 15

_QUARTERS: dict[GameName, str] = {
    "scrabble": "T..d...T .D...t.. ..D...d. d..D...d ....D... .t...t.. ..d...d. T..d...D",
    "wwf": "...T..t. ..d..D.. .d..d... T..t...D ..d...d. .D...t.. t...d... ...D....",
    "crossplay": "t..T...d .D....t. ....d... T..d...D ..d..t.. ....t..d .t...... d..D.d..",
    "wordfeud": "t...T..d .d...t.. ..D...d. ...t...D T...D.d. .t...t.. ..d.d... d..D....",
}
"""The rows of each board's top left quarter. `d` and `t` double and triple a letter, `D` and `T` a word."""


def mirrored(quarter: list[str]) -> tuple[str, ...]:
    """The whole of a board, from the quarter that ends at its centre.

    >>> mirrored(["T.", ".D"])
    ('T.T', '.D.', 'T.T')
    """
    half = [row + row[-2::-1] for row in quarter]
    return (*half, *half[-2::-1])


@cache
def usual_premiums(game: GameName) -> tuple[str, ...]:
    return mirrored(_QUARTERS[game].split())


def read_premiums(given: str | list[str], board_rows: int) -> tuple[str, ...]:
    """A whole layout, from all its rows or its top left quarter's. 11 rows are either: the board decides."""
    grid: Grid = read_rows(given, "premiums").grid
    for row, squares in enumerate(grid, 1):
        if len(squares) != len(grid):
            raise InputError(
                f"The premiums have {len(grid)} rows, and row {row} has {len(squares)} squares. "
                "Give as many rows as columns.",
                "premiums",
            )
        for column, mark in enumerate(squares, 1):
            if not re.fullmatch(f"[{OPEN}dtDT]", mark):
                raise InputError(
                    f"Premiums, row {row}, column {column}: {quoted(mark)} is not one. Use d and t for a "
                    "double and triple letter, D and T for a word, and a dot for none.",
                    "premiums",
                )
    rows = list(map("".join, grid))
    is_quarter = len(rows) not in SIZES or board_rows == 2 * len(rows) - 1
    whole = mirrored(rows) if is_quarter else tuple(rows)
    if len(whole) not in SIZES:
        raise InputError(
            f"The premiums have {len(rows)} rows. A board has from {SIZES[0]} to {SIZES[-1]}.", "premiums"
        )
    return whole
