"""Which sides fit: the rules that the person stated, and those that the pieces suggest."""

from collections.abc import Iterable
from math import sqrt
from operator import neg
from typing import Literal, NamedTuple

from pysolvers.jigsaw.box import STRAIGHT, Box, Side
from pysolvers.jigsaw.grid import Size, both_ways

Match = Literal["tabs", "colors"]

_SIDES_SAMPLED = 4000
"""Enough to tell tabs from colours, without reading a large box."""
_LEAST_BLANKS = 1 / 20
"""Tabs come with about as many blanks, so fewer negative sides than this are slips among colours."""
_LEAST_FRAME = 2.8
"""A frame around n pieces has at least 4√n straight sides. Times √n, this allows for losing a third."""
_MOST_STRAIGHT_PAIRS = 7
"""A frame has four, in its corners, and one side mistyped as 0 can make three more."""


class Rules(NamedTuple):
    rotate: bool
    frame: bool
    match: Match
    straight_inside: bool = False
    """Two straight sides may also meet inside the frame, as class exercises allow."""

    @property
    def sign(self) -> int:
        """A side fits `sign * side`."""
        return -1 if self.match == "tabs" else 1

    def partners(self, sides: Iterable[Side]) -> list[Side]:
        return list(map(neg, sides) if self.match == "tabs" else sides)

    def ways(self, size: Size) -> list[Size]:
        """The ways that a board can lie."""
        return both_ways(size) if self.rotate else [size]

    def is_edge(self, side: Side) -> bool:
        """Whether the side belongs on the outside. Without a frame, 0 is a side like any other."""
        return self.frame and side == STRAIGHT


class Stated(NamedTuple):
    """What the person said, which is never overridden. None, or no sizes, is for the solver to work out."""

    rotate: bool | None = None
    frame: bool | None = None
    match: Match | None = None
    sizes: tuple[Size, ...] = ()
    """One size, or both ways round of a size that was written above the pieces."""

    @property
    def turnings(self) -> list[bool]:
        """The values of `rotate` to try."""
        return [False, True] if self.rotate is None else [self.rotate]


def likely_rules(box: Box, stated: Stated) -> Rules:
    """The rules that the sides suggest, before any piece is placed."""
    sample = box.sides[:_SIDES_SAMPLED].tolist()
    blanks = len([side for side in sample if side < 0])
    has_blanks = blanks >= _LEAST_BLANKS * (len(sample) - sample.count(STRAIGHT))
    match = stated.match or ("tabs" if has_blanks else "colors")
    frame = _looks_framed(box, match) if stated.frame is None else stated.frame
    return Rules(bool(stated.rotate), frame, match)


def _looks_framed(box: Box, match: Match) -> bool:
    """Among tabs 0 is straight, unless a lone one is a slip. Among colours it may be one more colour."""
    if match == "tabs" or sum(box.straight) < 2:
        return sum(box.straight) >= 2
    corners, opposite = box.straight_pairs
    is_line = opposite >= 2 * len(box) and corners <= 4
    is_enough = sum(box.straight) >= _LEAST_FRAME * sqrt(len(box))
    return is_line or (is_enough and corners + opposite <= _MOST_STRAIGHT_PAIRS)
