"""Where a list's words are: anywhere on a line, first on a line, or in some columns of a table."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice

from pysolvers.core.errors import InputError, listed
from pysolvers.words.listfile.columns import Choice, named_column, word_columns
from pysolvers.words.listfile.lines import (
    SMALL_WORDS,
    cells,
    first_and_rest,
    has_letter,
    is_marked_definition,
    is_word_a_line,
    tokens,
)

Blocks = Iterable[str]
"""Runs of whole lines. Entries are handed on in the same form, one a line, and in any order."""

_DEFINED_SHARE = 1 / 3
"""When so many lines plainly hold a definition, the others' extra words are taken for short ones too."""
_LONGEST_DEFINITION = 900
"""A longer line is a whole list of words, whatever else is in it."""
_ROWS_AT_A_TIME = 4096
_LEFT_OUT_DEFINITIONS = "What follows a line's word was read as its definition."


class AnyWords:
    """Every word of every line. Unless spaces part words in this file, "ice cream" is one entry."""

    _USUAL_LINE = r"(?m)^([A-Za-z]+)$"
    """A line whose entry is plain to see. These are taken all at once, and only the others one by one."""

    def __init__(self, spaced: bool) -> None:
        self._spaced = spaced
        self.several_a_line = False
        self.note = ""

    def entries(self, blocks: Blocks, skipped: Counter[str]) -> Iterator[str]:
        for block in blocks:
            if is_word_a_line(block):
                yield block
            else:
                parts = re.split(self._USUAL_LINE, block)
                others = filter(None, "".join(parts[::2]).split("\n"))
                yield "\n".join(chain(parts[1::2], *(self._read(line, skipped) for line in others)))

    def _read(self, line: str, skipped: Counter[str]) -> list[str]:
        if line.lstrip().startswith(("#", "//")):
            skipped["read as a comment"] += 1
            return []
        found = self._of_line(line)
        skipped["with no word"] += not found
        self.several_a_line |= len(found) > 1
        return found

    def _of_line(self, line: str) -> list[str]:
        first, rest = first_and_rest(line)
        if not self._spaced and len(rest) < _LONGEST_DEFINITION and is_marked_definition(first, rest):
            self.note = _LEFT_OUT_DEFINITIONS
            return [first]
        found = cells(line)
        return " ".join(found).split() if self._spaced else found


class FirstWords(AnyWords):
    """The first word of each line, before a definition or a spelling checker's flags."""

    _USUAL_LINE = r"(?m)^([A-Za-z]+)(?:[\t /,;:].*)?$"

    def __init__(self, note: str) -> None:
        super().__init__(spaced=False)
        self.note = note

    def _of_line(self, line: str) -> list[str]:
        first, _ = first_and_rest(line)
        return [first] if first else cells(line)[:1]


class Table(AnyWords):
    """Some columns of each row."""

    def __init__(self, delimiter: str, choice: Choice) -> None:
        super().__init__(spaced=False)
        self._delimiter, (columns, self._doubted) = delimiter, choice
        self._columns = columns
        numbers = listed([str(column + 1) for column in columns])
        self.several_a_line = len(columns + self._doubted) > 1
        self.note = f"The words were read from column{'s' * (len(columns) > 1)} {numbers}."

    def entries(self, blocks: Blocks, skipped: Counter[str]) -> Iterator[str]:
        reader = _rows(
            chain.from_iterable(filter(None, block.split("\n")) for block in blocks), self._delimiter
        )
        read = 0
        try:
            while rows := list(islice(reader, _ROWS_AT_A_TIME)):
                read += len(rows)
                doubted = (row[at] for at in self._doubted for row in rows if max(at, 1) < len(row))
                skipped["in another column"] += sum(map(has_letter, doubted))
                yield "\n".join(self._of_rows(rows, skipped))
        except csv.Error:
            message = (
                f"Soon after row {read + 1:,}, a quote is never closed or a cell is too long. Mend that row."
            )
            raise InputError(message, "word_list") from None
        skipped["inside a quoted cell"] += getattr(reader, "line_num", read) - read

    def _of_rows(self, rows: list[list[str]], skipped: Counter[str]) -> list[str]:
        entries = []
        first, *others = self._columns
        for row in rows:
            if not others and first < len(row) and row[first].isalpha():
                entries.append(row[first])
            else:
                # A row with one cell is a word by itself, whichever column the others have theirs in.
                chosen = row if len(row) == 1 else [row[at] for at in self._columns if at < len(row)]
                entries += (
                    chosen
                    if chosen and all(map(str.isalpha, chosen))
                    else self._read("\t".join(chosen), skipped)
                )
        return entries


def _rows(lines: Iterable[str], delimiter: str) -> Iterator[list[str]]:
    if delimiter == " ":
        return map(str.split, lines)
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True)


def choose_layout(titles: list[str], sample: list[str], known: Callable[[str], bool]) -> AnyWords:
    """The layout of a file with these lines at the top."""
    flagged = sum(bool(re.match(r"[^\s/]+/[^\s/a-z]+(\t|$)", line)) for line in sample)
    counted = bool(titles) and titles[0].strip().isdigit()
    if flagged > _DEFINED_SHARE * len(sample) or (counted and any("/" in line for line in sample)):
        return FirstWords("It is a spelling checker's list: only its stems were read, without their endings.")

    marks = (mark for mark in "\t;|," if 2 * sum(mark in line for line in sample) >= len(sample))
    delimiter = next(marks, " ")
    rows = list(_rows(sample, delimiter))
    if choice := named_column(next(_rows(titles[-1:], delimiter), []), rows):
        return Table(delimiter, choice)
    if _are_defined(sample, delimiter):
        return FirstWords(_LEFT_OUT_DEFINITIONS)
    if choice := word_columns(rows, known):
        return Table(delimiter, choice)
    with_spaces = sum(any(" " in cell for cell in cells(line)) for line in sample)
    # The last row of several a line may be a single word.
    return AnyWords(spaced=delimiter == " " and 2 * with_spaces > len(sample) - 1)


def _are_defined(sample: list[str], delimiter: str) -> bool:
    """Whether lines are a word and then prose, with no table's delimiter between the two."""
    lines = [(first, rest) for first, rest in map(first_and_rest, set(sample)) if has_letter(rest)]
    if delimiter != " ":
        lines = [(first, rest) for first, rest in lines if has_letter(rest.partition(delimiter)[0])]
    # Rows of words may hold "the", but only prose holds it twice.
    uses = Counter(word for _, rest in lines for word in tokens(rest.lower()) if word in SMALL_WORDS)
    repeated = {word for word, count in uses.items() if count > 1}
    defined = [
        rest
        for first, rest in lines
        if is_marked_definition(first, rest)
        or (len(sample) > 1 and repeated.intersection(tokens(rest.lower())))
    ]
    return sum(len(rest) < _LONGEST_DEFINITION for rest in defined) > _DEFINED_SHARE * len(set(sample))
