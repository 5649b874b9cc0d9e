"""Reads the game's list of found words. An entry counts only if the board makes it for those points."""

from collections import defaultdict

import numpy as np

from pysolvers.quartiles.rules import COLUMNS, POINTS
from pysolvers.quartiles.screenshot.entries import find_entries
from pysolvers.quartiles.vocabulary import Levels
from pysolvers.vision.arrays import Picture
from pysolvers.vision.grid import Grid
from pysolvers.vision.letters import Reading, read, to_strip
from pysolvers.vision.marks import Box
from pysolvers.vision.network import DIGITS, SMALL

_BESIDE = 2
"""How many cells the card may reach beyond the board's sides. Further out are other windows."""
_SCALES = (1, 0.8)
"""What is not read is tried as smaller text, since a few words of tall letters overstate the list's size."""

# The costs of readings.
_CLEAR_DIGIT = 0.7
"""Below this, a reading is more likely than not."""
_LEGIBLE = 4.0
"""Above this, a reading is not believed even if it is one of the board's words."""
_SECOND_GUESS = 2.5
"""How much dearer than the best reading the board's word may be. The game takes words that we lack."""
_CLEAR_LEAD = 2.0
"""How much dearer any other of the board's words must be."""


def above(picture: Picture, grid: Grid) -> Picture:
    """The part of a picture where the list would be: over the board, and down to its first row."""
    corners = grid.points_at(np.array([[-0.5 - _BESIDE, 0], [COLUMNS - 0.5 + _BESIDE, 0]]))
    return picture[Box(0, corners[0, 0], corners[:, 1].max(), corners[1, 0]).pixels]


def listed_words(picture: Picture, levels: Levels) -> set[str]:
    """The board's words that stand in a picture with their points beside them."""
    worth: dict[str, set[str]] = defaultdict(set)
    for spelling in levels:
        worth[str(POINTS[len(spelling)])].add("".join(spelling))
    entries = find_entries(picture)
    digits = [each[0] for each in read([entry.points for entry in entries], DIGITS)]
    scored = [
        (entry, worth[digit.text])
        for entry, digit in zip(entries, digits, strict=True)
        if digit.text in worth and digit.cost < _CLEAR_DIGIT
    ]
    # A word such as `ill` has too few small letters to show their height, but a list is all one size.
    heights = sorted(entry.baseline - entry.top for entry, _ in scored)
    found = set()
    for scale in _SCALES if scored else ():
        x_height = scale * heights[(len(heights) - 1) // 2]
        readings = read([to_strip(entry.word, entry.baseline, x_height) for entry, _ in scored], SMALL)
        words = [_best_of(each, possible) for each, (_, possible) in zip(readings, scored, strict=True)]
        found |= {word for word in words if word}
        scored = [each for each, word in zip(scored, words, strict=True) if not word]
    return found


def _best_of(readings: list[Reading], possible: set[str]) -> str | None:
    """The likeliest reading that is possible, if there is little doubt of it.

    >>> _best_of([Reading("tabie", 0.4), Reading("table", 1.2)], {"table", "tab"})
    'table'
    >>> _best_of([Reading("bail", 0.4), Reading("ball", 1.2)], {"bail", "ball"})
    """
    fitting = [reading for reading in readings if reading.text in possible]
    if not fitting or fitting[0].cost > min(_LEGIBLE, readings[0].cost + _SECOND_GUESS):
        return None
    (text, cost), *others = fitting
    return None if others and others[0].cost < cost + _CLEAR_LEAD else text
