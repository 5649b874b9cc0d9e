"""The pieces that the person has, and their sides."""

from array import array
from collections.abc import Iterable
from functools import cached_property
from itertools import compress
from operator import not_
from typing import Literal

from pysolvers.jigsaw.poses import Pose, faces_of, sides_of

Side = int
"""A tab is positive, its blank is the same number negated, and 0 is straight. Words are given numbers."""
Sides = tuple[Side, ...]
Direction = Literal["left", "top", "right", "bottom"]

STRAIGHT = 0
DIRECTIONS: tuple[Direction, ...] = ("left", "top", "right", "bottom")
LEFT, TOP, RIGHT, BOTTOM = range(4)
OPPOSITE = (RIGHT, BOTTOM, LEFT, TOP)
MOST_PIECES = 250_000


class Box:
    """The pieces as they were typed, in parallel lists so that whole-box work runs at C speed."""

    def __init__(self) -> None:
        self.names: list[str] = []
        self.lines: list[int] = []
        self.sides = array("q")
        """Left, top, right and bottom of each piece in turn. Packed, a large box stays in the cache."""
        self.words: dict[Side, str] = {}
        self.size: tuple[int, int] | None = None
        """The size written above the pieces, in either order."""
        self.has_header = False
        self.reading = ""
        """A guess about the text that the verdict depends on, as a sentence."""
        self.skipped: list[tuple[int, str]] = []
        """Each line that is no piece, header or size, with its number."""

    def __len__(self) -> int:
        return len(self.names)

    @cached_property
    def faces(self) -> list["array[Side]"]:
        """`faces[direction][pose]` is the side that the pose shows in that direction."""
        return faces_of(self.sides)

    @cached_property
    def straight(self) -> list[int]:
        """How many pieces, as typed, are straight on the left, top, right and bottom."""
        return [self.sides[direction::4].count(STRAIGHT) for direction in range(4)]

    @cached_property
    def straight_pairs(self) -> tuple[int, int]:
        """How many straight sides have another next to them, clockwise; and how many have one opposite."""
        left, top, right, _ = self.faces
        straight = list(map(not_, left))
        return list(compress(top, straight)).count(STRAIGHT), list(compress(right, straight)).count(STRAIGHT)

    def copy(self) -> "Box":
        """The same pieces, with sides that may be changed."""
        box = Box()
        vars(box).update({field: getattr(self, field) for field in vars(box)}, sides=self.sides[:])
        return box

    def reordered(self, order: tuple[int, ...]) -> "Box":
        """The box if each line gives its sides in this order of directions."""
        box, named = self.copy(), " ".join(DIRECTIONS[direction] for direction in order)
        for column, direction in enumerate(order):
            box.sides[direction::4] = self.sides[column::4]
        reading = f'The sides fit only if read as "{named}". A header above the pieces sets the order.'
        box.reading = f"{self.reading} {reading}".lstrip()
        return box

    def lying(self, pose: Pose) -> Sides:
        left, top, right, bottom = self.faces
        return left[pose], top[pose], right[pose], bottom[pose]

    def lay(self, poses: Iterable[Pose]) -> "array[Side]":
        """The four sides of each pose in turn."""
        return sides_of(self._packed, poses)

    @cached_property
    def _packed(self) -> bytes:
        return self.sides.tobytes()

    def typed(self, side: Side) -> int | str:
        """The side as the person wrote it."""
        return self.words.get(side, side)
