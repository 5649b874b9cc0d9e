"""From a box of pieces to better and better findings: the order in which things are tried."""

from collections.abc import Generator, Iterator

from pysolvers.errors import InputError
from pysolvers.jigsaw import wording
from pysolvers.jigsaw.grids import piece_count, size_of
from pysolvers.jigsaw.knit import knit
from pysolvers.jigsaw.partial import Layout, grown, with_gaps
from pysolvers.jigsaw.pieces import Box, Rules
from pysolvers.jigsaw.response import Finding, Status
from pysolvers.jigsaw.rules import Given, likely_rules, unmatched
from pysolvers.jigsaw.sizes import area, whole_sizes
from pysolvers.jigsaw.whole import facing_up, first_solution, survey
from pysolvers.jigsaw.work import Work

Findings = Iterator[Finding | None]
"""None is a pause."""

_PAUSES_FOR_A_HUNCH = 200


def findings(box: Box, given: Given, count: bool, wanted: int) -> Findings:
    """Each finding is the answer if time runs out before the next."""
    rules = likely_rules(box, given)
    yield Finding("timeout", wording.stopped(0, len(box)), rules, [])
    if only := (yield from _only_solution(box, rules, given)):
        if wanted:
            raise InputError(wording.too_few(1), "solution")
        message = wording.solved(size_of(only.grid), 1, True, count)
        yield Finding(
            "solved", message, only.rules, only.grid, range(len(box)), solutions=1, counted_all=True
        )
        return
    # Without a frame there is no corner to start a search from, and islands need none.
    islands = None if rules.frame else (yield from grown(box, rules, given))
    if islands and _is_solution(box, islands) and len(islands.sure) == len(box):
        attempt = islands
    elif (
        islands
        and islands.rules.size
        and len(islands.sure) > len(box) / 2
        and area(islands.rules.size) > len(box)
    ):
        attempt = Layout(rules, [])
    else:
        attempt = yield from first_solution(box, rules, given)
    if not _is_solution(box, attempt) and rules.frame and rules.match == "colors" and given.frame is None:
        attempt = (yield from _with_zero_as_a_colour(box, rules, given)) or attempt
    if _is_solution(box, attempt):
        yield from survey(box, attempt, count, wanted)
    else:
        yield from _incomplete(box, rules, given, attempt, islands or (yield from grown(box, rules, given)))


def _is_solution(box: Box, layout: Layout) -> bool:
    return (
        bool(layout.grid)
        and layout.pieces == len(box) == area(size_of(layout.grid))
        and layout.rules.size == size_of(layout.grid)
    )


def _only_solution(box: Box, rules: Rules, given: Given) -> Work[Layout | None]:
    for rotate in [] if not rules.frame else [True] if given.rotate else given.turnings:
        tried = rules._replace(rotate=rotate)
        if grid := (yield from knit(box, tried)):
            layout = facing_up(box, tried, grid, given)
            return layout if given.size in (None, layout.rules.size) else None
    return None


def _with_zero_as_a_colour(box: Box, rules: Rules, given: Given) -> Work[Layout | None]:
    """A frameless puzzle's zeros can look like a frame by chance, so give it a brief try as typed."""
    search = first_solution(
        box, rules._replace(frame=False, size=given.size or _square(box)), given._replace(rotate=False)
    )
    try:
        for _ in range(_PAUSES_FOR_A_HUNCH):
            next(search)
            yield
    except StopIteration as end:
        layout: Layout = end.value
        if _is_solution(box, layout):
            return layout._replace(rules=layout.rules._replace(rotate=bool(given.rotate)))
    return None


def _square(box: Box) -> tuple[int, int]:
    side = round(len(box) ** 0.5)
    return box.size or (side, side)


def _incomplete(box: Box, rules: Rules, given: Given, attempt: Layout, best: Layout) -> Findings:
    """No arrangement uses every piece: says whether pieces are lost or mistyped, or else why not."""
    loosest = rules._replace(rotate=True)
    sizes = whole_sizes(box, loosest)
    looks_whole = bool(sizes) and not (rules.frame and (yield from unmatched(box, loosest)))
    # A box whose counts all agree is called impossible unless a single lost piece explains it.
    most_lost = 1 if looks_whole else len(box) // 3 if sizes else len(box) + 4
    if not _explains(box, best, most_lost, nearly=len(box) > 100):
        yield _report(box, best, "timeout")
        search = with_gaps(box, rules, given, most_lost)
        searched = yield from _better_than(box, best, search)
        if searched.pieces > best.pieces or _explains(box, searched, most_lost):
            best = searched
    too_many = given.size is not None and area(given.size) <= len(box)
    shows_gaps = (
        best.rules.size
        and not best.size_is_least
        and area(best.rules.size) > len(box) > 2 * (len(box) - best.pieces)
    )
    if (
        _explains(box, best, most_lost)
        or shows_gaps
        or not (sizes or too_many)
        or (not rules.frame and len(best.sure) > len(box) / 2 and not too_many)
    ):
        yield _report(box, best, "partial")
        return
    if attempt.pieces > best.pieces:
        best = attempt
    size = given.size or (
        best.rules.size if best.rules.size and best.rules.size in (sizes[0], sizes[0][::-1]) else sizes[0]
    )
    proved = rules._replace(rotate=given.rotate is not False, size=size)
    reason = wording.impossible(box, proved, (yield from unmatched(box, proved)), given)
    yield Finding("impossible", reason, proved, best.grid, islands=best.islands)


def _explains(box: Box, layout: Layout, most_lost: int, nearly: bool = False) -> bool:
    """Whether the layout accounts for every piece, or for every place."""
    size, placed = layout.rules.size, layout.pieces + len(layout.fixes)
    if nearly and placed + sum(map(piece_count, layout.islands)) >= 0.9 * len(box):
        return True
    return size is not None and area(size) - len(box) <= most_lost and placed == min(len(box), area(size))


def _better_than(
    box: Box, best: Layout, search: Generator[Layout | None, None, Layout]
) -> Generator[Finding | None, None, Layout]:
    while True:
        try:
            layout = next(search)
        except StopIteration as end:
            result: Layout = end.value
            return result
        yield (
            _report(box, layout, "timeout")
            if layout and layout.pieces > best.pieces and not best.sure
            else None
        )


def _report(box: Box, layout: Layout, status: Status) -> Finding:
    message = (
        wording.partial(box, layout) if status == "partial" else wording.stopped(layout.pieces, len(box))
    )
    fixes = [fix for either in layout.fixes for fix in either]
    return Finding(status, message, layout.rules, layout.grid, layout.sure, layout.islands, fixes)
