"""The words of one length, and the questions that can be asked of all of them at once."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, reduce
from operator import or_

from pysolvers.words.alphabet import TILES, Tile
from pysolvers.words.wordset import Tally, WordSet, at_least, positions, tally, tally_of

RARE = 99
"""The level of a word that SCOWL lacks. Its own levels run from 10, the commonest words, to 70."""

EVERYDAY = 50
"""The highest level that most readers know."""

OPEN = "."
"""A square of a pattern that may hold any tile."""

FindLevels = Callable[["WordTable"], bytes]
"""Gives how uncommon each of a table's words is."""


class WordTable:
    """A row for each word, in alphabetical order. It is kept as columns: all the first tiles, then all the
    second, and so on. A column turns into sets with no look at any one word.

    Sets are built when first asked for, so a rack of seven never pays for the longer words.
    """

    def __init__(self, length: int, columns: str, find_levels: FindLevels) -> None:
        self.length, self.columns, self._find_levels = length, columns, find_levels
        self.count = len(columns) // length if columns else 0
        self.everything: WordSet = (1 << self.count) - 1

    def word(self, row: int) -> str:
        return self.columns[row :: self.count]

    def words(self, rows: Iterable[int]) -> Iterator[str]:
        columns, count = self.columns, self.count
        return (columns[row::count] for row in rows)

    def members(self, chosen: WordSet) -> Iterator[str]:
        """The words of a set, in order."""
        return self.words(positions(chosen))

    def rows_starting(self, prefix: str) -> range:
        """Rows that agree so far are in order in the next column, so bisection narrows them."""
        start, end = 0, self.count if len(prefix) <= self.length else 0
        for place, tile in enumerate(prefix):
            top = place * self.count
            start = bisect_left(self.columns, tile, top + start, top + end) - top
            end = bisect_right(self.columns, tile, top + start, top + end) - top
            if start == end:
                break
        return range(start, end)

    @cached_property
    def levels(self) -> bytes:
        """How uncommon each word is."""
        return self._find_levels(self)

    @cached_property
    def level_tally(self) -> Tally:
        return tally_of(self.levels, RARE.bit_length())

    @cached_property
    def everyday_words(self) -> WordSet:
        return self.everything ^ at_least(self.everything, self.level_tally, EVERYDAY + 1)

    @cached_property
    def at(self) -> list[dict[Tile, WordSet]]:
        """For each place and tile, the words that have that tile there."""
        places = []
        for place in range(self.length):
            column = self.columns[place * self.count : (place + 1) * self.count]
            # Splitting the words by each bit of their tile's number leaves group n with tile n.
            groups = [self.everything]
            for high in tally_of(column.encode(), len(TILES).bit_length()):
                groups = [group & half for half in (self.everything ^ high, high) for group in groups]
            places.append(dict(zip(TILES, groups[1:], strict=False)))
        return places

    @cached_property
    def _by_count(self) -> dict[Tile, list[WordSet]]:
        """Item n of a tile's list is the words that have more than n of it."""
        by_count: dict[Tile, list[WordSet]] = {tile: [] for tile in TILES}
        for place in self.at:
            for tile, carry in place.items():
                sets = by_count[tile]
                for count, before in enumerate(sets):
                    sets[count], carry = before | carry, before & carry
                if carry:
                    sets.append(carry)
        return by_count

    def having(self, tile: Tile, count: int = 1) -> WordSet:
        """The words with at least so many of the tile."""
        sets = self._by_count[tile]
        return sets[count - 1] if count <= len(sets) else 0

    def using(self, tiles: str) -> Iterator[tuple[WordSet, Tile]]:
        """For each of the tiles, the words that have a use for it after the ones before it."""
        by_count = self._by_count
        return ((words, tile) for tile in set(tiles) for words in by_count[tile][: tiles.count(tile)])

    def spelled_by(self, tiles: str, blanks: int = 0) -> WordSet:
        """The words that some of the tiles spell, with blanks standing in for missing ones."""
        used = tally((words, 1) for words, _ in self.using(tiles))
        return at_least(self.everything, used, self.length - blanks)

    def matching(self, pattern: str, start: int = 0) -> WordSet:
        """The words that fit the pattern, from this place on."""
        words = self.everything if 0 <= start <= self.length - len(pattern) else 0
        for place, tile in enumerate(pattern, start):
            if words and tile != OPEN:
                words &= self.at[place][tile]
        return words

    def containing(self, run: str) -> WordSet:
        return reduce(or_, (self.matching(run, start) for start in range(self.length)), 0)
