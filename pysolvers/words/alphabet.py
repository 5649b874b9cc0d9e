"""A game's tiles: how each is spelled, what it is worth, and how many there are."""

import re
from collections.abc import Iterable, Iterator
from itertools import repeat

Tile = str
"""One character, counted up from `a` in the alphabet's order. A word is then a plain string with a character
a tile, which sorts and searches at C speed. In English a tile is its own letter; in Spanish `d` is CH."""

TILES = "".join(map(chr, range(ord("a"), ord("~") + 1)))
"""Every character that can be a tile. The low five bits number them from 1."""

BLANK = "?"

_ACCENTED_TILES = "ñäöü"


class Alphabet:
    def __init__(self, name: str, listing: str, mere_accents: str = "") -> None:
        """`listing` has each tile's spelling, value and count, in order: `a1x9 b3x2 ch5x1`."""
        self.name = name
        self.kept_accents = "".join(letter for letter in _ACCENTED_TILES if letter not in mere_accents)
        """The letters whose accents are never dropped: each is a tile here, or else it is refused."""
        spellings, values, counts = zip(*re.findall(r"(\D+?)(\d+)x(\d+) ?", listing), strict=True)
        self.tiles = TILES[: len(spellings)]
        self.spellings: dict[Tile, str] = dict(zip(self.tiles, spellings, strict=True))
        self.values: dict[Tile, int] = dict(zip(self.tiles, map(int, values), strict=True))
        self.counts: dict[Tile, int] = dict(zip(self.tiles, map(int, counts), strict=True))
        self.letters = "".join(spelling for spelling in spellings if len(spelling) == 1)
        self.spells_itself = self.letters == self.tiles
        self._points = bytes(self.values.get(chr(code), 0) for code in range(256))
        self._to_text = str.maketrans(self.spellings)
        # A tile of two letters is first turned into a control character, so that it is not translated again.
        self._pairs = {pair: chr(at) for at, pair in enumerate(spellings) if len(pair) == 2}
        self._to_tiles = {ord(self._pairs.get(text, text)): tile for tile, text in self.spellings.items()}

    def tiles_of(self, text: str) -> str:
        """The tiles that spell a text of this alphabet's letters. Spaces and blanks stay as they are."""
        if self.spells_itself:
            return text
        for pair, stand_in in self._pairs.items():
            text = text.replace(pair, stand_in)
        return text.translate(self._to_tiles)

    def spell(self, tiles: str) -> str:
        return tiles if self.spells_itself else tiles.translate(self._to_text)

    def spell_loose(self, tiles: str) -> str:
        """A rack as text that reads back the same: two Spanish Rs are spaced, unlike the RR tile."""
        text = self.spell(tiles)
        return text if self.tiles_of(text) == tiles else " ".join(map(self.spell, tiles))

    def scores(self, words: Iterable[str]) -> Iterator[int]:
        """The sum of each word's tiles. Anything but a tile is worth nothing."""
        return map(sum, map(bytes.translate, map(str.encode, words), repeat(self._points)))
