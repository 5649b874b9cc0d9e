"""The parts of one line of a word list."""

import re

from pysolvers.words.listfile.entries import MOST_ENTRIES

_NUMBER = r"[-+]?\d[\d.,]*%?[.):]?"
_PREFIX = re.compile(rf"""(?:[\s,;|"“\[{{]|{_NUMBER}(?![^\s,;|"])|\d+[.):]|[-*•>](?=\s)|\[[ xX]?\])*""")
"""Row numbers, scores, bullets and opening quotes."""
_FIRST = re.compile(r"""[^\s,;:|"”(\[\]{}=/]*""")
_CELL_GAP = re.compile(r"""[,;|\t"“”\[\]{}/•·]|\s\s""")
_MARKS = "#$+*'‘’.:!?()^~°†¢ \xa0"
"""Publishers flag words with these, as in ABB#, and quotes and full stops come with pasted text."""
_LETTERS_AND_NEWLINE = bytes(code for code in range(128) if chr(code).isalpha()) + b"\n"

SMALL_WORDS = frozenset(
    "a an and as by for in is of on one or that the to who with de du des le la les un une qui "
    "el los que y en het een van der die das ein eine und".split()
)
"""The words that definitions are full of, in our languages."""


def first_and_rest(line: str) -> tuple[str, str]:
    """A line's first entry, and what follows it.

    >>> first_and_rest('12. "CAT#", a pet')
    ('CAT', '", a pet')
    """
    start = len(_PREFIX.match(line)[0])  # type: ignore[index]  # Both patterns match any text.
    first = _FIRST.match(line, start)[0]  # type: ignore[index]
    return first.strip(_MARKS), line[start + len(first) :]


def cells(line: str) -> list[str]:
    """What stands between commas and the like, less numbers and marks. A cell may have spaces in it."""
    parts = _CELL_GAP.split("".join(first_and_rest(line)), MOST_ENTRIES)
    return [" ".join(words) for part in parts if (words := tokens(part))]


def tokens(cell: str) -> list[str]:
    """What stands between spaces and has a letter in it."""
    parts = (part.strip(_MARKS) for part in cell.split(None, MOST_ENTRIES))
    return [part for part in parts if part.isalpha() or has_letter(part)]


def is_word_a_line(block: str) -> bool:
    """Whether there is nothing but letters and newlines. Bytes are checked several times faster than text."""
    if block.isascii():
        return not block.encode().translate(None, _LETTERS_AND_NEWLINE)
    return block.replace("\n", "").isalpha()


def has_letter(text: str) -> bool:
    return any(map(str.isalpha, text))


def case_of(text: str) -> tuple[bool, bool]:
    return text.isupper(), text.islower()


def is_marked_definition(first: str, rest: str) -> bool:
    """Whether the rest is set apart from the word: by a sign, by its case, or by the word "a"."""
    after_sign = re.match(r"""["”]?\s*(?:[:=(]|\[\w|[-–—]+\s)""", rest)
    other_case = first.isupper() and rest != rest.upper()
    return has_letter(rest) and bool(after_sign or other_case or re.search(r"(?<!['’\w])[aA] \w\w", rest))
