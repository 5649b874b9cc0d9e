"""A board, laid out so that a word is always a slice of one string, whichever way it runs.

The string holds every row and then every column, with a wall before and after each. So each square is in
it twice, and code that finds words across finds those down too.
"""

import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import product
from typing import Literal, NamedTuple

from pysolvers.words.alphabet import Alphabet, Tile
from pysolvers.words.table import OPEN

WALL = "#"
"""It sorts before OPEN, and every tile after, so `> OPEN` asks whether a square has a tile."""

_RUN = re.compile(f"[^{OPEN}{WALL}]+")

Direction = Literal["across", "down"]

Square = int
"""A position in the string, so a square of the board and a direction."""

Stretch = tuple[Square, Square]
"""Squares in a line: the first, and the one after the last."""


class Layout:
    """An empty board: its size and its premiums."""

    def __init__(self, premiums: tuple[str, ...]) -> None:
        self.premiums, self.size = premiums, len(premiums)
        marks = both_ways(premiums)
        self.letter_times = [{"d": 2, "t": 3}.get(mark, 1) for mark in marks]
        self.word_times = [{"D": 2, "T": 3}.get(mark, 1) for mark in marks]
        self.centre = self.square(self.size // 2, self.size // 2)
        self.first_down = self.square(0, 0, "down")
        self.turned: dict[Square, Square] = {}
        """The same square in the other direction. Walls are not in it."""
        self.row_and_column: dict[Square, tuple[int, int]] = {}
        for row, column in product(range(self.size), repeat=2):
            across, down = self.square(row, column), self.square(row, column, "down")
            self.turned[across], self.turned[down] = down, across
            self.row_and_column[across] = self.row_and_column[down] = row, column

    def square(self, row: int, column: int, direction: Direction = "across") -> Square:
        line, place = (row, column) if direction == "across" else (self.size + column, row)
        return 1 + line * (self.size + 1) + place

    def direction(self, square: Square) -> Direction:
        return "across" if square < self.first_down else "down"


layout_of = lru_cache(maxsize=8)(Layout)


def both_ways(rows: Sequence[str]) -> str:
    """The rows and then the columns, between walls.

    >>> both_ways(["at", "s."])
    '#at#s.#as#t.#'
    """
    flat, size = "".join(rows), len(rows)
    return WALL.join(["", *rows, *[flat[column::size] for column in range(size)], ""])


class Board(NamedTuple):
    layout: Layout
    tiles: str
    """What is on each square: a tile, OPEN or WALL. A blank is the tile that it stands for."""
    points: bytes
    """What the tile on each square is worth."""
    blanks: tuple[Square, ...]
    """The squares, across, that hold blanks."""

    def runs(self) -> list[Stretch]:
        """Every run. A tile with none beside it in one direction is a run of one."""
        return list(map(re.Match.span, _RUN.finditer(self.tiles)))

    def empty(self, start: Square, end: Square) -> list[Square]:
        tiles = self.tiles
        return [square for square in range(start, end) if tiles[square] == OPEN]

    def with_word(self, word: str, start: Square, blanks: Iterable[int], values: dict[Tile, int]) -> "Board":
        """The board after a move, which has blanks at these places in its word."""
        tiles, points, turned = bytearray(self.tiles, "ascii"), bytearray(self.points), self.layout.turned
        blanked = [start + place for place in blanks]
        for square in self.empty(start, start + len(word)):
            tile = word[square - start]
            tiles[square] = tiles[turned[square]] = ord(tile)
            points[square] = points[turned[square]] = 0 if square in blanked else values[tile]
        across = [min(square, turned[square]) for square in blanked]
        return Board(self.layout, tiles.decode(), bytes(points), (*self.blanks, *across))


def board_of(layout: Layout, rows: Sequence[str], blanks: Iterable[Square], alphabet: Alphabet) -> Board:
    """The board with these rows of tiles, and blanks on these squares across."""
    tiles, blanks = both_ways(rows), tuple(blanks)
    points = bytearray(tiles.encode().translate(_point_table(alphabet)))
    for square in blanks:
        points[square] = points[layout.turned[square]] = 0
    return Board(layout, tiles, bytes(points), blanks)


@cache
def _point_table(alphabet: Alphabet) -> bytes:
    return bytes(alphabet.values.get(chr(code), 0) for code in range(256))
