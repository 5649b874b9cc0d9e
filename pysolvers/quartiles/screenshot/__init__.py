"""Reads a board from a screenshot: find the grid, cut out each tile, match letters, settle doubts."""

from itertools import islice
from typing import TypedDict

from pysolvers.core.errors import InputError
from pysolvers.quartiles.rules import QUARTILES, TILES
from pysolvers.quartiles.screenshot.grid import find_grids
from pysolvers.quartiles.screenshot.letters import read_strips
from pysolvers.quartiles.screenshot.picture import decode
from pysolvers.quartiles.screenshot.settle import Settled, settle
from pysolvers.quartiles.screenshot.strips import cut_strips
from pysolvers.quartiles.vocabulary import Vocabulary
from pysolvers.words import load

MOST_GRIDS = 4


class Seen(TypedDict):
    tiles: list[str]
    doubtful: list[int]
    message: str


def read_screenshot(width: int, height: int, pixels: str, word_list: str | None = None) -> Seen:
    """The tiles in a picture, given as base64 of its green channel, one byte a pixel, row by row."""
    picture, vocabulary = decode(width, height, pixels), Vocabulary(load(word_list))
    boards: list[Settled] = []
    for grid in islice(find_grids(picture), MOST_GRIDS):
        if board := settle(read_strips(cut_strips(picture, grid)), vocabulary):
            boards.append(board)
            if board.quartiles == QUARTILES or not board.doubtful:
                break
    if not boards:
        raise InputError(
            f"No Quartiles board was found in that picture. Use a screenshot that shows all {TILES} tiles.",
            "screenshot",
        )
    best = max(boards, key=lambda board: (board.quartiles, -len(board.doubtful)))
    return {"tiles": best.tiles, "doubtful": best.doubtful, "message": _message(best)}


def _message(board: Settled) -> str:
    filled, doubts = sum(map(bool, board.tiles)), len(board.doubtful)
    if filled < TILES:
        return f"Read {filled} of the {TILES} tiles. Check the marked ones and fill in the rest."
    if doubts:
        return f"Read {TILES} tiles. Check the marked {'one' if doubts == 1 else 'ones'} against the game."
    return f"Read all {TILES} tiles."
