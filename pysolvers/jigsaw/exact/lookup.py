"""The common case at full speed: a whole framed puzzle in which each side has one possible partner."""

from collections.abc import Sequence
from itertools import chain, compress
from operator import not_

from pysolvers.core.clock import Work
from pysolvers.jigsaw.box import BOTTOM, LEFT, RIGHT, STRAIGHT, Box, Side
from pysolvers.jigsaw.grid import Grid
from pysolvers.jigsaw.poses import Pose, all_poses, pieces_of
from pysolvers.jigsaw.rules import Rules
from pysolvers.jigsaw.work import batches

_A_PAUSE = 4096
"""Look-ups: about a millisecond's worth."""
_ROW_COST = 8
"""Starting a row costs as much as so many look-ups."""


def look_up_rows(box: Box, rules: Rules) -> Work[Grid | None]:
    """The only solution, or None if the puzzle is not of this kind. Each row is looked up from the last."""
    left, top, right, _ = box.faces
    poses, sign = all_poses(len(box), rules.rotate), rules.sign
    if (by_top := (yield from _by_unique_side(top, poses))) is None:
        return None
    along_top = list(compress(poses, map(not_, top[:: poses.step])))
    by_left = {left[pose]: pose for pose in along_top}
    corners = sum(left[pose] == STRAIGHT for pose in along_top)
    if not corners or len(by_left) - 1 < len(along_top) - corners:
        return None
    row = [next(pose for pose in along_top if left[pose] == STRAIGHT)]
    rows = [row]
    try:
        while right[row[-1]] != STRAIGHT and len(row) <= len(box):
            row.append(by_left[sign * right[row[-1]]])
            if len(row) % _A_PAUSE == 0:
                yield
        while True:
            sides = box.lay(row)
            if [STRAIGHT, *sides[RIGHT::4]] != [*rules.partners(sides[LEFT::4]), STRAIGHT]:
                return None
            if sides[BOTTOM] == STRAIGHT or len(rows) * len(row) > len(box):
                break
            rows.append(row := list(map(by_top.__getitem__, rules.partners(sides[BOTTOM::4]))))
            if len(rows) % (_A_PAUSE // (len(row) + _ROW_COST) + 1) == 0:
                yield
    except KeyError:
        return None
    framed = not any(sides[BOTTOM::4]) and sum(box.straight) == 2 * (len(row) + len(rows))
    # A piece with matching sides of its own could come round again, turned.
    used = len(set(pieces_of(chain.from_iterable(rows)))) if rules.rotate else len(box)
    return [[*row] for row in rows] if framed and len(rows) * len(row) == used == len(box) else None


def _by_unique_side(face: Sequence[Side], poses: range) -> Work[dict[Side, Pose] | None]:
    """The pose that shows each side, or None if two show the same."""
    found: dict[Side, Pose] = {}
    expected = 0
    for some in batches(poses, 2 * _A_PAUSE):
        sides = face[some[0] : some[-1] + 1 : poses.step]
        found.update(zip(sides, some, strict=True))
        found.pop(STRAIGHT, None)
        expected += len(sides) - sides.count(STRAIGHT)
        if len(found) < expected:
            return None
        yield
    return found
