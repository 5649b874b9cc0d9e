"""From a box of pieces to better and better findings: the verdict, and then the other solutions."""

from collections.abc import Iterator

from pysolvers.core.clock import Work
from pysolvers.jigsaw.box import Box
from pysolvers.jigsaw.exact.lookup import look_up_rows
from pysolvers.jigsaw.exact.solutions import other_solutions, unmoved
from pysolvers.jigsaw.exact.stock import full_stock
from pysolvers.jigsaw.grid import size_of
from pysolvers.jigsaw.layout import Layout
from pysolvers.jigsaw.partial.certainty import sure_pieces
from pysolvers.jigsaw.rules import Rules, Stated, likely_rules
from pysolvers.jigsaw.verdict.choice import Choice
from pysolvers.jigsaw.verdict.finding import Finding

Findings = Iterator[Finding | None]
"""Each is the answer if time runs out before the next. None is a pause."""

_PAUSES_FOR_ANOTHER, _PIECES_A_PAUSE = 8, 200
"""How long to look for a second solution unasked: a few milliseconds, and more to set up a large box."""


def findings(box: Box, stated: Stated, count: bool, wanted: int) -> Findings:
    likely = likely_rules(box, stated)
    yield Finding("timeout", Layout(box, likely))
    if only := (yield from _only_solution(box, likely, stated)):
        yield Finding("solved", only, solutions=1, counted_all=True)
        return
    verdict = yield from Choice(box, likely, stated).decide()
    if verdict.status != "solved":
        yield verdict._replace(counted_all=verdict.status != "timeout")
        return
    rules = verdict.layout.rules._replace(rotate=verdict.layout.rules.rotate or bool(stated.rotate))
    first = verdict._replace(layout=verdict.layout._replace(rules=rules, sure=()))
    yield from _other_solutions(first, count, wanted)


def _only_solution(box: Box, likely: Rules, stated: Stated) -> Work[Layout | None]:
    """If each side has one partner and they fill a frame, no other explanation can come near."""
    for rotate in stated.turnings if likely.frame else ():
        rules = likely._replace(rotate=rotate)
        if grid := (yield from look_up_rows(box, rules)):
            layout = Layout(box, rules, size_of(grid), grid, range(len(box))).facing_up(stated.sizes)
            if not stated.sizes or layout.size in stated.sizes:
                return layout
    return None


def _other_solutions(finding: Finding, count: bool, wanted: int) -> Findings:
    """Goes on from one solution to the one wanted, to the count, and to which pieces never move."""
    yield finding
    first = finding.layout
    stock = yield from full_stock(first.box, first.rules)
    fixed = {pieces[0] for pieces in stock.kinds if len(pieces) == 1}
    patience = _PAUSES_FOR_ANOTHER + len(first.box) // _PIECES_A_PAUSE
    for other in other_solutions(stock, first.grid):
        if other:
            fixed = fixed and fixed & unmoved(stock, first.grid, other)
            if finding.solutions == wanted:
                layout = first._replace(size=size_of(other), grid=other).facing_up([size_of(first.grid)])
                finding = finding._replace(layout=layout)
            yield (finding := finding._replace(solutions=finding.solutions + 1))
        yield None
        if not count and finding.solutions > wanted and ((patience := patience - 1) <= 0 or not fixed):
            break
    else:
        finding = finding._replace(counted_all=True)
    if fixed and not finding.counted_all:
        fixed &= yield from sure_pieces(finding.layout)
    yield finding._replace(layout=finding.layout._replace(sure=fixed))
