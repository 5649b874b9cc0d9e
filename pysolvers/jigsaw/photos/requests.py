"""The two requests, run against the clock: read one photograph, and assemble the pieces of several."""

from collections.abc import Iterator
from typing import Annotated

from pysolvers.core.clock import NEARLY_DONE, Clock, Work, last_of
from pysolvers.core.errors import InputError
from pysolvers.core.schema import About
from pysolvers.jigsaw.assembly import MOST_SECONDS
from pysolvers.jigsaw.photos import wording
from pysolvers.jigsaw.photos.album import Album, check_count, problems_of, repeats_in, seen_pieces, sheet_of
from pysolvers.jigsaw.photos.layout import Describer, blank_layout
from pysolvers.jigsaw.photos.response import PhotoAssembly, PhotoReading
from pysolvers.jigsaw.photos.sheet import PREFIX, from_description
from pysolvers.jigsaw.photos.sides import gather
from pysolvers.jigsaw.photos.solver import solutions

USUAL_READING = 1.0
"""About how many seconds a photograph takes, for its progress."""
ROUND_SHARE = 0.3
"""The share of the progress still to go that one round of the solver makes."""


def read_photo_steps(
    picture: Annotated[str, About("a photograph of pieces", "FILE", positional=True)],
    others: Annotated[list[str] | None, About("the descriptions of the puzzle's other photographs")] = None,
) -> Iterator[PhotoReading]:
    """The pieces in one photograph, its problems, and a description that stands in for it from then on.

    When a photograph is taken again, an empty text in its place keeps the letters of the `others` after it.
    """
    check_count(len(others or ()) + 1, "others")
    response: PhotoReading = {
        "message": "Looking for pieces.",
        "progress": 0,
        "description": "",
        "width": 0,
        "height": 0,
        "pieces": [],
        "problems": [],
    }

    def work() -> Work[None]:
        earlier = [from_description(other, "others") if other else None for other in others or ()]
        sheet, flaws = yield from sheet_of(picture, "picture")
        again = yield from repeats_in(sheet, earlier, "picture")
        response["description"] = sheet.description()
        response["width"], response["height"] = sheet.width, sheet.height
        response["pieces"], response["problems"] = seen_pieces(sheet), problems_of(sheet, flaws, again)
        response["message"] = wording.read(len(sheet.sides), response["problems"])

    clock = Clock(MOST_SECONDS)
    for _ in clock.slices(work()):
        yield {**response, "progress": clock.progress(clock.spent / (clock.spent + USUAL_READING))}
    yield {**response, "progress": 1}


def assemble_photos_steps(
    pictures: Annotated[list[str], About("photographs of the pieces", "FILE", positional=True)],
    backs: Annotated[bool, About("the pieces lie face down")] = False,
    seconds: Annotated[float, About("how long to work (120)")] = 120,
    forbid: Annotated[list[str] | None, About("pieces that do not fit each other", "A3-B7")] = None,
    confirm: Annotated[list[str] | None, About("joins that are known to be right", "ID")] = None,
) -> Iterator[PhotoAssembly]:
    """Better and better layouts of the pieces. Each picture is a file's path or its description."""
    if not pictures:
        raise InputError("There are no photographs. Give at least one.", "pictures")
    check_count(len(pictures), "pictures")
    if not 0 < seconds <= MOST_SECONDS:
        raise InputError(f"The time limit must be above 0 and at most {MOST_SECONDS:,} seconds.", "seconds")
    clock = Clock(seconds)
    run = _Run(pictures, backs)
    for _ in clock.slices(run.work(forbid or [], confirm or [])):
        if clock.expired:
            break
        yield run.response(clock.progress(run.done))
    yield run.response(1)


read_photo = last_of(read_photo_steps)
assemble_photos = last_of(assemble_photos_steps)


class _Run:
    """What one request would answer now."""

    def __init__(self, pictures: list[str], backs: bool) -> None:
        self.pictures, self.backs = pictures, backs
        self.album, self.layout = Album(), blank_layout()
        self.message = wording.reading(0, len(pictures))
        self.done = 0.0
        self.whole = self.finished = False

    def response(self, progress: float) -> PhotoAssembly:
        return {
            "status": "timeout" if not self.finished else "solved" if self.whole else "partial",
            "message": self.message,
            "progress": progress,
            **self.layout,
            "pictures": self.album.pictures[:],
            "pieces": self.album.pieces[:],
        }

    def work(self, forbid: list[str], confirm: list[str]) -> Work[None]:
        for count, picture in enumerate(self.pictures, 1):
            yield from self.album.add(picture, "pictures")
            self.message = wording.reading(count, len(self.pictures))
            # Reading pictures is about half of the work, and reading descriptions is none.
            self.done += 0 if picture.startswith(PREFIX) else 0.5 / len(self.pictures)
            yield
        forbidden = self.album.names.forbidden(forbid)
        confirmed = {
            join: way for join, way in self.album.names.confirmed(confirm).items() if join not in forbidden
        }
        sides = gather(self.album.sheets, self.backs)
        for solution in solutions(sides, self.backs, list(confirmed), forbidden):
            if solution:
                self.layout = yield from Describer(self.album, solution, confirmed, self.backs).layout()
                self.done += (NEARLY_DONE - self.done) * ROUND_SHARE
                self._word()
            yield
        self.finished = True
        self._word()

    def _word(self) -> None:
        rows = self.layout["rows"]
        self.whole = self.finished and bool(rows) and len(rows) * len(rows[0]) == len(self.album.pieces)
        self.whole &= all(map(all, rows))
        self.message = wording.assembled(
            self.layout, self.whole, self.finished, self.backs, self.album.pictures
        )
