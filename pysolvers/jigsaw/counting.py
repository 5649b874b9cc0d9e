"""What counting the sides proves, before any piece is placed."""

from collections import Counter

from pysolvers.core.clock import Work
from pysolvers.jigsaw.box import OPPOSITE, Box, Side
from pysolvers.jigsaw.grid import Size, area
from pysolvers.jigsaw.rules import Rules
from pysolvers.jigsaw.work import batches, shared


@shared
def side_counts(box: Box, groups: int) -> Work[list[Counter[Side]]]:
    """How often each side occurs: in one group, or in four by the direction that it was typed in."""
    counts: list[Counter[Side]] = [Counter() for _ in range(groups)]
    for sides in batches(box.sides, 16384):
        for group, counter in enumerate(counts):
            counter.update(sides[group::groups])
        yield
    return counts


@shared
def unmatched(box: Box, rules: Rules) -> Work[Counter[Side]]:
    """The sides that must go without a partner however the pieces lie."""
    facing = yield from side_counts(box, 1 if rules.rotate else 4)
    loose: Counter[Side] = Counter()
    sign, pairs_with_itself = rules.sign, rules.rotate and rules.match == "colors"
    for direction, counts in enumerate(facing):
        opposite = facing[OPPOSITE[direction] % len(facing)]
        for sides in batches(list(counts), 4096):
            for side in sides:
                more = counts[side] % 2 if pairs_with_itself else counts[side] - opposite.get(sign * side, 0)
                if more > 0 and not rules.is_edge(side):
                    loose[side] += more
            yield
    return loose


def frame_allows(box: Box, rules: Rules, size: Size, slips: int = 0) -> bool:
    """Whether the straight sides suit a board, with some mistyped and its other places' pieces lost."""
    if not rules.frame:
        return True
    columns, rows = size
    short = [needed - had for needed, had in zip((rows, columns, rows, columns), box.straight, strict=True)]
    short = [sum(short)] if rules.rotate else short
    lacking, surplus = sum(n for n in short if n > 0), -sum(n for n in short if n < 0)
    if rules.straight_inside:
        return not lacking and surplus > 0 and surplus % 2 == 0
    if not (lost := area(size) - len(box)):
        return lacking + surplus <= slips
    if surplus or min(size) == 1:
        return not surplus and lacking <= 2 * lost + 2
    corners, opposite = box.straight_pairs
    return not opposite and 0 <= 4 - corners <= lost and lacking <= lost + 4 - corners


def partners_allow(box: Box, rules: Rules, size: Size, slips: int = 0) -> Work[bool]:
    """Whether the outside, the lost pieces and the slips can account for every side without a partner."""
    loose, outside = (yield from unmatched(box, rules)).total(), 2 * sum(size)
    if rules.straight_inside:
        return not loose
    excused = 4 * (area(size) - len(box)) + 2 * slips
    return loose + abs(outside - sum(box.straight)) <= excused if rules.frame else loose <= outside + excused
