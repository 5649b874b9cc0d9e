"""The tile games, and the tiles of each."""

from functools import cache
from typing import Literal, NamedTuple

from pysolvers.words.alphabet import Alphabet

GameName = Literal["scrabble", "wwf"]

RACK_TILES = 7
"""A rack in a real game. Playing all seven earns the bingo."""

_BINGO: dict[GameName, int] = {"scrabble": 50, "wwf": 35}

_TILES: dict[GameName, str] = {
    "scrabble": "a1x9 b3x2 c3x2 d2x4 e1x12 f4x2 g2x3 h4x2 i1x9 j8x1 k5x1 l1x4 m3x2 n1x6 o1x8 p3x2 q10x1 "
    "r1x6 s1x4 t1x6 u1x4 v4x2 w4x2 x8x1 y4x2 z10x1",
    "wwf": "a1x9 b4x2 c4x2 d2x5 e1x13 f4x2 g3x3 h3x4 i1x8 j10x1 k5x1 l2x4 m4x2 n2x5 o1x8 p4x2 q10x1 "
    "r1x6 s1x5 t1x7 u2x4 v5x2 w4x2 x8x1 y3x2 z10x1",
}


class Game(NamedTuple):
    alphabet: Alphabet
    bingo: int


@cache
def game_of(name: GameName = "scrabble") -> Game:
    return Game(Alphabet(_TILES[name]), _BINGO[name])


ENGLISH = game_of().alphabet
