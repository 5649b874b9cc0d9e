"""The words that count for one person: a word list, less those refused, plus those added."""

from collections.abc import Set
from typing import NamedTuple

from pysolvers.quartiles.rules import Spelling, Tile
from pysolvers.quartiles.search import spellings
from pysolvers.words.lexicon import Lexicon

Levels = dict[Spelling, int]
"""Spellings, and how uncommon the word of each is."""

ADDED = 0
"""The level of a word that the person has seen the game take."""


class Vocabulary(NamedTuple):
    lexicon: Lexicon
    refused: Set[str] = frozenset()
    added: Set[str] = frozenset()

    def spelled_by(self, tiles: list[Tile]) -> Levels:
        words, levels = self.lexicon.words, self.lexicon.levels
        listed = spellings(tiles, words)
        found = {spelling: levels[at] for spelling, at in listed.items() if words[at] not in self.refused}
        if self.added:
            found.update(dict.fromkeys(spellings(tiles, sorted(self.added)), ADDED))
        return found

    def level(self, word: str) -> int:
        return ADDED if word in self.added else self.lexicon.level(word)
