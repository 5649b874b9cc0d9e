"""The jigsaw solver's speed, memory and accuracy: on fresh random puzzles, and on real ones."""

import statistics
import time
import tracemalloc
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from pathlib import Path
from random import Random

from pysolvers.core.clock import finish
from pysolvers.core.errors import InputError
from pysolvers.jigsaw import assemble, assemble_steps, make_puzzle
from pysolvers.jigsaw.grid import Size
from pysolvers.jigsaw.maker import as_text, cut
from pysolvers.jigsaw.rules import Rules
from pysolvers.jigsaw.text.reader import read_box
from tools.bench.jigsaw_faults import faults
from tools.bench.jigsaw_sat import time_cadical
from tools.bench.jigsaw_truth import Marks, mark
from tools.bench.report import Figure, duration, seconds, share, speedup, timing

LIMIT = 30
"""Seconds for each solver on each real puzzle."""
KNOWN_COUNTS = {"colors-4x4.txt": 1, "colors-5x5.txt": 1, "owen-06x06.txt": 65, "scramble-squares.csv": 1}
"""The source of the 4 x 4 says 2, counting the swap of its two identical corners, which here counts once."""


def speed() -> Iterator[Figure]:
    yield from _unique_tabs()
    yield from _repeated_shapes()
    yield from _lost_pieces()
    yield from faults()


def real(folder: Path) -> Iterator[Figure]:
    texts = {path.name: path.read_text(encoding="utf-8") for path in sorted((folder / "jigsaw").iterdir())}
    yield from _against_cadical(texts)
    for name in sorted(KNOWN_COUNTS.keys() & texts.keys()):
        start = time.perf_counter()
        result = assemble(texts[name], count=True, seconds=2 * LIMIT)
        value = f"{result['solutions']} in {duration(time.perf_counter() - start)}"
        met = result["counted_all"] and result["solutions"] == KNOWN_COUNTS[name]
        yield Figure(f"jigsaw, solutions of {name}", value, str(KNOWN_COUNTS[name]), met)


def scan_remaining(text: str) -> list[list[str]]:
    """The baseline: for each place, look through the remaining pieces for the first that fits."""
    remaining = [(n, int(w), int(x), int(y), int(z)) for n, w, x, y, z in map(str.split, text.splitlines())]
    rows: list[list[str]] = [[]]
    bottoms: dict[int, int] = {}
    left = 0
    while remaining:
        column = len(rows[-1])
        top = -bottoms.get(column, 0)
        at = next(at for at, piece in enumerate(remaining) if piece[1] == left and piece[2] == top)
        name, _, _, right, bottom = remaining.pop(at)
        rows[-1].append(name)
        left, bottoms[column] = -right, bottom
        if not right and remaining:
            rows.append([])
    return rows


def _unique_tabs() -> Iterator[Figure]:
    usual, large = _text((100, 100)), _text((400, 250))
    yield timing("jigsaw, 12 pieces", _solving(_text((4, 3))))
    yield timing("jigsaw, 1,000 pieces", _solving(_text((40, 25))))
    ours = _solving(usual, runs=9)
    baseline = seconds(partial(scan_remaining, usual), 3)
    yield speedup("jigsaw, 10,000 pieces against scanning those that remain", ours, baseline, 50)
    yield timing("jigsaw, 100,000 pieces, within 15x the time of 10,000", _solving(large), 15 * ours)
    yield timing("jigsaw, 100,000 turned pieces", _solving(_text((400, 250), rotate=True), runs=3))
    yield timing("jigsaw, 100,000 pieces in one column", _solving(_text((1, 100_000)), runs=3))
    times = [time.perf_counter(), *(time.perf_counter() for _ in assemble_steps(large))]
    yield timing("jigsaw, 100,000 pieces, longest slice", max(end - start for start, end in pairwise(times)))
    tracemalloc.start()
    assemble(large, seconds=LIMIT)
    megabytes = tracemalloc.get_traced_memory()[1] / 1e6
    tracemalloc.stop()
    yield Figure(
        "jigsaw, 100,000 pieces, peak in CPython", f"{megabytes:.0f} MB", "under 400 MB", megabytes < 400
    )
    yield timing("jigsaw, refusing 300,000 pieces", seconds(partial(_refuse, "1 2 3 4\n" * 300_000)))


def _repeated_shapes() -> Iterator[Figure]:
    for side in (10, 20, 30):
        times = []
        for _ in range(20):
            text, start = _text((side, side), side, rotate=True), time.perf_counter()
            if assemble(text, seconds=2)["status"] == "solved":
                times.append(time.perf_counter() - start)
        name = f"jigsaw, {side} x {side} turned with {side} shapes"
        yield share(f"{name}, solved within 2 s", sum(taken <= 2 for taken in times), 20, 90)
        yield timing(f"{name}, median", statistics.median(times or [2]))
    yield timing(
        "jigsaw, 100 x 100 turned with 1,000 shapes", _solving(_text((100, 100), 1000, True), runs=3)
    )


def _lost_pieces() -> Iterator[Figure]:
    wrong_but_sure = sure = 0
    for shapes, lost, target in (None, 180, 97), (120, 9, 99), (500, 45, 97), (120, 180, None):
        for rotate in (False, True):
            boxes = [cut((30, 30), shapes, rotate, lost, Random()) for _ in range(10 if target else 3)]
            start = time.perf_counter()
            marks = Marks(*map(sum, zip(*(mark(assemble(as_text(box)), box) for box in boxes), strict=True)))
            each = duration((time.perf_counter() - start) / len(boxes))
            kind = f"{shapes or 'unique'} shapes{', turned' * rotate}, {lost} of 900 lost"
            name = f"jigsaw, {kind}, placed rightly ({marks.wrong} wrong guesses, {each} each)"
            yield share(name, marks.right, sum(map(len, boxes)), target)
            wrong_but_sure, sure = wrong_but_sure + marks.wrong_but_sure, sure + marks.sure
    yield Figure(
        "jigsaw, wrong placements called sure", f"{wrong_but_sure} of {sure:,}", "none", not wrong_but_sure
    )
    yield timing(
        "jigsaw, 100,000 pieces with 1,000 lost", seconds(partial(assemble, _text((400, 250), lost=1000)), 1)
    )


def _against_cadical(texts: dict[str, str]) -> Iterator[Figure]:
    """CaDiCaL's time includes taking in the clauses, since it propagates as it does, but not making them."""
    ratios, call_ratios, unsolved = [], [], 0
    for name, text in texts.items():
        start = time.perf_counter()
        result = assemble(text, seconds=LIMIT)
        ours, solved = time.perf_counter() - start, result["status"] == "solved"
        ours = _solving(text) if solved and ours < 1 else ours
        rotate, frame, match, size = (
            (rules := result["rules"])["rotate"],
            rules["frame"],
            rules["match"],
            rules["size"],
        )
        assert size
        sat = time_cadical(finish(read_box(text)), Rules(rotate, frame, match), (size[0], size[1]), LIMIT)
        theirs = "no solution" if sat.solving is None else duration(sat.loading + sat.solving)
        value = f"{duration(ours) if solved else 'no solution'} against {theirs}"
        yield Figure(
            f"jigsaw, {name} against CaDiCaL", f"{value} (and {duration(sat.building)} to build its model)"
        )
        if sat.solving is not None:
            unsolved += not solved
            ratios.append((sat.loading + sat.solving) / ours)
            call_ratios.append(sat.solving / ours)
    yield share("jigsaw, solved of those that CaDiCaL solves", len(ratios) - unsolved, len(ratios), 100)
    mean, call_mean = map(statistics.geometric_mean, (ratios, call_ratios))
    yield Figure("jigsaw, faster than CaDiCaL in geometric mean", f"{mean:.1f}x", "at least 2x", mean >= 2)
    yield Figure("jigsaw, the same without its time to take in the clauses", f"{call_mean:.1f}x")


def _text(size: Size, shapes: int | None = None, rotate: bool = False, lost: int = 0) -> str:
    return make_puzzle(size, shapes, rotate, lost)["pieces"]


def _solving(text: str, runs: int = 5) -> float:
    def solve() -> None:
        assert assemble(text, seconds=LIMIT)["status"] == "solved"

    return seconds(solve, runs)


def _refuse(text: str) -> None:
    try:
        assemble(text)
    except InputError:
        return
    raise AssertionError("The puzzle was not refused.")
