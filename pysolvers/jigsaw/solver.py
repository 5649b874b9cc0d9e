"""From a box of pieces to better and better findings."""

from collections.abc import Iterator

from pysolvers.jigsaw.board import Board, Stock
from pysolvers.jigsaw.orders import by_squares
from pysolvers.jigsaw.pieces import Box
from pysolvers.jigsaw.response import Finding
from pysolvers.jigsaw.rules import Given, edges_lacking, likely_rules, rectangles, straight_sides
from pysolvers.jigsaw.scan import Index, scan
from pysolvers.jigsaw.wording import stopped


def findings(box: Box, given: Given, count: bool, solution: int) -> Iterator[Finding | None]:
    rules = likely_rules(box, given)
    for rotate in given.turnings:
        stock = yield from Stock(box, rules._replace(rotate=rotate)).sort()
        for size in rectangles(len(box)):
            if given.size in (None, size) and (
                not rules.frame or edges_lacking(straight_sides(box), size, rotate) == 0
            ):
                index = yield from Index(Board(stock, size)).build()
                for fill in scan(index, by_squares(size)):
                    found = stock.rules._replace(size=size)
                    if fill and fill.is_full:
                        message = f"Solved: {size[0]} across, {size[1]} down."
                        yield Finding("solved", message, found, fill.grid())
                        return
                    yield fill and Finding("timeout", stopped(len(fill.poses), len(box)), found, fill.grid())
    yield Finding("impossible", "No arrangement uses every piece.", rules, [])
