"""From islands to a layout: the size around the largest, what else fits in it, and what is sure."""

from pysolvers.core.clock import Work
from pysolvers.jigsaw.certainty import sure_pieces
from pysolvers.jigsaw.grids import piece_count, placed, size_of
from pysolvers.jigsaw.growth import Growth
from pysolvers.jigsaw.layout import Layout
from pysolvers.jigsaw.odds import Odds
from pysolvers.jigsaw.pieces import Box, Grid, Rules, Size
from pysolvers.jigsaw.repairs import likely_fixes
from pysolvers.jigsaw.rules import Given, unmatched
from pysolvers.jigsaw.settling import settle
from pysolvers.jigsaw.sizes import area, sizes_with_gaps
from pysolvers.jigsaw.table import Island, Pile

_SMALL = 1000
_MOST_CHANCE_CORNERS = 0.6
"""Islands can grow only if most corners between two pieces have no wrong piece that fits."""


def grown(box: Box, rules: Rules, given: Given) -> Work[Layout]:
    """The best layout that islands grow into, with the pieces as given unless turning does better."""
    best = Layout(rules, [])
    # As typed, the sides of turned pieces mostly face no partner, so only a small box need try both ways.
    turnings = given.turnings
    if len(turnings) > 1 and len(box) > _SMALL:
        loose = (yield from unmatched(box, rules._replace(rotate=False))).total()
        turnings = [True] if loose > 0.6 * len(box.sides) else turnings
    for rotate in turnings:
        layout = yield from _grow(box, rules._replace(rotate=rotate))
        if len(layout.sure) > len(best.sure) + 1 or _joined(layout) > 1.1 * _joined(best):
            best = layout
        if _joined(best) >= 0.97 * len(box):
            break
    return best


def assessed(box: Box, layout: Layout) -> Work[Layout]:
    """A layout that a search found, with its sure pieces and likely fixes."""
    odds = yield from Odds(box, layout.rules).measure()
    sure = yield from sure_pieces(layout.grid, (yield from Pile(box, layout.rules).sort()), odds)
    return (yield from _with_fixes(layout._replace(sure=sure), odds))


def _grow(box: Box, rules: Rules) -> Work[Layout]:
    odds = yield from Odds(box, rules).measure()
    if odds.poses * odds.typical**2 > _MOST_CHANCE_CORNERS:
        return Layout(rules, [])
    pile = yield from Pile(box, rules).sort()
    islands = yield from Growth(pile, odds).islands()
    if not islands:
        return Layout(rules, [])
    main, parts = islands[0], [island.outline() for island in islands[1:]]
    size = yield from _size_around(main, box, rules)
    left, top, right, bottom = main.bounds.walled
    grid = main.grid(size if (left or right) and (top or bottom) else None)
    sure = yield from sure_pieces(grid, pile, odds, is_joined=True)
    if size == size_of(grid):
        spare: list[Grid] = [[[4 * piece]] for piece, used in enumerate(pile.used) if not used]
        parts = yield from settle(box, rules._replace(size=size), grid, parts + spare)
    parts = [part for part in parts if piece_count(part) > 1]
    is_least = not rules.size and not all(main.bounds.walled)
    layout = Layout(rules._replace(size=size), grid, sure, parts, size_is_least=is_least)
    return (yield from _with_fixes(layout.facing_up(rules.size or box.size), odds))


def _size_around(island: Island, box: Box, rules: Rules) -> Work[Size | None]:
    """The size of the board, lying as the island does: what its walls show, or the least that would do."""
    bounds = island.bounds
    if rules.size:
        sizes = [rules.size]
    elif all(bounds.walled) or len(island) == len(box) or (not rules.frame and area(bounds.size) >= len(box)):
        return bounds.size
    elif any(bounds.walled[axis] and bounds.walled[axis + 2] for axis in (0, 1)):
        sizes = sizes_with_gaps(box, rules, (yield from unmatched(box, rules)).total())
    else:
        return None
    return next((way for size in sizes for way in rules.ways(size) if bounds.fits(way)), None)


def _with_fixes(layout: Layout, odds: Odds) -> Work[Layout]:
    used = {pose >> 2 for part in (layout.grid, *layout.islands) for _, pose in placed(part)}
    spare = [piece for piece in range(len(odds.box)) if piece not in used]
    return layout._replace(fixes=(yield from likely_fixes(layout.grid, spare, odds, layout.rules)))


def _joined(layout: Layout) -> int:
    return sum(map(piece_count, [layout.grid, *layout.islands]))
