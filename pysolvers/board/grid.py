"""A board, laid out so that a word is always a slice of one string, whichever way it runs.

The string holds every row and then every column, with a wall before and after each. So each square is in
it twice, and code that finds words across finds those down too.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from pysolvers.words.alphabet import Alphabet
from pysolvers.words.table import OPEN

WALL = "#"
RUN = re.compile(f"[^{OPEN}{WALL}]+")
"""Tiles side by side."""

Direction = Literal["across", "down"]

Square = int
"""A position in the string, so a square of the board and a direction."""


class Layout:
    """An empty board: its size and its premiums."""

    def __init__(self, premiums: Sequence[str]) -> None:
        self.premiums, self.size = premiums, len(premiums)
        marks = both_ways(premiums)
        self.letter_times = [{"d": 2, "t": 3}.get(mark, 1) for mark in marks]
        self.word_times = [{"D": 2, "T": 3}.get(mark, 1) for mark in marks]
        self.first_down: Square = self.square(0, 0, "down")
        self.turned: list[Square] = [0] * len(marks)
        """The same square in the other direction."""
        for row in range(self.size):
            for column in range(self.size):
                across, down = self.square(row, column), self.square(row, column, "down")
                self.turned[across], self.turned[down] = down, across
        self.centre = self.square(self.size // 2, self.size // 2)

    def square(self, row: int, column: int, direction: Direction = "across") -> Square:
        line, place = (row, column) if direction == "across" else (self.size + column, row)
        return 1 + line * (self.size + 1) + place

    def row_and_column(self, square: Square) -> tuple[int, int]:
        return divmod(min(square, self.turned[square]) - 1, self.size + 1)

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
    """What the tile on each square is worth. Only a blank, or no tile, is worth 0."""

    def run_through(self, square: Square) -> tuple[Square, Square]:
        """Where the run would start and end if the square had a tile."""
        tiles, start, end = self.tiles, square, square + 1
        while tiles[start - 1] > OPEN:
            start -= 1
        while tiles[end] > OPEN:
            end += 1
        return start, end

    def with_tiles(self, placed: Iterable[tuple[Square, str, int]]) -> "Board":
        """The board after each square is given a tile that is worth so many points."""
        tiles, points = bytearray(self.tiles, "ascii"), bytearray(self.points)
        for square, tile, value in placed:
            turned = self.layout.turned[square]
            tiles[square] = tiles[turned] = ord(tile)
            points[square] = points[turned] = value
        return Board(self.layout, tiles.decode(), bytes(points))


def board_of(
    layout: Layout, rows: Sequence[str], blanks: Iterable[tuple[int, int]], alphabet: Alphabet
) -> Board:
    """The board with these rows of tiles, and blanks at these rows and columns."""
    tiles = both_ways(rows)
    points = bytearray(tiles.encode().translate(_point_table(alphabet)))
    for row, column in blanks:
        points[layout.square(row, column)] = points[layout.square(row, column, "down")] = 0
    return Board(layout, tiles, bytes(points))


@lru_cache
def _point_table(alphabet: Alphabet) -> bytes:
    return bytes(alphabet.values.get(chr(code), 0) for code in range(256))
