"""The scrambled words: their readings, and the letters that their circles may give."""

import re
from collections.abc import Iterator
from heapq import nsmallest
from typing import NamedTuple, NotRequired, TypedDict

from pysolvers.core.errors import InputError, quoted
from pysolvers.jumble.model import NAT, Cost, vocabulary
from pysolvers.words.lexicon import Lexicon
from pysolvers.words.table import EVERYDAY
from pysolvers.words.typed import read_tiles

MOST_CLUES = 12
LONGEST_SCRAMBLE = 20
MOST_POOLS = 500
"""A newspaper's scrambles give a handful. The limit is for a dozen short ones with many readings each."""

# Setters choose words that everyone knows, and seldom plurals or past tenses.
_COST_BY_LEVEL = ((35, 0), (40, NAT), (50, 2 * NAT), (60, 5 * NAT), (70, 7 * NAT), (255, 10 * NAT))
_COST_OF_ENDING = {"s": 3 * NAT, "es": 3 * NAT, "d": NAT, "ed": NAT}
_FREQUENCY_DAMPING = 2
"""Setters do not pick words as often as people say them, so how common a word is counts half."""


class Clue(TypedDict):
    scramble: str
    circles: NotRequired[list[int]]
    word: NotRequired[str]


class Scramble(NamedTuple):
    letters: str
    circles: list[int]
    words: list[str]
    """Every reading, best first."""
    costs: dict[str, Cost]
    """The readings in play, which is only one if the person fixed it."""

    def circled(self, word: str) -> str:
        return "".join(word[place] for place in self.circles)


class Pool(NamedTuple):
    """The letters for the answer under one reading of each scramble."""

    cost: Cost
    letters: str
    readings: tuple[str, ...] = ()


def read_clues(clues: list[Clue], lexicon: Lexicon) -> Iterator[Scramble]:
    if len(clues) > MOST_CLUES:
        raise InputError(f"That is over the limit of {MOST_CLUES} scrambled words. Give fewer.", "clues")
    for number, clue in enumerate(clues, 1):
        try:
            yield _read_clue(clue, lexicon)
        except InputError as error:
            raise InputError(f"Word {number}: {error}", "clues") from None


def likeliest_pools(scrambles: list[Scramble]) -> list[Pool]:
    """The different sets of letters that the readings give, likeliest first."""
    pools = [Pool(0, "")]
    for scramble in scrambles:
        options = [(cost, scramble.circled(word), word) for word, cost in scramble.costs.items()]
        grown = (
            Pool(pool.cost + cost, pool.letters + letters, (*pool.readings, word))
            for pool in pools
            for cost, letters, word in options or [(0, "", "")]
        )
        different: dict[str, Pool] = {}
        # Twice as many as are kept, since readings often give the same letters.
        for pool in nsmallest(2 * MOST_POOLS, grown):
            different.setdefault("".join(sorted(pool.letters)), pool)
        pools = list(different.values())[:MOST_POOLS]
    return pools


def _read_clue(clue: Clue, lexicon: Lexicon) -> Scramble:
    letters, fixed = read_tiles(clue["scramble"], "clues"), read_tiles(clue.get("word", ""), "clues")
    if len(letters) > LONGEST_SCRAMBLE:
        raise InputError(f"That is over the limit of {LONGEST_SCRAMBLE} letters. Type fewer.", "clues")
    if fixed and sorted(fixed) != sorted(letters):
        raise InputError(
            f"{fixed.upper()} does not use the scramble's letters. Fix another reading.", "clues"
        )

    table = lexicon.table(len(letters))
    words = list(table.members(table.spelled_by(letters)))
    costs = {word: _cost(word, lexicon) if len(words) > 1 else 0 for word in words}
    words.sort(key=costs.__getitem__)
    if fixed:
        words, costs = [fixed, *(word for word in words if word != fixed)], {fixed: 0}

    # A scramble with no reading may be half typed, and its circles may wait for the rest.
    circles, places = sorted(set(clue.get("circles", ()))), len(letters) if words else LONGEST_SCRAMBLE
    if outside := [place for place in circles if not 0 <= place < places]:
        raise InputError(f"There is no place {outside[0]} to circle. Use 0 to {places - 1}.", "clues")
    return Scramble(letters, circles, words, costs)


def _cost(word: str, lexicon: Lexicon) -> Cost:
    """How unlikely a setter is to choose the word."""
    level = lexicon.level(word)
    endings = [
        cost
        for ending, cost in _COST_OF_ENDING.items()
        if word.endswith(ending)
        and word.endswith(("s", "ed"))
        and not word.endswith("ss")
        and lexicon.level(word.removesuffix(ending)) <= EVERYDAY
    ]
    rarity = next(cost for highest, cost in _COST_BY_LEVEL if level <= highest)
    return rarity + max(endings, default=0) + vocabulary(len(word)).cost(word, level) // _FREQUENCY_DAMPING


def parse_clue(text: str) -> Clue:
    """A clue in the command's shorthand, whose places count from 1.

    >>> parse_clue("ritfu:1,4")
    {'scramble': 'ritfu', 'word': '', 'circles': [0, 3]}
    """
    match = re.fullmatch(r"([^:=]*)(?:=([^:]*))?(?::([1-9]\d?(?:,[1-9]\d?)*)?)?", text)
    if not match:
        cure = "Give a scramble and its circled places, counted from 1, as in ritfu:1,4."
        raise InputError(f"{quoted(text)} is not a clue. {cure}", "clues")
    places = match[3].split(",") if match[3] else []
    return {"scramble": match[1], "word": match[2] or "", "circles": [int(place) - 1 for place in places]}
