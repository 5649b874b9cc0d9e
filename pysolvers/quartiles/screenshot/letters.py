"""Reads a strip by finding the row of glyphs that covers its ink best, so letters may touch."""

from functools import cache
from typing import NamedTuple

from pysolvers.core.files import GLYPHS, data_path
from pysolvers.quartiles.rules import LONGEST_TILE, Tile
from pysolvers.quartiles.screenshot.strips import HEIGHT, X_WIDTH, Strip
from pysolvers.words.archive import Archive

Ink = int
"""Four bits a pixel, with more of them set the darker it is. The ink that two shapes share is then
the bit count of one `&`."""

_DIGIT_OF_SHADE = bytes(b"0137f"[(shade + 32) // 64] for shade in range(256))
_COLUMN = 4 * HEIGHT
_WIDEST = 2 * X_WIDTH

_SAMPLE_TILES = 3
_READINGS = 6
_LETTER_COST = 18
"""Keeps a wide letter from being read as two narrow ones that fit no better."""
_MOST_OVERLAP = 2
_OVERLAP_COST = 17
"""For each column by which a letter crowds the one before it."""


class Glyph(NamedTuple):
    letter: str
    width: int
    ink: Ink
    weight: int


class Reading(NamedTuple):
    tile: Tile
    misfit: float
    """The ink that is in the strip or the glyphs but not both, in letters' worth."""


Beam = list[tuple[int, str]]
"""A few readings, each with its gain, best first."""

Style = list[Glyph]
"""The alphabet at one weight and sharpness, in several widths."""


def read_strips(strips: list[Strip]) -> list[list[Reading]]:
    """Each strip's readings, best first, in the style that suits a sample of them."""
    sample = sorted(strips, key=len)[len(strips) // 2 :][:_SAMPLE_TILES]
    style = max(_styles(), key=lambda style: sum(_best_gain(strip, style) for strip in sample))
    return [_read(strip, style) for strip in strips]


def digits(strip: Strip) -> bytes:
    """A strip's ink in hexadecimal, as the glyph file holds it."""
    return b"".join(strip).translate(_DIGIT_OF_SHADE)


@cache
def _styles() -> list[Style]:
    """The glyph file has a line for each style, of `letter:digits` pairs."""
    lines = Archive(data_path(GLYPHS)).read("styles").decode().splitlines()
    return [[_glyph(*pair.split(":")) for pair in line.split()] for line in lines]


def _glyph(letter: str, text: str) -> Glyph:
    ink = int(text[::-1], 16)
    return Glyph(letter, len(text) // HEIGHT, ink, ink.bit_count() + _LETTER_COST)


def _ink(strip: Strip) -> Ink:
    return int(digits(strip)[::-1] or b"0", 16)


def _fits(ink: Ink, glyphs: list[Glyph]) -> list[tuple[int, int, str]]:
    """The glyphs that gain by standing at the left of the ink: they cover more of it than they add."""
    return [
        (gain, width, letter)
        for letter, width, shape, weight in glyphs
        if (gain := 2 * (ink & shape).bit_count() - weight) > weight >> 2
    ]


def _best_gain(strip: Strip, glyphs: list[Glyph]) -> int:
    ink, best = _ink(strip), [0] * (len(strip) + _WIDEST)
    for x in reversed(range(len(strip))):
        best[x] = max(
            [best[x + 1], *(gain + best[x + width] for gain, width, _ in _fits(ink >> x * _COLUMN, glyphs))]
        )
    return best[0]


def _read(strip: Strip, glyphs: list[Glyph]) -> list[Reading]:
    ink = _ink(strip)
    # best[x] reads the columns from x on; after[x] may also start a little before, under the last letter.
    best: list[Beam] = [[(0, "")]] * (len(strip) + _WIDEST)
    after = best.copy()
    for x in reversed(range(len(strip))):
        longer = [
            (gain + more, letter + rest)
            for gain, width, letter in _fits(ink >> x * _COLUMN, glyphs)
            for more, rest in after[x + width]
            if len(rest) < LONGEST_TILE
        ]
        best[x] = after[x] = _beam(best[x + 1] + longer)
        for overlap in range(1, _MOST_OVERLAP + 1):
            crowding = [(gain - overlap * _OVERLAP_COST, letters) for gain, letters in best[x]]
            after[x + overlap] = _beam(after[x + overlap] + crowding)
    letter = sum(glyph.weight for glyph in glyphs) / len(glyphs)
    return [Reading(letters, (ink.bit_count() - gain) / letter) for gain, letters in best[0]]


def _beam(options: Beam) -> Beam:
    gains: dict[str, int] = {}
    for gain, letters in sorted(options, reverse=True):
        gains.setdefault(letters, gain)
        if len(gains) == _READINGS:
            break
    return [(gain, letters) for letters, gain in gains.items()]
