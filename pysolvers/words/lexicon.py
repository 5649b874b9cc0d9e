"""A word list: a table of words for each length. Its words are in tiles (see alphabet.py)."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from operator import countOf, eq
from typing import NamedTuple

from pysolvers.words.table import RARE, FindLevels, WordTable
from pysolvers.words.wordset import WordSet

LONGEST_WORD = 45
"""The longest word in any English dictionary."""

LENGTHS = range(1, LONGEST_WORD + 1)

Rows = dict[int, str]
"""The different words of each length, in order and end to end: a tenth of the memory of a string for each."""


class SortedWords(NamedTuple):
    words: list[str]
    levels: Sequence[int]


class Lexicon:
    def __init__(
        self,
        name: str,
        table: Callable[[int], WordTable],
        tile_words: Callable[[int], WordSet] | None = None,
    ) -> None:
        self.name = name
        self.table = table
        """The words of a length."""
        self.tile_words = tile_words or (lambda length: table(length).everything)
        """Those of them that tile games take. The English list holds others too, for Quartiles."""
        self.starting = cache(self._starting)

    def _row(self, word: str) -> int | None:
        rows = self.table(len(word)).rows_starting(word)
        return rows[0] if rows else None

    def __contains__(self, word: str) -> bool:
        return self._row(word) is not None

    def is_tile_word(self, word: str) -> bool:
        row = self._row(word)
        return row is not None and bool(self.tile_words(len(word)) >> row & 1)

    def level(self, word: str) -> int:
        """How uncommon a word is."""
        row = self._row(word)
        return RARE if row is None else self.table(len(word)).levels[row]

    def _starting(self, prefix: str) -> SortedWords:
        """The words of every length that start so, in one order."""
        level_of: dict[str, int] = {}
        for table in map(self.table, LENGTHS):
            if rows := table.rows_starting(prefix):
                level_of.update(zip(table.words(rows), table.levels[rows.start : rows.stop], strict=True))
        words = sorted(level_of)
        return SortedWords(words, bytes(map(level_of.__getitem__, words)))

    @property
    def words(self) -> list[str]:
        """Every word, in order. It is slow to make, so the solvers ask the tables."""
        return self.starting("").words

    def all_tile_words(self) -> Iterator[str]:
        """The words that tile games take, shortest first."""
        return (word for length in LENGTHS for word in self.table(length).members(self.tile_words(length)))


class WordCollector:
    """Gathers words in any order, and with any repeats, for a lexicon."""

    def __init__(self, words: Iterable[str] = ()) -> None:
        self.by_length: defaultdict[int, list[str]] = defaultdict(list)
        self.add(words)

    def add(self, words: Iterable[str]) -> None:
        by_length = self.by_length
        for word in words:
            by_length[len(word)].append(word)

    def finish(self) -> tuple[Rows, int]:
        """The different words, and how many were repeats."""
        rows, repeats = {}, 0
        while self.by_length:
            length, words = self.by_length.popitem()
            # Most lists are in order and have no repeats, and then this is much quicker than a set.
            words.sort()
            if count := countOf(map(eq, words, words[1:]), True):
                words, repeats = list(dict.fromkeys(words)), repeats + count
            rows[length] = "".join(words)
        return rows, repeats


def words_of(rows: Rows) -> list[str]:
    return [text[at : at + length] for length, text in rows.items() for at in range(0, len(text), length)]


def lexicon_of(name: str, words: Iterable[str], find_levels: FindLevels | None = None) -> Lexicon:
    """A lexicon of words in any order. They are all rare unless `find_levels` knows better."""
    return lexicon_of_rows(name, WordCollector(words).finish()[0], find_levels)


def lexicon_of_rows(name: str, rows: Rows, find_levels: FindLevels | None = None) -> Lexicon:
    """It takes each length out of `rows` as its table is first asked for."""

    @cache
    def table(length: int) -> WordTable:
        text = rows.pop(length, "")
        columns = "".join(text[place::length] for place in range(length))
        return WordTable(length, columns, find_levels or (lambda table: bytes([RARE]) * table.count))

    return Lexicon(name, table)
