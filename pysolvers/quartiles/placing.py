"""Decides what pasted text does to a board: replace it, fill in some of its tiles, or nothing."""

import re
from typing import TypedDict

from pysolvers.core.errors import InputError, quoted
from pysolvers.quartiles.rules import QUARTILES, TILES, Board
from pysolvers.quartiles.sets import best_set
from pysolvers.quartiles.tiles import MOST_CHARACTERS, read_board
from pysolvers.quartiles.vocabulary import Vocabulary
from pysolvers.words import WordListField, load

FEWEST_QUARTILES = QUARTILES - 2
"""A board with two slips in it still has this many. A sentence of short words does not."""

_WEB_ADDRESS = re.compile(r"://|\bwww\.|\w@\w+\.|\w\.[a-z]{2,}/|^\s*\w+\.[a-z]{2,}\s*$", re.IGNORECASE)


class Placed(TypedDict):
    tiles: list[str]
    new_board: bool
    next: int
    preview: bool


def place_text(
    pasted: str, tiles: list[str] | None = None, at: int | None = None, word_list: WordListField = None
) -> Placed:
    """The board of `tiles` after a paste into tile `at`, or onto the whole board.

    Only a board replaces a board. A few tiles may replace the one that they are pasted into, and no other.

    >>> place_text("azz;th,ss", ["tru"], at=1)["tiles"][:5]
    ['tru', 'azz', 'th', 'ss', '']
    """
    if at is not None and not 0 <= at < TILES:
        raise InputError(f"There is no tile {at}. Use 0 to {TILES - 1}.", "at")
    board = [*(tiles or []), *[""] * TILES][:TILES]
    vocabulary = Vocabulary(load(word_list))
    try:
        read, preview = read_board(pasted, vocabulary)
    except InputError as error:
        raise _refusal(pasted, str(error)) from None
    new_board: Placed = {"tiles": read, "new_board": True, "next": TILES, "preview": preview}
    if _is_board(read, preview, pasted, vocabulary):
        return new_board

    start = at or 0
    end = start + max((place + 1 for place, tile in enumerate(read) if tile), default=0)
    if end == start or _WEB_ADDRESS.search(pasted):
        raise _refusal(pasted, "It has no tiles.")
    if not any(board) and (preview or end > TILES):
        return new_board
    covered = [tile for place, tile in enumerate(board[:end]) if place >= start and place != at]
    if preview or end > TILES or any(covered) or (at is None and any(board)):
        raise _refusal(pasted, "It is not a whole board, and would replace tiles that you have.")
    board[start:end] = read[: end - start]
    return {"tiles": board, "new_board": False, "next": end, "preview": False}


def _is_board(tiles: Board, preview: bool, text: str, vocabulary: Vocabulary) -> bool:
    """Whether there are twenty tiles as they stand, or enough quartiles to leave no doubt."""
    if all(tiles) and not preview and not re.search(r"[.:/']", text):
        return True
    return len(best_set(tiles, vocabulary.spelled_by(tiles))) >= FEWEST_QUARTILES


def _refusal(text: str, cause: str) -> InputError:
    if _WEB_ADDRESS.search(text[:MOST_CHARACTERS]):
        cause = "It has a web address, and no board."
    return InputError(f"{quoted(' '.join(text.split()))} was not pasted. {cause}", "pasted")
