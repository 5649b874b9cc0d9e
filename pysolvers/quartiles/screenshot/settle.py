"""Chooses among each tile's readings by the rule that a board is five words, and says what is in doubt."""

from collections.abc import Iterator, Set
from functools import reduce
from itertools import combinations, islice
from typing import NamedTuple

from pysolvers.quartiles.rules import COLUMNS, LONGEST_TILE, QUARTILE, QUARTILES, Board, without
from pysolvers.quartiles.screenshot.grid import FEWEST_SEEN
from pysolvers.quartiles.sets import best_set
from pysolvers.quartiles.vocabulary import Vocabulary
from pysolvers.vision.letters import Reading

# The costs of readings.
CLEAR = 0.03
"""Below this, a tile needs no word to vouch for it."""
_PROBABLE = 0.7
"""Below this, a reading is more likely than not."""
LIKELY = 3.0
"""Above this, a tile is in doubt even in a word."""
LEGIBLE = 7.0
"""Above this, it is no reading at all, and no word can make it one."""
CLOSE = 3.5
"""Beyond the best board's, for one that makes as many words and might be the true one."""
_LEVEL = 0.02
"""What one level of a word's rarity weighs."""

CONVINCING = 3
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


def settle(
    readings: list[list[Reading]], vocabulary: Vocabulary, hidden: Set[int] = frozenset(), small: bool = False
) -> Settled | None:
    """The board that the readings make, unless they are of something else.

    `hidden` are the tiles that are not seen whole. If the text is `small`, only words make it sure.
    """
    readings = [list(filter(_could_be_tile, each)) or [Reading("", 0)] for each in readings]
    firsts = [each[0] for each in readings]
    if sum(len(first.text) > 1 for first in firsts) < FEWEST_SEEN:
        return None
    margins = [
        (other.cost - each[0].cost, at, other) for at, each in enumerate(readings) for other in each[1:]
    ]
    rivals = [(at, other) for _, at, other in sorted(margins)[:_MOST_RIVALS]]
    if len(vocabulary.spelled_by([first.text for first in firsts])) > _MOST_WORDS:
        rivals = []

    best = _try(firsts, (), vocabulary)
    for _ in range(QUARTILES + 1):
        trials = [_try(best.chosen, changes, vocabulary) for changes in _changes(best, rivals)]
        if not trials or min(trials) >= best:
            break
        best = min(trials)

    quartiles = QUARTILES - best.lacking
    whole = [first for at, first in enumerate(firsts) if at not in hidden]
    if quartiles < CONVINCING and not _look_like_tiles(whole, vocabulary):
        return None
    doubtful = {*hidden, *_unsure(best, trials, small)}
    # Every real board is five words. If nothing explains a missing one, its tiles are not what they seem.
    if len(best.leftover) <= 2 * QUARTILE and doubtful.isdisjoint(best.leftover):
        doubtful.update(best.leftover)
    # A card's edge along a row may shave its other tiles too, and leave a clear n of an h.
    if len(rows := {at // COLUMNS for at in doubtful}) == 1:
        doubtful.update(at for at in best.leftover if at // COLUMNS in rows)
    return Settled([reading.text for reading in best.chosen], quartiles, sorted(doubtful))


def _could_be_tile(reading: Reading) -> bool:
    return reading.text.isalpha() and len(reading.text) <= LONGEST_TILE and reading.cost < LEGIBLE


def _look_like_tiles(readings: list[Reading], vocabulary: Vocabulary) -> bool:
    """Whether they are clear lower-case text, and parts of words and not a table of whole ones."""
    clear = [text for text, cost in readings if len(text) > 1 and cost < _PROBABLE]
    words = [tile for tile in clear if len(tile) > 2 and tile in vocabulary.lexicon]
    return len(clear) >= max(FEWEST_SEEN - 2, 0.8 * len(readings)) and len(words) < 0.6 * len(clear)


def _unsure(best: _Trial, others: list[_Trial], small: bool) -> Iterator[int]:
    # With fewer than five, a quartile may be chance: wrong tiles make words too.
    proven = not best.lacking
    # In small text a narrow letter may move from the end of one tile to the start of the next.
    limit = (_PROBABLE if small else LIKELY) if proven else CLEAR
    for at, (text, cost) in enumerate(best.chosen):
        if not text or cost > limit or (small and not proven):
            yield at
    for trial in others:
        if trial.lacking <= best.lacking and trial.cost < best.cost + CLOSE:
            yield from (at for at, reading in enumerate(trial.chosen) if reading != best.chosen[at])


def _changes(trial: _Trial, rivals: list[Change]) -> Iterator[tuple[Change, ...]]:
    """One tile read another way, or two, since both may be in one word: those that look nearly as good,
    and any of a tile that is left over."""
    loose = [
        (at, other)
        for at, other in rivals
        if other != trial.chosen[at] and (at in trial.leftover or other.cost < trial.chosen[at].cost + CLOSE)
    ]
    yield from ((change,) for change in loose)
    yield from islice((pair for pair in combinations(loose, 2) if pair[0][0] != pair[1][0]), _MOST_PAIRS)


def _try(chosen: list[Reading], changes: tuple[Change, ...], vocabulary: Vocabulary) -> _Trial:
    chosen = [dict(changes).get(at, reading) for at, reading in enumerate(chosen)]
    board = [reading.text for reading in chosen]
    levels = vocabulary.spelled_by(board)
    quartiles = best_set(board, levels)
    rest = reduce(without, quartiles, board)
    cost = sum(reading.cost for reading in chosen) + _LEVEL * sum(map(levels.__getitem__, quartiles))
    leftover = [at for at, tile in enumerate(rest) if tile or not board[at]]
    return _Trial(QUARTILES - len(quartiles), cost, chosen, leftover)
