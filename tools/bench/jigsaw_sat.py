"""The baseline for hard jigsaws: the puzzle as a formula, for the SAT solver CaDiCaL."""

import json
import subprocess
import sys
import time
from collections import defaultdict
from itertools import combinations, count, product
from typing import NamedTuple

from pysolvers.jigsaw.box import Box
from pysolvers.jigsaw.grid import Size, around
from pysolvers.jigsaw.poses import all_poses, piece_of
from pysolvers.jigsaw.rules import Rules

Clauses = list[list[int]]

# python-sat's compiled module is also called `pysolvers`, so it runs in a process that cannot see ours.
_CADICAL = """
import json, sys, time
from pysat.solvers import Cadical195
clauses = json.load(sys.stdin)
start = time.perf_counter()
solver = Cadical195(bootstrap_with=clauses)
loaded = time.perf_counter()
assert solver.solve(), "no solution: the encoding is wrong"
print(loaded - start, time.perf_counter() - loaded)
"""


class SatTimes(NamedTuple):
    building: float
    loading: float
    solving: float | None
    """None if it ran out of time."""


def time_cadical(box: Box, rules: Rules, size: Size, limit: float) -> SatTimes:
    start = time.perf_counter()
    clauses = encode(box, rules, size)
    building = time.perf_counter() - start
    command = [sys.executable, "-I", "-c", _CADICAL]
    try:
        times = subprocess.check_output(command, input=json.dumps(clauses), text=True, timeout=limit + 1)
    except subprocess.TimeoutExpired:
        return SatTimes(building, 0, None)
    loading, solving = map(float, times.split())
    return SatTimes(building, loading, solving if solving <= limit else None)


def encode(box: Box, rules: Rules, size: Size) -> Clauses:
    """A variable for each pose in each cell, and for each shape on each join, implied both ways.

    The solver is told the rules and the size, and gets the same help as our search: poses are kept to cells
    that suit their straight sides, and on a square board one corner is pinned.
    """
    columns, rows = size
    cells = set(product(range(rows), range(columns)))
    ids: dict[object, int] = defaultdict(count(1).__next__)
    clauses: Clauses = []
    one_of: dict[object, list[int]] = defaultdict(list)
    supports: dict[tuple[object, int], dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
    for cell in sorted(cells):
        inner = [other in cells for other in around(cell)]
        for pose in all_poses(len(box), rules.rotate):
            sides = box.lying(pose)
            if rules.frame and [side != 0 for side in sides] != inner:
                continue
            here = ids[cell, pose]
            one_of[cell].append(here)
            one_of[piece_of(pose)].append(here)
            for direction, other in enumerate(around(cell)):
                if inner[direction]:
                    shape = sides[direction] * (rules.sign if direction < 2 else 1)
                    supports[frozenset((cell, other)), direction < 2][shape].append(here)
    for (join, end), by_shape in supports.items():
        for shape in by_shape.keys() | supports[join, not end].keys():
            shown = ids[join, shape]
            clauses += [[-here, shown] for here in by_shape.get(shape, [])]
            clauses.append([-shown, *by_shape.get(shape, [])])
            if end:
                one_of[join].append(shown)
    for choices in one_of.values():
        clauses += [choices, *_at_most_one(choices, ids)]
    if rules.frame and rules.rotate and columns == rows:
        clauses.append(one_of[0, 0][:1])
    return clauses


def _at_most_one(choices: list[int], ids: dict[object, int]) -> Clauses:
    """Pairwise for a few; for more, a chain of small groups, each linked to the rest by a new variable."""
    clauses = []
    while len(choices) > 6:
        link = ids[object()]
        clauses += [[-a, -b] for a, b in combinations([*choices[:3], link], 2)]
        choices = [*choices[3:], -link]
    return clauses + [[-a, -b] for a, b in combinations(choices, 2)]
