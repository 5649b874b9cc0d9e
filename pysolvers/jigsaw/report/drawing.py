"""A layout in the person's own names and sides. No layout gets out without being checked here."""

from collections.abc import Container, Iterator
from itertools import chain

from pysolvers.core.clock import Work
from pysolvers.jigsaw.box import DIRECTIONS, Box
from pysolvers.jigsaw.grid import Grid
from pysolvers.jigsaw.layout import Correction, Layout
from pysolvers.jigsaw.poses import Piece, as_typed, pieces_of, turns_of
from pysolvers.jigsaw.report.check import check_grid
from pysolvers.jigsaw.report.response import Drawing, Placement, Repair
from pysolvers.jigsaw.work import batches


def draw(layout: Layout, is_solved: bool) -> Work[Drawing]:
    box = layout.box
    used: set[Piece] = set()
    drawing: Drawing = {
        "rows": (yield from _rows(layout, layout.grid, layout.sure, used, is_solved)),
        "holes": [],
        "islands": [],
        "spare": [],
        "repairs": [_repair(box, correction) for slip in layout.slips for correction in slip],
        "shapes": {word: side for side, word in box.words.items()},
    }
    if is_solved:
        return drawing
    for island in layout.islands:
        drawing["islands"].append((yield from _rows(layout, island, (), used, is_solved=False)))
    for (row, column), sides in (yield from layout.holes()).items():
        typed = [None if side is None else box.typed(side) for side in sides]
        drawing["holes"].append({"row": row, "column": column, "sides": typed})
    for pieces in batches([piece for piece in range(len(box)) if piece not in used]):
        drawing["spare"] += [
            {"name": box.names[piece], "sides": list(map(box.typed, box.lying(as_typed(piece))))}
            for piece in pieces
        ]
        yield
    return drawing


def _repair(box: Box, correction: Correction) -> Repair:
    piece, direction, typed, to = correction
    name, line, side = box.names[piece], box.lines[piece], DIRECTIONS[direction]
    return {"name": name, "line": line, "side": side, "value": box.typed(typed), "to": box.typed(to)}


def _rows(
    layout: Layout, grid: Grid, sure: Container[Piece], used: set[Piece], is_solved: bool
) -> Work[list[list[Placement | None]]]:
    box, names = layout.box, layout.box.names
    checked = yield from check_grid(layout, grid, used, is_solved)
    sides: Iterator[int | str] = map(box.typed, checked) if box.words else iter(checked)
    cells: list[Placement | None] = []
    for some in batches(list(chain.from_iterable(grid))):
        poses = [pose or 0 for pose in some]
        turnings = turns_of(poses) if layout.rules.rotate else bytes(len(poses))
        facts = zip(some, pieces_of(poses), turnings, sides, sides, sides, sides, strict=False)
        cells += [
            None
            if pose is None
            else {"name": names[at], "turns": turns, "sure": at in sure, "sides": [left, top, right, bottom]}
            for pose, at, turns, left, top, right, bottom in facts
        ]
        yield
    width = len(grid[0]) if grid else 1
    return [cells[start : start + width] for start in range(0, len(cells), width)]
