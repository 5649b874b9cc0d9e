"""Every way to spell a word from tiles, never going past a prefix that no word has."""

from bisect import bisect_left
from collections import Counter

from pysolvers.quartiles.rules import QUARTILE, Spelling, Tile


def spellings(tiles: list[Tile], words: list[str]) -> dict[Spelling, int]:
    """Each spelling, with its word's place in `words`, which are in A to Z order.

    >>> spellings(["ma", "", "t", "at", "m"], ["at", "mat", "tat", "tatt"])
    {('at',): 0, ('m', 'at'): 1, ('ma', 't'): 1, ('t', 'at'): 2}
    """
    stock = Counter(filter(None, tiles))
    kinds = sorted(stock)
    found: dict[Spelling, int] = {}
    kind_count, word_count = len(kinds), len(words)

    def extend(spelling: Spelling, prefix: str, at: int) -> None:
        # Tiles and words are both in order, so each skips ahead to the other.
        end = bisect_left(words, prefix + "~", at, word_count)
        turn = 0
        while turn < kind_count:
            tile = kinds[turn]
            turn += 1
            start = prefix + tile
            at = bisect_left(words, start, at, end)
            if at == end:
                return
            word = words[at]
            if not word.startswith(start):
                turn = bisect_left(kinds, word[len(prefix)], turn)
            elif spelling.count(tile) < stock[tile]:
                longer = (*spelling, tile)
                if word == start:
                    found[longer] = at
                if len(longer) < QUARTILE:
                    extend(longer, start, at)

    extend((), "", 0)
    return found
