"""The words that count for one person: a word list, less those refused, plus those added."""

from collections.abc import Set
from typing import NamedTuple

from pysolvers.quartiles.rules import Spelling, Tile
from pysolvers.quartiles.search import spellings
from pysolvers.words.lexicon import Lexicon, SortedWords

Levels = dict[Spelling, int]
"""Spellings, and how uncommon the word of each is."""

ADDED = 0
"""The level of a word that the person has seen the game take."""


class Vocabulary(NamedTuple):
    lexicon: Lexicon
    refused: Set[str] = frozenset()
    added: Set[str] = frozenset()

    def spelled_by(self, tiles: list[Tile]) -> Levels:
        found = spellings(tiles, self.lexicon.starting)
        if self.refused:
            found = {each: level for each, level in found.items() if "".join(each) not in self.refused}
        if self.added:
            added = SortedWords(sorted(self.added), [ADDED] * len(self.added))
            found |= spellings(tiles, lambda _prefix: added)
        return found

    def level(self, word: str) -> int:
        return ADDED if word in self.added else self.lexicon.level(word)
