"""What is known so far, and its JSON-ready form."""

from collections.abc import Container, Iterable, Iterator
from itertools import chain
from typing import Literal, NamedTuple, NotRequired, TypedDict

from pysolvers.core.clock import Work
from pysolvers.jigsaw.check import check_grid
from pysolvers.jigsaw.grids import holes
from pysolvers.jigsaw.layout import Layout
from pysolvers.jigsaw.pieces import (
    DIRECTIONS,
    Box,
    Direction,
    Grid,
    Match,
    Piece,
    Rules,
    Side,
)
from pysolvers.jigsaw.rules import Given
from pysolvers.jigsaw.work import batches

Status = Literal["solved", "partial", "impossible", "timeout"]


class Finding(NamedTuple):
    """The answer if the search were to stop now."""

    status: Status
    message: str
    layout: Layout
    solutions: int = 0
    counted_all: bool = False


class Placement(TypedDict):
    name: str
    turns: int
    sure: bool
    sides: list[int | str]


class Hole(TypedDict):
    row: int
    column: int
    sides: list[int | str | None]


class Spare(TypedDict):
    name: str
    sides: list[int | str]


class Repair(TypedDict):
    name: str
    line: int
    side: Direction
    value: int | str
    to: int | str


class ReportedRules(TypedDict):
    rotate: bool
    frame: bool
    match: Match
    size: list[int] | None


class Picture(TypedDict):
    """The parts of a response that are costly to make."""

    rows: list[list[Placement | None]]
    holes: list[Hole]
    islands: list[list[list[Placement | None]]]
    spare: list[Spare]
    repairs: list[Repair]
    shapes: dict[str, int]


class Assembly(Picture):
    status: Status
    message: str
    progress: float
    rules: ReportedRules
    assumed: list[str]
    solutions: NotRequired[int]
    counted_all: NotRequired[bool]


def blank_picture() -> Picture:
    return {"rows": [], "holes": [], "islands": [], "spare": [], "repairs": [], "shapes": {}}


def respond(finding: Finding, picture: Picture, given: Given, count: bool, progress: float) -> Assembly:
    rotate, frame, match, size = finding.layout.rules
    response: Assembly = {
        "status": finding.status,
        "message": finding.message,
        "progress": progress,
        "rules": {"rotate": rotate, "frame": frame, "match": match, "size": list(size) if size else None},
        "assumed": [rule for rule, value in given._asdict().items() if value is None],
        "rows": picture["rows"],
        "holes": picture["holes"],
        "islands": picture["islands"],
        "spare": picture["spare"],
        "repairs": picture["repairs"],
        "shapes": picture["shapes"],
    }
    if count:
        response["solutions"] = finding.solutions
        response["counted_all"] = finding.counted_all
    return response


def draw(box: Box, finding: Finding) -> Work[Picture]:
    """The finding in the person's own names and sides. No layout gets out without being checked here."""
    picture = blank_picture()
    layout = finding.layout
    used: set[Piece] = set()
    whole = finding.status == "solved"
    sides = yield from check_grid(box, layout.rules, layout.grid, used, whole)
    picture["rows"] = yield from _rows(box, layout.grid, sides, layout.sure)
    for island in layout.islands:
        sides = yield from check_grid(box, layout.rules, island, used, whole=False)
        picture["islands"].append((yield from _rows(box, island, sides, ())))
    if not whole:
        picture["holes"] = yield from _holes(box, layout.rules, layout.grid)
        for pieces in batches([piece for piece in range(len(box)) if piece not in used]):
            picture["spare"] += [
                {"name": box.names[piece], "sides": list(map(box.typed, box.lying(4 * piece)))}
                for piece in pieces
            ]
            yield
    picture["repairs"] = [_repair(box, *fix) for either in layout.fixes for fix in either]
    picture["shapes"] = {word: side for side, word in box.words.items()}
    return picture


def _repair(box: Box, position: int, to: Side) -> Repair:
    piece, direction = divmod(position, 4)
    return {
        "name": box.names[piece],
        "line": box.lines[piece],
        "side": DIRECTIONS[direction],
        "value": box.typed(box.sides[position]),
        "to": box.typed(to),
    }


def _rows(
    box: Box, grid: Grid, sides: Iterable[Side], sure: Container[Piece]
) -> Work[list[list[Placement | None]]]:
    names = box.names
    typed: Iterator[int | str] = map(box.typed, sides) if box.words else iter(sides)
    cells: list[Placement | None] = []
    for poses in batches(list(chain.from_iterable(grid))):
        cells += [
            None
            if pose is None
            else {
                "name": names[pose >> 2],
                "turns": -pose & 3,
                "sure": pose >> 2 in sure,
                "sides": [left, top, right, bottom],
            }
            for pose, left, top, right, bottom in zip(poses, typed, typed, typed, typed, strict=False)
        ]
        yield
    width = len(grid[0]) if grid else 1
    return [cells[start : start + width] for start in range(0, len(cells), width)]


def _holes(box: Box, rules: Rules, grid: Grid) -> Work[list[Hole]]:
    wanted = yield from holes(box, rules, grid)
    return [
        {"row": row, "column": column, "sides": [None if side is None else box.typed(side) for side in sides]}
        for (row, column), sides in wanted.items()
    ]
