"""From a box of pieces to better and better findings: the verdict, and then the other solutions."""

from collections.abc import Iterator

from pysolvers.core.clock import Work
from pysolvers.jigsaw.box import Box
from pysolvers.jigsaw.exact.lookup import look_up_rows
from pysolvers.jigsaw.grid import size_of
from pysolvers.jigsaw.layout import Finding, Layout
from pysolvers.jigsaw.rules import Rules, Stated, likely_rules


def findings(box: Box, stated: Stated, count: bool, wanted: int) -> Iterator[Finding | None]:
    """Each is the answer if time runs out before the next. None is a pause."""
    likely = likely_rules(box, stated)
    yield Finding("timeout", Layout(box, likely))
    if only := (yield from _only_solution(box, likely, stated)):
        yield Finding("solved", only, solutions=1, counted_all=True)
        return
    # Importing the searches takes longer than looking up a thousand pieces.
    from pysolvers.jigsaw.verdict.choice import Choice
    from pysolvers.jigsaw.verdict.others import with_other_solutions

    verdict = yield from Choice(box, likely, stated).decide()
    if verdict.status != "solved":
        yield verdict._replace(counted_all=verdict.status != "timeout")
        return
    rules = verdict.layout.rules._replace(rotate=verdict.layout.rules.rotate or bool(stated.rotate))
    first = verdict._replace(layout=verdict.layout._replace(rules=rules, sure=()))
    yield from with_other_solutions(first, count, wanted)


def _only_solution(box: Box, likely: Rules, stated: Stated) -> Work[Layout | None]:
    """If each side has one partner and they fill a frame, no other explanation can come near."""
    for rotate in stated.turnings if likely.frame else ():
        rules = likely._replace(rotate=rotate)
        if grid := (yield from look_up_rows(box, rules)):
            layout = Layout(box, rules, size_of(grid), grid, range(len(box))).facing_up(stated.sizes)
            if not stated.sizes or layout.size in stated.sizes:
                return layout
    return None
