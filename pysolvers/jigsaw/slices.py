"""Runs the solver against the clock, a short slice at a time."""

from collections.abc import Iterator
from typing import Annotated

from pysolvers.core.clock import SLICE, Clock, Work, last_of
from pysolvers.core.errors import InputError
from pysolvers.core.schema import About
from pysolvers.jigsaw.layout import Layout
from pysolvers.jigsaw.pieces import Match, Rules, Size
from pysolvers.jigsaw.reading import read_box
from pysolvers.jigsaw.response import Assembly, Finding, blank_picture, draw, respond
from pysolvers.jigsaw.rules import Given, read_size
from pysolvers.jigsaw.solver import findings
from pysolvers.jigsaw.wording import stopped

MOST_SECONDS = 3600
LAST_SOLUTION = 999_999


def assemble_steps(
    pieces: Annotated[
        str, About("one piece a line: name left top right bottom", "FILE", positional=True, source="file")
    ],
    rotate: Annotated[bool | None, About("whether pieces may turn")] = None,
    frame: Annotated[bool | None, About("whether 0 is a straight edge")] = None,
    match: Annotated[Match | None, About("whether n fits -n, or n")] = None,
    size: Annotated[Size | str | None, About("the board's size", "COLUMNSxROWS")] = None,
    count: Annotated[bool, About("count the solutions")] = False,
    seconds: Annotated[float, About("how long to search (10)")] = 10,
    solution: Annotated[int, About("show this solution, counted from 0", "N")] = 0,
) -> Iterator[Assembly]:
    """Better and better assemblies of the pieces, about 20 ms of work apart. Rules left out are worked out.

    >>> assemble("B -1 0 0 0\\nA 0 0 1 0")["message"]
    'Solved: 2 across, 1 down.'
    """
    size = None if size is None else read_size(size)
    if not 0 < seconds <= MOST_SECONDS:
        raise InputError(f"The time limit must be above 0 and at most {MOST_SECONDS:,} seconds.", "seconds")
    if not 0 <= solution <= LAST_SOLUTION:
        raise InputError(
            f"Solutions are numbered from 0 to {LAST_SOLUTION:,}. Choose within that.", "solution"
        )
    clock = Clock(seconds)
    run = _Run(Given(rotate, frame, match, size), count, clock)
    for _ in clock.slices(run.work(pieces, solution)):
        yield run.response(clock.progress())
    yield run.response(1)


assemble = last_of(assemble_steps)


class _Run:
    """What one request would answer now."""

    def __init__(self, given: Given, count: bool, clock: Clock) -> None:
        self.given, self.count, self.clock = given, count, clock
        rules = Rules(bool(given.rotate), given.frame is not False, given.match or "tabs", given.size)
        self.shown = Finding("timeout", stopped(0, 0), Layout(rules, []))
        self.picture = blank_picture()

    def response(self, progress: float) -> Assembly:
        return respond(self.shown, self.picture, self.given, self.count, progress)

    def work(self, text: str, solution: int) -> Work[None]:
        box = yield from read_box(text)
        latest = self.shown
        # Drawing takes time in step with the pieces, so a bigger box is drawn less often.
        interval = 0.1 + len(box) / 50_000
        due = SLICE * 0.8 if len(box) < 2000 else self.clock.spent + interval
        for finding in findings(box, self.given, self.count, solution):
            if finding:
                latest = finding
                if finding.layout is self.shown.layout or not (finding.layout.grid or self.shown.layout.grid):
                    self.shown = finding
            elif (spent := self.clock.spent) >= self.clock.limit:
                break
            elif latest is not self.shown and spent >= due:
                self.picture, self.shown = (yield from draw(box, latest)), latest
                due = self.clock.spent + interval
            yield
        if latest is not self.shown or not latest.layout.grid:
            self.picture, self.shown = (yield from draw(box, latest)), latest
