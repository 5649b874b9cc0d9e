"""Solving a box that may be complete: finding one solution, then going through the rest."""

from collections.abc import Generator, Iterator

from pysolvers.errors import InputError
from pysolvers.jigsaw import wording
from pysolvers.jigsaw.board import Fill, Stock
from pysolvers.jigsaw.census import boards, other_solutions, unmoved
from pysolvers.jigsaw.grids import size_of, upright
from pysolvers.jigsaw.partial import Layout, assessed
from pysolvers.jigsaw.pieces import Box, Grid, Rules, Size
from pysolvers.jigsaw.race import race
from pysolvers.jigsaw.response import Finding
from pysolvers.jigsaw.rules import Given, unmatched
from pysolvers.jigsaw.sizes import area, whole_sizes


def first_solution(box: Box, rules: Rules, given: Given) -> Generator[Finding | None, None, Layout]:
    """A solution if there is one under these rules; else, once that is proved, the best attempt."""
    best: Fill | None = None
    shown, waited = best, 0
    for rotate in given.turnings:
        tried, stock = rules._replace(rotate=rotate), None
        for sizes in _rounds(box, tried):
            if rules.frame and (yield from unmatched(box, tried)):
                break
            stock = stock or (yield from Stock(box, tried).sort())
            for fill in race([board for size in sizes for board in boards(stock, size)]):
                if fill and fill.is_full:
                    return _laid_out(fill, given)._replace(size_is_least=False)
                if fill and (not best or fill.pieces > best.pieces):
                    best = fill
                if best and best is not shown and (waited := waited + 1) > 4 + len(box) // 100:
                    shown, waited, layout = best, 0, _laid_out(best, given)
                    yield Finding(
                        "timeout", wording.stopped(best.pieces, len(box)), layout.rules, layout.grid
                    )
                yield None
    return _laid_out(best, given) if best else Layout(rules, [])


def _rounds(box: Box, rules: Rules) -> list[list[Size]]:
    """The sizes to try, in groups that share the time.

    Without a frame the thinner a board is the easier it is to fill by chance, so the size written above the
    pieces and the squarest come first, and a single line is tried only if nothing else has the area.
    """
    sizes = whole_sizes(box, rules)
    if rules.frame or rules.size:
        return [sizes] if sizes else []
    if box.size and area(box.size) == len(box):
        return [[box.size], [box.size[::-1]]][: 1 if rules.rotate else 2]
    sizes = [size for size in sizes if min(size) > 1] or sizes
    sizes = [size for size in sizes if size[0] >= size[1] or not rules.rotate]
    squarest = [size for size in sizes if min(size) == min(sizes[0])]
    return [squarest, sizes[len(squarest) :]]


def _laid_out(fill: Fill, given: Given) -> Layout:
    return facing_up(fill.board.stock.box, fill.board.stock.rules, fill.grid(), given)


def facing_up(box: Box, rules: Rules, grid: Grid, given: Given) -> Layout:
    """A grid that is the whole board, turned to the size given or written, under the rules to report."""
    grid = upright(grid, given.size or box.size) if rules.rotate else grid
    return Layout(rules._replace(rotate=rules.rotate or bool(given.rotate), size=size_of(grid)), grid)


def survey(box: Box, first: Layout, count: bool, wanted: int) -> Iterator[Finding | None]:
    """Goes on from a solution to the one wanted, to the count, and to which pieces never move."""
    rules, grid, found = first.rules, first.grid, 1
    assert rules.size

    def finding(sure: frozenset[int] = frozenset(), ended: bool = False) -> Finding:
        if found <= wanted:
            return Finding("timeout", wording.too_few_yet(found, wanted), rules, grid, solutions=found)
        message = wording.solved(size_of(grid), found, ended, count)
        return Finding("solved", message, rules, grid, sure or (), solutions=found, counted_all=ended)

    yield finding()
    stock = yield from Stock(box, rules).sort()
    fixed = {pieces[0] for pieces in stock.kinds if len(pieces) == 1}
    others, ended = other_solutions(stock, first.grid), True
    patience = 4 + len(box) // 200
    for other in others:
        if other:
            fixed = fixed and fixed & unmoved(stock, first.grid, other)
            grid = (
                upright(other, rules.size)
                if found == wanted and rules.rotate
                else other
                if found == wanted
                else grid
            )
            found += 1
            yield finding()
        yield None
        if not count and found > wanted and (patience := patience - 1) <= 0:
            ended = False
            break
    if found <= wanted:
        raise InputError(wording.too_few(found), "solution")
    if not ended and fixed:
        fixed &= (yield from assessed(box, Layout(rules, grid))).sure
    yield finding(frozenset(fixed), ended)
