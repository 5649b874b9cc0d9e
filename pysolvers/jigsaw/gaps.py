"""Searching for a place for every piece when a few are lost, or one side is mistyped."""

from collections.abc import Generator

from pysolvers.core.clock import Work
from pysolvers.jigsaw.board import Board, Stock
from pysolvers.jigsaw.islands import assessed
from pysolvers.jigsaw.layout import Layout
from pysolvers.jigsaw.pieces import Box, Rules
from pysolvers.jigsaw.race import race
from pysolvers.jigsaw.repairs import boards_with_one_fix, without_fixes
from pysolvers.jigsaw.rules import Given, unmatched
from pysolvers.jigsaw.sizes import area, sizes_with_gaps
from pysolvers.jigsaw.work import for_pauses

_FEW_GAPS = 2
"""With more, a search may never end, so it gets a short try and not all the time there is."""
_SHORT_TRY = 700
_MOST_GAPS = 12
_MOST_SIZES = 3
_MOST_LOOSE_SHAPES = 40
_SMALL = 150


def with_gaps(
    box: Box, rules: Rules, given: Given, most_lost: int, best: Layout
) -> Generator[Layout | None, None, Layout]:
    """A layout of every piece; failing that, the better of the best so far and the furthest attempt."""
    most = len(box) if best.sure else best.pieces
    furthest = best
    # Where islands grew well, a search with many gaps could only add garbage.
    if 3 * best.pieces > 2 * len(box) or len(best.islands) > 1:
        most_lost = min(most_lost, _FEW_GAPS)
    for rotate in given.turnings:
        tried = rules._replace(rotate=rotate)
        boards = (yield from boards_with_one_fix(box, tried)) + (yield from _boards(box, tried, most_lost))
        search = race(boards)
        patient = rotate == given.turnings[-1] and any(board.gaps <= _FEW_GAPS for board in boards)
        for fill in search if patient else for_pauses(search, _SHORT_TRY):
            if fill and fill.is_full:
                layout = Layout.of(without_fixes(fill, box)).facing_up(given.size or box.size)
                return (yield from assessed(box, layout._replace(size_is_least=not given.size)))
            # A long guess that leads nowhere is worse than no guess, so only a small box gets one.
            if fill and fill.pieces > max(most, len(box) // 2) and len(box) <= _SMALL:
                most = fill.pieces
                furthest = Layout.of(without_fixes(fill, box))._replace(size_is_least=not given.size)
                yield furthest
            yield None
    return furthest


def _boards(box: Box, rules: Rules, most_lost: int) -> Work[list[Board]]:
    loose = yield from unmatched(box, rules)
    most_lost = min(most_lost, 4 + len(box) // 25, _MOST_GAPS)
    least_lost = loose.total() / 4 if rules.frame else 0
    sizes = [
        s for s in sizes_with_gaps(box, rules, loose.total()) if least_lost <= area(s) - len(box) <= most_lost
    ]
    sizes = [size for size in sizes[:_MOST_SIZES] if area(size) <= area(sizes[0]) + _FEW_GAPS]
    if not sizes:
        return []
    stock = yield from Stock(box, rules).sort()
    boards = [Board(stock, size, gaps=area(size) - len(box)) for size in sizes]
    if not rules.frame or len(loose) > _MOST_LOOSE_SHAPES:
        return boards
    # The sides around a gap are nearly always those that have no partner, which is far less to search.
    return [board._replace(beside_gaps=frozenset(loose)) for board in boards] + boards
