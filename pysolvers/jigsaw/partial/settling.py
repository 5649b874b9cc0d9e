"""Putting loose parts into a framed layout, where there is only one place that each can go."""

from pysolvers.core.clock import Work
from pysolvers.jigsaw.grid import Cell, Grid, placed, turned
from pysolvers.jigsaw.layout import Holes, Layout
from pysolvers.jigsaw.poses import Pose
from pysolvers.jigsaw.work import batches

_MOST_TRIES = 100_000
"""Parts times holes: a few tenths of a second. With more of both, few parts have only one place."""

Part = list[tuple[Cell, Pose]]


def settle(layout: Layout, parts: list[Grid]) -> Work[list[Grid]]:
    """Moves parts into the layout's grid, which is the whole board, and returns those that are left."""
    wanted = yield from layout.holes()
    tries = _MOST_TRIES
    waiting, before = parts, len(parts) + 1
    while len(waiting) < before and (tries := tries - len(waiting) * len(wanted)) >= 0:
        parts, waiting, before = waiting, [], len(waiting)
        for part in parts:
            places = yield from _places(layout, part, wanted)
            if len(places) == 1:
                for (row, column), pose in places[0]:
                    layout.grid[row][column] = pose
                wanted = yield from layout.holes()
            else:
                waiting.append(part)
    return waiting


def _places(layout: Layout, part: Grid, wanted: Holes) -> Work[list[Part]]:
    """Where the part fits, stopping once that is more than one place."""

    def fits(cell: Cell, pose: Pose) -> bool:
        return cell in wanted and all(
            not layout.rules.is_edge(side) if asked is None else side == asked
            for side, asked in zip(layout.box.lying(pose), wanted[cell], strict=True)
        )

    places: list[Part] = []
    for turns in range(4 if layout.rules.rotate else 1):
        lying = list(placed(turned(part, turns)).items())
        # The two ends rule most places out, so they are tried first.
        lying.insert(0, lying.pop())
        (top, left), _ = lying[0]
        for cells in batches(list(wanted), 512):
            for down, across in ((row - top, column - left) for row, column in cells):
                if all(fits((row + down, column + across), pose) for (row, column), pose in lying):
                    places.append([((row + down, column + across), pose) for (row, column), pose in lying])
                    if len(places) > 1:
                        return places
            yield
    return places
