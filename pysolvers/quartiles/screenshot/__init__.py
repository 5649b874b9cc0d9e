"""Reads a board from a screenshot: find the grid, cut out each tile, read its letters, settle doubts."""

from typing import Annotated, TypedDict

from pysolvers.core.errors import InputError, NoPuzzleError
from pysolvers.core.schema import About
from pysolvers.quartiles.rules import TILES
from pysolvers.quartiles.screenshot.reader import Attempt, read_board
from pysolvers.quartiles.vocabulary import Vocabulary
from pysolvers.vision.picture import from_base64, open_picture
from pysolvers.words import load

FIELD = "screenshot"


class Seen(TypedDict):
    tiles: list[str]
    doubtful: list[int]
    message: str


def read_screenshot(
    width: int | None = None,
    height: int | None = None,
    pixels: str | None = None,
    word_list: str | None = None,
    picture: Annotated[str | None, About("a picture's file")] = None,
) -> Seen:
    """The tiles in a picture: a file, or else base64 of one byte a pixel, row by row."""
    if picture is not None and pixels is None:
        shades = open_picture(picture, FIELD)
    elif picture is None and width is not None and height is not None and pixels is not None:
        shades = from_base64(width, height, pixels, FIELD)
    else:
        raise InputError('Give either "picture", a file, or "width", "height" and "pixels".', FIELD)
    board = read_board(shades, Vocabulary(load(word_list)))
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
    return {"tiles": board.tiles, "doubtful": board.doubtful, "message": _message(board)}


def _message(board: Attempt) -> str:
    filled, doubts = sum(map(bool, board.tiles)), len(board.doubtful)
    if filled < TILES:
        return f"Read {filled} of the {TILES} tiles. Check the marked ones and fill in the rest."
    if doubts:
        return f"Read {TILES} tiles. Check the marked {'one' if doubts == 1 else 'ones'} against the game."
    return f"Read all {TILES} tiles."
