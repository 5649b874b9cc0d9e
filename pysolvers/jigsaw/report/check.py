"""The last word on whether a layout obeys the rules, independent of how it was found."""

from array import array
from itertools import chain, compress
from operator import and_

from pysolvers.core.clock import Work
from pysolvers.jigsaw.box import Side
from pysolvers.jigsaw.grid import Grid
from pysolvers.jigsaw.layout import Layout
from pysolvers.jigsaw.poses import Piece, pieces_of, turns_of
from pysolvers.jigsaw.work import batches


class LayoutError(AssertionError):
    """A layout breaks the rules. That is a bug in the solver."""


def check_grid(layout: Layout, grid: Grid, used: set[Piece], is_solved: bool) -> Work["array[Side]"]:
    """Checks a part of a layout and adds its pieces to those used. A solution must fill its board.

    Gives the sides that were checked: four for each cell, of which a gap's mean nothing.
    """
    box, rules = layout.box, layout.rules
    sides, filled = array("q"), bytearray()
    if not grid:
        return sides
    width, count = len(grid[0]), len(used)
    for cells in batches(list(chain.from_iterable(grid))):
        poses = [pose for pose in cells if pose is not None]
        _require(rules.rotate or not any(turns_of(poses)), "pieces are not turned")
        used.update(pieces_of(poses))
        count += len(poses)
        has_gaps = len(poses) < len(cells)
        sides += box.lay([pose or 0 for pose in cells] if has_gaps else poses)
        filled += bytes(pose is not None for pose in cells) if has_gaps else b"\1" * len(cells)
        yield
    _require(len(used) == count, "no piece is used twice")

    left, top, right, bottom = (sides[direction::4] for direction in range(4))
    has_next = filled[1:] + b"\0"
    has_next[width - 1 :: width] = bytes(len(grid))
    for ours, theirs, has_other in (right, left[1:], has_next), (bottom, top[width:], filled[width:]):
        joined = bytes(map(and_, filled, has_other)) if 0 in filled else has_other
        joins = list(compress(ours, joined))
        fit = joins == rules.partners(compress(theirs, joined))
        _require(fit and (all(joins) or not rules.frame or rules.straight_inside), "neighbours fit")
        yield
    if is_solved:
        _require(count == len(box) == len(filled) and (width, len(grid)) == layout.size, "the board is full")
        outside = left[::width] + top[:width] + right[width - 1 :: width] + bottom[-width:]
        _require(not (rules.frame and any(outside)), "the frame is straight")
    return sides


def _require(holds: bool, rule: str) -> None:
    if not holds:
        raise LayoutError(f"A layout broke the rule that {rule}.")
