"""What each square, or each tile of a rack, shows: its colour, and what its largest text may say.

Lengths are in the pixels of a face, which is `SIDE` of them wide.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from pysolvers.vision.arrays import Floats, Mask, Picture, median, spread
from pysolvers.vision.grid import Grid, cut_cells
from pysolvers.vision.ink import INK, ink_of, stains_of
from pysolvers.vision.letters import Reading, Strip, read, to_strip
from pysolvers.vision.marks import Box, island_boxes, islands
from pysolvers.vision.network import CAPITALS

SIDE = 40
"""Enough for a tile's value, which may be a sixth as high."""
SYMBOLS = CAPITALS + "23"
"""The digits are for labels such as 2L."""
CLEAR = 0.05
"""A reading that costs less than this needs no second look."""
SAME_COLOUR = 16
"""Papers that differ by fewer shades than this, in every channel, are one colour."""

_FROM_THE_MIDDLE = np.abs(np.indices((SIDE, SIDE)) - (SIDE - 1) / 2)
_CORNERS = (_FROM_THE_MIDDLE.max(0) < 15) & (np.hypot(*_FROM_THE_MIDDLE) > 16)
"""Where the paper shows: outside the letter and any disc behind it, and inside any gap or bevel."""
_MIDDLE = np.s_[12:29, 11:29]
_PAPER = np.zeros((SIDE, 2), np.float32)
_EDGE = 3
_FAINTEST = 40
"""The least difference between ink and paper, in shades. Gloss on a tile makes less."""
_STAIN = 80
"""In shades. A premium that shows through a tile, or JPEG's fringes, make less."""
_SHORTEST_TEXT, _TALLEST_TEXT = 8, 32
_AS_TALL = 0.75
"""Marks at least this share of the tallest one's height are the same text, and not a value or an accent."""
_OUT_OF_LINE = 1.6
"""How far a letter's top or foot may be from the other tiles' before something is taken to touch it."""
_WIDEST_LETTER = 1.35
"""A W, in heights."""
_DISC = 1.2
"""A mark so many times a letter's height, and as wide, is a disc with the letter on it."""


class Face(NamedTuple):
    shades: Floats
    paper: Floats
    ink: Floats
    stains: Mask
    """Where its colour is neither paper nor ink, nor between them."""
    box: Box | None
    """Around its largest text, if that stands clear of everything else."""
    readings: list[Reading]
    on_disc: bool = False
    """The letter is on a disc, which is how some apps show a blank."""

    @property
    def text(self) -> str:
        return self.readings[0].text if self.readings else ""

    @property
    def cost(self) -> float:
        return self.readings[0].cost if self.readings else 0

    @property
    def is_inked(self) -> bool:
        return bool(self.ink.any())


def read_faces(picture: Picture, grid: Grid, span: float = 1) -> list[Face]:
    shades = cut_cells(picture, grid, (SIDE, SIDE), (span, span)).shades
    papers = median(shades[:, _CORNERS], 1)
    inks = ink_of(shades, papers, _MIDDLE, _FAINTEST)
    stains = stains_of(shades, papers, inks) > _STAIN
    boxes = list(map(_text_box, island_boxes(inks > INK)))
    # A tile's own edge, just over its letter, would look like an accent, and beside it like an I.
    inks[:, :_EDGE] = inks[:, -_EDGE:] = 0
    inks *= ~spread((inks > INK).sum(1, keepdims=True) > _TALLEST_TEXT, 1)
    readings = iter(read([strip_of(ink, box) for ink, box in zip(inks, boxes, strict=True) if box], SYMBOLS))
    return list(
        map(Face, shades, papers, inks, stains, boxes, [next(readings) if box else [] for box in boxes])
    )


def strip_of(ink: Floats, box: Box) -> Strip:
    """The text in a box, with its soft edges, and paper in place of whatever is beside it."""
    _, columns = box._replace(left=box.left - 1, right=box.right + 1).pixels
    return to_strip(np.hstack([_PAPER, ink[:, columns], _PAPER]), box.bottom, box.height)


def usual_box(boxes: Sequence[Box]) -> Box:
    return Box(*median(np.array(boxes, float)).tolist())


def read_again(face: Face, usual: Box) -> Face:
    """A tile read where the others have their letters, if its own box may have misled the reader.

    A tail, a value or a badge that touches a letter stretches its box, or leaves it with none.
    """
    box = face.box
    in_line = box and max(abs(box.top - usual.top), abs(box.bottom - usual.bottom)) < _OUT_OF_LINE
    if not face.is_inked or (in_line and face.cost < CLEAR and face.text.isalpha()):
        return face
    if box and min(box.height, box.width) > _DISC * usual.height and (inverted := _on_a_disc(face, usual)):
        return inverted
    middle, reach = (usual.left + usual.right) / 2, _WIDEST_LETTER * usual.height / 2
    left, right = middle - reach, middle + reach
    if box and box.height > _AS_TALL * usual.height:
        left, right = box.left, box.right
    (readings,) = read([strip_of(face.ink, usual._replace(left=left, right=right))], CAPITALS)
    return face._replace(readings=readings)


def distances(papers: Floats, others: Floats) -> Floats:
    """How far each paper is from each of the others, in the channel that differs most."""
    apart: Floats = np.abs(papers[:, None] - others).max(2)
    return apart


def _on_a_disc(face: Face, usual: Box) -> Face | None:
    holes = face.ink[None] <= INK
    box = _text_box(island_boxes(holes)[0])
    if not box or box.height < usual.height / 2:
        return None
    ink = (1 - face.ink) * spread(islands(holes)[0], 1)
    return face._replace(ink=ink, box=box, readings=read([strip_of(ink, box)], CAPITALS)[0], on_disc=True)


def _text_box(marks: list[Box]) -> Box | None:
    tallest = max(marks, key=lambda mark: mark.height, default=None)
    if not tallest or tallest.height < _SHORTEST_TEXT:
        return None
    shared = [(min(mark.bottom, tallest.bottom) - max(mark.top, tallest.top), mark) for mark in marks]
    text = [mark for rows, mark in shared if rows > _AS_TALL * tallest.height]
    return tallest._replace(left=min(mark.left for mark in text), right=max(mark.right for mark in text))
