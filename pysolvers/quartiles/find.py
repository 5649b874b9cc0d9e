"""Solves a board, from the tiles as typed to the whole answer."""

from functools import reduce
from typing import Annotated, TypedDict

from pysolvers.core.schema import About
from pysolvers.quartiles.guesses import Guess, guess_orders
from pysolvers.quartiles.my_words import read_found, read_lists
from pysolvers.quartiles.rules import QUARTILE, QUARTILES, TILES, Board, without
from pysolvers.quartiles.scoring import Expert, Word, bonus, list_words, points_for, way_to_expert
from pysolvers.quartiles.sets import best_set
from pysolvers.quartiles.tiles import read_board
from pysolvers.quartiles.vocabulary import Vocabulary
from pysolvers.words import WordListField, load

_CHECK_PREVIEW = "The tiles were picked out of that text, so check them. "


class Repair(TypedDict):
    tile: int
    to: str
    word: str


class Found(TypedDict):
    tiles: list[str]
    words: list[Word]
    quartiles: list[str]
    leftover: list[int]
    guesses: list[Guess]
    repairs: list[Repair]
    refused_quartiles: list[str]
    found: list[str]
    score: int
    total: int
    bonus: int
    expert: Expert
    starts: list[int]
    message: str
    preview: bool


def find_words(
    tiles: Annotated[list[str] | str, About("up to 20 tiles", "TILE", positional=True, source="words")],
    refused: Annotated[list[str] | None, About("words that the game refused", "WORD")] = None,
    added: Annotated[list[str] | None, About("words that the list lacks", "WORD")] = None,
    word_list: WordListField = None,
    found: Annotated[list[str] | None, About("words that you have entered already", "WORD")] = None,
) -> Found:
    """Every word that the tiles make, the best set of quartiles first.

    >>> find_words("azz th ss tru ref fu ra nih cro mat wo sh re rds tic il lly zz is ment")["quartiles"]
    ['crosswords', 'nihilistic', 'razzmatazz', 'refreshment', 'truthfully']
    """
    vocabulary = Vocabulary(load(word_list), *read_lists(refused or [], added or []))
    board, preview = read_board(tiles, vocabulary)
    levels = vocabulary.spelled_by(board)
    chosen = best_set(board, levels)
    words = list_words(board, levels, chosen)
    rest = reduce(without, chosen, board)
    leftover = [at for at, tile in enumerate(rest) if tile]

    entered = read_found(found or [])
    refused_quartiles = _refused_quartiles(board, vocabulary) if len(chosen) < QUARTILES else []
    repairs: list[Repair] = []
    if all(board) and len(chosen) == QUARTILES - 1 and not refused_quartiles:
        from pysolvers.quartiles.repairs import find_repairs

        repairs = [
            {"tile": at, "to": to, "word": word} for at, to, word in find_repairs(board, levels, vocabulary)
        ]

    to_find = (word for word in words if word["likelihood"] != "unlikely" and word["word"] not in entered)
    firsts = [board[word["tiles"][0]] for word in to_find]

    answer: Found = {
        "tiles": board,
        "words": words,
        "quartiles": ["".join(spelling) for spelling in chosen],
        "leftover": leftover,
        "guesses": guess_orders(rest, vocabulary) if len(leftover) == QUARTILE else [],
        "repairs": repairs,
        "refused_quartiles": refused_quartiles,
        "found": [word["word"] for word in words if word["word"] in entered],
        "score": points_for(entered, words, chosen),
        "total": sum(word["score"] for word in words) + bonus(chosen),
        "bonus": bonus(chosen),
        "expert": way_to_expert(words, levels, chosen, entered),
        "starts": list(map(firsts.count, board)),
        "message": "",
        "preview": preview,
    }
    answer["message"] = _CHECK_PREVIEW * preview + _message(answer)
    return answer


def _refused_quartiles(board: Board, vocabulary: Vocabulary) -> list[str]:
    """The refused words that stand between a board and its five quartiles."""
    if not vocabulary.refused or not all(board):
        return []
    five = best_set(board, vocabulary._replace(refused=frozenset()).spelled_by(board))
    return sorted(vocabulary.refused & set(map("".join, five))) if len(five) == QUARTILES else []


def _message(found: Found) -> str:
    """The state of the board, giving no word away."""
    filled, count = sum(map(bool, found["tiles"])), len(found["quartiles"])
    quartiles = ("no quartiles", "one quartile", "two quartiles", "three quartiles", "four quartiles")
    if count == QUARTILES:
        return "Found all five quartiles."
    if not filled:
        return "The board is empty. Type or paste its tiles."
    if refused := len(found["refused_quartiles"]):
        words = "A word" if refused == 1 else "Words"
        return f"Found {quartiles[count]}. {words} that you marked as refused would finish the board."
    if not found["words"]:
        return "These tiles make no words. Check them against the game."
    if filled < TILES:
        return f"Found {quartiles[count]} so far, with {filled} of the {TILES} tiles filled in."
    if found["repairs"]:
        return "Found four quartiles. A tile may be mistyped."
    if count == QUARTILES - 1:
        return "Found four quartiles. The tiles left over may spell a word that the list lacks."
    return f"Found {quartiles[count]}, and a real board has five. Check the tiles against the game."
