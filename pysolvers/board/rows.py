"""Finds the rows and squares in text that shows a board, whatever stands around and between them."""

import re
from collections import Counter
from collections.abc import Sequence
from string import ascii_lowercase
from typing import NamedTuple

from pysolvers.board.sheet import board_cells
from pysolvers.core.errors import InputError
from pysolvers.words.table import OPEN

SIZES = range(11, 22)

MOST_CHARACTERS = 20_000
"""Four times the largest board drawn with a box around every square."""

Grid = Sequence[Sequence[str]]
"""Rows of squares, each OPEN or what was written there. A row of single characters may be a string."""

_SAME_SIGNS = str.maketrans(
    # Phones join two dashes into a long one, and three dots into an ellipsis.
    {"—": "--", "…": "...", "–": "-", "−": "-", "│": "|", "┃": "|", "║": "|", "\xa0": " "}
    | dict.fromkeys("\ufeff\u200b\u200e\u200f\u2060", "")
)
_EMPTY = ".-_·•*+□"
_TO_OPEN = str.maketrans(dict.fromkeys(_EMPTY, OPEN))
_PLAIN_ROW = re.compile(r"[A-Za-z.]+")
_SQUARE = re.compile(r"\[[^\W\d_]{1,2}\]|[^\s|,;\"'][\u0300-\u036f]*")
_ROW_NUMBER = re.compile(r"^[\s|\"]*\d{1,2}(?!\d)(?:[:)]|\.(?=\s))?|(?<=[\s|])\d{1,2}[\s|]*$")
_BORDER = re.compile(r"[-+=_|:~`\s\u2500-\u257f]+")
_CGP = re.compile(r"(?<!\S)((?:[^\s/]+/){5,}[^\s/]+)/?(?:[ \t]+([^\s/]*)/)?")
_FEWEST_COLUMNS = SIZES[0] // 2 + 1
"""The width of the smallest board's quarter."""


class Rows(NamedTuple):
    grid: Grid
    rack: str = ""
    """The rack of the player to move, which a CGP position has."""
    exact_case: bool = False
    """A program wrote it, so small letters may be blanks even where there are no capitals."""


def read_rows(given: str | list[str] | list[list[str]], field: str, size: int | None = None) -> Rows:
    """The squares of a board, or of its premiums. Knowing its `size` tells it from the rest of a spreadsheet.

    >>> read_rows("My game\\n  A B C D E F\\n1 - - H I - -\\n2 | _ _ _ _ _ _ |", "board").grid
    [['.', '.', 'H', 'I', '.', '.'], ['.', '.', '.', '.', '.', '.']]
    """
    if sum(map(len, given)) > MOST_CHARACTERS:
        raise InputError(f"That is over {MOST_CHARACTERS:,} characters. Give only the {field}.", field)
    if not isinstance(given, str):
        if cells := [row for row in given if isinstance(row, list)]:
            return Rows([[_square(cell) for cell in row] for row in cells], exact_case=True)
        given = "\n".join(map(str, given))
    lines = given.split()
    if (
        len(set(map(len, lines))) == 1
        and len(lines) == len(lines[0])
        and _PLAIN_ROW.fullmatch("".join(lines))
    ):
        return Rows(lines)
    text = given.translate(_SAME_SIGNS)
    if cgp := _CGP.search(text):
        return Rows([_cgp_row(row) for row in cgp[1].strip("\"'").split("/")], cgp[2] or "", True)
    lines = _lines(text)
    if not (grid := (size and _in_a_sheet(lines, size)) or _grid(lines)) and re.search(r"\w", text):
        raise InputError(f"There are no rows of the {field} in that text. Give every row.", field)
    return Rows(grid)


def _in_a_sheet(lines: list[str], size: int) -> Grid | None:
    """The board, if the lines are a spreadsheet's and have one of that size."""
    separator = max("\t,;", key="".join(lines).count)
    table = [line for line in lines if line.count(separator) >= size - 1]
    if len(table) < size:
        return None
    # Whatever is above the columns' names is a title.
    start = next((at + 1 for at, line in enumerate(table[:-size]) if _is_heading(line, size)), 0)
    cells = [[cell.strip(" \"'") for cell in line.split(separator)] for line in table[start:]]
    rows = board_cells(cells, size)
    is_board = len(rows) == size and all(len(row) == size for row in rows)
    return [list(map(_square, row)) for row in rows] if is_board else None


def _cgp_row(row: str) -> list[str]:
    """A number in a CGP row stands for so many empty squares."""
    return _squares(re.sub(r"\d{1,2}", lambda number: OPEN * int(number[0]), row))


def _lines(text: str) -> list[str]:
    """The lines of the text, or the items of the JSON list or the one long line that it is."""
    text = re.sub(r"\\u([0-9a-fA-F]{4})", lambda code: chr(int(code[1], 16)), text)
    if re.search(r"\[\s*\[\s*[\"']", text):
        return [" ".join(row.split()) for row in re.findall(r"\[([^][]*)\]", text)]
    if re.search(r"\[\s*[\"']", text):
        return [item[1] for item in re.findall(r"([\"'])(.*?)\1", text[text.index("[") : text.rfind("]")])]
    lines = [line for line in text.splitlines() if line.strip() or _cells(line)]
    parts = re.findall(r"[^\s,;|]+", text)
    is_run_together = len(lines) == 1 and min([len(parts), *map(len, parts)]) >= _FEWEST_COLUMNS
    return parts if is_run_together else lines


def _grid(lines: list[str]) -> Grid:
    """The lines that are rows, without borders, headings, or the words above and below them."""
    rows = [(line, _squares(line)) for line in lines if not _is_heading(line)]
    widths = Counter(len(squares) for line, squares in rows if OPEN in squares and not _is_rule(line))
    width = max(widths, key=widths.__getitem__, default=0)
    rows = [(line, squares) for line, squares in rows if squares and not _is_border(line, squares, width)]
    inside = [at for at, (line, squares) in enumerate(rows) if _is_row(line, squares, width)]
    grid = [squares for _, squares in (rows[inside[0] : inside[-1] + 1] if inside else rows)]
    are_lettered = _is_heading(" ".join(squares[0] for squares in grid))
    return [squares[1:] for squares in grid] if are_lettered else grid


def _squares(line: str) -> list[str]:
    if (cells := _cells(line)) is None:
        line = _ROW_NUMBER.sub("", line)
        spaced = re.findall(r"[^\s|,;\"']+", line)
        # Among single characters with spaces between, two letters together are one tile.
        is_spaced = len(spaced) >= SIZES[0] and all(len(part.strip("[]")) <= 2 for part in spaced)
        cells = spaced if is_spaced else _SQUARE.findall(line)
    return list(map(_square, cells))


def _cells(line: str) -> list[str] | None:
    """The cells of a table's line, in which an empty square may be written as nothing at all."""
    separator = max("|\t,;", key=line.count)
    if line.count(separator) < SIZES[0] - 1:
        return None
    if separator == "|":
        line = re.sub(r"^\s*\d*\s*\||\|\s*\d*\s*$", "", line)
    cells = [cell.strip(" \"'") for cell in line.split(separator)]
    return cells[cells[0].isdigit() : len(cells) - cells[-1].isdigit()]


def _square(text: str) -> str:
    return text.strip("[] ").translate(_TO_OPEN) or (OPEN if not text.strip() else text)


def _is_heading(line: str, most: int | None = None) -> bool:
    """Whether the text names columns or rows: A B C, or 1 2 3. Only the first `most` characters count."""
    names = "".join(re.findall(r"\w", line)).lower()[:most]
    numbers = "".join(map(str, range(SIZES[-1] + 1)))
    units = "0123456789" * 3
    return len(names) >= _FEWEST_COLUMNS and any(
        order.startswith(names) for order in (ascii_lowercase, numbers, numbers[1:], units, units[1:])
    )


def _is_rule(line: str) -> bool:
    return bool(_BORDER.fullmatch(line)) and bool(re.search(r"[+=:~`\u2500-\u257f]|\|-{2,3}\|", line))


def _is_border(line: str, squares: list[str], width: int) -> bool:
    """A line of dashes is a row of empty squares, unless it is much shorter than one, or wide enough to
    frame one."""
    is_row_sized = width / 2 < len(squares) <= width + 1 and max(map(len, squares)) == 1
    return _is_rule(line) or (bool(_BORDER.fullmatch(line)) and not is_row_sized)


def _is_row(line: str, squares: list[str], width: int) -> bool:
    """Whether a line at the top or the foot is a row, perhaps with a slip in it, and not a title."""
    if any(len(square) > 2 for square in squares):
        return False
    if len(squares) == width and not re.search(r"[^\W\d_]{3} +\w|\w +[^\W\d_]{3}", _ROW_NUMBER.sub("", line)):
        return True
    return 3 * squares.count(OPEN) >= len(squares) > width / 2
