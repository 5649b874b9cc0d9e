"""What the search asks of a word list, whatever the rack and the board."""

from functools import lru_cache
from typing import NamedTuple

from pysolvers.board.memo import Memo
from pysolvers.words.alphabet import Tile
from pysolvers.words.lexicon import Lexicon
from pysolvers.words.table import OPEN, WordTable
from pysolvers.words.wordset import WordSet

SHORT = 3
"""Most cross-words are no longer than this, and such words are few enough to index by every gap."""


class SameLength(NamedTuple):
    """The words of one length."""

    table: WordTable
    playable: WordSet
    at: list[dict[Tile, WordSet]]


class Vocabulary:
    """The words that may be played: those that tile games take, or only the everyday ones of them."""

    def __init__(self, lexicon: Lexicon, everyday: bool) -> None:
        self._lexicon, self._everyday = lexicon, everyday
        self.of_length = Memo(self._of_length)
        self._short_fillers: dict[str, str] = {}
        for table, playable, _ in (self.of_length[length] for length in range(2, SHORT + 1)):
            for word in table.members(playable):
                for place, tile in enumerate(word):
                    pattern = word[:place] + OPEN + word[place + 1 :]
                    self._short_fillers[pattern] = self._short_fillers.get(pattern, "") + tile

    def _of_length(self, length: int) -> SameLength:
        table = self._lexicon.table(length)
        words = self._lexicon.tile_words(length) if length > 1 else 0
        return SameLength(table, words & table.everyday_words if self._everyday else words, table.at)

    def matching(self, pattern: str) -> WordSet:
        """The words that have a pattern's tiles, of which there is at least one, in their places."""
        _, playable, at = self.of_length[len(pattern)]
        first, last = len(pattern) - len(pattern.lstrip(OPEN)), len(pattern.rstrip(OPEN)) - 1
        # Tiles side by side often go together, so the two ends rule out the most.
        words = at[first][pattern[first]] & at[last][pattern[last]]
        for place in range(first + 1, last):
            if not words:
                break
            if (tile := pattern[place]) != OPEN:
                words &= at[place][tile]
        return words and words & playable

    def fillers(self, pattern: str) -> str:
        """The tiles that make a word of a pattern with one open square: `c.t` has `aou`."""
        if len(pattern) <= SHORT:
            return self._short_fillers.get(pattern, "")
        if not (words := self.matching(pattern)):
            return ""
        place = pattern.index(OPEN)
        return "".join([word[place] for word in few_members(self.of_length[len(pattern)].table, words)])

    def __contains__(self, word: str) -> bool:
        if len(word) <= SHORT:
            return word[0] in self._short_fillers.get(OPEN + word[1:], "")
        return bool(self.matching(word))


vocabulary_of = lru_cache(maxsize=2)(Vocabulary)
"""A request uses two at most: every word, and the everyday ones."""


def few_members(table: WordTable, words: WordSet) -> list[str]:
    """The words of a set, last first. For a handful, this is many times quicker than `table.members`."""
    columns, count, members = table.columns, table.count, []
    while words:
        row = words.bit_length() - 1
        words ^= 1 << row
        members.append(columns[row::count])
    return members
