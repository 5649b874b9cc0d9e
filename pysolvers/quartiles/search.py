"""Every way to spell a word from tiles, never going past a prefix that no word has."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable

from pysolvers.quartiles.rules import QUARTILE, Spelling, Tile
from pysolvers.words.lexicon import SortedWords

_GROUPED_BY = 2
"""Words are fetched by so many first letters: few enough that boards share groups, and groups stay small."""


def spellings(tiles: list[Tile], starting: Callable[[str], SortedWords]) -> dict[Spelling, int]:
    """Each spelling, with its word's level. `starting` gives at least the words that have a prefix.

    >>> spellings(["ma", "", "t", "at", "m"], lambda _: SortedWords(["at", "mat", "tat"], [10, 20, 35]))
    {('at',): 10, ('m', 'at'): 20, ('ma', 't'): 20, ('t', 'at'): 35}
    """
    stock = Counter(filter(None, tiles))
    kinds = sorted(stock)
    found: dict[Spelling, int] = {}

    def extend(spelling: Spelling, prefix: str, options: list[Tile], at: int, end: int) -> None:
        # Tiles and words are both in order, so each skips ahead to the other.
        turn, option_count = 0, len(options)
        while turn < option_count:
            tile = options[turn]
            turn += 1
            start = prefix + tile
            at = bisect_left(words, start, at, end)
            if at == end:
                return
            word = words[at]
            if not word.startswith(start):
                turn = bisect_left(options, word[len(prefix)], turn)
            elif spelling.count(tile) < stock[tile]:
                longer = (*spelling, tile)
                if word == start:
                    found[longer] = levels[at]
                if len(longer) < QUARTILE:
                    extend(longer, start, kinds, at, bisect_left(words, start + "~", at, end))

    for first in kinds:
        words, levels = starting(first[:_GROUPED_BY])
        extend((), "", [first], 0, len(words))
    return found
