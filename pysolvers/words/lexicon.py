"""A word list: a table of words for each length. Its words are in tiles (see alphabet.py)."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from pysolvers.words.table import RARE, WordTable, columns_of
from pysolvers.words.wordset import WordSet

LONGEST_WORD = 45
"""The longest word in any English dictionary."""

LENGTHS = range(1, LONGEST_WORD + 1)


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


def lexicon_of(
    name: str, words: list[str], find_levels: Callable[[WordTable], bytes] | None = None
) -> Lexicon:
    """A lexicon of different words, in any order. They are all rare unless `find_levels` knows better."""
    words = sorted(words, key=len)
    starts = [bisect_left(words, length, key=len) for length in range(LONGEST_WORD + 2)]
    # One text for each length takes a tenth of the memory of a string for each word.
    texts = {length: " ".join(words[starts[length] : starts[length + 1]]) for length in LENGTHS}

    @cache
    def table(length: int) -> WordTable:
        columns = columns_of(sorted(texts.pop(length, "").split()))
        return WordTable(length, columns, find_levels or (lambda table: bytes([RARE]) * table.count))

    return Lexicon(name, table)
