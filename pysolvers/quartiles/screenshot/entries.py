"""Finds the entries of the game's list of found words: a word on its own, then one digit on the same line.

Nothing else on the screen has that shape: not the labels, the score or the word being put together.
"""

from math import ceil
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from pysolvers.quartiles.screenshot.tiles import body_rows
from pysolvers.vision.arrays import Floats, Mask, Picture, median
from pysolvers.vision.ink import INK, ink_of
from pysolvers.vision.letters import Strip, to_strip
from pysolvers.vision.marks import Box, contrast, find_marks
from pysolvers.vision.picture import grey

_MOST_SAMPLES = 500_000
"""A larger picture is searched at a wider spacing. That leaves the Mac's small text five rows."""
_SHARP = 50
"""The least range of shades at an edge of text."""
_LOWEST, _HIGHEST = 5, 80
"""A letter's height in samples, with its edges. Rules, dots and the card's outline lie outside this."""
_MOST_RUNS = 1000
"""A screen of prose has fewer. More are noise or a photograph."""
_MOST_ENTRIES = 80
"""More than a card can show."""

# The rest are shares of a text's height.
_LETTER_GAP = 0.25
"""Letters join up when each is widened by so much on both sides."""
_WORD_GAP = 1.0
"""Text that is nearer than this belongs to one sentence."""
_FURTHEST_POINTS = 25
"""Points stand at the far side of a column, which is about 15 wide beside a word such as `sun`."""
_WIDEST_DIGIT = 1.15
"""A round badge is as wide as it is high."""
_UNLIKE_HEIGHTS = 2.6
"""A digit in a badge is up to so many times as high as a word such as `sun`."""
_MARGIN = 0.3
"""Room for the dot of an i, which is too small to count as a letter."""

_BADGE_INSET = 0.08
"""The share of a badge's width that its soft edge and round corners take."""
_FULL_RIM = 0.93
"""A badge has ink on over this share of its rim, and no digit has."""
_FAINTEST = 40
"""The least difference between ink and paper, in shades."""


class Entry(NamedTuple):
    word: Floats
    """Its ink, in the picture's pixels, with the top of its small letters and their baseline."""
    top: float
    baseline: float
    points: Strip


def find_entries(picture: Picture) -> list[Entry]:
    step = max(ceil((picture.shape[0] * picture.shape[1] / _MOST_SAMPLES) ** 0.5), 1)
    pairs = _pairs(_runs_of_text(grey(picture[::step, ::step])))[:_MOST_ENTRIES]
    entries = []
    for pair in pairs:
        word, digit = (_patch(picture, Box(*(edge * step for edge in box))) for box in pair)
        if (points := _digit_strip(digit)) is not None and (rows := body_rows(ink := _ink(word))):
            entries.append(Entry(ink, *rows, points))
    return entries


def _runs_of_text(shades: Picture) -> list[Box]:
    """The boxes of the letters that stand together, from left to right, unless the picture's edge is near."""
    if min(shades.shape[:2]) < _LOWEST:
        return []
    letters = find_marks(contrast(np.pad(shades[..., 0], 1, "edge")) >= _SHARP)
    sized = (letters.height >= _LOWEST) & (letters.height <= _HIGHEST)
    if np.count_nonzero(sized) > 10 * _MOST_RUNS:
        return []
    widened = np.zeros(shades.shape[:2], bool)
    for top, left, bottom, right in np.column_stack(letters[:4])[sized].tolist():
        reach = ceil(_LETTER_GAP * (bottom - top))
        widened[top:bottom, max(left - reach, 0) : right + reach] = True
    boxes = [Box(*edges) for edges in np.column_stack(find_marks(widened)[:4]).tolist()]
    height, width = shades.shape[:2]
    whole = [box for box in boxes if box.top and box.left and box.bottom < height and box.right < width]
    return sorted(whole, key=lambda box: box.left) if len(whole) <= _MOST_RUNS else []


def _pairs(runs: list[Box]) -> list[tuple[Box, Box]]:
    """Each run that begins a sentence, with the next on its line if that could be a digit."""
    if not runs:
        return []
    top, left, bottom, right = np.array(runs).T
    height = bottom - top
    shared = np.minimum(bottom, bottom[:, None]) - np.maximum(top, top[:, None])
    later = (2 * shared > np.minimum(height, height[:, None])) & (left >= right[:, None])
    following = {at: int(row.argmax()) for at, row in enumerate(later) if row.any()}

    def is_digit(box: Box) -> bool:
        return box.width <= (_WIDEST_DIGIT + 2 * _LETTER_GAP) * box.height

    def is_close(first: Box, second: Box) -> bool:
        return second.left - first.right < _WORD_GAP * min(first.height, second.height)

    mid_sentence = {
        after for at, after in following.items() if is_close(runs[at], runs[after]) and not is_digit(runs[at])
    }
    pairs = [(runs[at], runs[after]) for at, after in following.items() if at not in mid_sentence]
    return [
        (word, digit)
        for word, digit in pairs
        if is_digit(digit)
        and 1 / _UNLIKE_HEIGHTS < digit.height / word.height < _UNLIKE_HEIGHTS
        and digit.left - word.right < _FURTHEST_POINTS * word.height
    ]


def _patch(picture: Picture, box: Box) -> Floats:
    """The grey of a box, with some paper over and under it."""
    margin = _MARGIN * box.height
    return grey(picture[box._replace(top=box.top - margin, bottom=box.bottom + margin).pixels]).astype(
        np.float32
    )


def _paper(patch: Floats) -> Floats:
    return median(_rim(patch))


def _ink(patch: Floats) -> Floats:
    """A patch from 0, for the paper at its rim, to 1 for its ink."""
    ink: Floats = ink_of(patch[None], _paper(patch)[None], np.s_[:, :], _FAINTEST)[0]
    return ink


def _digit_strip(patch: Floats) -> Strip | None:
    """The one symbol in a patch, or on a badge there."""
    marked = np.abs(patch - _paper(patch))[..., 0] > _FAINTEST
    if box := _only_symbol(marked):
        inset = ceil(_BADGE_INSET * box.width)
        face = Box(box.top + inset, box.left + inset, box.bottom - inset, box.right - inset)
        if (
            face.height < 2 * face.width
            and face.height >= _LOWEST
            and _rim(marked[face.pixels]).mean() > _FULL_RIM
        ):
            patch = patch[face.pixels]
    ink = _ink(patch)
    box = _only_symbol(ink > INK)
    return to_strip(ink, box.bottom, box.height) if box else None


def _only_symbol(mask: Mask) -> Box | None:
    """The tallest mark, unless another is nearly as tall: the tile `il` could pass for a 1."""
    marks = find_marks(mask)
    tall = np.column_stack(marks[:4])[2 * marks.height > marks.height.max(initial=0)]
    return Box(*tall[0].tolist()) if len(tall) == 1 else None


def _rim(patch: NDArray[Any]) -> NDArray[Any]:
    return np.concatenate([patch[0], patch[-1], patch[:, 0], patch[:, -1]])
