"""What each word is worth, whether the game will take it, and the shortest way to Expert."""

from typing import Literal, TypedDict

from pysolvers.quartiles.rules import (
    BONUS,
    EXPERT,
    POINTS,
    QUARTILES,
    Board,
    Spelling,
    positions,
    without,
)
from pysolvers.quartiles.vocabulary import ADDED, Levels
from pysolvers.words.lexicon import EVERYDAY

Likelihood = Literal["likely", "possible", "unlikely"]

POSSIBLE = 60
"""The highest level of which the game takes a fair share."""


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
    for _, word, spelling in sorted([(-len(spelling), "".join(spelling), spelling) for spelling in levels]):
        if word not in words:
            words[word] = _word(spelling, board, likelihood(word, levels[spelling]))
    return list(words.values())


def likelihood(word: str, level: int) -> Likelihood:
    if level == ADDED or (level <= EVERYDAY and len(word) > 2):
        return "likely"
    return "possible" if level <= POSSIBLE else "unlikely"


def bonus(chosen: list[Spelling]) -> int:
    return BONUS if len(chosen) == QUARTILES else 0


def way_to_expert(words: list[Word], levels: Levels, chosen: list[Spelling]) -> Expert:
    """The fewest likely words that reach Expert: the quartiles, then the best-paid and commonest."""
    level_of = {"".join(spelling): level for spelling, level in levels.items()}
    others = [word for word in words[len(chosen) :] if word["likelihood"] == "likely"]
    others.sort(key=lambda word: (-word["score"], level_of[word["word"]]))
    way, score = [], bonus(chosen)
    for word in words[: len(chosen)] + others:
        way.append(word["word"])
        score += word["score"]
        if score >= EXPERT:
            return {"points": EXPERT, "words": way, "score": score}
    return {"points": EXPERT, "words": [], "score": 0}


def _word(spelling: Spelling, board: Board, chance: Likelihood) -> Word:
    return {
        "word": "".join(spelling),
        "tiles": positions(spelling, board),
        "score": POINTS[len(spelling)],
        "likelihood": chance,
    }
