"""The most that can be assembled from a box that has no solution as it stands."""

from collections.abc import Generator
from typing import NamedTuple

from pysolvers.jigsaw.board import Board, Fill, Stock
from pysolvers.jigsaw.certainty import sure_pieces
from pysolvers.jigsaw.grids import holes, piece_count, placed, size_of, upright
from pysolvers.jigsaw.growth import Growth
from pysolvers.jigsaw.island import Island, Pile
from pysolvers.jigsaw.odds import Odds
from pysolvers.jigsaw.pieces import Box, Grid, Piece, Rules, Size
from pysolvers.jigsaw.race import race
from pysolvers.jigsaw.repairs import Fix, boards_with_one_fix, likely_fixes, without_fixes
from pysolvers.jigsaw.rules import Given, unmatched
from pysolvers.jigsaw.settling import settle
from pysolvers.jigsaw.sizes import area, sizes_with_gaps
from pysolvers.jigsaw.work import Work, for_pauses

_MOST_CHANCE_CORNERS = 0.6
"""Growth needs most corners between two pieces to have no wrong piece that fits."""
_ENOUGH_TO_CALL_UNIQUE = 200
"""With so many different sides and no repeat, none is expected among the lost pieces."""
_MOST_SIZES = 3


class Layout(NamedTuple):
    """Some of the pieces, assembled. Its rules have a size if the pieces or the person gave one."""

    rules: Rules
    grid: Grid
    islands: tuple[Grid, ...] = ()
    sure: frozenset[Piece] = frozenset()
    fixes: tuple[list[Fix], ...] = ()
    size_is_least: bool = False
    """The size is only the smallest that would do."""

    @property
    def pieces(self) -> int:
        return piece_count(self.grid)


def grown(box: Box, rules: Rules, given: Given) -> Work[Layout]:
    """The best layout that islands grow into, with the pieces as given unless turning does better."""
    best = Layout(rules, [])
    for rotate in [True] if given.rotate else given.turnings:
        layout = yield from _grow(box, rules._replace(rotate=rotate))
        joined = [sum(map(piece_count, [each.grid, *each.islands])) for each in (best, layout)]
        if len(layout.sure) > len(best.sure) + 1 or joined[1] > 1.1 * joined[0]:
            best = layout
        if max(joined) >= 0.97 * len(box):
            break
    return best


def _grow(box: Box, rules: Rules) -> Work[Layout]:
    odds = yield from Odds(box, rules).measure()
    if odds.poses * odds.typical**2 > _MOST_CHANCE_CORNERS and len(box) > 30:
        return Layout(rules, [])
    pile = yield from Pile(box, rules).sort()
    islands = yield from Growth(pile, odds).islands()
    if not islands:
        return Layout(rules, [])
    main, others = islands[0], [island.grid() for island in islands[1:]]
    size = yield from _size_around(main, box, rules)
    anchored = size and all(main.bounds.walled[axis] or main.bounds.walled[axis + 2] for axis in (0, 1))
    grid = main.grid(size if anchored else None)
    sure = yield from _sure(grid, pile, odds)
    if size == size_of(grid):
        spare: list[Grid] = [[[4 * piece]] for piece, used in enumerate(pile.used) if not used]
        others = yield from settle(box, rules._replace(size=size), grid, others + spare)
    least = not rules.size and not all(main.bounds.walled)
    layout = Layout(rules._replace(size=size or rules.size), grid, size_is_least=least, sure=sure)
    islands_left = tuple(part for part in others if piece_count(part) > 1)
    return (yield from _finished(layout._replace(islands=islands_left), odds, rules.size))


def _size_around(island: Island, box: Box, rules: Rules) -> Work[Size | None]:
    """The size of the board, lying as the island does: what its walls show, or the least that would do."""
    bounds = island.bounds
    if not rules.size and (all(bounds.walled) or len(island) == len(box)):
        return bounds.size
    if not rules.size and not rules.frame and area(bounds.size) >= len(box):
        return bounds.size
    loose = (yield from unmatched(box, rules)).total()
    sizes = [rules.size] if rules.size else sizes_with_gaps(box, rules, loose)
    ways = [way for size in sizes for way in dict.fromkeys([size, size[::-1]][: 1 + rules.rotate])]
    ways = [way for way in ways if bounds.room(way) is not None]
    spans = any(bounds.walled[axis] and bounds.walled[axis + 2] for axis in (0, 1))
    return ways[0] if len(ways) == 1 or (ways and spans) else None


def with_gaps(box: Box, rules: Rules, given: Given, most_lost: int) -> Generator[Layout | None, None, Layout]:
    """Searches for a place for every piece, allowing for lost ones or one slip. Yields its best so far."""
    best, most = Layout(rules, []), 0
    for rotate in [True] if given.rotate else given.turnings:
        tried = rules._replace(rotate=rotate)
        boards = (yield from boards_with_one_fix(box, tried)) + (yield from _gapped(box, tried, most_lost))
        # With more than a gap or two a full search is hopeless, and the person should not wait for it.
        hopeful = any(board.gaps <= 2 for board in boards) and (rotate or given.rotate is False)
        for fill in race(boards) if hopeful else for_pauses(race(boards), 700):
            if fill is None:
                yield None
            elif fill.pieces > most or fill.is_full:
                best, most = _laid_out(without_fixes(fill, box), given), fill.pieces
                if fill.is_full:
                    return (yield from assessed(box, best))
                yield best
    # A long guess that leads nowhere is worse than no guess.
    return best if 2 * most > len(box) and len(box) <= 150 else Layout(rules, [])


def _gapped(box: Box, rules: Rules, most_lost: int) -> Work[list[Board]]:
    loose = yield from unmatched(box, rules)
    sizes = [
        size for size in sizes_with_gaps(box, rules, loose.total()) if area(size) - len(box) <= most_lost
    ]
    if rules.frame:
        sizes = [size for size in sizes if loose.total() <= 4 * (area(size) - len(box))]
    sizes = [size for size in sizes[:_MOST_SIZES] if area(size) <= min(area(sizes[0]) + 2, 2 * len(box) + 4)]
    if not sizes:
        return []
    stock = yield from Stock(box, rules).sort()
    boards = [Board(stock, size, gaps=area(size) - len(box)) for size in sizes]
    # The sides around a gap are nearly always those that have no partner, which is far less to search.
    likely = [
        board._replace(beside_gaps=frozenset(loose)) for board in boards if rules.frame and len(loose) <= 40
    ]
    return likely + boards


def _laid_out(fill: Fill, given: Given) -> Layout:
    rules = fill.board.stock.rules._replace(size=fill.board.size)
    return Layout(rules, fill.grid(), size_is_least=not given.size and not fill.is_full)


def assessed(box: Box, layout: Layout) -> Work[Layout]:
    """A layout that a search found, with its sure pieces and likely fixes."""
    odds = yield from Odds(box, layout.rules).measure()
    sure = yield from _sure(layout.grid, (yield from Pile(box, layout.rules).sort()), odds)
    return (yield from _finished(layout._replace(sure=sure), odds, layout.rules.size))


def _sure(grid: Grid, pile: Pile, odds: Odds) -> Work[frozenset[Piece]]:
    if odds.repeats or (odds.shapes < _ENOUGH_TO_CALL_UNIQUE and piece_count(grid) < len(pile.box)):
        odds.unseen = max(odds.unseen, 2 / max(odds.shapes, 1))
    return frozenset((yield from sure_pieces(grid, pile, odds)))


def _finished(layout: Layout, odds: Odds, size: Size | None) -> Work[Layout]:
    box, rules, grid = odds.box, layout.rules, layout.grid
    if rules.rotate:
        grid = upright(grid, size)
        if rules.size:
            rules = rules._replace(
                size=size or (rules.size if size_of(grid) == size_of(layout.grid) else rules.size[::-1])
            )
    used = {pose >> 2 for part in (grid, *layout.islands) for _, pose in placed(part)}
    spare = [piece for piece in range(len(box)) if piece not in used]
    fixes = likely_fixes(grid, (yield from holes(box, rules, grid)), spare, odds) if spare else []
    return layout._replace(rules=rules, grid=grid, fixes=tuple(fixes))
