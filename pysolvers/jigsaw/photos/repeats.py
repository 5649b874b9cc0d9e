"""Pieces that two photographs both show: the same shapes, lying in the same way among each other."""

import numpy as np

from pysolvers.core.clock import Work
from pysolvers.jigsaw.photos.curves import Points, unit
from pysolvers.jigsaw.photos.sheet import Sheet
from pysolvers.vision.arrays import Floats, Ints, Mask

ALIKE = 0.07
"""The most that one piece's outline differs between photographs, against its distance from its middle."""
ASTRAY = 0.25
"""How far a piece may be from where its neighbour says, as a share of the distance between them."""
SAME_TURN = 0.15
"""In radians."""
FEWEST = 4
"""So many alike pieces in the same arrangement are no accident, even in a puzzle whose shapes repeat."""
NEARLY_ALL = 0.85
SAME_PRINT = 25
"""The most that a piece's print differs between photographs, in shades, apart from its overall colour."""


def repeated(sheet: Sheet, earlier: Sheet) -> Work[Mask]:
    """Which of a sheet's pieces an earlier one has."""
    own, theirs = (
        _shapes(sheet.sides),
        np.stack([_shapes(np.roll(earlier.sides, -k, 1)) for k in range(4)], 1),
    )
    theirs = theirs.reshape(-1, own.shape[1]).conj()
    parts = []
    for start in range(0, len(own), 20):
        parts.append(np.einsum("ik,jk->ij", own[start : start + 20], theirs))
        yield
    likeness = np.concatenate(parts)
    best = np.abs(likeness).argmax(1)
    match = likeness[np.arange(len(own)), best]
    twin, turns = np.divmod(best, 4)
    prints = sheet.prints - earlier.prints[twin[:, None], (np.arange(4) + turns[:, None]) % 4].astype(
        np.float32
    )
    same_print = np.abs(prints - prints.mean((1, 2), keepdims=True)).mean((1, 2, 3)) < SAME_PRINT
    alike = (1 - np.abs(match) ** 2 < ALIKE**2) & same_print
    if _all_twins(1 - np.abs(likeness) ** 2, twin, alike):
        return np.ones(len(own), bool)
    # Each pair of twins says how the camera turned and neared, and so where every other twin should be.
    view = unit(match) * _sizes(sheet.sides) / _sizes(earlier.sides)[twin]
    here, there = (centres - centres[:, None] for centres in (sheet.centres, earlier.centres[twin]))
    agree = np.abs(there * view[:, None] - here) <= ASTRAY * np.abs(here)
    agree &= (np.abs(np.angle(view * view[:, None].conj())) < SAME_TURN) & alike & alike[:, None]
    enough = min(FEWEST, max(len(own), len(earlier.sides)))
    return np.asarray(agree[agree.sum(1) >= enough].any(0))


def _all_twins(differences: Floats, twin: Ints, alike: Mask) -> bool:
    """Whether nearly every piece has a twin of its own, far more like it than any other: the same pieces,
    laid out anew."""
    if len(twin) < 2 * FEWEST:
        return False
    nearest, second = np.partition(differences, 1)[:, :2].T
    return len(set(twin[alike & (2 * nearest < second)].tolist())) >= NEARLY_ALL * len(twin)


def _about_middle(sides: Points) -> Points:
    outlines = sides[..., ::4].reshape(len(sides), -1)
    return np.asarray(outlines - outlines.mean(1, keepdims=True), np.complex64)


def _sizes(sides: Points) -> Points:
    return np.asarray(np.linalg.norm(_about_middle(sides), axis=1) + 1e-6)


def _shapes(sides: Points) -> Points:
    return _about_middle(sides) / _sizes(sides)[:, None]
