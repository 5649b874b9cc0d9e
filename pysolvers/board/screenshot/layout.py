"""Finds a board and all its squares in a picture, or says what to retake."""

from itertools import islice
from typing import NamedTuple

from pysolvers.board.premiums import USUAL_SIZE
from pysolvers.board.rows import SIZES
from pysolvers.board.screenshot.covers import Covers, find_covers
from pysolvers.board.screenshot.faces import CLEAR, read_faces
from pysolvers.board.screenshot.premiums import Premiums, read_premiums
from pysolvers.board.screenshot.squares import Sorted, neighbours, sort_squares
from pysolvers.core.errors import InputError, NoPuzzleError
from pysolvers.vision.arrays import Picture
from pysolvers.vision.grid import Grid
from pysolvers.vision.squares import Squares, find_squares

FIELD = "screenshot"

_NO_BOARD = (
    "No board was found in that picture. Use an upright screenshot that shows the whole board and the rack."
)
_PART = "Only part of the board is in that picture. Zoom out, close anything over it, and take it again."
_COVERED = "Part of the board is covered. Close whatever is over it, and take the screenshot again."
_UNLABELLED = (
    "That board's premium squares have no labels, and are not in a layout that is known. "
    "Turn their labels on, or zoom out, and take it again."
)
_TOO_SMALL = "The board is too small in that picture to read. Use the screenshot at its full size."

_MOST_TRIES = 3
"""A table or a page of text elsewhere on a desktop may pass for squares."""
_SMALLEST_SQUARE = 16
"""In the picture's pixels."""
_MOST_ODD = 4
"""A badge or a pointer hides no more squares than this. They are marked, and the rest is read."""
_WELL_LINED = 0.9
"""If fewer of the squares show their lines, the lines are too faint to go by."""
_MOST_UNMIRRORED = 2
_HIDDEN = 0.135
"""With this share of it unlike its kind, a square may hold anything. A score's badge takes less."""
_BRUSHED = 0.05
"""So little counts only with another sign: a hidden square, an unclear letter or a missing value."""
_REACHED = 0.4
"""A square that seems empty may not be, if a cover may reach this share of it."""


class Layout(NamedTuple):
    grid: Grid
    squares: Sorted
    premiums: Premiums
    doubtful: set[int]
    brushed: set[int]
    """The tiles with a trace of a cover on them or beside them."""

    @property
    def size(self) -> int:
        return self.grid.rows


def read_layout(picture: Picture) -> Layout:
    refusals = []
    for found in islice(find_squares(picture, SIZES[::2]), _MOST_TRIES):
        try:
            return _layout(picture, found)
        except NoPuzzleError as error:
            refusals.append(error)
    raise refusals[0] if refusals else NoPuzzleError(_NO_BOARD, FIELD)


def _layout(picture: Picture, found: Squares) -> Layout:
    if not found.whole:
        raise NoPuzzleError(_PART, FIELD)
    grid, size = found.grid, found.grid.rows
    if min(grid.pitch) < _SMALLEST_SQUARE:
        raise InputError(_TOO_SMALL, FIELD)
    faces = read_faces(picture, grid)
    squares = sort_squares(faces, size)
    premiums = read_premiums(faces, squares, size)
    if not premiums:
        raise NoPuzzleError(_UNLABELLED if squares.tiles else _NO_BOARD, FIELD)
    if size != USUAL_SIZE and not _could_be_whole(premiums.marks, squares, size):
        raise InputError(_PART, FIELD)
    # A cover of the board's own colour shows only by hiding the lines.
    lined = {at: sides > 1 / 2 for at, sides in enumerate(found.boxed.flat) if at not in squares.tiles}
    unlined = (
        {at for at in lined if not lined[at]} if sum(lined.values()) > _WELL_LINED * len(lined) else set()
    )
    odd = premiums.odd | unlined
    if squares.tiles and len(faces) // 2 not in squares.tiles:
        odd.add(len(faces) // 2)
    if len(odd) > _MOST_ODD:
        raise InputError(_COVERED, FIELD)
    covers = find_covers(faces, squares, premiums.marks, size)
    tiles = {at: face._replace(stains=face.stains | covers.reaches[at]) for at, face in squares.tiles.items()}
    brushed = {at for at in tiles if covers.shares[[at, *neighbours(at, size)]].max() > _BRUSHED}
    unclear = {at for at in brushed if tiles[at].cost >= CLEAR or not tiles[at].text.isalpha()}
    suspect = _maybe_hidden(odd, covers, set(tiles), size) | unclear | squares.strange
    doubtful = suspect | _adrift(set(tiles), suspect, size)
    return Layout(grid, squares._replace(tiles=tiles), premiums, doubtful, brushed)


def _maybe_hidden(odd: set[int], covers: Covers, tiles: set[int], size: int) -> set[int]:
    """Whatever hides a square may reach the tiles beside it, and may hide one altogether."""
    hidden = odd | {at for at, share in enumerate(covers.shares) if share > _HIDDEN}
    beside = {other for at in hidden for other in neighbours(at, size)}
    found = hidden | {
        at for at in beside if at in tiles or at in covers.alone or covers.shares[at] > _BRUSHED
    }
    # It may also take the value off a tile that it meets at a corner.
    found |= {
        at for at in tiles for it in hidden if abs(at // size - it // size) == abs(at % size - it % size) == 1
    }
    reached = {at for at, share in enumerate(covers.reaches.mean((1, 2))) if share > _REACHED}
    return found | (reached - tiles)


def _could_be_whole(marks: str, squares: Sorted, size: int) -> bool:
    """Whether the premiums mirror each other, as they do in every layout but a random one."""
    unmirrored = 0
    for at in squares.labels:
        row, column = divmod(at, size)
        mirrors = row * size + size - 1 - column, (size - 1 - row) * size + column
        unmirrored += any(marks[other] != marks[at] and other not in squares.tiles for other in mirrors)
    return unmirrored <= _MOST_UNMIRRORED


def _adrift(tiles: set[int], suspect: set[int], size: int) -> set[int]:
    """Every tile that was played is joined to the centre. Of those that are not, these are the gaps of one
    square that would join them or, if there are none, the tiles themselves."""
    joined = [at for at in tiles | suspect if at == size * size // 2]
    for at in joined:
        joined += [it for it in neighbours(at, size) if (it in tiles or it in suspect) and it not in joined]
    adrift = tiles.difference(joined)
    around = [{it for at in some for it in neighbours(at, size)} for some in (adrift, joined)]
    gaps = (around[0] & around[1]) - tiles
    return gaps | adrift if len(adrift) <= _MOST_ODD or not gaps else gaps
