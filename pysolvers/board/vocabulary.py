"""What the search asks of a word list, whatever the rack."""

from functools import lru_cache

from pysolvers.words.alphabet import TILES, Tile
from pysolvers.words.lexicon import Lexicon
from pysolvers.words.table import OPEN
from pysolvers.words.wordset import WordSet

SHORT = 3
"""Most cross-words are no longer than this, and there are few enough such words to index all their gaps."""


class Vocabulary:
    """The words that may be played: those that tile games take, or only the everyday ones of them."""

    def __init__(self, lexicon: Lexicon, everyday: bool = False) -> None:
        self.lexicon, self._everyday = lexicon, everyday
        self._sets: dict[int, tuple[WordSet, list[dict[Tile, WordSet]]]] = {}
        self._short_fillers: dict[str, str] = {}
        for length in range(2, SHORT + 1):
            for word in lexicon.table(length).members(self.sets(length)[0]):
                for place, tile in enumerate(word):
                    pattern = word[:place] + OPEN + word[place + 1 :]
                    self._short_fillers[pattern] = self._short_fillers.get(pattern, "") + tile

    def sets(self, length: int) -> tuple[WordSet, list[dict[Tile, WordSet]]]:
        """The words of a length that may be played, and those with each tile at each place."""
        if length not in self._sets:
            table, words = self.lexicon.table(length), self.lexicon.tile_words(length)
            self._sets[length] = words & table.everyday_words if self._everyday else words, table.at
        return self._sets[length]

    def matching(self, pattern: str) -> WordSet:
        words, at = self.sets(len(pattern))
        for place, tile in enumerate(pattern):
            if tile != OPEN and not (words := words & at[place][tile]):
                break
        return words

    def fillers(self, pattern: str) -> str:
        """The tiles that make a word of a pattern with one open square: `c.t` has `aou`."""
        if len(pattern) <= SHORT:
            return self._short_fillers.get(pattern, "")
        if not (words := self.matching(pattern)):
            return ""
        at = self.sets(len(pattern))[1][pattern.index(OPEN)]
        return "".join(tile for tile in TILES if words & at[tile])


vocabulary_of = lru_cache(maxsize=4)(Vocabulary)
