"""What the two requests answer. A place in a photograph is [x, y], as shares of its width and height."""

from typing import TypedDict

from pysolvers.jigsaw.box import Direction
from pysolvers.jigsaw.layout import Status
from pysolvers.jigsaw.photos.reading import Fault

Point = list[float]


class PhotoProblem(TypedDict):
    kind: Fault
    message: str
    center: Point
    outline: list[Point]


class SeenPiece(TypedDict):
    number: int
    center: Point
    outline: list[Point]


class PhotoReading(TypedDict):
    message: str
    progress: float
    description: str
    """Stands in for the picture in later requests. Empty until the last response."""
    width: int
    height: int
    pieces: list[SeenPiece]
    problems: list[PhotoProblem]


class PhotoPiece(SeenPiece):
    name: str
    picture: int


class PhotoSheet(TypedDict):
    letter: str
    width: int
    height: int
    problems: list[PhotoProblem]


class PhotoPlacement(TypedDict):
    name: str
    sure: bool
    turns: int
    center: Point
    """In the drawing, where a side is about 1 long."""
    transform: list[float]
    """From a place in its photograph to the drawing, as the six numbers of SVG's `matrix`."""


class PhotoHole(TypedDict):
    island: int
    """0 is `rows`, and 1 is the first of `islands`."""
    row: int
    column: int
    outline: list[Point]


class PhotoCandidate(TypedDict):
    id: str
    name: str


class PhotoJoin(PhotoCandidate):
    """A join to the named piece, which an earlier step laid."""

    side: Direction
    sure: bool
    others: list[PhotoCandidate]
    """For a guess, the next likeliest pieces for that place."""


class PhotoStep(TypedDict):
    name: str
    island: int
    row: int
    column: int
    turn: int
    """Degrees clockwise from how it lies, or from how it lies once turned over left to right."""
    joins: list[PhotoJoin]
    sure: bool
    done: bool
    """One of its joins is confirmed."""
    message: str


class PhotoLayout(TypedDict):
    rows: list[list[PhotoPlacement | None]]
    islands: list[list[list[PhotoPlacement | None]]]
    holes: list[PhotoHole]
    spare: list[str]
    size: list[float]
    """The width and height of the drawing, which holds every island."""
    steps: list[PhotoStep]


class PhotoAssembly(PhotoLayout):
    status: Status
    message: str
    progress: float
    pictures: list[PhotoSheet]
    pieces: list[PhotoPiece]
