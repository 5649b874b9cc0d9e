"""Chooses four-tile words that share no tile."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from pysolvers.quartiles.rules import QUARTILE, QUARTILES, Spelling, Tile
from pysolvers.quartiles.vocabulary import Levels

Stock = int
"""A byte for each kind of tile: a guard bit over how many are left. Taking a word's tiles is one
subtraction, and taking too many borrows from a guard."""

_GUARD = 0x80

MOST_STEPS = 300_000
"""Real boards take about a hundred. One of single letters can have millions of sets, so it is cut short."""


class _Option(NamedTuple):
    level: int
    word: str
    spelling: Spelling
    needs: Stock


def best_set(tiles: list[Tile], levels: Levels) -> list[Spelling]:
    """The most quartiles that fit together, and of such sets the one with the commonest words."""
    for size in range(QUARTILES, 0, -1):
        if sets := sets_of(size, tiles, levels):
            return sets[0]
    return []


def sets_of(size: int, tiles: list[Tile], levels: Levels) -> list[list[Spelling]]:
    """The sets of so many different quartiles, commonest words first."""
    counts = Counter(filter(None, tiles))
    unit = {tile: 1 << 8 * at for at, tile in enumerate(counts)}
    guards = _GUARD * sum(unit.values())
    steps = 0

    def choose(options: list[_Option], wanted: int, stock: Stock, left: int) -> Iterator[list[_Option]]:
        nonlocal steps
        if not wanted:
            yield []
            return
        # The scarcest tile is in one of the words that have it, or else it is left over.
        uses = Counter(tile for option in options for tile in option.spelling)
        steps += QUARTILE * len(options)
        if len(options) < wanted or sum(map(counts.__getitem__, uses)) < QUARTILE * wanted:
            return
        scarce = min(uses, key=uses.__getitem__)
        having = [option for option in options if scarce in option.spelling]
        others = [option for option in options if scarce not in option.spelling]
        for turn, option in enumerate(having, 1):
            if steps > MOST_STEPS:
                return
            steps += len(options)
            rest = stock - option.needs
            fitting = [
                other
                for other in having[turn:] + others
                if (rest - other.needs) & guards == guards and other.word != option.word
            ]
            for chosen in choose(sorted(fitting), wanted - 1, rest, left - QUARTILE):
                yield [option, *chosen]
        if left > QUARTILE * wanted:
            yield from choose(others, wanted, stock, left - 1)

    options = sorted(
        _Option(level, "".join(spelling), spelling, sum(map(unit.__getitem__, spelling)))
        for spelling, level in levels.items()
        if len(spelling) == QUARTILE
    )
    full = guards + sum(unit[tile] * count for tile, count in counts.items())
    found = choose(options, size, full, counts.total()) if counts.total() >= QUARTILE * size else ()
    ranked = sorted(found, key=lambda chosen: sum(option.level for option in chosen))
    return [sorted((option.spelling for option in chosen), key="".join) for chosen in ranked]
