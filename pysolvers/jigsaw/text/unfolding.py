"""Pieces that are not written one a line, rewritten so: packed digits, and lists in a program's code."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from pysolvers.core.errors import InputError
from pysolvers.jigsaw.box import MOST_PIECES
from pysolvers.jigsaw.text.sides import is_numeric

LONGEST_LINE = 2000

_SAMPLE = 4000
"""Characters that decide the form: some dozens of pieces."""
_LEAST_REPEATS = 1 / 3
"""Of a puzzle's sides, at least so many have an equal. Of its packed pieces, hardly any."""

_QUOTED = r""""[^"\n]*"|'[^'\n]*'"""
_TOKEN = re.compile(rf"""{_QUOTED}|[^\s,;|:=\[\](){{}}]+""")
_INNERMOST = re.compile(r"[\[({]([^\[\](){}]*)[\])}]")
_PACKED = re.compile(r"[0-9A-Za-z]{4}")
_PACKED_LINE = re.compile(r"^[^\w\n]*+(?:\w{1,3}\W++)?(?:\w{4}\b[^\w\n]*+)++$", re.MULTILINE)
"""A quick look, which spares nearly every text the closer one."""
_LEAST_PACKED_LINES = 1 / 10
"""Fewer are names and sides that have four characters by chance."""

# Few texts are code, so these are compiled only when they are used.
_KEYED = rf"(?<![^\s,;])({_TOKEN.pattern})\s*+[:=]\s*({_TOKEN.pattern})"
_HEX_COLOUR = r"[0-9a-fA-F]{3,6}\s*[,#\])}]"
_COMMENT = rf"""(?s:"{{3}}.*?(?:"{{3}}|\Z)|/\*.*?(?:\*/|\Z))|({_QUOTED})|(?:#(?!{_HEX_COLOUR})|//).*"""
_TYPE = r"(?<=\w): *[\w\[][^=\n]{0,100}\](?= *=)"
"""As in `cards: list[tuple[str, str, str, str]] = [`."""
_FEW_VALUES = rf"(?<=[\w\]>])[\[(][ ,;]*+(?:(?>{_TOKEN.pattern})[ ,;]*+){{0,2}}[\])]"
"""A size, an index or a call, as in `new int[9][4]` and `solve(pieces)`."""
_NAME_KEY = rf"""(?=[^{{}}]*?\b(?:id|name)["']?: *({_TOKEN.pattern}))"""
_RECORD = rf"{{{_NAME_KEY}[^\[\]{{}}]*+(\[[^\[\]{{}}]*+\])[^\[\]{{}}]*+}}"
"""As in `{id: 7, sides: [0, 0, 1, 2]}`."""


class Line(NamedTuple):
    number: int
    """In the person's own text. Several may share one."""
    text: str
    is_code: bool = False
    """It is a comment, or code around the pieces, and not to be read."""


def unfolded(text: str) -> Iterator[Line] | None:
    """The lines with one piece on each, or None if the text is so already."""
    sample = text[:_SAMPLE]
    if len(_PACKED_LINE.findall(sample)) > _LEAST_PACKED_LINES * sample.count("\n"):
        rows = [row for line in sample.split("\n") if (row := _cells(line))]
        if _is_packed(rows):
            return _unpack(text, is_digits=rows[-1][-1].isdigit())
    if not _INNERMOST.search(sample):
        return None
    sample = _bare_code(sample)
    groups = [group for group in _INNERMOST.findall(sample) if len(_cells(group)) >= 4]
    outside = [line for line in _INNERMOST.sub("", sample).split("\n") if len(_cells(line)) >= 4]
    if len(groups) <= len(outside):
        return None
    if _INNERMOST.subn("", text, MOST_PIECES + 2)[1] > MOST_PIECES + 1:
        raise too_many()
    return _from_code(text)


def too_many() -> InputError:
    limit = f"There are more than {MOST_PIECES:,} pieces, the limit."
    return InputError(f"{limit} Use a smaller puzzle.", "pieces")


def _is_packed(rows: list[list[str]]) -> bool:
    """Whether most cells are pieces such as `2843`. Four or five on a line may also be its sides."""
    packed = [row for row in rows if all(map(_PACKED.fullmatch, row)) or _is_named_and_packed(row)]
    cells = Counter(cell for row in packed for cell in row)
    if 2 * cells.total() <= sum(map(len, rows)) or cells.total() < 2:
        return False
    if not any(len(row) in (4, 5) for row in packed):
        return True
    repeats = sum(times for times in cells.values() if times > 1)
    is_square = all(len(row) == len(packed) for row in packed)
    return is_square and all(map(str.isdigit, cells)) and repeats < _LEAST_REPEATS * cells.total()


def _is_named_and_packed(row: list[str]) -> bool:
    return len(row) == 2 and bool(_PACKED.fullmatch(row[1])) and row[1].isdigit() and len(row[0]) < 4


def _unpack(text: str, is_digits: bool) -> Iterator[Line]:
    for number, line in enumerate(text.split("\n"), 1):
        row = _cells(line) if len(line) <= LONGEST_LINE else []
        if _is_named_and_packed(row):
            yield Line(number, _plain([row[0], *row[1]]))
        elif row and all(len(cell) in (3, 4, 5) and cell.isdigit() == is_digits for cell in row):
            # A piece with a digit too few or too many is unpacked too, and gets its error.
            yield from (Line(number, _plain(list(cell))) for cell in row)
        else:
            yield Line(number, line)


def _from_code(text: str) -> Iterator[Line]:
    """Each innermost bracket is a piece. The word before it is its name, unless it is a constructor's."""
    code = _bare_code(text)
    for number, (line, kept) in enumerate(zip(text.split("\n"), code.split("\n"), strict=True), 1):
        if line.strip() and not kept.strip():
            yield Line(number, line, is_code=True)
    labels = [_cells(before.split("\n")[-1])[-1:] for before, inside in islice(_groups(code), 2) if inside]
    is_named = all(labels) and labels[:1] != labels[1:]
    number, keys = 1, None
    for index, (before, inside) in enumerate(_groups(code)):
        *above, last = parts = before.split("\n")
        name = _cells(last)[-1:] if is_named and inside else []
        for offset, part in enumerate(parts):
            row = _cells(part)[: -1 if name and offset == len(above) else None]
            is_beside_piece = (index and not offset) or (inside and offset == len(above))
            # What may be a piece, a header or a size goes to the reader, which uses it or refuses it.
            has_numbers = "=" not in part and any(map(is_numeric, row))
            may_be_read = has_numbers or (len(row) >= 4 if index else not is_beside_piece)
            if row and (may_be_read or not is_beside_piece):
                yield Line(number + offset, part.strip(" ,;[](){}"), is_code=not may_be_read)
        number += len(above)
        if pairs := {_bare(key): _bare(value) for key, value in re.findall(_KEYED, inside)}:
            if not keys:
                yield Line(number, _plain(["name"] * len(name) + (keys := list(pairs))))
            yield Line(number, _plain([*name, *(pairs.pop(key, "") for key in keys), *pairs.values()]))
        elif inside:
            yield Line(number, _plain(name + _cells(inside)))
        number += inside.count("\n")


def _bare_code(text: str) -> str:
    """The code less its comments, and brackets that hold no piece. Every line keeps its number."""

    def kept(found: re.Match[str]) -> str:
        parts = " ".join(filter(None, found.groups()))
        return parts + "\n" * (found[0].count("\n") - parts.count("\n"))

    # Twice, for `print(solve(pieces))`.
    for pattern in _COMMENT, _TYPE, _FEW_VALUES, _FEW_VALUES, _RECORD:
        text = re.sub(pattern, kept, text)
    return text


def _groups(code: str) -> Iterator[tuple[str, str]]:
    """The text before and in each innermost bracket that holds something; last, the text after them all."""
    end = 0
    for group in _INNERMOST.finditer(code):
        if group[1].strip():
            yield code[end : group.start()], group[1]
            end = group.end()
    yield code[end:], ""


def _cells(text: str) -> list[str]:
    return list(map(_bare, _TOKEN.findall(text)))


def _bare(token: str) -> str:
    return token[1:-1] if len(token) > 1 and token[0] == token[-1] in "\"'" else token


def _plain(cells: list[str]) -> str:
    return " ".join(cell if re.fullmatch(r"[\w/+-]+", cell) else f'"{cell}"' for cell in cells)
