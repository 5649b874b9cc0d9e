"""Chooses among each tile's close readings, by the rules that runs are words and that tiles run out."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby, islice, product
from typing import NamedTuple

from pysolvers.words.alphabet import Alphabet, Tile

Options = dict[Tile, float]
"""What a tile may be, and the cost of each, cheapest first."""

WITHIN_REACH = 6.0
"""A letter that costs this much more than the best, being 400 times less likely, is never chosen."""
NO_WORD = 7.0
"""The cost of a run that is not a word: more than any letter within reach."""
_ONE_TOO_MANY = 4.0
CLOSE = 3.0
"""A tile is in doubt if another letter makes a board that costs less than this much more."""
_UNLIKELY = 3.0
"""And if its own reading costs more than this, whatever the words say."""
_CLEAR = 0.1
"""Above this, a tile is trusted only if its runs are words."""
_MOST_TRIALS = 100
_ROUNDS = 3


class Settled(NamedTuple):
    tiles: dict[int, Tile]
    doubtful: set[int]


def runs_of(squares: Iterable[int], size: int) -> list[list[int]]:
    """The runs of two or more of these squares, across and down.

    >>> runs_of([0, 1, 2, 3, 4], 3)
    [[0, 1, 2], [3, 4], [0, 3], [1, 4]]
    """
    filled = set(squares)
    rows = [range(start, start + size) for start in range(0, size * size, size)]
    lines = [*rows, *zip(*rows, strict=True)]
    runs = (list(run) for line in lines for is_run, run in groupby(line, filled.__contains__) if is_run)
    return [run for run in runs if len(run) > 1]


def settle(
    options: dict[int, Options],
    runs: list[list[int]],
    blanks: set[int],
    touched: set[int],
    alphabet: Alphabet,
    is_word: Callable[[str], bool] | None,
) -> Settled:
    """The likeliest tiles. The keys are squares and, past those, the rack's places, which are in no run.

    A tile that is `touched` by a badge may be clear and yet wrong, as an R without its leg is.
    """
    runs_at = {at: [run for run in runs if at in run] for at in options}

    def cost(tiles: dict[int, Tile], changed: Iterable[int]) -> float:
        """The part of a whole board's cost that depends on these squares."""
        counts = Counter(tile for at, tile in tiles.items() if at not in blanks)
        too_many = sum(max(count - alphabet.counts[tile], 0) for tile, count in counts.items())
        words = {tuple(run): "".join(map(tiles.__getitem__, run)) for at in changed for run in runs_at[at]}
        unknown = sum(not is_word(word) for word in words.values()) if is_word else 0
        return sum(options[at][tiles[at]] for at in changed) + NO_WORD * unknown + _ONE_TOO_MANY * too_many

    def trials(places: list[int]) -> Iterator[tuple[float, dict[int, Tile]]]:
        for letters in islice(product(*map(options.__getitem__, places)), _MOST_TRIALS):
            trial = chosen | dict(zip(places, letters, strict=True))
            yield cost(trial, places), trial

    chosen = {at: next(iter(each)) for at, each in options.items()}
    close = [at for at, each in options.items() if len(each) > 1]
    # Two close readings in one run are tried together, since neither alone may make a word.
    groups = [[at] for at in close] + [
        both for run in runs if len(both := [at for at in run if at in close]) > 1
    ]
    for _ in range(_ROUNDS):
        before = chosen
        for places in groups:
            best, trial = min(trials(places), key=lambda it: it[0])
            chosen = trial if best < cost(chosen, places) else chosen
        if chosen == before:
            break

    doubtful = {at for at, tile in chosen.items() if options[at][tile] > _UNLIKELY}
    for places in groups:
        limit = cost(chosen, places) + CLOSE
        doubtful.update(
            at for total, trial in trials(places) if total < limit for at in places if trial[at] != chosen[at]
        )
    words = [run for run in runs if is_word and is_word("".join(map(chosen.__getitem__, run)))]
    for at, tile in chosen.items():
        vouched = runs_at[at] and all(run in words for run in runs_at[at])
        if not vouched and (at in touched or options[at][tile] > _CLEAR):
            doubtful.add(at)
    return Settled(chosen, doubtful)
