"""Finds the rack: a line of up to seven equal squares outside the board, with letters on them."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import islice
from typing import NamedTuple

import numpy as np

from pysolvers.board.screenshot.faces import Face, distances, read_again, read_faces, usual_box
from pysolvers.board.screenshot.squares import is_letter
from pysolvers.vision.arrays import Floats, Mask, Picture, median
from pysolvers.vision.grid import Grid
from pysolvers.vision.ink import INK
from pysolvers.vision.marks import Box, contrast, find_marks
from pysolvers.vision.picture import shrunk
from pysolvers.words.games import RACK_TILES

_SQUARE_PIXELS = 24
"""The picture is shrunk, but never until a square of the board is narrower than this."""
_FLATNESS = (24, 8, 48)
"""The range of shades that a tile's face may have within a pixel. Faint tiles need less, and glossy more."""
_SIDES = (0.65, 3.4)
"""The least and most that a rack's tile measures, in the board's squares."""
_MOST_OBLONG = 1.35
_ALIKE = 0.15
"""Tiles of one rack agree in size, and stand in line, to this share of their side."""
_WIDEST_STEP = 1.7
"""From one tile to the next, in sides."""
_MOST_LINES = 6
_MOST_MISSED = 2
_SAME_TILE = 30
"""Shades by which the tiles of a rack may differ. An empty slot differs more."""
_FEWEST_UNLIKE = 3
"""So many letters make a rack even if they have another colour than the board's tiles."""
_LIKE_THE_BOARDS = 60
_SHORTEST_LETTER = 12
"""In a face's pixels. Text on a button is shorter."""
_LEAST_INK = 0.06
"""A thin I covers twice this share of where the letters are."""


class Rack(NamedTuple):
    faces: list[Face]
    """A blank's has no readings."""
    letter: Box | None
    middles: Sequence[Floats] = ()
    """The x and y of each tile in the picture."""
    side: float = 0


class _Line(NamedTuple):
    slots: Grid
    span: float
    found: list[int]
    """The slots in which a square was found."""


def find_rack(picture: Picture, board: Grid, tile_papers: Floats) -> Rack:
    """The fullest rack in the picture. `tile_papers` are the colours of the board's tiles."""
    factor = max(int(board.pitch[0] / _SQUARE_PIXELS), 1)
    planes = np.moveaxis(shrunk(picture, factor), 2, 0)
    ranges = reduce(np.maximum, (contrast(np.pad(plane, 1, "edge")) for plane in planes))
    best = Rack([], None)
    for flatness in _FLATNESS:
        lines = _lines(_squares(ranges < flatness, factor, board), factor)
        for line in islice(lines, _MOST_LINES):
            rack = _read(picture, line, tile_papers) if len(line.found) > len(best.faces) else best
            if len(best.faces) < len(rack.faces) <= RACK_TILES:
                best = rack
            if len(best.faces) == RACK_TILES:
                return best
    return best


def _squares(flat: Mask, factor: int, board: Grid) -> Floats:
    """The x, y, width and height of each flat patch outside the board that has a tile's shape."""
    marks = find_marks(flat)
    # Each patch stops a pixel short of its edge.
    squares = factor * np.column_stack([marks.middles, marks.width + 2, marks.height + 2])
    short, long = squares[:, 2:].min(1), squares[:, 2:].max(1)
    sized = (short > _SIDES[0] * board.pitch[0]) & (long < _SIDES[1] * board.pitch[0])
    solid = 3 * marks.area > marks.width * marks.height
    outside = np.abs(board.places_at(squares[:, :2]) - (board.columns - 1) / 2).max(1) > board.columns / 2
    kept: Floats = squares[sized & solid & outside & (long < _MOST_OBLONG * short)]
    return kept


def _lines(squares: Floats, factor: int) -> Iterator[_Line]:
    """Rows or columns of equal squares at equal steps, the longest first."""
    groups = set()
    for square in squares:
        alike = np.abs(squares - square) < _ALIKE * square[2] + factor
        for along in 0, 1:
            members = np.flatnonzero(alike[:, 1 - along] & alike[:, 2:].all(1))
            # A button may be in line with the rack, but is not in step with it.
            steps = (squares[members, along] - square[along]) / _step(squares[members], along)
            in_step = (np.abs(steps - np.round(steps)) < _ALIKE) & (np.abs(steps) < RACK_TILES - _ALIKE)
            groups.add((tuple(members[in_step].tolist()), along))
    taken: set[int] = set()
    for group, along in sorted(groups, key=lambda it: (-len(it[0]), -squares[it[0][0], 2], it[1])):
        if not taken.issuperset(group):
            taken.update(group)
            yield _line(squares[list(group)], along)


def _side(squares: Floats) -> float:
    """Gloss or a shadow shortens a patch one way, so this is the longer."""
    return float(median(squares)[2:].max())


def _step(squares: Floats, along: int) -> float:
    side, steps = _side(squares), np.diff(np.sort(squares[:, along]))
    steps = steps[(steps > side * (1 - _ALIKE)) & (steps < _WIDEST_STEP * side)]
    return float(median(steps)) if len(steps) else side * (1 + _ALIKE)


def _line(squares: Floats, along: int) -> _Line:
    """Slots for these squares, and for any among them that were missed."""
    places, step = np.sort(squares[:, along]), _step(squares, along)
    slots = np.round((places - places[0]) / step).astype(np.intp)
    if slots[-1]:
        step = (places[-1] - places[0]) / slots[-1]
    # A tile at either end may have been missed too.
    spare = min(max(RACK_TILES - 1 - int(slots[-1]), 0), _MOST_MISSED)
    origin, pitch, counts = median(squares)[:2], np.full(2, step), [1, 1]
    origin[along], counts[along] = places[0] - spare * step, int(slots[-1]) + 1 + 2 * spare
    grid = Grid(origin, pitch * [1, 0], pitch * [0, 1], *counts)
    return _Line(grid, min(_side(squares) * (1 + _ALIKE) / step, 1), (slots + spare).tolist())


def _read(picture: Picture, line: _Line, tile_papers: Floats) -> Rack:
    faces = read_faces(picture, line.slots, line.span)
    papers = np.array([face.paper for face in faces])
    boxes = {
        at: box
        for at in line.found
        if is_letter(faces[at]) and (box := faces[at].box) and box.height >= _SHORTEST_LETTER
    }
    middles, side = line.slots.points_at(line.slots.places), line.span * line.slots.pitch[0]
    like_the_boards = distances(papers, tile_papers).min(1, initial=np.inf)
    if not boxes:
        # All that is left of a rack may be blanks.
        bare = [at for at in line.found if like_the_boards[at] < _SAME_TILE / 2 and not faces[at].is_inked]
        return Rack([faces[at] for at in bare], None, list(middles[bare]), side)
    if len(boxes) < _FEWEST_UNLIKE and like_the_boards[list(boxes)].min() > _LIKE_THE_BOARDS:
        return Rack([], None)
    letter = usual_box(list(boxes.values()))
    alike = distances(papers, papers[list(boxes)]).min(1) < _SAME_TILE
    tiles = {}
    for at, face in enumerate(faces):
        if (at in line.found and alike[at]) or (min(boxes) < at < max(boxes) and face.is_inked):
            has_letter = (face.ink[letter.pixels] > INK).mean() > _LEAST_INK
            tiles[at] = read_again(face, letter) if has_letter else face._replace(readings=[])
        elif alike[at] and face.box and is_letter(face) and face.box.height > (1 - _ALIKE) * letter.height:
            tiles[at] = face
    return Rack(list(tiles.values()), letter, list(middles[list(tiles)]), side)
