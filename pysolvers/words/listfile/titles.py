"""Finds the title and header lines at the top of a word list."""

import re
from itertools import pairwise

from pysolvers.words.listfile.lines import case_of, cells, first_and_rest, has_letter

WORD_HEADINGS = frozenset("word words entry term lemma mot mots palabra palabras wort woord woorden".split())
_OTHER_HEADINGS = frozenset(
    "definition definitions meaning score points value length count frequency rank id number level "
    "alphagram probability playability hooks part pos type category notes".split()
)
_LIST_NAMES = frozenset("list wordlist dictionary sowpods collins twl nwl csw".split())

_MOST_TITLES = 5
"""A title, a copyright and a header fit in so many lines."""
_FEWEST_IN_ORDER = 5
"""Fewer lines are often in A to Z order by chance."""


def count_titles(lines: list[str]) -> int:
    """How many lines at the top are not words."""
    tops = range(min(_MOST_TITLES, len(lines) - 1))
    if header := next((at + 1 for at in tops if _is_header(lines[at], lines[at + 1 :])), 0):
        above = lines[: header - 1]
        # Rows of words can hold "word" and "score" too, but they would come after other such rows.
        if not any(len(cells(line)) == len(cells(lines[header - 1])) for line in above):
            return header
    return next((at for at in tops if not _is_title(lines[at], lines[at + 1 :])), len(tops))


def headings(line: str) -> list[str]:
    return re.findall(r"[^\W\d]+", line.lower())


def _is_header(line: str, below: list[str]) -> bool:
    """Whether the line names a table's columns."""
    names = [cell.lower() for cell in cells(line)]
    names = names if len(names) > 1 else headings(line)
    if len(names) < 2 or WORD_HEADINGS.isdisjoint(names):
        return False
    named = not _OTHER_HEADINGS.isdisjoint(headings(line)) and not re.search(r"\ba \w", line)
    return named or (len(cells(line)) > 1 and line.istitle() and not below[0].istitle())


def _is_title(line: str, below: list[str]) -> bool:
    """Whether the top line stands apart from the lines below it, in shape, case or order."""
    first, rest = first_and_rest(line)
    others = [other for other, _ in map(first_and_rest, below) if other.isalpha()]
    if not others or not first:
        return bool(others)
    other_case = 2 * sum(case_of(other) == case_of(first) for other in others) < len(others)
    after_next = first.lower() > others[0].lower()
    in_order = len(others) >= _FEWEST_IN_ORDER and all(a <= b for a, b in pairwise(map(str.lower, others)))
    if not has_letter(rest):
        is_heading = first.lower() in WORD_HEADINGS | _LIST_NAMES
        return (is_heading and (after_next or other_case)) or (other_case and after_next and in_order)
    if _share(r"\d", below) > 1 / 2 and not re.search(r"\d", line):
        return True
    if not any(" " in cell for cell in cells(line)):
        return other_case and line.istitle()
    names_a_list = (
        not (WORD_HEADINGS | _LIST_NAMES).isdisjoint(headings(line)[1:]) and after_next and in_order
    )
    alone_in_shape = after_next and _share(r"[^\W\d]\W+[^\W\d]", below) < 1 / 4
    return other_case or names_a_list or alone_in_shape


def _share(pattern: str, lines: list[str]) -> float:
    return sum(bool(re.search(pattern, line)) for line in lines) / len(lines)
