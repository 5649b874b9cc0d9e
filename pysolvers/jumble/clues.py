"""The scrambled words: their readings, and the letters that their circles may give."""

import re
from typing import NamedTuple, NotRequired, TypedDict

from pysolvers.core.errors import InputError, quoted
from pysolvers.jumble.faults import Faults
from pysolvers.jumble.model import NAT, Cost, vocabulary
from pysolvers.words.lexicon import Lexicon
from pysolvers.words.table import EVERYDAY
from pysolvers.words.typed import read_tiles

MOST_CLUES = 12
"""Twice a Sunday puzzle's."""
LONGEST_SCRAMBLE = 20
"""A newspaper's have five or six letters, and no everyday word has more than this."""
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
        return "".join(word[place] for place in self.circles if place < len(word))


class Pool(NamedTuple):
    """The letters for the answer under one reading of each scramble."""

    cost: Cost
    letters: str
    readings: tuple[str, ...] = ()


def read_clues(clues: list[Clue], lexicon: Lexicon, faults: Faults) -> list[Scramble]:
    if len(clues) > MOST_CLUES:
        message = f"That is over the limit of {MOST_CLUES} scrambled words. Give fewer."
        faults.refuse(InputError(message, "clues"))
    scrambles = []
    for number, clue in enumerate(clues[:MOST_CLUES], 1):
        try:
            scramble = _read_clue(clue, lexicon)
        except InputError as error:
            faults.refuse(InputError(f"Word {number}: {error}", "clues"))
            scramble = Scramble("", [], [], {})
        # A scramble with no reading may be half typed, and its circles may wait for the rest.
        places = len(scramble.letters) if scramble.words else LONGEST_SCRAMBLE
        if outside := [place for place in scramble.circles if place >= places]:
            cause = f"Word {number} has no {_ordinal(outside[0] + 1)} letter to circle."
            faults.wait_for(f"{cause} Type the rest, or take that circle off.", "clues")
        scrambles.append(scramble)
    return scrambles


def likeliest_pools(scrambles: list[Scramble]) -> tuple[list[Pool], bool]:
    """The different sets of letters that the readings give, likeliest first, and whether that is all."""
    pools, complete = [Pool(0, "")], True
    for scramble in scrambles:
        options = [(cost, scramble.circled(word), word) for word, cost in scramble.costs.items()]
        grown = (
            Pool(pool.cost + cost, pool.letters + letters, (*pool.readings, word))
            for pool in pools
            for cost, letters, word in options or [(0, "", "")]
        )
        different: dict[str, Pool] = {}
        for pool in sorted(grown):
            different.setdefault("".join(sorted(pool.letters)), pool)
            if len(different) > MOST_POOLS:
                complete = False
                break
        pools = list(different.values())[:MOST_POOLS]
    return pools, complete


def _read_clue(clue: Clue, lexicon: Lexicon) -> Scramble:
    letters, fixed = read_tiles(clue["scramble"], "clues"), read_tiles(clue.get("word", ""), "clues")
    circles = sorted(set(clue.get("circles", ())))
    if len(letters) > LONGEST_SCRAMBLE:
        raise InputError(f"That is over the limit of {LONGEST_SCRAMBLE} letters. Type fewer.", "clues")
    if fixed and sorted(fixed) != sorted(letters):
        raise InputError(f"{fixed.upper()} does not use the scramble's letters. Check its spelling.", "clues")
    if circles and circles[0] < 0:
        raise InputError("A circle comes before the first letter. Take it off.", "clues")

    table = lexicon.table(len(letters))
    words = list(table.members(table.spelled_by(letters)))
    costs = {word: _cost(word, lexicon) if len(words) > 1 else 0 for word in words}
    words.sort(key=costs.__getitem__)
    if fixed:
        words, costs = [fixed, *(word for word in words if word != fixed)], {fixed: 0}
    return Scramble(letters, circles, words, costs)


def _ordinal(number: int) -> str:
    """A place as a person says it, which is the same whether a request counts from 0 or from 1.

    >>> [_ordinal(number) for number in (2, 5, 12, 21)]
    ['2nd', '5th', '12th', '21st']
    """
    endings = {} if number // 10 % 10 == 1 else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"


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
