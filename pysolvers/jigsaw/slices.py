"""Runs the solver against the clock, a short slice at a time."""

import gc
from collections.abc import Iterator
from time import perf_counter
from typing import Literal

from pysolvers.errors import InputError
from pysolvers.jigsaw.layout import Layout
from pysolvers.jigsaw.pieces import Rules
from pysolvers.jigsaw.reading import read_box
from pysolvers.jigsaw.response import Assembly, Finding, blank_picture, draw, respond
from pysolvers.jigsaw.rules import Given, check_size
from pysolvers.jigsaw.solver import findings
from pysolvers.jigsaw.wording import stopped
from pysolvers.jigsaw.work import Work
from pysolvers.stepping import SLICE, last

MOST_SECONDS = 3600
LAST_SOLUTION = 999_999


def assemble_steps(
    pieces: str,
    rotate: bool | None = None,
    frame: bool | None = None,
    match: Literal["tabs", "colors"] | None = None,
    size: tuple[int, int] | None = None,
    count: bool = False,
    seconds: float = 10,
    solution: int = 0,
) -> Iterator[Assembly]:
    """Better and better assemblies of the pieces, about 20 ms of work apart.

    Rules left out are worked out. `solution` picks one of several, from 0; `count` counts them.
    """
    if size is not None:
        size = size[0], size[1]
        check_size(size)
    if not 0 < seconds <= MOST_SECONDS:
        raise InputError(f"The time limit must be above 0 and at most {MOST_SECONDS:,} seconds.", "seconds")
    if not 0 <= solution <= LAST_SOLUTION:
        raise InputError(
            f"Solutions are numbered from 0 to {LAST_SOLUTION:,}. Choose within that.", "solution"
        )
    run = _Run(Given(rotate, frame, match, size), count, seconds)
    work = run.work(pieces, solution)
    while run.slice(work):
        yield run.response(min(run.before / seconds, 0.99))
    yield run.response(1)


def assemble(
    pieces: str,
    rotate: bool | None = None,
    frame: bool | None = None,
    match: Literal["tabs", "colors"] | None = None,
    size: tuple[int, int] | None = None,
    count: bool = False,
    seconds: float = 10,
    solution: int = 0,
) -> Assembly:
    """The last of `assemble_steps`.

    >>> assemble("B -1 0 0 0\\nA 0 0 1 0")["message"]
    'Solved: 2 across, 1 down.'
    """
    return last(assemble_steps(pieces, rotate, frame, match, size, count, seconds, solution))


class _Run:
    """One request's clock, and what it would answer now. The clock stands still between slices."""

    def __init__(self, given: Given, count: bool, seconds: float) -> None:
        self.given, self.count, self.seconds = given, count, seconds
        self.before, self.resumed = 0.0, perf_counter()
        rules = Rules(bool(given.rotate), given.frame is not False, given.match or "tabs", given.size)
        self.shown = Finding("timeout", stopped(0, 0), Layout(rules, []))
        self.picture = blank_picture()

    @property
    def spent(self) -> float:
        return self.before + perf_counter() - self.resumed

    def slice(self, work: Work[None]) -> bool:
        """Does a slice of the work, and says whether there is more."""
        # The solver makes many small lists and next to no cycles, so looking for those is time lost.
        collecting = gc.isenabled()
        gc.disable()
        self.resumed = perf_counter()
        try:
            return any(perf_counter() - self.resumed >= SLICE for _ in work)
        finally:
            self.before = self.spent
            if collecting:
                gc.enable()

    def response(self, progress: float) -> Assembly:
        return respond(self.shown, self.picture, self.given, self.count, progress)

    def work(self, text: str, solution: int) -> Work[None]:
        box = yield from read_box(text)
        latest = self.shown
        # Drawing takes time in step with the pieces, so a bigger box is drawn less often.
        interval = 0.1 + len(box) / 50_000
        due = SLICE * 0.8 if len(box) < 2000 else self.spent + interval
        for finding in findings(box, self.given, self.count, solution):
            if finding:
                latest = finding
                if finding.layout is self.shown.layout or not (finding.layout.grid or self.shown.layout.grid):
                    self.shown = finding
            elif (spent := self.spent) >= self.seconds:
                break
            elif latest is not self.shown and spent >= due:
                self.picture, self.shown = (yield from draw(box, latest)), latest
                due = self.spent + interval
            yield
        if latest is not self.shown or not latest.layout.grid:
            self.picture, self.shown = (yield from draw(box, latest)), latest
