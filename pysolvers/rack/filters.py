"""What a person wants of a word, apart from being able to play it."""

from collections import Counter
from typing import NamedTuple

from pysolvers.words.table import WordTable
from pysolvers.words.wordset import WordSet


class Filters(NamedTuple):
    starts: str
    ends: str
    contains: list[str]
    has: str
    without: str

    def narrow(self, words: WordSet, table: WordTable, placed: str) -> WordSet:
        """Those of the words that pass. `placed` is the letters that the pattern gives."""
        if self.starts or self.ends:
            words &= table.matching(self.starts) & table.matching(self.ends, table.length - len(self.ends))
        for run in self.contains:
            words &= table.containing(run)
        for tile in self.has:
            words &= table.having(tile, self.has.count(tile))
        # As in Wordle, a letter that is both known and ruled out is there no more often than is known.
        known = Counter(placed) | Counter(self.has)
        for tile in self.without:
            words &= ~table.having(tile, known[tile] + 1)
        return words
