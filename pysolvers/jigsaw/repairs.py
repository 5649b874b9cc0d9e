"""Finding a side that was mistyped."""

from collections import Counter
from collections.abc import Sequence
from itertools import product

from pysolvers.core.clock import Work
from pysolvers.jigsaw.board import GAP, Board, Fill, Stock
from pysolvers.jigsaw.grids import holes
from pysolvers.jigsaw.layout import Fix
from pysolvers.jigsaw.odds import Odds
from pysolvers.jigsaw.pieces import STRAIGHT, Box, Cell, Grid, Piece, Pose, Rules, around, side_of
from pysolvers.jigsaw.rules import unmatched
from pysolvers.jigsaw.sizes import whole_sizes

_MOST_SUSPECTS = 2000
_MOST_COMPARISONS = 20_000
_RISK = 0.02


def boards_with_one_fix(box: Box, rules: Rules) -> Work[list[Board]]:
    """If one slip would explain the sides without partners: boards where each suspect may lie corrected."""
    loose = list((yield from unmatched(box, rules)).elements())
    if len(loose) == 2:
        changes = [(loose[0], rules.sign * loose[1]), (loose[1], rules.sign * loose[0])]
    elif len(loose) == 1 and rules.frame:
        changes = [(loose[0], STRAIGHT), (STRAIGHT, rules.sign * loose[0])]
    else:
        return []
    boards = []
    for wrong, right in dict.fromkeys(changes):
        suspects = [position for position, side in enumerate(box.sides) if side == wrong][:_MOST_SUSPECTS]
        # Which way the suspect faces decides the size of an unturned puzzle, so try one of each.
        samples = {position & 3: position for position in suspects}.values()
        sizes = {
            size for at in samples for size in whole_sizes(_with_pieces(box, [(at, right)], True), rules)
        }
        # In a single line, a lost piece leaves the very same trace, and is the likelier cause.
        if sizes := {size for size in sizes if min(size) > 1 or rules.size}:
            stock = yield from _stock_with_copies(box, rules, [(position, right) for position in suspects])
            boards += [Board(stock, size) for size in sorted(sizes)]
    return boards


def without_fixes(fill: Fill, box: Box) -> Fill:
    """The fill with a gap in place of any corrected piece, so that it holds only pieces as typed."""
    return fill._replace(poses=[GAP if pose >= len(box.sides) else pose for pose in fill.poses])


def _stock_with_copies(box: Box, rules: Rules, fixes: list[Fix]) -> Work[Stock]:
    stock = yield from Stock(box, rules).sort()
    stock.box = _with_pieces(box, fixes, replace=False)
    for copy, (position, _) in enumerate(fixes, len(box)):
        if (kind := stock.kind_of.get(position & ~3)) is not None:
            stock.offer(stock.ways(copy).values(), kind)
    return stock


def _with_pieces(box: Box, fixes: list[Fix], replace: bool) -> Box:
    """A box with corrected pieces, in place of the typed ones or after them all."""
    fixed = Box()
    fixed.names, fixed.sides = box.names, box.sides[:]
    for position, side in fixes:
        if not replace:
            fixed.sides += box.sides[position & ~3 : (position | 3) + 1]
        fixed.sides[position if replace else (position & 3) - 4] = side
    return fixed


def likely_fixes(grid: Grid, spare: Sequence[Piece], odds: Odds, rules: Rules) -> Work[list[list[Fix]]]:
    """For each spare piece that is one side away from filling a hole, the ways to put that right."""
    box = odds.box
    wanted = (yield from holes(box, rules, grid)) if spare else {}
    closed = {cell: sides for cell, sides in wanted.items() if sides.count(None) <= 1}
    if not 0 < len(closed) * len(spare) <= _MOST_COMPARISONS:
        return []
    # A slip leaves both sides of its join without a partner. A wrong guess nearby does not.
    suspect = {STRAIGHT, *(yield from unmatched(box, rules))}
    found: dict[Cell, list[Fix]] = {}
    for piece in spare:
        for cell, pose in product(closed, range(4 * piece, 4 * piece + 1 + 3 * rules.rotate)):
            sides, asked = box.lying(pose), closed[cell]
            wrong = [direction for direction in range(4) if asked[direction] not in (None, sides[direction])]
            if len(wrong) != 1 or cell in found:
                continue
            fitting = [side for side, typed in zip(asked, sides, strict=True) if side and side == typed]
            chance = odds.risk(fitting) * len(spare) * len(closed) / len(box)
            clash = {sides[wrong[0]], rules.sign * (asked[wrong[0]] or STRAIGHT)}
            if len(wanted) == len(spare) == 1 or (chance < _RISK and clash <= suspect):
                found[cell] = _either_side(box, rules, grid, around(cell)[wrong[0]], pose, wrong[0])
                break
        yield
    return list(found.values())


def _either_side(box: Box, rules: Rules, grid: Grid, beside: Cell, pose: Pose, direction: int) -> list[Fix]:
    """Two sides disagree, and either could be the slip. Gives the likelier fix, or both if it is close."""
    row, column = beside
    ours = side_of(pose, direction)
    other = grid[row][column] if 0 <= row < len(grid) and 0 <= column < len(grid[0]) else None
    if other is None:
        return [(ours, STRAIGHT)]
    theirs = side_of(other, direction ^ 2)
    fixes = [(ours, rules.sign * box.sides[theirs]), (theirs, rules.sign * box.sides[ours])]
    uses = Counter(map(abs, box.sides))
    mostly_unique = 2 * sum(times <= 2 for times in uses.values()) > len(uses)
    largest = max((shape for shape, times in uses.items() if times > 1), default=0)

    def oddness(fix: Fix) -> tuple[bool, bool, bool]:
        """The shape is odd if it is straight, unlike the others in how often it is used, or beyond them."""
        shape = abs(fix[1])
        return (
            rules.is_edge(shape),
            uses[shape] > 2 if mostly_unique else uses[shape] == 1,
            shape > largest + 1,
        )

    return [fix for fix in fixes if oddness(fix) == min(map(oddness, fixes))]
