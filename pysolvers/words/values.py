"""What tiles are worth."""

from collections.abc import Iterable, Iterator
from itertools import repeat
from typing import Literal, NamedTuple

GameName = Literal["scrabble", "wwf"]

BINGO_TILES = 7


class Game(NamedTuple):
    values: bytes
    """Points by character code, so that `bytes.translate` prices a whole word."""
    bingo: int

    def scores(self, words: Iterable[str]) -> Iterator[int]:
        """The sum of each word's tiles. Anything but a letter is worth nothing."""
        return map(sum, map(bytes.translate, map(str.encode, words), repeat(self.values)))


def _values(letters_by_points: dict[int, str]) -> bytes:
    worth = {ord(letter): points for points, letters in letters_by_points.items() for letter in letters}
    return bytes(worth.get(code, 0) for code in range(256))


GAMES: dict[GameName, Game] = {
    "scrabble": Game(
        _values({1: "aeilnorstu", 2: "dg", 3: "bcmp", 4: "fhvwy", 5: "k", 8: "jx", 10: "qz"}), 50
    ),
    "wwf": Game(_values({1: "aeiorst", 2: "dlnu", 3: "ghy", 4: "bcfmpw", 5: "kv", 8: "x", 10: "jqz"}), 35),
}
