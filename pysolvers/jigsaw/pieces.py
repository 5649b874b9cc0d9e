"""The vocabulary: sides, pieces, the ways that they lie, and the rules that say which fit."""

from array import array
from collections.abc import Iterable
from functools import cached_property
from operator import neg
from typing import Literal, NamedTuple

Side = int
"""A tab is positive, its blank is the same number negated, and 0 is straight. Words are given numbers."""
Sides = tuple[Side, ...]
Piece = int
"""A piece's position in the box."""
Pose = int
"""A piece lying one way: 4 * piece + the typed side that is now on its left. A pose is thus also the
position of its left side in the list of all sides, and `pose >> 2` is its piece."""
Cell = tuple[int, int]
"""Row, column."""
Size = tuple[int, int]
"""Columns, rows."""
Grid = list[list[Pose | None]]
Match = Literal["tabs", "colors"]
Direction = Literal["left", "top", "right", "bottom"]

STRAIGHT = 0
DIRECTIONS: tuple[Direction, ...] = ("left", "top", "right", "bottom")
LEFT, TOP, RIGHT, BOTTOM = range(4)
"""`direction ^ 2` is the opposite one."""
MOST_PIECES = 250_000


class Box:
    """The pieces as they were typed, in parallel lists so that whole-box work runs at C speed."""

    def __init__(self) -> None:
        self.names: list[str] = []
        self.lines: list[int] = []
        self.sides = array("q")
        """Left, top, right and bottom of each piece in turn. Packed, a large box stays in the cache."""
        self.words: dict[Side, str] = {}
        self.size: Size | None = None
        """The size written above the pieces: a hint, in either order."""

    def __len__(self) -> int:
        return len(self.names)

    @cached_property
    def faces(self) -> list["array[Side]"]:
        """`faces[direction][pose]` is the side that the pose shows in that direction."""
        faces = [self.sides]
        for _ in range(3):
            face = faces[-1][1:] + faces[-1][:1]
            face[3::4] = faces[-1][0::4]
            faces.append(face)
        return faces

    @cached_property
    def straight(self) -> int:
        """How many sides are straight."""
        return self.sides.count(STRAIGHT)

    def lying(self, pose: Pose) -> Sides:
        left, top, right, bottom = self.faces
        return left[pose], top[pose], right[pose], bottom[pose]

    def lay(self, poses: Iterable[Pose]) -> "array[Side]":
        """The four sides of each pose in turn. A piece is fetched whole: each fetch misses the cache."""
        raw = self._bytes
        parts = [
            raw[8 * pose : 8 * (pose | 3) + 8] + raw[8 * (pose & ~3) : 8 * pose]
            if pose & 3
            else raw[8 * pose : 8 * pose + 32]
            for pose in poses
        ]
        return array("q", b"".join(parts))

    @cached_property
    def _bytes(self) -> bytes:
        return self.sides.tobytes()

    def poses(self, rotate: bool) -> range:
        return range(0, len(self.sides), 1 if rotate else 4)

    def typed(self, side: Side) -> int | str:
        """The side as the person wrote it."""
        return self.words.get(side, side)


class Rules(NamedTuple):
    rotate: bool
    frame: bool
    match: Match
    size: Size | None = None

    @property
    def sign(self) -> int:
        """A side fits `sign * side`."""
        return -1 if self.match == "tabs" else 1

    def partners(self, sides: Iterable[Side]) -> list[Side]:
        return list(map(neg, sides) if self.match == "tabs" else sides)

    def ways(self, size: Size) -> list[Size]:
        """The ways that a board can lie."""
        return list(dict.fromkeys([size, size[::-1]])) if self.rotate else [size]

    def is_edge(self, side: Side) -> bool:
        """Whether the side belongs on the outside. Without a frame, 0 is a side like any other."""
        return self.frame and side == STRAIGHT


def side_of(pose: Pose, direction: int) -> int:
    """The position, in the list of all sides, of the side that a pose shows in a direction."""
    return pose & ~3 | (pose + direction) & 3


def around(cell: Cell) -> tuple[Cell, Cell, Cell, Cell]:
    """The cells to the left, above, to the right and below."""
    row, column = cell
    return (row, column - 1), (row - 1, column), (row, column + 1), (row + 1, column)
