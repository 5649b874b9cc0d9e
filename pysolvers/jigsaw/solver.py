"""From a box of pieces to better and better findings: the order in which things are tried."""

from collections.abc import Generator, Iterator

from pysolvers.core.errors import InputError
from pysolvers.jigsaw import wording
from pysolvers.jigsaw.board import Stock
from pysolvers.jigsaw.census import other_solutions, unmoved
from pysolvers.jigsaw.gaps import with_gaps
from pysolvers.jigsaw.grids import size_of
from pysolvers.jigsaw.islands import assessed, grown
from pysolvers.jigsaw.layout import Layout
from pysolvers.jigsaw.pieces import Box, Rules
from pysolvers.jigsaw.response import Finding
from pysolvers.jigsaw.rules import Given, likely_rules, unmatched
from pysolvers.jigsaw.sizes import area, whole_sizes
from pysolvers.jigsaw.whole import first_solution, only_solution, with_zero_as_a_colour

Findings = Iterator[Finding | None]
"""Each is the answer if time runs out before the next. None is a pause."""

_MOST_PIECES_TO_SEARCH_FIRST = 64


def findings(box: Box, given: Given, count: bool, wanted: int) -> Findings:
    rules = likely_rules(box, given)
    yield _unfinished(box, Layout(rules, []))
    if only := (yield from only_solution(box, rules, given)):
        yield _solved(only, 1, True, count, wanted)
        return
    islands, attempt = None, Layout(rules, [])
    # With no frame there is no corner to search from, and islands need none.
    if not rules.frame and len(box) > _MOST_PIECES_TO_SEARCH_FIRST:
        islands = yield from grown(box, rules, given)
    if not islands or not (islands.solves(box) or _shows_gaps(box, islands)):
        attempt = yield from _shown(box, first_solution(box, rules, given))
    if not attempt.solves(box) and rules.frame and rules.match == "colors" and given.frame is None:
        attempt = (yield from with_zero_as_a_colour(box, rules, given)) or attempt
    if attempt.solves(box):
        yield from _survey(box, attempt, count, wanted)
        return
    islands = islands or (yield from grown(box, rules, given))
    if islands.solves(box):
        yield from _survey(box, islands, count, wanted)
    else:
        yield from _unsolvable(box, rules, given, islands, attempt)


def _survey(box: Box, first: Layout, count: bool, wanted: int) -> Findings:
    """Goes on from one solution to the one wanted, to the count, and to which pieces never move."""
    layout, found, found_all = first._replace(sure=()), 1, True
    yield _solved(layout, found, False, count, wanted)
    stock = yield from Stock(box, first.rules).sort()
    fixed = {pieces[0] for pieces in stock.kinds if len(pieces) == 1}
    patience = 8 + len(box) // 200
    for other in other_solutions(stock, first.grid):
        if other:
            fixed = fixed and fixed & unmoved(stock, first.grid, other)
            if found == wanted:
                rules = first.rules._replace(size=size_of(other))
                layout = Layout(rules, other).facing_up(first.rules.size)
            found += 1
            yield _solved(layout, found, False, count, wanted)
        yield None
        if not count and found > wanted and ((patience := patience - 1) <= 0 or not fixed):
            found_all = False
            break
    if fixed and not found_all:
        fixed.intersection_update((yield from assessed(box, layout)).sure)
    yield _solved(layout._replace(sure=fixed), found, found_all, count, wanted)


def _unsolvable(box: Box, rules: Rules, given: Given, best: Layout, attempt: Layout) -> Findings:
    """No arrangement uses every piece. Says which are lost or mistyped, or else why there is none."""
    loosest = rules._replace(rotate=True)
    sizes = whole_sizes(box, loosest._replace(size=None) if rules.frame else loosest)
    paired = not (rules.frame and (yield from unmatched(box, loosest)))
    # The more a box looks complete, the fewer lost pieces are believed as the reason.
    most_lost = (
        len(box) + 4 if not sizes or (given.size and not paired) else 1 if paired else len(box) // 3 + 1
    )
    if not _accounts_for_all(box, best, most_lost):
        yield _unfinished(box, best)
        best = yield from _shown(box, with_gaps(box, rules, given, most_lost, best))
    if rules.frame and paired and sizes:
        is_partial = _accounts_for_all(box, best, most_lost) and best.missing(box) == 1
    else:
        outgrown = rules.frame and 2 * best.pieces > len(box) and area(size_of(best.grid)) > len(box)
        has_room = area(given.size) > len(box) if given.size else outgrown or not sizes
        is_partial = has_room or _accounts_for_all(box, best, most_lost) or _shows_gaps(box, best)
    if is_partial:
        best = best._replace(rules=best.rules._replace(size=best.rules.size or given.size))
        yield Finding("partial", wording.partial(box, best), best, counted_all=True)
        return
    best = max(best, attempt, key=lambda layout: layout.pieces)
    size = given.size or next((way for way in loosest.ways(sizes[0]) if way == best.rules.size), sizes[0])
    proved = rules._replace(rotate=given.rotate is not False, size=size)
    reason = wording.impossible(box, proved, (yield from unmatched(box, proved)), given)
    yield Finding("impossible", reason, Layout(proved, best.grid, islands=best.islands), counted_all=True)


def _accounts_for_all(box: Box, layout: Layout, most_lost: int) -> bool:
    """Whether the layout has a place for every piece, or a piece for every place."""
    missing = layout.missing(box)
    placed = layout.pieces + len(layout.fixes)
    return bool(layout.rules.size) and missing <= most_lost and placed == len(box) + min(missing, 0)


def _shows_gaps(box: Box, layout: Layout) -> bool:
    """Whether so much is sure that there are plainly more places than pieces, or some are mistyped."""
    return 2 * len(layout.sure) > len(box) and (layout.missing(box) > 0 or bool(layout.fixes))


def _shown(
    box: Box, search: Generator[Layout | None, None, Layout]
) -> Generator[Finding | None, None, Layout]:
    """Runs a search, and passes on its best layouts so far as findings."""
    while True:
        try:
            layout = next(search)
        except StopIteration as end:
            result: Layout = end.value
            return result
        yield layout and _unfinished(box, layout)


def _unfinished(box: Box, layout: Layout) -> Finding:
    return Finding("timeout", wording.stopped(layout.pieces, len(box)), layout)


def _solved(layout: Layout, found: int, found_all: bool, count: bool, wanted: int) -> Finding:
    if found > wanted:
        return Finding("solved", wording.solved(layout, found, found_all, count), layout, found, found_all)
    if found_all:
        raise InputError(wording.too_few(found), "solution")
    return Finding("timeout", wording.too_few_yet(found, wanted), layout, found)
