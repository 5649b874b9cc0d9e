"""Puts four tiles in the orders that look most like English, for a quartile that the list lacks."""

from functools import cache, lru_cache
from itertools import permutations
from math import log
from typing import TypedDict

from pysolvers.quartiles.rules import Board, positions
from pysolvers.quartiles.vocabulary import Vocabulary
from pysolvers.words import load
from pysolvers.words.games import ENGLISH
from pysolvers.words.lexicon import LENGTHS
from pysolvers.words.table import EVERYDAY

MOST_GUESSES = 3

_CONTEXT = 3
"""How many letters before it predict a letter. Longer runs are too rare in the sample to count."""
_SMOOTHING = 4
"""A run seen fewer times than this counts for less than the shorter run within it."""
_SAMPLE_EVERY = 4
"""Runs are counted in one everyday word in four, which keeps a guess to a few milliseconds."""
_KNOWN_PART = 0.7
"""The log chance gained for each letter of a word at either end: about a third of what a letter costs."""
_SHORTEST_PART = 4
"""Shorter words turn up at the ends of nonsense by chance."""


class Guess(TypedDict):
    word: str
    tiles: list[int]


def guess_orders(board: Board, vocabulary: Vocabulary) -> list[Guess]:
    """The most word-like orders of all the tiles that are on the board, best first."""
    orders = {"".join(order): order for order in permutations(filter(None, board))}
    ranked = sorted(orders.keys() - vocabulary.refused, key=lambda word: (-_word_likeness(word), word))
    return [{"word": word, "tiles": positions(orders[word], board)} for word in ranked[:MOST_GUESSES]]


def _word_likeness(word: str) -> float:
    """The log chance of its letters, raised for a word at either end: new words are mostly compounds."""
    text = f" {word} "
    chance = sum(log(_chance(text[max(end - _CONTEXT, 0) : end + 1])) for end in range(1, len(text)))
    level = load().level
    cuts = range(_SHORTEST_PART, len(word) + 1)
    head = max((cut for cut in cuts if level(word[:cut]) <= EVERYDAY), default=0)
    tail = max((cut for cut in cuts if level(word[-cut:]) <= EVERYDAY), default=0)
    return chance + _KNOWN_PART * (head + tail)


@lru_cache(maxsize=4096)
def _chance(run: str) -> float:
    """How often the last letter follows the others, leaning on a shorter run where they are rare."""
    if not run:
        return 1 / (len(ENGLISH.tiles) + 1)
    return (_count(run) + _SMOOTHING * _chance(run[1:])) / (_count(run[:-1]) + _SMOOTHING)


@lru_cache(maxsize=4096)
def _count(run: str) -> int:
    if len(run) > 2 and not (_count(run[1:]) and _count(run[:-1])):
        return 0
    return _sample().count(run)


@cache
def _sample() -> str:
    tables = map(load().table, LENGTHS)
    rows = ((table, row) for table in tables for row in range(0, table.count, _SAMPLE_EVERY))
    return " ".join(["", *(table.word(row) for table, row in rows if table.levels[row] <= EVERYDAY), ""])
