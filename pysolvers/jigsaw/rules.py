"""Working the rules out from the pieces, and what counting their sides can prove."""

from collections import Counter
from math import isqrt, sqrt
from typing import NamedTuple

from pysolvers.errors import InputError
from pysolvers.jigsaw.pieces import (
    BOTTOM,
    LEFT,
    MOST_PIECES,
    RIGHT,
    STRAIGHT,
    TOP,
    Box,
    Match,
    Rules,
    Side,
    Size,
)


class Given(NamedTuple):
    """The rules that the person chose. None is a rule to work out."""

    rotate: bool | None = None
    frame: bool | None = None
    match: Match | None = None
    size: Size | None = None

    @property
    def turnings(self) -> list[bool]:
        """The values of `rotate` to try. Pieces stay as given whenever that solves it."""
        return [False] if self.rotate is False else [False, True]


def check_size(size: Size) -> None:
    if min(size) < 1 or size[0] * size[1] > MOST_PIECES:
        limits = f"each at least 1, with at most {MOST_PIECES:,} pieces in all"
        raise InputError(f"The size must be columns and rows, {limits}.", "size")


def likely_rules(box: Box, given: Given) -> Rules:
    """The rules that the sides suggest, before any piece is placed."""
    match = given.match or _likely_match(box)
    frame = _looks_framed(box, match) if given.frame is None else given.frame
    return Rules(bool(given.rotate), frame, match, given.size)


def _likely_match(box: Box) -> Match:
    """Tabs come with about as many blanks, so a stray minus among colours is only a slip."""
    sample = [side for side in box.sides[:4000] if side]
    return "tabs" if 20 * sum(side < 0 for side in sample) >= len(sample) else "colors"


def _looks_framed(box: Box, match: Match) -> bool:
    """Among tabs 0 is always straight. Among colours it may be one more colour, as in TetraVex."""
    if match == "tabs":
        return STRAIGHT in box.sides
    zeros = box.sides.count(STRAIGHT)
    if zeros >= 2 * len(box):
        return True
    left, top, right, _ = box.faces
    straight = [pose for pose, side in enumerate(left) if side == STRAIGHT]
    corners = sum(top[pose] == STRAIGHT for pose in straight)
    opposite = sum(right[pose] == STRAIGHT for pose in straight)
    return zeros >= 2.8 * sqrt(len(box)) and corners + opposite <= 5


def unmatched(box: Box, rules: Rules) -> Counter[Side]:
    """The sides that must go without a partner however the pieces lie."""
    if rules.rotate:
        counts = Counter(box.sides)
        if rules.match == "colors":
            spare = Counter(side for side, count in counts.items() if count % 2)
        else:
            spare = _surplus(counts, counts, -1)
    else:
        facing = [Counter(box.sides[direction::4]) for direction in range(4)]
        spare = sum((_surplus(facing[i], facing[i ^ 2], rules.sign) for i in range(4)), Counter())
    if rules.frame:
        del spare[STRAIGHT]
    return spare


def _surplus(sides: Counter[Side], others: Counter[Side], sign: int) -> Counter[Side]:
    return Counter(
        {side: more for side, count in sides.items() if (more := count - others.get(sign * side, 0)) > 0}
    )


def rectangles(cells: int) -> list[Size]:
    """Every size with so many cells, squarest first, wide before tall."""
    wide = [(cells // rows, rows) for rows in range(isqrt(cells), 0, -1) if cells % rows == 0]
    return list(dict.fromkeys(size for columns, rows in wide for size in ((columns, rows), (rows, columns))))


def straight_sides(box: Box) -> list[int]:
    """How many pieces, as typed, are straight on the left, top, right and bottom."""
    return [box.sides[direction::4].count(STRAIGHT) for direction in (LEFT, TOP, RIGHT, BOTTOM)]


def edges_lacking(straight: list[int], size: Size, rotate: bool) -> int | None:
    """How many more straight sides a frame of this size needs; None if there are too many for it."""
    columns, rows = size
    needed = [rows, columns, rows, columns]
    fits = sum(straight) <= sum(needed) if rotate else all(map(int.__le__, straight, needed))
    return sum(needed) - sum(straight) if fits else None
