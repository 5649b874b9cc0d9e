"""Finds a table's words: by its header, or else by which columns hold words."""

from collections.abc import Callable, Iterable
from itertools import zip_longest
from typing import NamedTuple

from pysolvers.words.listfile.lines import SMALL_WORDS, tokens
from pysolvers.words.listfile.titles import WORD_HEADINGS

Column = list[list[str]]
"""The tokens of each cell that has letters in it."""

_PROSE_SHARE = 1 / 3
"""A column of definitions has prose in at least so many cells, though some are a single word."""
_MOST_LABELS = 0.7
"""Labels such as "noun" repeat, so at most this share of their column's cells differ."""
_FEWEST_KNOWN = 0.25
"""Hooks and codes are letters but seldom words: we know under this share as many as in the best column."""
_FEWEST_TO_LOOK_UP = 5
"""With fewer rows, a column of true words may by chance have none that we know."""


class Choice(NamedTuple):
    words: list[int]
    doubted: list[int]
    """Columns that are left out on a guess, so that their cells count as skipped."""


def named_column(header: list[str], rows: list[list[str]]) -> Choice | None:
    names = [cell.strip().lower() for cell in header]
    named = [at for at, name in enumerate(names) if name in WORD_HEADINGS]
    if not named or len(names) < 2 or 2 * sum(len(row) > max(named[0], 1) for row in rows) < len(rows):
        return None
    return Choice([min(named, key=lambda at: names[at] != "word")], [])


def word_columns(rows: list[list[str]], known: Callable[[str], bool]) -> Choice | None:
    """The columns of words, if most rows have other letters to leave out."""
    cells = (list(filter(None, map(tokens, column))) for column in zip_longest(*rows, fillvalue=""))
    columns = {at: column for at, column in enumerate(cells) if column}
    filled = {at for at, column in columns.items() if 2 * len(column) > len(rows)}
    prose = [at for at, column in columns.items() if _holds_prose(column)]
    others = {
        at: column
        for at, column in columns.items()
        if at not in prose and not _holds_alphagrams(column, columns.values())
    }
    # Commas in a definition spill into further columns.
    words_so_far = False
    for at in columns:
        if at in prose and at in filled and words_so_far:
            others = {before: column for before, column in others.items() if before < at}
        words_so_far |= at in others and not _holds_labels(others[at])
    words = _likeliest({at: others[at] for at in others if _holds_single_words(others[at])}, known)
    if len(rows) < 2 or filled.isdisjoint(words) or filled <= set(words):
        return None
    return Choice(words, [at for at in others if at not in words])


def _likeliest(columns: dict[int, Column], known: Callable[[str], bool]) -> list[int]:
    """Those of the columns that are not labels, hooks, or one-word definitions."""
    if len(columns) < 2:
        return list(columns)
    texts = {at: [cell[0] for cell in column] for at, column in columns.items()}
    kept = [at for at in texts if not _holds_labels(columns[at])] or list(texts)
    hits = {
        at: sum(map(known, texts[at])) / len(texts[at]) for at in kept if texts[at][_FEWEST_TO_LOOK_UP - 1 :]
    }
    kept = [at for at in kept if at not in hits or hits[at] >= _FEWEST_KNOWN * max(hits.values())]
    # Words in capitals beside words in small letters are being defined.
    capitals = [at for at in kept if "".join(texts[at]).isupper()]
    return capitals if kept[0] in capitals else kept


def _holds_labels(column: Column) -> bool:
    return len({cell[0] for cell in column}) <= _MOST_LABELS * len(column)


def _holds_prose(column: Column) -> bool:
    prose = [cell for cell in column if len(cell) > 2 or (cell[1:] and SMALL_WORDS.intersection(cell))]
    return len(prose) >= _PROSE_SHARE * len(column)


def _holds_single_words(column: Column) -> bool:
    single = [cell for cell in column if len(cell) == 1 and len(cell[0]) > 1]
    return 2 * len(single) >= len(column)


def _holds_alphagrams(column: Column, others: Iterable[Column]) -> bool:
    """Study lists put a word's letters, in A to Z order, beside it."""
    texts = [cell[0].lower() for cell in column]
    return any(
        texts == ["".join(sorted(cell[0].lower())) for cell in other] != [cell[0].lower() for cell in other]
        for other in others
    )
