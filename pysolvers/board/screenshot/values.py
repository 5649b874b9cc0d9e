"""The small numbers on tiles. They tell one game's tiles from another's, and blanks from the rest."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from pysolvers.board.screenshot.faces import SIDE, Face, strip_of, usual_box
from pysolvers.vision.arrays import Floats, extent, quantile, spread
from pysolvers.vision.ink import INK
from pysolvers.vision.letters import Reading, cost_of, read
from pysolvers.vision.marks import Box, find_marks, island_boxes
from pysolvers.vision.network import BLOT, DIGITS

_FAINT_INK = 0.3
"""A value's strokes may be thinner than a pixel, and so never as strong as a letter's."""
_SHORTEST = 4
_TALLEST = 0.7
"""As a share of a letter's height."""
_GONE, _THERE = 0.25, 0.45
"""With less than the first share of the ink of a thin value, a tile has none. With the second, it has."""
_STAINED = 0.4
"""With this share of its place under something of another colour, a value may be hidden."""
_SURE_ZERO = 3.0
"""How much less a 0 must cost than the letter's own value, to be a blank beyond doubt."""


class Value(NamedTuple):
    readings: list[Reading]
    amount: float
    """Its ink, as a share of a thin value's, such as a 1."""
    is_narrow: bool
    """It has room for one digit. The 1 of a 10 is easily lost in a Q's tail."""
    is_stained: bool

    def cost_of(self, points: int) -> float:
        return cost_of(str(points), self.readings)

    def blankness(self, points: int) -> float:
        """1 or more if the tile is surely a blank, and -1 or less if it surely has its letter's points."""
        blankness = (_GONE + _THERE - 2 * self.amount) / (_THERE - _GONE)
        if blankness <= -1 and self.cost_of(0) < _SURE_ZERO:
            blankness = (self.cost_of(points) - self.cost_of(0)) / _SURE_ZERO
            if points >= 10 and not self.is_narrow:
                blankness = min(blankness, -1 / 2)
        return min(max(blankness, -1 / 2), 1 / 2) if self.is_stained else blankness


def read_values(tiles: list[Face], letter: Box) -> list[Value] | None:
    """Each tile's value, read where most of them have one. There are none if most have none."""
    inks = _without_letters(np.stack([face.ink for face in tiles]), letter)
    zone = _zone(inks, letter)
    if not zone:
        return None
    rows, columns = zone.pixels
    amounts = np.clip(inks[:, rows, columns] - _FAINT_INK / 2, 0, 1).sum((1, 2))
    thin = max(float(quantile(amounts, 0.35)), 1)
    strips, narrow = [], []
    for ink in inks:
        near = np.zeros_like(ink)
        around = Box(zone.top - 1, zone.left - 1, zone.bottom + 1, zone.right + 1).pixels
        near[around] = ink[around] / max(ink[rows, columns].max(), _FAINT_INK)
        left, right = extent((near > INK).any(0))
        strips.append(strip_of(near, zone._replace(left=left, right=right)))
        narrow.append(right - left <= zone.height + 1)
    stained = [bool(face.stains[rows, columns].mean() > _STAINED) for face in tiles]
    # A corner of the tile beside a value is a blot.
    readings = [[Reading(text.strip(BLOT), cost) for text, cost in each] for each in read(strips, DIGITS)]
    return list(map(Value, readings, (amounts / thin).tolist(), narrow, stained))


def _without_letters(inks: Floats, letter: Box) -> Floats:
    """Tiles' ink without their letters. Of a value that touches one, the part in other rows is left."""
    # The top and bottom rows of a face are paper, so faces can be laid end to end.
    strong = (inks > INK).reshape(-1, SIDE)
    labels = find_marks(strong).labels(strong).reshape(inks.shape)
    largest = [
        np.bincount(central[central >= 0], minlength=1).argmax() for central in labels[:, *letter.pixels]
    ]
    erased = spread(labels == np.reshape(largest, (-1, 1, 1)), 1)
    erased[:, : round(letter.top) - 1] = erased[:, round(letter.bottom) + 1 :] = False
    return inks * ~erased


def _zone(inks: Floats, letter: Box) -> Box | None:
    """The rows that values fill and the columns that they may: in the corner with the most small marks."""
    corners: dict[tuple[bool, bool], dict[int, Box]] = defaultdict(dict)
    for at, marks in enumerate(island_boxes(inks > _FAINT_INK)):
        for mark in sorted(marks, key=lambda mark: mark.height):
            if _SHORTEST <= mark.height <= _TALLEST * letter.height + 1 and mark.width < 2 * mark.height:
                corners[mark.top + mark.bottom > SIDE, mark.left + mark.right > SIDE][at] = mark
    (_, on_the_right), marks_by_tile = max(corners.items(), key=lambda it: len(it[1]), default=((0, 0), {}))
    if 3 * len(marks_by_tile) < len(inks):
        return None
    usual = usual_box(list(marks_by_tile.values()))
    # A faint threshold makes marks a little too tall. A 10 is wider than the usual digit, mostly inwards.
    inwards, outwards = 0.7 * usual.height, 0.3 * usual.height
    left, right = (inwards, outwards) if on_the_right else (outwards, inwards)
    return Box(usual.top + 0.3, usual.left - left, usual.bottom - 0.3, usual.right + right)
