"""What each word is worth, whether the game will take it, and the shortest way to Expert."""

from collections.abc import Set
from typing import Literal, TypedDict

from pysolvers.quartiles.rules import (
    BONUS,
    EXPERT,
    POINTS,
    QUARTILE,
    QUARTILES,
    Board,
    Spelling,
    positions,
    without,
)
from pysolvers.quartiles.vocabulary import ADDED, Levels
from pysolvers.words.table import EVERYDAY

Likelihood = Literal["likely", "possible", "unlikely"]

POSSIBLE = 60
"""The highest level of which the game takes a fair share."""
POSSIBLE_IF_SHORT = 40
"""The same for words of one or two letters, past which they are names of notes and letters."""


class Word(TypedDict):
    word: str
    tiles: list[int]
    score: int
    likelihood: Likelihood


class Expert(TypedDict):
    points: int
    words: list[str]
    score: int


def list_words(board: Board, levels: Levels, chosen: list[Spelling]) -> list[Word]:
    """The chosen quartiles, then each other word once, at its best: most tiles first, then A to Z."""
    words: dict[str, Word] = {}
    free = board
    for spelling in chosen:
        words["".join(spelling)] = _word(spelling, free, "likely")
        free = without(free, spelling)
    solved = len(chosen) == QUARTILES
    for _, word, spelling in sorted([(-len(spelling), "".join(spelling), spelling) for spelling in levels]):
        if word not in words:
            words[word] = _word(spelling, board, likelihood(spelling, levels[spelling], solved))
    return list(words.values())


def likelihood(spelling: Spelling, level: int, solved: bool) -> Likelihood:
    """The chance that the game takes a word outside the chosen set."""
    if level == ADDED:
        return "likely"
    short = sum(map(len, spelling)) <= 2
    # Boards are made to have five four-tile words and no more.
    sixth = solved and len(spelling) == QUARTILE
    if level <= EVERYDAY and not short and not sixth:
        return "likely"
    return "possible" if level <= (POSSIBLE_IF_SHORT if short else POSSIBLE) else "unlikely"


def bonus(chosen: list[Spelling]) -> int:
    return BONUS if len(chosen) == QUARTILES else 0


def points_for(found: Set[str], words: list[Word], chosen: list[Spelling]) -> int:
    """What the words that a player has found are worth, with the bonus once they hold every quartile."""
    all_five = all("".join(spelling) in found for spelling in chosen)
    return _score([word for word in words if word["word"] in found]) + all_five * bonus(chosen)


def way_to_expert(words: list[Word], levels: Levels, chosen: list[Spelling], found: Set[str]) -> Expert:
    """The fewest likely words that reach Expert from those found, by way of the bonus if that helps."""
    level_of = {"".join(spelling): level for spelling, level in levels.items()}
    quartiles, others = (
        [word for word in some if word["likelihood"] == "likely" and word["word"] not in found]
        for some in (words[: len(chosen)], words[len(chosen) :])
    )
    ways = []
    for first, rest in (quartiles, others), ([], quartiles + others):
        needed = EXPERT - points_for(found | _spelled(first), words, chosen)
        if _score(rest) >= needed:
            ways.append(first + _fewest(rest, needed, level_of))
    if not ways:
        return {"points": EXPERT, "words": [], "score": 0}
    way = min(ways, key=len)
    score = points_for(found | _spelled(way), words, chosen)
    return {"points": EXPERT, "words": [word["word"] for word in way], "score": score}


def _fewest(words: list[Word], needed: int, level_of: dict[str, int]) -> list[Word]:
    """The fewest words that are worth so much, and of those the commonest that will do."""
    words = sorted(words, key=lambda word: (-word["score"], level_of[word["word"]]))
    count = next(count for count in range(len(words) + 1) if _score(words[:count]) >= needed)
    picked, spare = words[:count], words[count:]
    # Points beyond those needed can buy commoner words, which the game is surer to take.
    for at in sorted(range(count), key=lambda at: -level_of[picked[at]["word"]]):
        least = picked[at]["score"] - (_score(picked) - needed)
        swaps = [picked[at], *(word for word in spare if word["score"] >= least and word not in picked)]
        picked[at] = min(swaps, key=lambda word: level_of[word["word"]])
    return sorted(picked, key=lambda word: -word["score"])


def _spelled(words: list[Word]) -> set[str]:
    return {word["word"] for word in words}


def _score(words: list[Word]) -> int:
    return sum(word["score"] for word in words)


def _word(spelling: Spelling, board: Board, chance: Likelihood) -> Word:
    return {
        "word": "".join(spelling),
        "tiles": positions(spelling, board),
        "score": POINTS[len(spelling)],
        "likelihood": chance,
    }
