"""Text into a box of pieces."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import islice

from pysolvers.core.clock import Work
from pysolvers.core.errors import InputError, quoted
from pysolvers.jigsaw.box import DIRECTIONS, MOST_PIECES, Box
from pysolvers.jigsaw.text.columns import Columns, find_separator, read_header, split, usual_width
from pysolvers.jigsaw.text.sides import (
    MOST_DIGITS,
    MOST_LETTERS,
    SideError,
    Words,
    is_numeric,
    picture,
    read_number,
)
from pysolvers.jigsaw.work import batches

MOST_CHARACTERS = 30_000_000
MOST_LINES = 3 * MOST_PIECES
LONGEST_LINE = 2000

_SAMPLE = 60
"""How many lines decide the format."""
_SIZE = re.compile(r"\W*(\d{1,6})(?:\W+|\s*x\s*)(\d{1,6})\W*", re.IGNORECASE)
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f\ud800-\udfff]")
_FOUR_SIDES = "A piece needs four: left, top, right, bottom."
_SIDE_COUNTS = ["no sides", "one side", "two sides", "three sides", "", "five sides", "six sides"]


def read_box(text: str) -> Work[Box]:
    """The pieces in the text, one a line."""
    lines = _lines(text)
    reader = _Reader(lines)
    for numbers in batches(range(reader.first_line, len(lines) + 1), 1024):
        if not reader.add_clean(numbers, lines[numbers[0] - 1 : numbers[-1]]):
            for some in batches(numbers, 128):
                for number in some:
                    reader.add(number, lines[number - 1])
                yield
        if len(reader.box) > MOST_PIECES:
            raise _too_many()
        yield
    _refuse_repeated_names(reader.box)
    if reader.words:
        reader.box.words = reader.words.with_other_halves()
    return reader.box


def read_format(text: str) -> tuple[Columns, str | None]:
    """Where the text's lines keep each value, and what parts them. None is white space."""
    reader = _Reader(_lines(text))
    return reader.columns, reader.separator


class _Reader:
    """Learns the format from the first lines, then adds pieces to its box."""

    def __init__(self, lines: list[str]) -> None:
        self.box = Box()
        filled = ((number, line) for number, line in enumerate(lines, 1) if line.strip(' \t,;|"\xa0'))
        sample = dict(islice(filled, _SAMPLE))
        self.separator = find_separator(list(sample.values()))
        rows = {number: split(line, self.separator) for number, line in sample.items()}
        header_line, columns = _find_header(rows, spaced=not self.separator)
        self.has_header = columns is not None
        rows = {number: self._trim(row) for number, row in rows.items() if number > header_line and any(row)}
        if not rows:
            raise InputError('There are no pieces. Write one a line, like "A 0 0 5 -2".', "pieces")
        self.columns = columns or Columns.plain(usual_width(list(rows.values())))
        cells = [cell for row in rows.values() for cell in self._sides(row) if cell != "0"]
        numeric = 2 * sum(map(is_numeric, cells)) >= len(cells)
        self.words = None if numeric else Words()
        self.first_line = min(rows) if self.has_header else self._first_piece(rows)
        for number, line in sample.items():
            if number < self.first_line and (size := _SIZE.fullmatch(line)):
                self.box.size = int(size[1]), int(size[2])

    def add_clean(self, numbers: Sequence[int], lines: list[str]) -> bool:
        """Adds many plainly written pieces at once, or none of them."""
        name, sides, width = self.columns
        gap = self.separator or " "
        # A marker between the lines shows, after one split, whether each had the right number of cells.
        text = f"{gap}\n{gap}".join(lines) if self.separator else " \0 ".join(lines)
        cells = text.split(self.separator)
        markers = ["\n" if self.separator else "\0"] * (len(lines) - 1)
        if self.words or len(cells) != len(lines) * (width + 1) - 1 or cells[width :: width + 1] != markers:
            return False
        if _has_marks(text, self.separator):
            return False
        values = [0] * (4 * len(lines))
        try:
            for direction, column in enumerate(sides):
                values[direction::4] = map(int, cells[column :: width + 1])
        except ValueError:
            return False
        start = len(self.box) + 1
        names = list(map(str, range(start, start + len(lines)))) if name is None else cells[name :: width + 1]
        if self.separator:
            names = list(map(" ".join, map(str.split, names)))
        if not all(names) or max(map(len, names)) > MOST_LETTERS or not "".join(names).isprintable():
            return False
        if sum(map(abs, values)) >= 10**MOST_DIGITS:
            return False
        self.box.names += names
        self.box.sides.fromlist(values)
        self.box.lines += numbers
        return True

    def add(self, number: int, line: str) -> None:
        """Adds the piece on one line, or says what is wrong with it."""
        row = self._trim(split(line, self.separator))
        if not any(row):
            return
        name = self._name(row, number)
        where = f"Line {number}" + ("" if self.columns.name is None else f", piece {quoted(name)}")
        if not self._has_shape(row):
            raise InputError(self._misshapen(row, where), "pieces", number)
        for direction, cell in zip(DIRECTIONS, self._sides(row), strict=True):
            try:
                if not cell:
                    raise SideError("is empty. Fill it in, with 0 for a straight edge.")
                self.box.sides.append(self.words.read(cell) if self.words else read_number(cell))
            except SideError as error:
                side = f"its {direction} side" + (f", {quoted(cell)}," if cell else "")
                raise InputError(f"{where}: {side} {error}", "pieces", number) from None
        self.box.names.append(name)
        self.box.lines.append(number)

    def _trim(self, row: list[str]) -> list[str]:
        """With no header to count columns by, empty ones on the left mean nothing."""
        return row if self.has_header else row[next((i for i, cell in enumerate(row) if cell), 0) :]

    def _has_shape(self, row: list[str]) -> bool:
        return max(self.columns.sides) < len(row) <= self.columns.width

    def _sides(self, row: list[str]) -> list[str]:
        return [row[column] for column in self.columns.sides] if self._has_shape(row) else []

    def _name(self, row: list[str], number: int) -> str:
        if self.columns.name is None:
            return str(len(self.box) + 1)
        name = "".join(row[self.columns.name : self.columns.name + 1])
        if not name or len(name) > MOST_LETTERS or _UNPRINTABLE.search(name):
            fault = f"the name {quoted(name)} cannot be used" if name else "the piece has no name"
            cure = f"Give it one of 1 to {MOST_LETTERS} ordinary characters."
            raise InputError(f"Line {number}: {fault}. {cure}", "pieces", number)
        return name

    def _misshapen(self, row: list[str], where: str) -> str:
        count = len(row) - self.columns.width + 4
        if self.has_header and self.columns.width > 5:
            return (
                f"{where}: it has {len(row)} cells and the header has {self.columns.width}. Make them agree."
            )
        if self.columns.name is None and count == 5 and not is_numeric(row[0]):
            return f"{where}: this piece has a name and most have none. Name all of the pieces, or none."
        sides = _SIDE_COUNTS[count] if 0 <= count < len(_SIDE_COUNTS) else f"{count} sides"
        quote = " Put a name with spaces in quotes." if count > 4 and not is_numeric(row[1]) else ""
        return f"{where}: it has {sides}. {_FOUR_SIDES}{quote}"

    def _first_piece(self, rows: dict[int, list[str]]) -> int:
        """The first line that is not a title. A piece with a slip in it is no title: it gets its error."""
        pictures = Counter(picture(cell) for row in rows.values() for cell in self._sides(row) if self.words)
        for number, row in rows.items():
            if self.words:
                own = Counter(map(picture, self._sides(row)))
                is_piece = any(pictures[name] > times or name == "0" for name, times in own.items())
            else:
                numbers = sum(map(is_numeric, row))
                named = self.columns.name is not None and not is_numeric(row[0])
                is_piece = numbers >= 3 and len(row) - numbers <= 2 and (named or len(row) >= 4)
            if is_piece:
                if not self.words and self.columns.name is None and len(row) == 4 and not is_numeric(row[0]):
                    fault = f"Line {number}, piece {quoted(row[0])}: it has three sides."
                    raise InputError(f"{fault} {_FOUR_SIDES}", "pieces", number)
                return number
        return min(rows)


def _lines(text: str) -> list[str]:
    if len(text) > MOST_CHARACTERS:
        raise InputError(f"The text is over the limit of {MOST_CHARACTERS:,} characters. Use less.", "pieces")
    text = text.replace("\ufeff", "").replace("\u200b", "").replace("\r\n", "\n").replace("\r", "\n").rstrip()
    lines = text.split("\n", MOST_LINES)
    if len(lines) > MOST_LINES or len(lines) - lines.count("") > MOST_PIECES + _SAMPLE:
        raise _too_many()
    if max(map(len, lines)) > LONGEST_LINE:
        number = next(number for number, line in enumerate(lines, 1) if len(line) > LONGEST_LINE)
        fault = f"Line {number} is over the limit of {LONGEST_LINE:,} characters."
        raise InputError(f"{fault} Put each piece on a line of its own.", "pieces", number)
    return lines


def _too_many() -> InputError:
    return InputError(
        f"There are more than {MOST_PIECES:,} pieces, the limit. Use a smaller puzzle.", "pieces"
    )


def _has_marks(text: str, separator: str | None) -> bool:
    """Whether the text has marks that only a careful split reads rightly."""
    return any(mark in text for mark in ('"' if separator else '",;|()[]'))


def _find_header(rows: dict[int, list[str]], spaced: bool) -> tuple[int, Columns | None]:
    for index, (number, row) in enumerate(rows.items()):
        if sum(map(is_numeric, row)) >= 4:
            break
        if columns := read_header(row, list(rows.values())[index + 1 :], number, spaced):
            return number, columns
    return 0, None


def _refuse_repeated_names(box: Box) -> None:
    if len(set(box.names)) == len(box):
        return
    lines: dict[str, int] = {}
    for name, line in zip(box.names, box.lines, strict=True):
        if lines.setdefault(name, line) != line:
            fault = f"Line {line}, piece {quoted(name)}: line {lines[name]} has the same name."
            raise InputError(f"{fault} Give each piece its own.", "pieces", line)
