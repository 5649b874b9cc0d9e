"""Putting loose parts into a framed layout, where there is only one place that each can go."""

from itertools import islice

from pysolvers.core.clock import Work
from pysolvers.jigsaw.grids import Wanted, holes, placed, turned
from pysolvers.jigsaw.pieces import Box, Cell, Grid, Pose, Rules
from pysolvers.jigsaw.work import batches

_MOST_TRIES = 100_000

Part = list[tuple[Cell, Pose]]


def settle(box: Box, rules: Rules, grid: Grid, parts: list[Grid]) -> Work[list[Grid]]:
    """Moves parts into the grid, which is the whole board, and returns those that are left."""
    wanted = yield from holes(box, rules, grid)
    tries = _MOST_TRIES
    waiting, before = parts, len(parts) + 1
    while len(waiting) < before and (tries := tries - len(waiting) * len(wanted)) >= 0:
        parts, waiting, before = waiting, [], len(waiting)
        for part in parts:
            places = yield from _places(box, rules, part, wanted)
            if len(places) == 1:
                for (row, column), pose in places[0]:
                    grid[row][column] = pose
                wanted = yield from holes(box, rules, grid)
            else:
                waiting.append(part)
    return waiting


def _places(box: Box, rules: Rules, part: Grid, wanted: dict[Cell, Wanted]) -> Work[list[Part]]:
    """Where the part fits, stopping once that is more than one place."""

    def fits(cell: Cell, pose: Pose) -> bool:
        return cell in wanted and all(
            not rules.is_edge(side) if asked is None else side == asked
            for side, asked in zip(box.lying(pose), wanted[cell], strict=True)
        )

    places: list[Part] = []
    for turns in range(1 + 3 * rules.rotate):
        lying = list(placed(turned(part, turns)))
        # The two ends rule most places out, so they are tried first.
        lying.insert(0, lying.pop())
        (top, left), _ = lying[0]
        for cells in batches(list(wanted), 512):
            shifts = ((row - top, column - left) for row, column in cells)
            good = (
                (down, on) for down, on in shifts if all(fits((r + down, c + on), p) for (r, c), p in lying)
            )
            places += ([((r + down, c + on), p) for (r, c), p in lying] for down, on in islice(good, 2))
            if len(places) > 1:
                return places
            yield
    return places
