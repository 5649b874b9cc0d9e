"""Naming a side that was mistyped, from a hole and the spare piece that nearly fits it."""

from collections.abc import Iterator
from functools import partial
from itertools import product

from pysolvers.core.clock import Work
from pysolvers.jigsaw.box import OPPOSITE, STRAIGHT, Box, Side
from pysolvers.jigsaw.counting import unmatched
from pysolvers.jigsaw.grid import Cell, around
from pysolvers.jigsaw.layout import Correction, Layout
from pysolvers.jigsaw.partial.chance import measure_chance
from pysolvers.jigsaw.poses import Pose, piece_of, poses_of, typed_direction

_MOST_COMPARISONS = 20_000
"""Holes times spare pieces: a tenth of a second. With more, near fits are mostly chance."""
_RISK_OF_SLIP = 0.02
"""Among several holes, a near fit is called a slip if chance would give one this seldom."""


def with_slips(layout: Layout) -> Work[Layout]:
    """The layout with a slip for each spare piece that is one side away from filling a hole."""
    box, rules, spare = layout.box, layout.rules, layout.spare()
    holes = (yield from layout.holes()) if spare else {}
    is_last = len(holes) == len(spare) == 1
    closed = {cell: sides for cell, sides in holes.items() if is_last or sides.count(None) <= 1}
    if not 0 < len(closed) * len(spare) <= _MOST_COMPARISONS:
        return layout
    chance, loose = (yield from measure_chance(box, rules)), (yield from unmatched(box, rules))
    slips: dict[Cell, list[Correction]] = {}
    for piece in spare:
        cells = [cell for cell in closed if cell not in slips]
        for cell, pose in product(cells, poses_of(piece, rules.rotate)):
            sides, asked = box.lying(pose), closed[cell]
            wrong = [direction for direction in range(4) if asked[direction] not in (None, sides[direction])]
            if len(wrong) != 1:
                continue
            fitting = [side for side, typed in zip(asked, sides, strict=True) if side and side == typed]
            risk = chance.risk(fitting) * len(spare) * len(closed) / len(box)
            # A slip leaves both sides of its join without a partner. A wrong guess nearby does not.
            clash = {sides[wrong[0]], rules.sign * (asked[wrong[0]] or STRAIGHT)} - {STRAIGHT}
            if is_last or (risk < _RISK_OF_SLIP and clash <= loose.keys()):
                slips.setdefault(cell, []).extend(_either_side(layout, cell, pose, wrong[0]))
                if not is_last:
                    break
        yield
    order = partial(unlikeliness, box, chance.joins)
    return layout._replace(slips=[sorted(slip, key=order) for slip in slips.values() if slip])


def unlikeliness(box: Box, joins: dict[Side, int], correction: Correction) -> tuple[bool, bool, int, int]:
    """A slip is likeliest to have made a shape that occurs nowhere else; then to change a sign, or little."""
    _, _, typed, to = correction
    is_stray = joins.get(typed) == 1 and joins.get(to, 0) > 1
    other_letters = set(box.words.get(typed, "")) ^ set(box.words.get(to, ""))
    return not is_stray, typed != -to, len(other_letters), -abs(typed)


def _either_side(layout: Layout, cell: Cell, pose: Pose, direction: int) -> Iterator[Correction]:
    """Two sides disagree, and either could be the slip, unless that would make an inner side straight."""
    (row, column), grid, faces = around(cell)[direction], layout.grid, layout.box.faces
    other = grid[row][column] if 0 <= row < len(grid) and 0 <= column < len(grid[0]) else None
    if other is None:
        yield Correction(piece_of(pose), typed_direction(pose, direction), faces[direction][pose], STRAIGHT)
        return
    ends = (pose, direction), (other, OPPOSITE[direction])
    for (ours, facing), (theirs, back) in ends, ends[::-1]:
        if not layout.rules.is_edge(to := layout.rules.sign * faces[back][theirs]):
            yield Correction(piece_of(ours), typed_direction(ours, facing), faces[facing][ours], to)
