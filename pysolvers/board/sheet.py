"""A board in a spreadsheet, which saves whatever else is in the rows and columns that it has used."""

import re
from collections.abc import Sequence
from string import ascii_lowercase

Cells = list[str]

_NUMBER = re.compile(r"\d{1,2}(\.0+)?")
_LONGEST_SQUARE = 2
"""A cell with more than this, brackets aside, has words or a score and not a tile."""


def board_cells(table: list[Cells], size: int) -> list[Cells]:
    """The cells of the board, without row numbers, a title, notes at the side, or empty cells around it.

    Empty cells look like empty squares. So the board is taken to start in the first column, and in the first
    row or just under any title. It is cut to size only if that leaves a tile on its centre.

    >>> board_cells([["", "", "", ""], ["H", "I", "", "my move"], ["", "", "", ""], ["", "", "", ""]], 3)
    [['', '', ''], ['H', 'I', ''], ['', '', '']]
    """
    named = _named_rows(table, size)
    rows = named or _under_title(table, size)
    rows = [cells[:size] if not _has_tiles(cells[size:]) else cells for cells in rows]
    rows = rows[:size] if not any(map(_has_tiles, rows[size:])) else rows
    is_centred = len(rows) == size and _has_tiles(rows[size // 2][size // 2 :][:1])
    return rows if is_centred or named else table


def _named_rows(table: list[Cells], size: int) -> list[Cells]:
    """The rows that start with their number or letter, without it. There are none unless most do."""
    is_lettered = ascii_lowercase[:size] in "".join(cells[0] for cells in table).lower()
    named = [cells for cells in table if (len(cells[0]) == 1 if is_lettered else _NUMBER.fullmatch(cells[0]))]
    return [cells[1:] for cells in named] if 2 * len(named) > size else []


def _has_tiles(cells: Sequence[str]) -> bool:
    return any(len(text := cell.strip("[]")) <= _LONGEST_SQUARE and text.isalpha() for cell in cells)


def _under_title(table: list[Cells], size: int) -> list[Cells]:
    """The rows after any title, and after the empty rows that set it apart, if there are too many."""
    first_tiles = next((at for at, cells in enumerate(table) if _has_tiles(cells)), 0)
    titles = [
        at for at, cells in enumerate(table[:first_tiles]) if len(cells[0].strip("[]")) > _LONGEST_SQUARE
    ]
    if not titles:
        return table
    rows = table[titles[-1] + 1 :]
    while len(rows) > size and not any(rows[0]):
        rows = rows[1:]
    return rows
