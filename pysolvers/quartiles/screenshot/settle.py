"""Chooses among each tile's readings by the rule that a board is five words, and says what is in doubt."""

from collections.abc import Iterator
from functools import reduce
from itertools import combinations, islice
from typing import NamedTuple

from pysolvers.quartiles.rules import QUARTILES, TILES, Board, without
from pysolvers.quartiles.screenshot.grid import FEWEST_SEEN
from pysolvers.quartiles.screenshot.letters import Reading
from pysolvers.quartiles.sets import best_set
from pysolvers.quartiles.vocabulary import Vocabulary

# Misfits, in letters' worth of ink.
CLEAR = 0.28
"""For each letter of a tile that is plainly in the game's font."""
LEGIBLE = 0.5
"""For each letter of a tile that is text at all."""
CLOSE = 0.06
"""Beyond the best reading's, for one that looks as good."""
WITHIN_REACH = 0.25
"""Beyond the best reading's, for one that a quartile can vouch for."""
_LEVEL = 0.001
"""What one level of a word's rarity weighs."""

_CONVINCING = 3
"""So many quartiles prove that it is a board."""
_MOST_RIVALS = 30
_MOST_PAIRS = 40
_MOST_WORDS = 200
"""Twice what real boards have. Where nearly anything is a word, a word vouches for nothing."""

Change = tuple[int, Reading]


class Settled(NamedTuple):
    tiles: Board
    quartiles: int
    doubtful: list[int]


class _Trial(NamedTuple):
    """A reading for each tile. Trials sort best first."""

    lacking: int
    cost: float
    chosen: list[Reading]
    leftover: list[int]


def settle(readings: list[list[Reading]], vocabulary: Vocabulary) -> Settled | None:
    """The board that the readings make, unless they are of something else."""
    readings = [each if _fits(each[0], LEGIBLE) else [Reading("", 0)] for each in readings]
    firsts = [each[0] for each in readings]
    if sum(len(first.tile) > 1 for first in firsts) < FEWEST_SEEN:
        return None
    margins = [
        (other.misfit - each[0].misfit, at, other) for at, each in enumerate(readings) for other in each[1:]
    ]
    rivals = [
        (at, other)
        for margin, at, other in sorted(margins)[:_MOST_RIVALS]
        if margin < WITHIN_REACH and other.tile
    ]
    if len(vocabulary.spelled_by([first.tile for first in firsts])) > _MOST_WORDS:
        rivals = []

    best = _try(firsts, (), vocabulary)
    for _ in range(QUARTILES + 1):
        trials = [_try(best.chosen, changes, vocabulary) for changes in _changes(best, rivals)]
        if not trials or min(trials) >= best:
            break
        best = min(trials)

    quartiles = QUARTILES - best.lacking
    if quartiles < _CONVINCING and not _look_like_tiles(firsts, quartiles, vocabulary):
        return None
    doubtful = {at for at in best.leftover if not _fits(best.chosen[at], CLEAR)}
    for trial in trials:
        if trial.lacking <= best.lacking and trial.cost < best.cost + CLOSE:
            doubtful.update(at for at, reading in enumerate(trial.chosen) if reading != best.chosen[at])
    return Settled([reading.tile for reading in best.chosen], quartiles, sorted(doubtful))


def _look_like_tiles(readings: list[Reading], quartiles: int, vocabulary: Vocabulary) -> bool:
    """Whether they are clear lower-case text, and parts of words and not a table of whole ones."""
    clear = [reading.tile for reading in readings if _fits(reading, CLEAR)]
    words = [tile for tile in clear if len(tile) > 2 and tile in vocabulary.lexicon]
    return len(clear) > (FEWEST_SEEN if quartiles else TILES - 2) and len(words) < 0.6 * len(clear)


def _fits(reading: Reading, limit: float) -> bool:
    return reading.misfit < limit * len(reading.tile)


def _changes(trial: _Trial, rivals: list[Change]) -> Iterator[tuple[Change, ...]]:
    """One tile read another way, or two of those left over, since both may be in one word."""
    loose = [(at, other) for at, other in rivals if at in trial.leftover]
    for at, other in rivals:
        if other != trial.chosen[at] and (trial.lacking or other.misfit < trial.chosen[at].misfit + CLOSE):
            yield ((at, other),)
    yield from islice((pair for pair in combinations(loose, 2) if pair[0][0] != pair[1][0]), _MOST_PAIRS)


def _try(chosen: list[Reading], changes: tuple[Change, ...], vocabulary: Vocabulary) -> _Trial:
    chosen = [dict(changes).get(at, reading) for at, reading in enumerate(chosen)]
    board = [reading.tile for reading in chosen]
    levels = vocabulary.spelled_by(board)
    quartiles = best_set(board, levels)
    rest = reduce(without, quartiles, board)
    cost = sum(reading.misfit for reading in chosen) + _LEVEL * sum(map(levels.__getitem__, quartiles))
    leftover = [at for at, tile in enumerate(rest) if tile or not board[at]]
    return _Trial(QUARTILES - len(quartiles), cost, chosen, leftover)
