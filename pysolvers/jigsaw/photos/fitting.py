"""Laying one side against another: a quick look at every pair, and a close look at the likeliest."""

from typing import NamedTuple

import numpy as np

from pysolvers.core.clock import Work
from pysolvers.jigsaw.photos.corners import SIDE_POINTS
from pysolvers.jigsaw.photos.curves import Points, dot, outward
from pysolvers.jigsaw.photos.sides import Sides
from pysolvers.jigsaw.poses import pieces_of
from pysolvers.vision.arrays import Floats, Ints

BATCH = 600
"""Pairs are fitted so many at a time: a few milliseconds of work, and it stays in the cache."""
BULGE = 0.01
"""A side that encloses less than this, outward or inward, is tried both as a tab and as a socket."""
SLIDES = 3
"""How many times each point finds its opposite number anew."""
ENDS = 2
"""So many points at each end are left out of a side's shape, since corners wear."""
FLANK = 8
"""So many points of a side show the direction in which it leaves a corner."""
SHAPE_NOISE, PRINT_NOISE = 0.015, 8.0
"""Differences that mean nothing to the quick look: in sides, and in shades."""
PRINT_SHARE = 0.5
"""What the print counts for in the quick look, against the shape."""


class Fits(NamedTuple):
    """How pairs of sides differ, once laid together as well as they can be. Lengths are in sides."""

    shape: Floats
    """The distance between them, averaged by its roots so that one nick counts for little."""
    corners: Floats
    """How far apart their corners are, along the join."""
    scale: Floats
    """How much larger one had to be made."""
    gap: Floats
    """The even gap that was allowed between them, since an outline may run a little wide or narrow."""
    flanks: Floats
    """The bend, in radians, where the cuts that cross the join pass from one piece to the other."""
    shade: Floats
    hue: Floats
    """With `shade`, the mean difference of the print across the join."""
    pattern: Floats
    """How unlike the ups and downs of the print are, from 0 to 2. Where it is plain, 1."""


class Laid(NamedTuple):
    """For each point of the first sides, where the second sides pass it."""

    points: Points
    place: Floats
    """The place along the second side, from its far end."""
    ends: Points
    """The second side's two corners."""
    turn: Points
    """What the second side was multiplied by."""
    gap: Floats


def likely_pairs(sides: Sides, each: int, use_print: bool) -> Work[Ints]:
    """Pairs of a tab and a socket: for each side, about so many that look the most like its mate."""
    level, straight = sides.level, sides.straight
    bulge = -(level.imag[:, 1:] * np.diff(level.real)).sum(1)
    tabs, sockets = np.flatnonzero(~straight & (bulge > -BULGE)), np.flatnonzero(~straight & (bulge < BULGE))
    if not len(tabs) or not len(sockets):
        return np.zeros((0, 2), np.intp)
    shapes = level[:, 1::3] - level[:, 1::3].mean(1, keepdims=True)
    # Half of a difference in length is forgiven: it may be the camera's.
    shapes /= np.abs(level[:, -1:] - level[:, :1]) ** 0.5 + 1e-3
    shapes = np.stack([shapes.real, shapes.imag], 1)
    prints = sides.prints.reshape(len(level), 3, -1, 6).mean(-1)
    owners = np.array(pieces_of(range(len(level))))
    beside = straight.reshape(-1, 4)
    before, after = np.roll(beside, 1, 1).ravel(), np.roll(beside, -1, 1).ravel()
    their_shapes, their_prints = -shapes[sockets, :, ::-1], prints[sockets, :, ::-1]
    costs = np.empty((len(tabs), len(sockets)), np.float32)
    rows = 30_000 // len(sockets) + 1
    for start in range(0, len(tabs), rows):
        some = tabs[start : start + rows]
        cost = np.log(_mean_squares(shapes[some], their_shapes) + SHAPE_NOISE**2)
        if use_print:
            cost += PRINT_SHARE * np.log(_mean_squares(prints[some], their_prints) + PRINT_NOISE**2)
        # Where one piece has the frame beside the join, so has the other.
        barred = (before[some, None] != after[sockets]) | (after[some, None] != before[sockets])
        cost[barred | (owners[some, None] == owners[sockets])] = np.inf
        costs[start : start + rows] = cost
        yield
    chosen = np.zeros(costs.shape, bool)
    for table, marks in (costs, chosen), (costs.T, chosen.T):
        last = min(each, table.shape[1]) - 1
        for start in range(0, len(table), 100):
            block = table[start : start + 100]
            marks[start : start + 100] |= block <= np.partition(block, last)[:, last, None]
            yield
    tab, socket = np.nonzero(chosen & np.isfinite(costs))
    return np.stack([tabs[tab], sockets[socket]], 1)


class Fitter:
    """Lays sides together by least squares on the distance across the join."""

    def __init__(self, sides: Sides) -> None:
        self.sides = sides
        self.level = sides.level
        self.out = outward(self.level).astype(np.complex64)
        # How far each point goes outward under a move, a turn, a change of scale and an even gap.
        still = np.zeros_like(self.level)
        ways = [dot(self.out, way) for way in (still + 1, still + 1j, 1j * self.level, self.level)]
        self.effects = np.stack([*ways, np.ones_like(ways[0])], 1)
        self.effects[..., :ENDS] = self.effects[..., -ENDS:] = 0
        normal = np.einsum("sin,sjn->sij", self.effects, self.effects) + np.diag([0.01, 0.01, 0.01, 0.1, 0.5])
        self.solvers = np.einsum("sij,sjn->sin", np.linalg.inv(normal).astype(np.float32), self.effects)
        self.turned = np.ascontiguousarray(-self.level[:, ::-1])
        pieces = sides.points.reshape(-1, 4, SIDE_POINTS)
        before, after = (np.roll(pieces, steps, 1).reshape(-1, SIDE_POINTS) for steps in (1, -1))
        away = np.stack([before[:, -FLANK] - before[:, -2], after[:, FLANK - 1] - after[:, 1]], 1)
        self.flanks = away * (sides.points[:, -1:] - sides.points[:, :1]).conj()
        """The directions in which the neighbouring sides leave each side's corners, when it is level."""
        self.steps = np.abs(np.diff(self.level)).mean(1) + np.float32(1e-6)

    def lay(self, one: Ints, other: Ints) -> Laid:
        own, out, solvers = self.level[one], self.out[one], self.solvers[one]
        theirs = self.turned[other]
        starts = np.arange(len(one))[:, None] * SIDE_POINTS
        index = np.tile(np.arange(SIDE_POINTS, dtype=np.float32), (len(one), 1))
        turn = np.ones((len(one), 1), np.complex64)
        move = (own - theirs).mean(1, keepdims=True)
        points, back = theirs + move, out.conj()
        for _ in range(SLIDES):
            # Seen from each point, the real part is across the join and the other is along it.
            index = index - ((points - own) * back).imag / self.steps[other, None]
            index = np.clip(index, -ENDS, SIDE_POINTS - 1 + ENDS)
            whole = np.clip(np.floor(index), 0, SIDE_POINTS - 2)
            at = starts + whole.astype(np.intp)
            first = theirs.take(at)
            source = first + (theirs.take(at + 1) - first) * (index - whole)
            across = ((source * turn + move - own) * back).real
            x, y, angle, scale, gap = np.einsum("pin,pn->ip", solvers, across)[..., None]
            change = 1 - scale - 1j * angle
            turn, move = turn * change, move * change - x - 1j * y
            points = source * turn + move
        return Laid(points, index, theirs[:, [0, -1]] * turn + move, turn[:, 0], gap[:, 0])

    def fits(self, pairs: Ints) -> Work[Fits]:
        parts = []
        for start in range(0, len(pairs), BATCH):
            parts.append(self._fits(*pairs[start : start + BATCH].T))
            yield
        return Fits(*np.concatenate(parts, 1))

    def _fits(self, one: Ints, other: Ints) -> Floats:
        laid = self.lay(one, other)
        own = self.level[one]
        across = dot(laid.points - own, self.out[one]) - laid.gap[:, None]
        corners = np.abs((laid.ends - own[:, [0, -1]]).real).mean(1)
        facing = SIDE_POINTS - 1 - np.clip(laid.place + 0.5, 0, SIDE_POINTS - 1).astype(np.intp)
        channels = (3 * other[:, None] + np.arange(3))[..., None] * SIDE_POINTS
        mine = self.sides.prints[one, :, 1:-1]
        theirs = self.sides.prints.take(channels + facing[:, None, 1:-1])
        apart = np.abs(mine - theirs).mean(2)
        mine, theirs = mine - mine.mean(2, keepdims=True), theirs - theirs.mean(2, keepdims=True)
        both, first, second = (
            np.einsum("pcn,pcn->p", a, b) for a, b in ((mine, theirs), (mine, mine), (theirs, theirs))
        )
        pattern = 1 - 2 * both / (first + second + 2 * SIDE_POINTS * PRINT_NOISE**2)
        shape = np.sqrt(np.abs(across[:, ENDS:-ENDS])).mean(1) ** 2
        onward = self.flanks[one] * (self.flanks[other, ::-1] * laid.turn[:, None]).conj()
        flanks, scale = np.abs(np.angle(onward)).mean(1), np.abs(laid.turn) - 1
        return np.stack([shape, corners, scale, laid.gap, flanks, apart[:, 0], apart[:, 1:].mean(1), pattern])


def _mean_squares(some: Floats, others: Floats) -> Floats:
    """The mean squared difference between each of some and each of the others."""
    some, others = some.reshape(len(some), -1), others.reshape(len(others), -1)
    squares = (some**2).sum(1)[:, None] + (others**2).sum(1) - 2 * np.einsum("ik,jk->ij", some, others)
    return np.asarray(np.maximum(squares, 0) / some.shape[1])
