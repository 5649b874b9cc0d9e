"""The ways to explain a box of pieces, and what each costs. A cost of 1 more means about half as likely."""

from collections.abc import Iterator
from itertools import takewhile
from math import inf, log2
from typing import NamedTuple

from pysolvers.core.clock import Work
from pysolvers.jigsaw.box import BOTTOM, LEFT, RIGHT, TOP, Box
from pysolvers.jigsaw.counting import frame_allows, partners_allow, unmatched
from pysolvers.jigsaw.grid import Size, area, both_ways, rectangles
from pysolvers.jigsaw.rules import Rules, Stated

TURNED = 1
"""Just enough that pieces stay as typed whenever that explains as much."""
SLIP = 3
"""For each mistyped side. People slip more often than they lose a piece."""
LOST = 4
"""For each piece that is lost, or left over."""
OBLONG = 6
"""For each doubling of length over width, where nothing tells the size. Thin boards are rare, and easy to
fill by chance: eight cards are likelier 3 x 3 less one than 4 x 2."""
LINE = 13
"""The most for a thin board. A single line is about as likely as three pieces lost."""
STRAIGHT_INSIDE, NO_FRAME = 6, 7
"""For looser rules than the pieces suggest. Both are above a slip, which they would often hide."""
OTHER_ORDER, OTHER_ORDER_TURNED = 2.5, 5
"""For sides typed in another order. As typed that is seldom chance, and beats a slip; turned, it often is."""
IMPOSSIBLE, IMPOSSIBLE_IF_PAIRED = 16, 8
"""For a box that looks complete and has no solution. With enough holes anything fits, so this is said
sooner than that four pieces are lost; or two, if a full frame and a partner for every side say none is."""

_OTHER_ORDERS = [(TOP, LEFT, RIGHT, BOTTOM), (LEFT, RIGHT, TOP, BOTTOM)]
"""Every order that is not one of these or the usual one gives the same layout, turned or mirrored."""
_FEWEST_LOST, _PIECES_PER_LOST, _MOST_LOST = 4, 25, 12
"""Lost pieces to search for: 4, and 1 in 25, up to 12. Each gap multiplies the search; islands do more."""


class Explanation(NamedTuple):
    cost: float
    box: Box
    rules: Rules
    size: Size
    slips: int = 0

    @property
    def lost(self) -> int:
        """Negative if pieces are left over."""
        return area(self.size) - len(self.box)

    @property
    def is_complete(self) -> bool:
        return not self.lost and not self.slips

    def loosens(self, other: "Explanation") -> bool:
        """Whether this only allows more on the same board, and so is worth nothing if the other holds."""
        if self.cost < other.cost or self.rules.rotate < other.rules.rotate:
            return False
        # A longer line with more gaps is the same layout over again.
        return self.size in (other.size, other.size[::-1]) or (1 in self.size and 1 in other.size)


def explain(box: Box, rules: Rules, size: Size, slips: int, stated: Stated) -> Explanation:
    cost: float = TURNED * rules.rotate + SLIP * slips + LOST * abs(area(size) - len(box))
    if not rules.frame and not stated.sizes:
        cost += min(OBLONG * log2(max(size) / min(size)), LINE)
    return Explanation(cost, box, rules, size, slips)


def explanations(box: Box, likely: Rules, stated: Stated, limit: float) -> list[Explanation]:
    """Those that respect what was stated, suit the straight sides and are under the limit, cheapest first."""
    listed = []
    most_lost = min(_FEWEST_LOST + len(box) // _PIECES_PER_LOST, _MOST_LOST)
    most_lost = min(most_lost, area(stated.sizes[0]) - len(box) if stated.sizes else len(box) // 2 + 1)
    for lost in takewhile(lambda lost: LOST * lost < limit, range(most_lost + 1)):
        for rules, size in _boards(len(box) + lost, likely, stated):
            # In a single line, a lost piece leaves the very same trace as a slip, and is the likelier cause.
            may_slip = not lost and (min(size) > 1 or stated.sizes)
            for slips in (0, 1) if may_slip else (0,):
                is_allowed = rules.rotate in stated.turnings or not (lost or slips)
                if is_allowed and frame_allows(box, rules, size, slips):
                    listed.append(explain(box, rules, size, slips, stated))
    listed += (loose for loose in _looser(box, likely, stated) if frame_allows(*loose[1:]))
    return sorted((each for each in listed if each.cost < limit), key=lambda each: each.cost)


def cost_of_impossible(box: Box, likely: Rules, stated: Stated) -> Work[float]:
    """Infinite unless the box looks complete: otherwise something is plainly missing or mistyped."""
    rules = likely._replace(rotate=True)
    sizes = [size for size in rectangles(len(box)) if frame_allows(box, rules, size)]
    if sizes and rules.frame and not (yield from unmatched(box, rules)):
        return IMPOSSIBLE_IF_PAIRED
    if not sizes or any(area(size) != len(box) for size in stated.sizes):
        return inf
    return IMPOSSIBLE if rules.frame or (yield from partners_allow(box, rules, sizes[0])) else inf


def _looser(box: Box, likely: Rules, stated: Stated) -> Iterator[Explanation]:
    """A complete puzzle under other rules or in another order of sides, where the person left those open."""
    changes = []
    if stated.frame is None and any(box.straight):
        changes.append((likely._replace(frame=True, straight_inside=True), STRAIGHT_INSIDE * likely.frame))
    if stated.frame is None and likely.frame and likely.match == "colors":
        changes.append((likely._replace(frame=False), NO_FRAME))
    for changed, cost in changes:
        for rules, size in _boards(len(box), changed, stated):
            # Turned, and with no frame, nearly any few colours fit somehow.
            if rules.frame or not rules.rotate:
                plain = explain(box, rules, size, 0, stated)
                yield plain._replace(cost=plain.cost + cost)
    for other in () if box.has_header else map(box.reordered, _OTHER_ORDERS):
        for rules, size in _boards(len(box), likely, stated):
            plain = explain(other, rules, size, 0, stated)
            yield plain._replace(cost=plain.cost + (OTHER_ORDER_TURNED if rules.rotate else OTHER_ORDER))


def _boards(cells: int, rules: Rules, stated: Stated) -> Iterator[tuple[Rules, Size]]:
    """Each turning, as typed first, with each size of so many cells."""
    sizes = [size for size in stated.sizes if area(size) == cells] if stated.sizes else rectangles(cells)
    if not rules.frame and not stated.sizes:
        # Almost any box makes a single line, so that is tried only if no other board has the area.
        sizes = [size for size in sizes if min(size) > 1] or sizes
    as_typed, turning = rules._replace(rotate=False), rules._replace(rotate=True)
    yield from ((as_typed, way) for size in sizes for way in ([size] if stated.sizes else both_ways(size)))
    if stated.rotate is not False:
        yield from ((turning, size) for size in (sizes[:1] if stated.sizes else sizes))
