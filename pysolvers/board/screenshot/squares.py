"""Sorts a board's squares into tiles, labelled premiums and the rest."""

from collections.abc import Set
from typing import NamedTuple

import numpy as np

from pysolvers.board.screenshot.faces import CLEAR, SAME_COLOUR, Face, distances, read_again, usual_box
from pysolvers.vision.arrays import Floats
from pysolvers.vision.marks import Box

LABELS = {
    label: mark
    for marks, units in (("dt", "LB"), ("DT", "WMP"))
    for mark, times in zip(marks, ("2D", "3T"), strict=True)
    for unit in units
    for label in (times[0] + unit, times[1] + unit, unit + times[1])
}
"""2L, DW and the like, with the initials for a letter and a word in each language that we have."""

PAIRS = ("CH", "LL", "RR")
_LIKELY = 0.7
"""A reading that costs less than this is more likely than not."""
LETTER_HEIGHTS = (0.85, 1.45)
"""As shares of the usual letter's. A Q or a J may hang below it."""
_TINTED = 45
"""A tile may differ from the others by so many shades, where a premium shows through it."""


class Sorted(NamedTuple):
    tiles: dict[int, Face]
    labels: dict[int, str]
    """The premium, as d, t, D or T, of each square whose label was read."""
    letter: Box | None
    """Where tiles have their letters."""
    strange: Set[int] = frozenset()
    """Tiles that are neither plain to read nor the colour of those that are."""


def is_letter(face: Face) -> bool:
    return face.cost < _LIKELY and ((len(face.text) == 1 and face.text.isalpha()) or face.text in PAIRS)


def sort_squares(faces: list[Face], size: int) -> Sorted:
    papers = np.array([face.paper for face in faces])
    labels = {at: LABELS[face.text] for at, face in enumerate(faces) if face.text in LABELS}
    boxes = {at: face.box for at, face in enumerate(faces) if face.box and is_letter(face)}
    # A label may be misread as one letter, but it has the colour of other labels.
    alike = distances(papers, papers) < SAME_COLOUR
    label_coloured = alike[:, list(labels)].sum(1) > alike[:, list(boxes)].sum(1)
    if not (typical := [at for at in boxes if not label_coloured[at]]):
        return Sorted({}, labels, None)

    letter = usual_box([boxes[at] for at in typical])
    low, high = (share * letter.height for share in LETTER_HEIGHTS)
    sure = {
        at
        for at, box in boxes.items()
        if low < box.height < high and (at in typical or faces[at].cost < CLEAR)
    }
    tile_coloured = _nearest(papers, list(sure)) < np.minimum(_TINTED, _nearest(papers, _bare(faces)))
    tiles = {}
    for at, face in enumerate(faces):
        if at in sure:
            tiles[at] = read_again(face, letter)
        elif face.is_inked and not (at in labels and (label_coloured[at] or face.cost < _LIKELY)):
            # What is left is a tile that is hard to read, a label that is, or something over the board.
            beside_a_tile = not sure.isdisjoint(neighbours(at, size))
            if tile_coloured[at] or (beside_a_tile and not label_coloured[at]):
                again = read_again(face, letter)
                if is_letter(again) or (tile_coloured[at] and not label_coloured[at]):
                    tiles[at] = again
    # The star or logo on the centre of an empty board may look like a letter.
    if list(tiles) == [len(faces) // 2]:
        return Sorted({}, labels, None)
    strange = {at for at, face in tiles.items() if not (tile_coloured[at] or face.on_disc)}
    return Sorted(tiles, {at: mark for at, mark in labels.items() if at not in tiles}, letter, strange)


def neighbours(at: int, size: int) -> list[int]:
    row, column = divmod(at, size)
    steps = (row > 0, -size), (column > 0, -1), (column < size - 1, 1), (row < size - 1, size)
    return [at + step for inside, step in steps if inside]


def _bare(faces: list[Face]) -> list[int]:
    return [at for at, face in enumerate(faces) if not face.is_inked]


def _nearest(papers: Floats, among: list[int]) -> Floats:
    nearest: Floats = distances(papers, papers[among]).min(1, initial=np.inf)
    return nearest
