"""Runs the solver against the clock, a short slice at a time."""

from collections.abc import Iterator
from typing import Annotated

from pysolvers.core.clock import SLICE, Clock, Work, finish, last_of
from pysolvers.core.errors import InputError
from pysolvers.core.schema import About
from pysolvers.jigsaw.box import Box
from pysolvers.jigsaw.grid import Size, both_ways, read_size
from pysolvers.jigsaw.layout import Finding, Layout
from pysolvers.jigsaw.report.drawing import draw
from pysolvers.jigsaw.report.response import Assembly
from pysolvers.jigsaw.report.wording import message, notes, too_few
from pysolvers.jigsaw.rules import Match, Rules, Stated
from pysolvers.jigsaw.text.reader import read_box
from pysolvers.jigsaw.verdict.solver import findings

MOST_SECONDS = 3600
LAST_SOLUTION = 999_999

_REDRAW_SECONDS, _PIECES_DRAWN_A_SECOND = 0.1, 50_000
"""The wait between two drawings of a running search. It grows with the box, to leave most time for search."""
_SMALL_BOX, _FIRST_DRAWING = 2000, 0.8 * SLICE
"""A box that is drawn in a moment is drawn just in time for the first response."""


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
        raise InputError(f"Solutions are numbered 0 to {LAST_SOLUTION:,}. Choose within that.", "solution")
    clock = Clock(seconds)
    run = _Run(Stated(rotate, frame, match, (size,) if size else ()), count, solution, clock)
    for _ in clock.slices(run.work(pieces)):
        yield run.response(is_last=False)
    yield run.response(is_last=True)


assemble = last_of(assemble_steps)


class _Run:
    """What one request would answer now."""

    def __init__(self, stated: Stated, count: bool, wanted: int, clock: Clock) -> None:
        self.stated, self.count, self.wanted, self.clock = stated, count, wanted, clock
        rules = Rules(bool(stated.rotate), stated.frame is not False, stated.match or "tabs")
        self.shown = Finding("timeout", Layout(Box(), rules))
        self.drawing = finish(draw(self.shown.layout, is_solved=False))

    def response(self, is_last: bool) -> Assembly:
        status, layout, _, found, found_all = self.shown
        rotate, frame, match, _ = layout.rules
        size = layout.size or next(iter(self.stated.sizes), None)
        given = {**self.stated._asdict(), "size": self.stated.sizes or None}
        response: Assembly = {
            "status": "timeout" if status == "solved" and found <= self.wanted else status,
            "message": message(self.shown, self.stated, self.count, self.wanted, is_last),
            "progress": 1 if is_last else self.clock.progress(),
            "rules": {"rotate": rotate, "frame": frame, "match": match, "size": list(size) if size else None},
            "assumed": [rule for rule, value in given.items() if value is None],
            "notes": notes(layout.box, self.stated),
            **self.drawing,  # type: ignore[typeddict-item]
        }
        if self.count:
            response["solutions"], response["counted_all"] = found, found_all
        return response

    def work(self, text: str) -> Work[None]:
        box = yield from read_box(text, may_guess_halves=self.stated.match != "colors")
        if box.size and not self.stated.sizes:
            self.stated = self.stated._replace(sizes=tuple(both_ways(box.size)))
        latest = self.shown
        interval = _REDRAW_SECONDS + len(box) / _PIECES_DRAWN_A_SECOND
        due = _FIRST_DRAWING if len(box) < _SMALL_BOX else self.clock.spent + interval
        for finding in findings(box, self.stated, self.count, self.wanted):
            if finding:
                latest = finding
                if finding.layout is self.shown.layout or not (finding.layout.grid or self.shown.layout.grid):
                    self.shown = finding
            elif (spent := self.clock.spent) >= self.clock.limit:
                break
            elif latest is not self.shown and spent >= due:
                self.drawing, self.shown = (yield from draw(latest.layout, latest.status == "solved")), latest
                due = self.clock.spent + interval
            yield
        if latest.counted_all and 0 < latest.solutions <= self.wanted:
            raise InputError(too_few(latest.solutions), "solution")
        if latest is not self.shown or not latest.layout.grid:
            self.drawing, self.shown = (yield from draw(latest.layout, latest.status == "solved")), latest
