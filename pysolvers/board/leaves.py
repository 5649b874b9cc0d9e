"""What the tiles that a move leaves on the rack are worth, in points on later turns."""

import struct
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from pysolvers.core.files import LEAVES, data_path
from pysolvers.words.alphabet import BLANK, Alphabet, Tile
from pysolvers.words.archive import Archive, pack
from pysolvers.words.games import Game, GameName

PARTS = 8
"""Every value is a whole number of eighths of a point. Floats add those exactly, so equal moves tie."""

Worths = dict[str, float]
"""The worth of every leave of one rack. A leave's tiles are in order, so that it has one spelling."""

VOWELS = "aeiouäöü"


class Model(NamedTuple):
    """A leave is worth the sum of its tiles' values and of its pairs' values."""

    singles: dict[Tile, float]
    pairs: dict[Tile, dict[Tile, float]]

    def worths(self, rack: str) -> Worths:
        """Each tile doubles the list of leaves: those without it, and the same with it."""
        leaves, worths = [""], [0.0]
        tiles = sorted(rack)
        for count, tile in enumerate(tiles):
            gains = [self.singles[tile]]
            for pair in map(self.pairs[tile].__getitem__, tiles[:count]):
                gains += [gain + pair for gain in gains]
            leaves += [leave + tile for leave in leaves]
            worths += [worth + gain for worth, gain in zip(worths, gains, strict=True)]
        return dict(zip(leaves, worths, strict=True))


def leaves_of(rack: str) -> list[str]:
    """Every choice of the rack's tiles.

    >>> leaves_of("ba")
    ['', 'a', 'b', 'ab']
    """
    leaves = [""]
    for tile in sorted(rack):
        leaves += [leave + tile for leave in leaves]
    return leaves


def without(tiles: str, taken: str) -> str:
    """The tiles that are left when some are taken away, as far as they are there.

    >>> without("aabc", "acz")
    'ab'
    """
    for tile in taken:
        tiles = tiles.replace(tile, "", 1)
    return tiles


def is_vowel(tile: Tile, alphabet: Alphabet) -> bool:
    return tile != BLANK and alphabet.spellings[tile] in VOWELS


@cache
def model_of(game: Game) -> Model:
    """In English, the model that tools/data/leaves.py fitted to the game."""
    if not game.language.startswith("en"):
        return rule_of_thumb(game.alphabet)
    tiles, packed = BLANK + game.alphabet.tiles, Archive(data_path(LEAVES)).read(game.name)
    singles, *pairs = (
        {tile: parts / PARTS for tile, parts in zip(tiles, row, strict=True)}
        for row in struct.iter_unpack(f"<{len(tiles)}h", packed)
    )
    return Model(singles, dict(zip(tiles, pairs, strict=True)))


def pack_models(models: Mapping[GameName, Model]) -> bytes:
    """The contents of the file: for each game, a row of singles and then a row for each tile's pairs."""

    def packed(model: Model) -> bytes:
        parts = [
            round(value * PARTS) for row in (model.singles, *model.pairs.values()) for value in row.values()
        ]
        return struct.pack(f"<{len(parts)}h", *parts)

    return pack({name: packed(model) for name, model in models.items()})


def rule_of_thumb(alphabet: Alphabet) -> Model:
    """Keep a blank, an S and cheap tiles, no tile twice, and as many vowels as consonants."""

    def single(tile: Tile) -> float:
        if tile == BLANK:
            return 24
        return 7 if alphabet.spellings[tile] == "s" else 1 - alphabet.values[tile] / 2

    def pair(one: Tile, other: Tile) -> float:
        if BLANK in (one, other):
            return -6 if one == other else 0
        if one == other:
            return -5
        vowels = is_vowel(one, alphabet) + is_vowel(other, alphabet)
        return (-1, 1.5, -2)[vowels]

    tiles = BLANK + alphabet.tiles
    return Model({it: single(it) for it in tiles}, {it: {to: pair(it, to) for to in tiles} for it in tiles})
