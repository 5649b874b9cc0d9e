"""Searching for a solution that uses every piece and fills its board."""

from collections.abc import Generator

from pysolvers.core.clock import Work
from pysolvers.jigsaw.board import Fill, Stock
from pysolvers.jigsaw.census import boards
from pysolvers.jigsaw.grids import size_of
from pysolvers.jigsaw.knit import knit
from pysolvers.jigsaw.layout import Layout
from pysolvers.jigsaw.pieces import Box, Rules, Size
from pysolvers.jigsaw.race import race
from pysolvers.jigsaw.rules import Given, unmatched
from pysolvers.jigsaw.sizes import area, rectangles, whole_sizes
from pysolvers.jigsaw.work import for_pauses

_SHORT_TRY = 200


def only_solution(box: Box, rules: Rules, given: Given) -> Work[Layout | None]:
    """The solution of a framed puzzle whose sides each have one partner."""
    for rotate in given.turnings if rules.frame else ():
        if grid := (yield from knit(box, rules._replace(rotate=rotate))):
            layout = Layout(rules._replace(rotate=rotate, size=size_of(grid)), grid, range(len(box)))
            layout = layout.facing_up(given.size or box.size)
            if given.size in (None, layout.rules.size):
                return layout
    return None


def first_solution(box: Box, rules: Rules, given: Given) -> Generator[Layout | None, None, Layout]:
    """A solution or, once there is proved to be none, the furthest attempt. Yields the furthest so far."""
    best: Fill | None = None
    shown, waited = best, 0
    for rotate in [False, True] if given.rotate else given.turnings:
        tried = rules._replace(rotate=rotate)
        rounds = _rounds(box, tried)
        if not rounds or (rules.frame and (yield from unmatched(box, tried))):
            continue
        stock = yield from Stock(box, tried).sort()
        for sizes in rounds:
            for fill in race([board for size in sizes for board in boards(stock, size)]):
                if fill and fill.is_full:
                    return _laid_out(fill, box, given)
                if fill and (not best or fill.pieces > best.pieces):
                    best = fill
                if best and best is not shown and (waited := waited + 1) > 4 + len(box) // 100:
                    shown, waited = best, 0
                    yield _laid_out(best, box, given)
                yield None
    return _laid_out(best, box, given) if best else Layout(rules, [])


def with_zero_as_a_colour(box: Box, rules: Rules, given: Given) -> Work[Layout | None]:
    """A frameless square's zeros can look like a frame by chance, so it gets a short try, unturned."""
    squarest = rectangles(len(box))[0]
    size = given.size or box.size or (squarest[1], squarest[1])
    if area(size) != len(box):
        return None
    stock = yield from Stock(box, rules._replace(frame=False, rotate=False)).sort()
    for fill in for_pauses(race(boards(stock, size)), _SHORT_TRY):
        if fill and fill.is_full:
            return _laid_out(fill, box, given)
        yield
    return None


def _rounds(box: Box, rules: Rules) -> list[list[Size]]:
    """The sizes to try, in groups that share the time.

    Without a frame, the thinner a board the easier it is to fill by chance. So the size written above the
    pieces or the squarest comes first, and a single line is tried only if nothing else has the area.
    """
    sizes = whole_sizes(box, rules)
    if rules.frame or rules.size:
        return [sizes] if sizes else []
    if box.size and area(box.size) == len(box):
        sizes = list(dict.fromkeys([box.size, box.size[::-1]]))
        return [sizes[:1], [] if rules.rotate else sizes[1:]]
    sizes = [size for size in sizes if min(size) > 1] or sizes
    squarest = [size for size in sizes if min(size) == min(sizes[0])]
    return [squarest, sizes[len(squarest) :]]


def _laid_out(fill: Fill, box: Box, given: Given) -> Layout:
    layout = Layout.of(fill).facing_up(given.size or box.size)
    return layout._replace(rules=layout.rules._replace(rotate=layout.rules.rotate or bool(given.rotate)))
