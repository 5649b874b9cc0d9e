"""Lines of text into cells: the separator, the header, and what each column holds."""

import csv
import re
from collections import Counter
from typing import NamedTuple

from pysolvers.core.errors import InputError
from pysolvers.jigsaw.box import DIRECTIONS
from pysolvers.jigsaw.text.sides import is_numeric

_SEPARATORS = "\t;,|"
_LOOSE_CELL = re.compile(r'"([^"]*)"|(\(\d+\)|[^\s,;|()\[\]]+)')
"""Brackets are passed over, except around one number, where an accountant would mean a minus."""
_HEADINGS = ["left l west w 1", "top t north n up u 2", "right r east e 3", "bottom b south s down d 4"]
_SIDE_HEADINGS = {word: direction for direction, words in enumerate(_HEADINGS) for word in words.split()}
_NAME_HEADING = re.compile(r"name|^(piece|tile)?(id|no|number)?$|label")


class Columns(NamedTuple):
    """Where a row keeps its name and its left, top, right and bottom."""

    name: int | None
    sides: tuple[int, ...]
    width: int

    @classmethod
    def plain(cls, width: int, order: tuple[int, ...] = (0, 1, 2, 3)) -> "Columns":
        """Four sides, after a name if there is room for one."""
        return cls(0, tuple(i + 1 for i in order), 5) if width > 4 else cls(None, order, 4)


def find_separator(lines: list[str]) -> str | None:
    """The mark that parts most lines into four or more cells. None is white space."""
    text = "".join(lines)
    votes = {mark: sum(line.count(mark) >= 3 for line in lines) for mark in _SEPARATORS if mark in text}
    if not votes:
        return None
    mark = max(votes, key=votes.__getitem__)
    spaced = sum(len(line.split()) >= 4 and mark not in line for line in lines)
    return mark if votes[mark] and votes[mark] >= spaced else None


def split(line: str, separator: str | None) -> list[str]:
    """A line's cells, less any empty ones at its end. A line without the separator is parted by any."""
    if not separator or line.count(separator) < 3:
        return [quoted.strip() or bare for quoted, bare in _LOOSE_CELL.findall(line)]
    [row] = csv.reader([line], delimiter=separator, skipinitialspace=True)
    cells = [" ".join(cell.split()) for cell in row]
    while cells and not cells[-1]:
        cells.pop()
    # "K7 1, 2, 3, 4" and "(1, 2, 3, 4)" have more than a side in their first cell.
    loose = split(line, None) if len(cells) == 4 and not is_numeric(cells[0]) else []
    return loose if len(loose) in (4, 5) and all(map(is_numeric, loose[-4:])) else cells


def usual_width(rows: list[list[str]]) -> int:
    """The number of cells in most rows that could be pieces."""
    widths = Counter(len(row) for row in rows if len(row) >= 4)
    return max(widths, key=lambda width: (widths[width], width == 5), default=5)


def read_header(cells: list[str], below: list[list[str]], line: int, spaced: bool) -> Columns | None:
    """The columns that a header row names, or None if the row is not a header."""
    headings = [re.sub(r"[\W_]", "", cell.lower()) for cell in cells]
    found = [None if is_numeric(cell) else _direction(cell) for cell in cells]
    missing = [name for direction, name in enumerate(DIRECTIONS) if found.count(direction) != 1]
    if missing:
        if len(set(DIRECTIONS) & set(headings)) < 3 or len(cells) > 8:
            return None
        cure = "Name each of left, top, right and bottom once."
        raise InputError(f'Line {line}: the header needs one "{missing[0]}" column. {cure}', "pieces", line)
    sides = tuple(map(found.index, range(4)))
    width = usual_width(below) if below else len(cells)
    # Headings of two words, or none for the names, leave only the order of the sides to go by.
    if (spaced and width < len(cells) > 5) or (len(cells), width) == (4, 5):
        return Columns.plain(width, tuple(map(sorted(sides).index, sides)))
    others = [i for i in range(len(cells)) if i not in sides and any(any(row[i : i + 1]) for row in below)]
    is_label = [bool(_NAME_HEADING.search(heading)) for heading in headings]
    others.sort(key=lambda i: ("name" not in headings[i], not headings[i], not is_label[i]))
    named = others and (others[0] < min(sides) or is_label[others[0]])
    return Columns(others[0] if named else None, sides, len(cells))


def _direction(heading: str) -> int | None:
    return _SIDE_HEADINGS.get(re.sub(r"side|edge|colou?r|[\W_]", "", heading.lower()))
