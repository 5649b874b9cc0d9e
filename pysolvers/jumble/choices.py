"""The words that may stand in each place of the answer."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from pysolvers.jumble.model import UNKNOWN, Cost, Token, vocabulary
from pysolvers.words.lexicon import Lexicon
from pysolvers.words.table import RARE
from pysolvers.words.wordset import positions

Bag = int
"""Letters in no order: a few bits count each letter, so taking a word out is one subtraction."""

MOST_LEFTOVERS = 40
"""About a phone screen of words."""
_BATCH = 2000
"""So many words take about a millisecond, which is the time between pauses."""


class Word(NamedTuple):
    cost: Cost
    text: str
    token: Token
    bag: Bag


class Choices:
    """The words that any of a puzzle's pools of letters may make, found once for all of them."""

    def __init__(self, pools: Iterable[str], longest: int, lexicon: Lexicon, names: bool) -> None:
        most: Counter[str] = Counter()
        for letters in pools:
            most |= Counter(letters)
        self._letters, self._lexicon, self._names = "".join(most.elements()), lexicon, names
        self._found: dict[tuple[int, bool], list[Word]] = {}

        bits = max([longest, *most.values()]).bit_length()
        self._unit = {letter: 1 << place * (bits + 1) for place, letter in enumerate(sorted(most))}
        self.guards: Bag = sum(self._unit.values()) << bits
        """A spare bit above each count. Subtracting more of a letter than there is turns it on."""

    def bag(self, letters: str) -> Bag:
        return sum(map(self._unit.__getitem__, letters))

    def settled(self, text: str, last: bool) -> Word:
        """A printed or pinned word, which takes no letters from the bag."""
        known = vocabulary(len(text))
        return Word(known.cost(text, RARE, last), text, known.tokens.get(text, UNKNOWN), 0)

    def of_length(self, length: int, last: bool) -> Iterator[list[Word]]:
        """The words for a box, in batches, because long answers have thousands."""
        if (length, last) in self._found:
            yield self._found[length, last]
            return
        known, whole, found = vocabulary(length), self.bag(self._letters), []
        spellings = iter(self._levels(length).items())
        while texts := list(islice(spellings, _BATCH)):
            batch = [
                Word(known.cost(text, level, last), text, known.tokens.get(text, UNKNOWN), bag)
                for text, level in texts
                if not (whole - (bag := self.bag(text))) & self.guards
            ]
            found += batch
            yield batch
        self._found[length, last] = found

    def _levels(self, length: int) -> dict[str, int]:
        """The list's words; and the model's, which bring names, contractions and words of one letter."""
        levels = {}
        if self._names or length == 1:
            extra = re.findall(f" ([{self._letters}]+)(?= )", vocabulary(length).text)
            levels = dict.fromkeys(extra, RARE)
        table = self._lexicon.table(length)
        for row in positions(table.spelled_by(self._letters)):
            levels[table.word(row)] = table.levels[row]
        return levels


def leftover_words(letters: str, lengths: Iterable[int], lexicon: Lexicon) -> list[str]:
    """Some everyday words that the letters make: the commonest of each length, longest first."""
    tables = map(lexicon.table, sorted(set(lengths), reverse=True))
    groups = [
        (table, group) for table in tables if (group := table.spelled_by(letters) & table.everyday_words)
    ]
    words: list[str] = []
    for done, (table, group) in enumerate(groups):
        share = (MOST_LEFTOVERS - len(words)) // (len(groups) - done)
        words += table.words(sorted(positions(group), key=table.levels.__getitem__)[:share])
    return words
