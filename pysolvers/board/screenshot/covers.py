"""Finds what lies over a board, such as a pointer or a badge, in whatever colour.

Squares of a kind look alike, apart from a tile's letter and value. So a patch where one differs from the rest
is not part of the board. It may go on unseen over a letter, or over a square of its own colour.
"""

from functools import reduce
from typing import NamedTuple

import numpy as np

from pysolvers.board.screenshot.faces import SIDE, Face
from pysolvers.board.screenshot.squares import LETTER_HEIGHTS, Sorted
from pysolvers.vision.arrays import Floats, Mask, median, spread
from pysolvers.vision.marks import Box

_STEP = 2
"""Every second pixel of a face is enough."""
_FEWEST_ALIKE = 3
"""It takes two to outvote one."""
_UNLIKE = 36
"""In shades. Gloss, JPEG and a premium that shows through a tile make less."""
_STEADY = 0.8
"""A pixel tells something only if this share of the squares of a kind, or all the others, agree on it."""
_THINNEST = 2
"""In steps each way from a patch's middle. Outlines, shadows and letters' tails are thinner."""
_REACH = 4
"""In steps: how far a cover is taken to go on past where it shows."""
_INSIDE = np.pad(np.ones((SIDE // _STEP - 6,) * 2, bool), 3)
"""A face without the lines around it."""


class Covers(NamedTuple):
    shares: Floats
    """How much of each square is unlike the others of its kind."""
    reaches: Mask
    """By square, row and column of its face: where a cover is, or may go on unseen."""
    alone: set[int]
    """The squares with too few of their kind to be compared."""


def find_covers(faces: list[Face], squares: Sorted, marks: str, size: int) -> Covers:
    shades = np.stack([face.shades[1::_STEP, 1::_STEP] for face in faces])
    toned = shades - np.array([face.paper for face in faces])[:, None, None]
    empty = [at for at in range(len(faces)) if at not in squares.tiles and at != len(faces) // 2]
    unlike = np.zeros(shades.shape[:3], bool)
    kinds = [[*squares.tiles], *([at for at in empty if marks[at] == mark] for mark in set(marks))]
    for kind in kinds:
        if len(kind) >= _FEWEST_ALIKE:
            own, on_paper = _differs(shades[kind]), _differs(toned[kind])
            # The last move's tiles have a paper of their own, but the same lines around them.
            differs = on_paper & (own | _INSIDE)
            unlike[kind] = differs & (differs.sum(0) <= max((1 - _STEADY) * len(kind), 1))
    for at, face in squares.tiles.items():
        if face.box and squares.letter and face.box.height < LETTER_HEIGHTS[1] * squares.letter.height:
            unlike[at][Box(*(edge / _STEP for edge in face.box)).pixels] = False
        unlike[at] &= not face.on_disc
    alone = {at for kind in kinds if len(kind) < _FEWEST_ALIKE for at in kind}
    return Covers(unlike.mean((1, 2)), _reaches(unlike, size), alone)


def _differs(shades: Floats) -> Mask:
    """Where each face is unlike most. A channel at a time is several times quicker than all at once."""
    differs: Mask = reduce(
        np.logical_or, (np.abs(it - median(it)) > _UNLIKE for it in np.moveaxis(shades, -1, 0))
    )
    return differs


def _reaches(unlike: Mask, size: int) -> Mask:
    """The thick patches, and what is around them. A patch may span several squares."""
    side = SIDE // _STEP
    board = unlike.reshape(size, size, side, side).swapaxes(1, 2).reshape(size * side, -1)
    reached = spread(~spread(~board, _THINNEST), _THINNEST + _REACH)
    by_square = reached.reshape(size, side, size, side).swapaxes(1, 2).reshape(-1, side, side)
    return by_square.repeat(_STEP, 1).repeat(_STEP, 2)
