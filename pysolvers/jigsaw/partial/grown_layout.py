"""From islands to a layout: the size around the largest, what else fits in it, and what is sure."""

from pysolvers.core.clock import Work
from pysolvers.jigsaw.box import Box
from pysolvers.jigsaw.counting import frame_allows, partners_allow, unmatched
from pysolvers.jigsaw.grid import Grid, Size, area, cropped, piece_count, size_of
from pysolvers.jigsaw.layout import Layout
from pysolvers.jigsaw.partial.certainty import sure_pieces
from pysolvers.jigsaw.partial.chance import measure_chance
from pysolvers.jigsaw.partial.growth import Growth
from pysolvers.jigsaw.partial.island import Island
from pysolvers.jigsaw.partial.pile import Pile
from pysolvers.jigsaw.partial.settling import settle
from pysolvers.jigsaw.partial.slips import with_slips
from pysolvers.jigsaw.poses import as_typed
from pysolvers.jigsaw.rules import Rules, Stated

_MOST_CHANCE_CORNERS = 0.6
"""Islands can grow only if most corners between two pieces have no wrong piece that fits."""
_LARGE_BOX, _LOOSE_IF_TURNED = 1000, 0.6
"""A large box is not grown as typed if this share of its sides face no partner. Turning makes it 3 in 4."""
_CLEAR_GAIN = 1.1
"""Turning always joins a few more pieces by chance, so it must join a tenth more to be believed."""
_NEARLY_ALL = 0.97
"""With this share joined as typed, turning has nothing to add."""


def grown_layout(box: Box, rules: Rules, stated: Stated) -> Work[Layout]:
    """The best layout that islands grow into, with the pieces as given unless turning does better."""
    best, turnings = Layout(box, rules), stated.turnings
    if len(turnings) > 1 and len(box) > _LARGE_BOX:
        loose = (yield from unmatched(box, rules._replace(rotate=False))).total()
        turnings = [True] if loose > _LOOSE_IF_TURNED * len(box.sides) else turnings
    for rotate in turnings:
        layout = yield from _grow(Pile(box, rules._replace(rotate=rotate), stated.sizes))
        if len(layout.sure) > len(best.sure) + 1 or _joined(layout) > _CLEAR_GAIN * _joined(best):
            best = layout
        if _joined(best) >= _NEARLY_ALL * len(box):
            break
    return best


def _grow(pile: Pile) -> Work[Layout]:
    box, rules = pile.box, pile.rules
    chance = yield from measure_chance(box, rules)
    can_grow = chance.poses * chance.typical**2 <= _MOST_CHANCE_CORNERS
    islands = (yield from Growth((yield from pile.sort()), chance).islands()) if can_grow else []
    if not islands:
        return Layout(box, rules)
    main, parts = islands[0], [cropped(island.poses) for island in islands[1:]]
    size = yield from _size_around(main)
    left, top, right, bottom = main.bounds.walled
    grid = main.grid(size if (left or right) and (top or bottom) else None)
    layout = Layout(box, rules, size, grid, size_is_least=not (pile.sizes or all(main.bounds.walled)))
    sure = yield from sure_pieces(layout, grown_from=pile)
    if size == size_of(grid):
        spare: list[Grid] = [[[as_typed(piece)]] for piece, used in enumerate(pile.used) if not used]
        parts = yield from settle(layout, parts + spare)
    layout = layout._replace(sure=sure, islands=[part for part in parts if piece_count(part) > 1])
    return (yield from with_slips(layout.facing_up(pile.sizes)))


def _size_around(island: Island) -> Work[Size | None]:
    """The size of the board, lying as the island does: what its walls show, or the least that would do."""
    bounds, box, rules = island.bounds, island.pile.box, island.pile.rules
    if island.pile.sizes:
        return next(filter(bounds.fits, island.pile.sizes), None)
    if all(bounds.walled) or len(island) == len(box) or (not rules.frame and area(bounds.size) >= len(box)):
        return bounds.size
    for axis in 0, 1:
        if bounds.walled[axis] and bounds.walled[axis + 2]:
            known = bounds.size[axis]
            # More than half lost is too much to guess a size from.
            for other in range(len(box) // known + 1, 2 * len(box) // known + 1):
                size = (other, known) if axis else (known, other)
                is_framed = bounds.fits(size) and frame_allows(box, rules, size)
                if is_framed and (yield from partners_allow(box, rules, size)):
                    return size
    return None


def _joined(layout: Layout) -> int:
    return sum(map(piece_count, [layout.grid, *layout.islands]))
