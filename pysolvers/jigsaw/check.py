"""The last word on whether a layout obeys the rules, independent of how it was found."""

from itertools import chain

from pysolvers.jigsaw.pieces import STRAIGHT, Box, Grid, Piece, Rules
from pysolvers.jigsaw.work import Work, batches


class LayoutError(AssertionError):
    """A layout breaks the rules. That is a bug in the solver."""


def check_grid(box: Box, rules: Rules, grid: Grid, used: set[Piece], whole: bool) -> Work[None]:
    """Checks a layout and adds its pieces to those used. A whole one fills its rectangle with the box."""
    if not grid:
        return
    left, top, right, bottom = box.faces
    width, sign, count = len(grid[0]), rules.sign, len(used)
    # A gap after each row and a row of gaps at the end let one list pair every cell with its neighbours.
    cells = [*chain.from_iterable([*row, None] for row in grid), *[None] * (width + 1)]
    for span in batches(range(len(cells) - width - 1), 4096):
        start, stop = span[0], span[-1] + 1
        here, after, below = (cells[start + step : stop + step] for step in (0, 1, width + 1))
        for ours, theirs, others in (right, left, after), (bottom, top, below):
            joins = [
                ours[a] if ours[a] == sign * theirs[b] else None
                for a, b in zip(here, others, strict=True)
                if a is not None and b is not None
            ]
            _require(None not in joins and not (rules.frame and STRAIGHT in joins), "neighbours fit")
        poses = [pose for pose in here if pose is not None]
        _require(rules.rotate or not any([pose & 3 for pose in poses]), "pieces are not turned")  # noqa: C419
        used.update([pose >> 2 for pose in poses])
        count += len(poses)
        yield
    _require(len(used) == count, "no piece is used twice")
    if whole:
        _require(
            count == len(box) == width * len(grid) and (width, len(grid)) == rules.size, "the board is full"
        )
        rims = [row[0] for row in grid], grid[0], [row[-1] for row in grid], grid[-1]
        outside = {
            face[pose] for face, rim in zip(box.faces, rims, strict=True) for pose in rim if pose is not None
        }
        _require(not rules.frame or outside == {STRAIGHT}, "the frame is straight")


def _require(holds: bool, rule: str) -> None:
    if not holds:
        raise LayoutError(f"A layout broke the rule that {rule}.")
