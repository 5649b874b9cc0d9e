"""Reads a screenshot: the board's tiles, and then the words that the player has found on it."""

from typing import Annotated, TypedDict

from pysolvers.core.errors import InputError, NoPuzzleError
from pysolvers.core.schema import About
from pysolvers.quartiles.my_words import read_lists
from pysolvers.quartiles.rules import TILES, Board
from pysolvers.quartiles.screenshot.listed import above, listed_words
from pysolvers.quartiles.screenshot.outlines import outlined_quartiles
from pysolvers.quartiles.screenshot.reader import Attempt, read_board
from pysolvers.quartiles.tiles import read_board as read_tiles
from pysolvers.quartiles.vocabulary import Vocabulary
from pysolvers.vision.picture import from_base64, open_uncopied
from pysolvers.words import load

FIELD = "screenshot"
_FEWEST_LISTED = 4
"""With no tiles in sight, so many words show that a list is this board's. Two boards share a word or two."""


class Seen(TypedDict):
    tiles: list[str]
    doubtful: list[int]
    found: list[str]
    message: str


def read_screenshot(
    width: int | None = None,
    height: int | None = None,
    pixels: str | None = None,
    word_list: str | None = None,
    picture: Annotated[str | None, About("a picture's file")] = None,
    tiles: list[str] | str | None = None,
    added: list[str] | None = None,
    read_list: bool = True,
) -> Seen:
    """The tiles and found words in a picture: a file, or else base64 of one byte a pixel, row by row.

    `tiles` is the board in hand, for a picture whose list of found words hides some of it or all.
    Without `read_list`, that list is read only if it hides the board, so the tiles come sooner.
    """
    if picture is not None and pixels is None:
        shades = open_uncopied(picture, FIELD)
    elif picture is None and width is not None and height is not None and pixels is not None:
        shades = from_base64(width, height, pixels, FIELD)
    else:
        raise InputError('Give either "picture", a file, or "width", "height" and "pixels".', FIELD)
    vocabulary = Vocabulary(load(word_list), *read_lists([], added or []))
    in_hand, _ = read_tiles(tiles or [], vocabulary)
    board = read_board(shades, vocabulary)
    if all(in_hand) and (not board or _is_part_of(board, in_hand)):
        found = sorted(listed_words(shades, vocabulary.spelled_by(in_hand)))
        if len(found) >= (1 if board else _FEWEST_LISTED):
            return {"tiles": in_hand, "doubtful": [], "found": found, "message": _found_message(found)}
    if not board:
        raise NoPuzzleError(
            f"No Quartiles board was found in that picture. Use a sharp screenshot of all {TILES} tiles.",
            FIELD,
        )
    if not board.has_every_side:
        raise InputError(
            f"A whole row or column is cut off or covered. Retake it with all {TILES} tiles showing.",
            FIELD,
        )
    levels = vocabulary.spelled_by(board.tiles)
    sure = ["" if at in board.doubtful else tile for at, tile in enumerate(board.tiles)]
    listed = listed_words(above(shades, board.grid), levels) if read_list else set()
    found = sorted(listed | outlined_quartiles(shades, board.grid, sure, levels))
    message = f"{_tiles_message(board)} {_found_message(found)}".strip()
    return {"tiles": board.tiles, "doubtful": board.doubtful, "found": found, "message": message}


def _is_part_of(board: Attempt, whole: Board) -> bool:
    """Whether it is the whole board, not all seen. Two days' boards have only a few tiles alike."""
    return bool(board.doubtful) and 2 * sum(tile in whole for tile in board.tiles) > TILES


def _found_message(found: list[str]) -> str:
    return f"You have found {len(found)} {'word' if len(found) == 1 else 'words'}." if found else ""


def _tiles_message(board: Attempt) -> str:
    filled, doubts = sum(map(bool, board.tiles)), len(board.doubtful)
    if filled < TILES:
        return f"Read {filled} of the {TILES} tiles. Check the marked ones and fill in the rest."
    if doubts:
        return f"Read {TILES} tiles. Check the marked {'one' if doubts == 1 else 'ones'} against the game."
    return f"Read all {TILES} tiles."
