"""What follows a first solution: the others, and what they all agree on."""

from collections.abc import Iterator

from pysolvers.jigsaw.exact.solutions import other_solutions, unmoved
from pysolvers.jigsaw.exact.stock import full_stock
from pysolvers.jigsaw.grid import size_of
from pysolvers.jigsaw.layout import Finding
from pysolvers.jigsaw.partial.certainty import sure_pieces

_PAUSES_FOR_ANOTHER, _PIECES_A_PAUSE = 8, 200
"""How long to look for a second solution unasked: a few milliseconds, and more to set up a large box."""


def with_other_solutions(finding: Finding, count: bool, wanted: int) -> Iterator[Finding | None]:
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
