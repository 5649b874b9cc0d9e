"""What the person is told."""

from collections import Counter

from pysolvers.core.errors import quoted
from pysolvers.jigsaw.grids import size_of
from pysolvers.jigsaw.layout import Fix, Layout
from pysolvers.jigsaw.pieces import DIRECTIONS, Box, Rules, Side, Size
from pysolvers.jigsaw.rules import Given
from pysolvers.jigsaw.sizes import area, whole_sizes


def solved(layout: Layout, found: int, found_all: bool, counting: bool) -> str:
    if counting and found_all:
        more = " This is the only solution." if found == 1 else f" There are {found:,} solutions."
    elif counting:
        more = f" Counting stopped early, at {_some(found, 'solution')}."
    else:
        more = " There is more than one solution." if found > 1 else ""
    return f"Solved: {_across(size_of(layout.grid))}.{more}"


def stopped(placed: int, pieces: int) -> str:
    best = (
        f"The best layout so far has {placed:,} of the {pieces:,} pieces"
        if placed
        else "Nothing is placed yet"
    )
    return f"Stopped before the search was done. {best}; more time may help."


def too_few(found: int) -> str:
    return f"This puzzle has only {_some(found, 'solution')}. Ask for one numbered from 0 to {found - 1:,}."


def too_few_yet(found: int, wanted: int) -> str:
    return f"Stopped after {_some(found, 'solution')}, short of the {wanted + 1:,} needed. This is the first."


def partial(box: Box, layout: Layout) -> str:
    size, placed, missing = layout.rules.size, layout.pieces, layout.missing(box)
    # One gap in a rectangle could not hide a further row, but one in a single line could hide any number.
    at_least = size and layout.size_is_least and (missing > 1 or min(size) == 1)
    lost = f"{'At least ' if at_least else ''}{_some(missing, 'piece is', 'pieces are')} missing."
    if layout.fixes:
        first, *others = layout.fixes
        more = f", and {_some(len(others), 'more side')} may be mistyped" if others else ""
        slip = f"Line {', or else line '.join(_fix(box, fix) for fix in first)}{more}."
        return f"{lost} {slip}" if missing > 0 else slip
    if size and placed == area(size):
        return f"The board is full: {_across(size)}. {_some(-missing, 'piece is', 'pieces are')} left over."
    cause = lost if missing > 0 else "Some pieces are missing or mistyped."
    if not placed:
        return f"{cause} None could be placed with any confidence."
    progress = "The rest are" if placed == len(box) else f"{placed:,} of the {len(box):,} here are"
    return f"{cause} {progress} placed{': ' + _across(size) if size else ''}."


def impossible(box: Box, rules: Rules, loose: Counter[Side], given: Given) -> str:
    """The simplest reason that the pieces cannot fill a board under the rules, which have a size."""
    assert rules.size
    board, needed = f"a board {_across(rules.size, ' and')}", 2 * sum(rules.size)
    cure = "Check the sides, or change the rules."
    if area(rules.size) != len(box):
        reason = f"{board} has room for {_some(area(rules.size), 'piece')}, and there are {len(box):,}"
        cure = "Change the size, or leave it out."
    elif rules.frame and box.straight != needed:
        reason = f"{board} needs {needed:,} straight sides, and the pieces have {box.straight:,}"
    elif not whole_sizes(box, rules):
        reason, cure = (
            f"as typed, the straight sides do not face the edges of {board}",
            "Let the pieces turn.",
        )
    elif rules.frame and loose:
        side = min(loose, key=abs)
        facing = "" if rules.rotate else " facing it"
        reason = f"a side {box.typed(side)} has no partner{facing}, as on piece {_owner(box, side)}"
    else:
        turning = "" if rules.rotate else " without turning them"
        reason = f"no arrangement of the pieces{turning} fills {board}; every one was ruled out"
        if not rules.frame and not given.size:
            cure = "If pieces are missing, give the size."
    return f"Impossible: {reason}. {cure}"


def _fix(box: Box, fix: Fix) -> str:
    (piece, direction), to = divmod(fix[0], 4), box.typed(fix[1])
    side = f"its {DIRECTIONS[direction]} side, {box.typed(box.sides[fix[0]])},"
    return f"{box.lines[piece]}, piece {quoted(box.names[piece])}: {side} should probably be {to}"


def _owner(box: Box, side: Side) -> str:
    return quoted(box.names[box.sides.index(side) >> 2])


def _across(size: Size, between: str = ",") -> str:
    return f"{size[0]:,} across{between} {size[1]:,} down"


def _some(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"
