"""The response's shape, which is ready for JSON."""

from typing import NotRequired, TypedDict

from pysolvers.jigsaw.box import Direction
from pysolvers.jigsaw.layout import Status
from pysolvers.jigsaw.rules import Match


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


class Drawing(TypedDict):
    """The parts of a response that are costly to make."""

    rows: list[list[Placement | None]]
    holes: list[Hole]
    islands: list[list[list[Placement | None]]]
    spare: list[Spare]
    repairs: list[Repair]
    shapes: dict[str, int]


class Assembly(Drawing):
    status: Status
    message: str
    progress: float
    rules: ReportedRules
    assumed: list[str]
    notes: list[str]
    solutions: NotRequired[int]
    counted_all: NotRequired[bool]
