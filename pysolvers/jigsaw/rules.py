"""Working the rules out from the pieces, and what counting their sides can prove."""

import re
from collections import Counter
from math import sqrt
from typing import NamedTuple

from pysolvers.core.clock import Work
from pysolvers.core.errors import InputError, quoted
from pysolvers.jigsaw.pieces import (
    MOST_PIECES,
    STRAIGHT,
    Box,
    Match,
    Rules,
    Side,
    Size,
)
from pysolvers.jigsaw.work import batches


class Given(NamedTuple):
    """The rules that the person chose. None is a rule to work out."""

    rotate: bool | None = None
    frame: bool | None = None
    match: Match | None = None
    size: Size | None = None

    @property
    def turnings(self) -> list[bool]:
        """The values of `rotate` to try. Pieces stay as given whenever that solves it."""
        return [False, True] if self.rotate is None else [self.rotate]


def read_size(size: Size | str) -> Size:
    """Columns and rows, from two numbers or from text.

    >>> read_size("4 × 3")
    (4, 3)
    """
    if isinstance(size, str):
        typed = re.fullmatch(r"\s*(\d{1,9})\s*(?:[x×*, ]|by)\s*(\d{1,9})\s*", size.lower())
        if not typed:
            raise InputError(f"{quoted(size)} is not a size. Give columns and rows, as in 4x3.", "size")
        size = int(typed[1]), int(typed[2])
    if min(size) < 1 or size[0] * size[1] > MOST_PIECES:
        limits = f"each at least 1, with at most {MOST_PIECES:,} pieces in all"
        raise InputError(f"The size must be columns and rows, {limits}.", "size")
    return size[0], size[1]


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
    if match == "tabs" or not box.straight:
        return box.straight > 0
    left, top, right, _ = box.faces
    straight = [pose for pose, side in enumerate(left) if side == STRAIGHT]
    corners = sum(top[pose] == STRAIGHT for pose in straight)
    opposite = sum(right[pose] == STRAIGHT for pose in straight)
    is_strip = opposite >= 2 * len(box) and corners <= 4
    return is_strip or (box.straight >= 2.8 * sqrt(len(box)) and corners + opposite <= 5)


def unmatched(box: Box, rules: Rules) -> Work[Counter[Side]]:
    """The sides that must go without a partner however the pieces lie."""
    facing: list[Counter[Side]] = [Counter() for _ in range(1 if rules.rotate else 4)]
    for sides in batches(box.sides, 16384):
        for direction, counts in enumerate(facing):
            counts.update(sides[direction :: len(facing)])
        yield
    loose: Counter[Side] = Counter()
    sign, pairs_with_itself = rules.sign, rules.rotate and rules.match == "colors"
    for direction, counts in enumerate(facing):
        opposite = facing[(direction ^ 2) % len(facing)]
        for sides in batches(list(counts), 4096):
            for side in sides:
                more = counts[side] % 2 if pairs_with_itself else counts[side] - opposite.get(sign * side, 0)
                if more > 0 and not rules.is_edge(side):
                    loose[side] += more
            yield
    return loose
