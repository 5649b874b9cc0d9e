"""Finds what lies over a board, such as a pointer or a badge, in whatever colour.

Squares of a kind look alike, apart from a tile's letter and value. So a patch where one differs from the rest
is not part of the board. It may go on unseen over a letter, or over a square of its own colour.
"""

import numpy as np

from pysolvers.board.screenshot.faces import SIDE, Face
from pysolvers.board.screenshot.squares import Sorted
from pysolvers.vision.arrays import Mask, median, spread
from pysolvers.vision.marks import Box

_STEP = 2
"""Every second pixel of a face is enough."""
_FEWEST_ALIKE = 5
_UNLIKE = 36
"""In shades. Gloss, JPEG and a premium that shows through a tile make less."""
_STEADY = 0.8
"""A pixel tells something only if this share of the squares of a kind agree on it."""
_THINNEST = 2
"""In steps each way from a patch's middle. Outlines, shadows and letters' tails are thinner."""
_REACH = 4
"""In steps: how far a cover is taken to go on past where it shows."""


def find_covers(faces: list[Face], squares: Sorted, marks: str, size: int) -> tuple[Mask, Mask]:
    """By square, row and column of a face: where a cover shows, and where it may reach."""
    shades = np.stack([face.shades[1::_STEP, 1::_STEP] for face in faces])
    papers = np.array([face.paper for face in faces])[:, None, None]
    empty = [at for at in range(len(faces)) if at not in squares.tiles and at != len(faces) // 2]
    unlike = np.zeros(shades.shape[:3], bool)
    for kind in [[*squares.tiles], *([at for at in empty if marks[at] == mark] for mark in set(marks))]:
        if len(kind) >= _FEWEST_ALIKE:
            # The last move's tiles have a paper of their own, but the same lines around them.
            ways = shades[kind], shades[kind] - papers[kind]
            differs = np.logical_and(*(np.abs(it - median(it)).max(3) > _UNLIKE for it in ways))
            unlike[kind] = differs & (differs.mean(0) < 1 - _STEADY)
    for at, face in squares.tiles.items():
        if face.box and squares.letter and _is_a_letters(face.box, squares.letter):
            unlike[at][Box(*(edge / _STEP for edge in face.box)).pixels] = False
        unlike[at] &= not face.on_disc

    side = SIDE // _STEP
    whole = unlike.reshape(size, size, side, side).swapaxes(1, 2).reshape(size * side, -1)
    cores = ~spread(~whole, _THINNEST)

    def by_face(mask: Mask) -> Mask:
        parts = mask.reshape(size, side, size, side).swapaxes(1, 2).reshape(-1, side, side)
        return parts.repeat(_STEP, 1).repeat(_STEP, 2)

    return by_face(spread(cores, _THINNEST)), by_face(spread(cores, _THINNEST + _REACH))


def _is_a_letters(box: Box, usual: Box) -> bool:
    return box.height < 1.45 * usual.height
