"""What the person is told."""

from pysolvers.core.clock import finish
from pysolvers.core.errors import quoted
from pysolvers.jigsaw.box import DIRECTIONS, Box
from pysolvers.jigsaw.counting import frame_allows, unmatched
from pysolvers.jigsaw.grid import Size, area, size_of
from pysolvers.jigsaw.layout import Correction, Finding, Layout
from pysolvers.jigsaw.rules import Stated

_CORRECTIONS_SPELT_OUT = 2
"""Both sides of one join. The others are in `repairs`."""
_MOST_NOTES = 5
"""Skipped lines that are quoted. The others are counted."""


def notes(box: Box, stated: Stated) -> list[str]:
    """A sentence for each line of the text that was not used."""
    said = [f"Skipped line {number}: {quoted(line)}." for number, line in box.skipped[:_MOST_NOTES]]
    if len(box.skipped) > _MOST_NOTES:
        said.append(f"Skipped {_some(len(box.skipped) - _MOST_NOTES, 'more line')}.")
    if box.size and stated.sizes and sorted(box.size) != sorted(stated.sizes[0]):
        said.append(f"The size above the pieces, {box.size[0]} x {box.size[1]}, gave way to the one chosen.")
    return said


def message(finding: Finding, stated: Stated, counting: bool, wanted: int, is_last: bool) -> str:
    return f"{_verdict(finding, stated, counting, wanted, is_last)} {finding.layout.box.reading}".rstrip()


def _verdict(finding: Finding, stated: Stated, counting: bool, wanted: int, is_last: bool) -> str:
    status, layout, rival, found, found_all = finding
    if status == "timeout":
        best = f"The best layout so far has {layout.pieces:,} of the {len(layout.box):,} pieces"
        best = best if layout.pieces else "Nothing is placed yet"
        return f"Stopped before the search was done. {best}; more time may help." if is_last else f"{best}."
    if status == "impossible":
        return _impossible(layout, stated)
    if status == "partial":
        return _partial(layout) + _rival(rival)
    if found <= wanted:
        so_far = f"{_some(found, 'solution')}, short of the {wanted + 1:,} needed. This is the first."
        return f"Stopped after {so_far}" if is_last else f"Found {so_far}"
    if counting and found_all:
        more = " This is the only solution." if found == 1 else f" There are {found:,} solutions."
    elif counting:
        so_far = _some(found, "solution")
        more = f" Counting stopped early, at {so_far}." if is_last else f" {so_far} so far."
    else:
        more = " There is more than one solution." if found > 1 else ""
    inside = ", with straight sides meeting inside" if layout.rules.straight_inside else ""
    return f"Solved: {_across(size_of(layout.grid))}{inside}.{more}{_rival(rival)}"


def too_few(found: int) -> str:
    return f"This puzzle has only {_some(found, 'solution')}. Ask for one numbered from 0 to {found - 1:,}."


def _partial(layout: Layout) -> str:
    size, placed, missing, pieces = layout.size, layout.pieces, layout.missing, len(layout.box)
    # One gap in a rectangle could not hide a further row, but one in a single line could hide any number.
    at_least = size and layout.size_is_least and (missing > 1 or min(size) == 1)
    lost = f"{'At least ' if at_least else ''}{_some(missing, 'piece is', 'pieces are')} missing."
    if layout.slips:
        return f"{lost} Line {_slips(layout)}" if missing > 0 else f"Line {_slips(layout)}"
    if size and placed == area(size):
        return f"The board is full: {_across(size)}. {_some(-missing, 'piece is', 'pieces are')} left over."
    cause = lost if missing > 0 else "Some pieces are missing or mistyped."
    if not placed:
        return f"{cause} None could be placed with any confidence."
    progress = "The rest are" if placed == pieces else f"{placed:,} of the {pieces:,} here are"
    return f"{cause} {progress} placed{': ' + _across(size) if size else ''}."


def _slips(layout: Layout) -> str:
    first, *others = layout.slips
    either = ", or else line ".join(_correction(layout.box, fix) for fix in first[:_CORRECTIONS_SPELT_OUT])
    more = f", and {_some(len(others), 'more side')} may be mistyped" if others else ""
    unsaid = len(first) - _CORRECTIONS_SPELT_OUT
    also = f" {_some(unsaid, 'other correction')} would also work." if unsaid > 0 else ""
    return f"{either}{more}.{also}"


def _rival(rival: Layout | None) -> str:
    if not rival or not rival.size:
        return ""
    board = f"a board {_across(rival.size, ' and')}{', turned' if rival.rules.rotate else ''}"
    fault = f", with {_some(rival.missing, 'piece')} missing" if rival.missing > 0 else ""
    if rival.slips:
        return f" They also fit {board}{fault}, if there is a slip on line {_slips(rival)}"
    return f" They {'also' if rival.grid else 'may also'} fit {board}{fault}."


def _impossible(layout: Layout, stated: Stated) -> str:
    """The simplest reason that the pieces cannot fill the layout's board."""
    box, rules, size = layout.box, layout.rules, layout.size
    assert size
    board, needed, straight = f"a board {_across(size, ' and')}", 2 * sum(size), sum(box.straight)
    cure = "Check the sides, or change the rules."
    if area(size) != len(box):
        reason = f"{board} has room for {_some(area(size), 'piece')}, and there are {len(box):,}"
        cure = "Change the size, or leave it out."
    elif rules.frame and straight != needed:
        reason = f"{board} needs {needed:,} straight sides, and the pieces have {straight:,}"
    elif not any(frame_allows(box, rules, way) for way in stated.sizes or (size, size[::-1])):
        reason = f"as typed, the straight sides do not face the edges of {board}"
        cure = "Let the pieces turn."
    elif rules.frame and (loose := finish(unmatched(box, rules))):
        side, facing = min(loose, key=abs), "" if rules.rotate else " facing it"
        owner = box.names[box.sides.index(side) // len(DIRECTIONS)]
        reason = f"a side {box.typed(side)} has no partner{facing}, as on piece {quoted(owner)}"
    else:
        turning = "" if rules.rotate else " without turning them"
        reason = f"no arrangement of the pieces{turning} fills {board}; every one was ruled out"
        if not rules.frame and not stated.sizes:
            cure = "Check the sides. If several pieces are missing, give the size."
    return f"Impossible: {reason}. {cure}"


def _correction(box: Box, correction: Correction) -> str:
    piece, direction, typed, to = correction
    side = f"its {DIRECTIONS[direction]} side, {box.typed(typed)},"
    return f"{box.lines[piece]}, piece {quoted(box.names[piece])}: {side} should probably be {box.typed(to)}"


def _across(size: Size, between: str = ",") -> str:
    return f"{size[0]:,} across{between} {size[1]:,} down"


def _some(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"
