"""Text into a box of pieces."""

import re
from collections.abc import Sequence
from itertools import islice

from pysolvers.core.clock import Work
from pysolvers.core.errors import InputError, quoted
from pysolvers.jigsaw.box import DIRECTIONS, MOST_PIECES, Box
from pysolvers.jigsaw.text.columns import Columns, find_separator, read_header, split, usual_width
from pysolvers.jigsaw.text.sides import MOST_DIGITS, MOST_LETTERS, SideError, is_numeric, read_number
from pysolvers.jigsaw.text.unfolding import LONGEST_LINE, too_many, unfolded
from pysolvers.jigsaw.text.words import HalfError, Words, picture
from pysolvers.jigsaw.work import batches

Rows = dict[int, list[str]]
"""Lines' cells, by the lines' positions."""

MOST_CHARACTERS = 30_000_000
MOST_LINES = 3 * MOST_PIECES

_SAMPLE = 60
"""How many lines decide the format."""
_SIZE = r"\W*(?:size\W*)?(\d{1,6})(?:[\s,;|\"]+|\s*(?:[x×*]|by)\s*)(\d{1,6})\W*"
_UNPRINTABLE = "[\x00-\x1f\x7f\ud800-\udfff]"
_FOUR_SIDES = "A piece needs four: left, top, right, bottom."
_SIDE_COUNTS = ["no sides", "one side", "two sides", "three sides", "", "five sides", "six sides"]


def read_box(text: str, may_guess_halves: bool = True) -> Work[Box]:
    """The pieces in the text. Every other line is its header, its size, or among the box's `skipped`."""
    reader = yield from reader_of(text)
    box, lines, numbers = reader.box, reader.lines, reader.numbers
    for batch in batches(range(reader.first, len(lines)), 1024):
        if not reader.add_clean(numbers[batch[0] : batch[-1] + 1], lines[batch[0] : batch[-1] + 1]):
            for some in batches(batch, 128):
                for at in some:
                    reader.add(numbers[at], lines[at])
                yield
        if len(box) > MOST_PIECES:
            raise too_many()
        yield
    _skip_totals(box)
    _refuse_repeated_names(box)
    try:
        if reader.words:
            reader.words.pair(box, may_guess_halves)
    except HalfError as error:
        piece, direction = divmod(error.position, len(DIRECTIONS))
        raise reader.bad_side(box.lines[piece], box.names[piece], direction, error.word, error) from None
    box.skipped.sort()
    return box


def reader_of(text: str) -> Work["_Reader"]:
    """A reader that knows the text's columns and separator, and has added no piece yet."""
    if len(text) > MOST_CHARACTERS:
        raise InputError(f"The text is over the limit of {MOST_CHARACTERS:,} characters. Use less.", "pieces")
    text = text.replace("\ufeff", "").replace("\u200b", "").replace("\r\n", "\n").replace("\r", "\n").rstrip()
    lines = text.split("\n", MOST_LINES)
    if len(lines) > MOST_LINES or not (rewritten := unfolded(text)):
        return _Reader(Box(), lines, range(1, len(lines) + 1))
    box, lines, numbers = Box(), [], []
    for count, (number, line, is_code) in enumerate(rewritten):
        if is_code:
            box.skipped.append((number, line.strip()))
        else:
            lines.append(line)
            numbers.append(number)
        if len(lines) > MOST_LINES:
            raise too_many()
        if count % 128 == 0:
            yield
    return _Reader(box, lines, numbers)


class _Reader:
    """Learns the format from the first lines, then adds pieces to its box."""

    def __init__(self, box: Box, lines: list[str], numbers: Sequence[int]) -> None:
        _refuse_past_limits(lines, numbers)
        self.box, self.lines, self.numbers = box, lines, numbers
        filled = ((at, line) for at, line in enumerate(lines) if line.strip(' \t,;|"\xa0'))
        sample = dict(islice(filled, _SAMPLE))
        self.separator = find_separator(list(sample.values()))
        rows = {at: split(line, self.separator) for at, line in sample.items()}
        header, columns = _find_header(rows, numbers, spaced=not self.separator)
        box.has_header = columns is not None
        rows = {at: self._trim(row) for at, row in rows.items() if at > header and any(row)}
        if not rows:
            raise InputError('There are no pieces. Write one a line, like "A 0 0 5 -2".', "pieces")
        self.columns = columns or Columns.plain(usual_width(list(rows.values())))
        cells = [cell for row in rows.values() for cell in self._sides(row) if cell != "0"]
        self.words = None if 2 * sum(map(is_numeric, cells)) >= len(cells) else Words()
        self.first = min(rows) if columns else self._first_piece(rows)
        """The position in `lines` of the first piece."""
        for at, line in sample.items():
            if at < self.first and at != header:
                self._add_title(numbers[at], line)

    def _add_title(self, number: int, line: str) -> None:
        size = re.fullmatch(_SIZE, line.lower())
        if size and not self.box.size and 0 < int(size[1]) * int(size[2]) <= MOST_PIECES:
            self.box.size = int(size[1]), int(size[2])
        else:
            self.box.skipped.append((number, line.strip(" \t,;|")))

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
        # Only a careful split reads these rightly.
        if any(mark in text for mark in ('"' if self.separator else '",;|()[]')):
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
        if is_fence := line.lstrip().startswith("```"):
            self.box.skipped.append((number, line.strip()))
        if is_fence or not any(row):
            return
        name = self._name(row, number)
        if not self._has_shape(row):
            raise InputError(self._misshapen(row, self._where(number, name)), "pieces", number)
        for direction, cell in enumerate(self._sides(row)):
            try:
                if not cell:
                    raise SideError("is empty. Fill it in, with 0 for a straight edge.")
                self.box.sides.append(self.words.read(cell) if self.words else read_number(cell))
            except SideError as error:
                raise self.bad_side(number, name, direction, cell, error) from None
        self.box.names.append(name)
        self.box.lines.append(number)

    def bad_side(self, number: int, name: str, direction: int, cell: str, error: SideError) -> InputError:
        side = f"its {DIRECTIONS[direction]} side" + (f", {quoted(cell)}," if cell else "")
        return InputError(f"{self._where(number, name)}: {side} {error}", "pieces", number)

    def _where(self, number: int, name: str) -> str:
        return f"Line {number}" + ("" if self.columns.name is None else f", piece {quoted(name)}")

    def _trim(self, row: list[str]) -> list[str]:
        """With no header to count columns by, empty ones on the left mean nothing."""
        return row if self.box.has_header else row[next((i for i, cell in enumerate(row) if cell), 0) :]

    def _has_shape(self, row: list[str]) -> bool:
        return max(self.columns.sides) < len(row) <= self.columns.width

    def _sides(self, row: list[str]) -> list[str]:
        return [row[column] for column in self.columns.sides] if self._has_shape(row) else []

    def _name(self, row: list[str], number: int) -> str:
        if self.columns.name is None:
            return str(len(self.box) + 1)
        name = "".join(row[self.columns.name : self.columns.name + 1])
        if not name or len(name) > MOST_LETTERS or (not name.isprintable() and re.search(_UNPRINTABLE, name)):
            fault = f"the name {quoted(name)} cannot be used" if name else "the piece has no name"
            cure = f"Give it one of 1 to {MOST_LETTERS} ordinary characters."
            raise InputError(f"Line {number}: {fault}. {cure}", "pieces", number)
        return name

    def _misshapen(self, row: list[str], where: str) -> str:
        count = len(row) - self.columns.width + 4
        if self.box.has_header and self.columns.width > 5:
            return f"{where}: it has {len(row)} cells and the header {self.columns.width}. Make them agree."
        if self.columns.name is None and count == 5 and not is_numeric(row[0]):
            return f"{where}: this piece has a name and most have none. Name all of the pieces, or none."
        sides = _SIDE_COUNTS[count] if 0 <= count < len(_SIDE_COUNTS) else f"{count} sides"
        quote = " Put a name with spaces in quotes." if count > 4 and not is_numeric(row[1]) else ""
        return f"{where}: it has {sides}. {_FOUR_SIDES}{quote}"

    def _first_piece(self, rows: Rows) -> int:
        """The first line that is not a title. A piece with a slip in it is no title: it gets its error."""
        for at, row in rows.items():
            if self._has_word_sides(at, rows) if self.words else self._has_number_sides(row):
                if not self.words and self.columns.name is None and len(row) == 4 and not is_numeric(row[0]):
                    fault = f"Line {self.numbers[at]}, piece {quoted(row[0])}: it has three sides."
                    raise InputError(f"{fault} {_FOUR_SIDES}", "pieces", self.numbers[at])
                return at
        return min(rows)

    def _has_number_sides(self, row: list[str]) -> bool:
        """Three numbers with at most a name and a slip; or a piece's shape, with two slips."""
        numbers = sum(map(is_numeric, row))
        return (numbers >= 3 and len(row) - numbers <= 2) or sum(map(is_numeric, self._sides(row))) >= 2

    def _has_word_sides(self, at: int, rows: Rows) -> bool:
        """A piece shares words with other pieces, and a title hardly any."""
        row, others = rows[at], [cell for other in rows if other != at for cell in self._sides(rows[other])]
        if not self._has_shape(row):
            spellings = {cell.lower() for cell in others}
            known = sum(cell.lower() in spellings or "/" in cell.strip("/") for cell in row)
            return known >= 2 and len(row) - known <= 2
        # Halves share a beginning or an end. In a large box, a piece's partners may all be past the sample.
        names = [name for name in map(picture, self._sides(row)) if name]
        pictures, ends = {"0", *map(picture, others)}, {end for cell in others for end in _ends(cell)}
        is_alike = all(not name.isalpha() or not ends.isdisjoint(_ends(name)) for name in names)
        if is_alike or not pictures.isdisjoint(names):
            return True
        further = set(re.findall(r"\w+", " ".join(self.lines[max(rows) + 1 :]).lower()))
        return len(further.intersection(names)) >= 2


def _ends(word: str) -> tuple[str, str]:
    return word[:3].lower(), word[-3:].lower()


def _refuse_past_limits(lines: list[str], numbers: Sequence[int]) -> None:
    if len(lines) > MOST_LINES or len(lines) - lines.count("") > MOST_PIECES + _SAMPLE:
        raise too_many()
    if max(map(len, lines), default=0) > LONGEST_LINE:
        number = next(number for number, line in zip(numbers, lines, strict=True) if len(line) > LONGEST_LINE)
        fault = f"Line {number} is over the limit of {LONGEST_LINE:,} characters."
        raise InputError(f"{fault} Put each piece on a line of its own.", "pieces", number)


def _find_header(rows: Rows, numbers: Sequence[int], spaced: bool) -> tuple[int, Columns | None]:
    """The header's position, or -1, and the columns that it names."""
    for index, (at, row) in enumerate(rows.items()):
        if sum(map(is_numeric, row)) >= 4:
            break
        if columns := read_header(row, list(rows.values())[index + 1 :], numbers[at], spaced):
            return at, columns
    return -1, None


def _skip_totals(box: Box) -> None:
    """A spreadsheet's last row may add the columns up."""
    is_named = len(box) > 1 and box.names[-1].lower().startswith(("total", "sum"))
    if is_named and all(sum(box.sides[at:-4:4]) == total for at, total in enumerate(box.sides[-4:])):
        del box.sides[-4:]
        box.skipped.append((box.lines.pop(), box.names.pop()))


def _refuse_repeated_names(box: Box) -> None:
    if len(set(box.names)) == len(box):
        return
    lines: dict[str, int] = {}
    for name, line in zip(box.names, box.lines, strict=True):
        if name in lines:
            fault = f"Line {line}, piece {quoted(name)}: line {lines[name]} has the same name."
            raise InputError(f"{fault} Give each piece its own.", "pieces", line)
        lines[name] = line
