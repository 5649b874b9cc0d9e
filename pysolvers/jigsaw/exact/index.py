"""The poses that fit a cell, looked up by what its left and top neighbours ask."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache
from itertools import product
from math import inf

from pysolvers.core.clock import Work
from pysolvers.jigsaw.box import STRAIGHT, Side
from pysolvers.jigsaw.exact.board import GAP
from pysolvers.jigsaw.exact.stock import Stock
from pysolvers.jigsaw.poses import Pose, pieces_of
from pysolvers.jigsaw.work import batches, shared

Option = tuple[int, int, int, Pose]
"""Kind; what the pose adds to the key of the cell on its right, and of the cell below; pose."""
Table = dict[int, list[Option]]
Lookup = Callable[[int], list[Option] | None]

EDGE, ANY = 0, 1
"""Side codes: the frame, and no neighbour to fit."""


class Index:
    """A cell's key is the code asked from its left, times `span`, plus the code asked from above."""

    def __init__(self, stock: Stock, has_gaps: bool, beside_gaps: frozenset[Side] | None) -> None:
        self.stock, self.has_gaps, self.beside_gaps = stock, has_gaps, beside_gaps
        self.tables: dict[tuple[bool, ...], Table] = {ends: {} for ends in product((False, True), repeat=2)}
        """One table for each of: the right side is on the frame, the bottom is."""
        self.span = 2 * len(stock.box.sides) + 2
        self.gap: Option = (len(stock.kinds), ANY * self.span, ANY, GAP)
        self._codes: dict[Side, int] = {STRAIGHT: EDGE} if stock.rules.frame else {}

    def build(self) -> Work["Index"]:
        stock, span, code, askers = self.stock, self.span, cache(self._code), cache(self._askers)
        sign, frame, straight_inside = stock.rules.sign, stock.rules.frame, stock.rules.straight_inside
        for poses in batches(list(stock.kind_of), 512):
            for pose in poses:
                left, top, right, bottom = stock.box.lying(pose)
                option = stock.kind_of[pose], code(sign * right) * span, code(sign * bottom), pose
                ends = frame and right == STRAIGHT, frame and bottom == STRAIGHT
                for place in product({ends[0], False}, {ends[1], False}) if straight_inside else (ends,):
                    table = self.tables[place]
                    for across, down in product(askers(left), askers(top)):
                        table.setdefault(across * span + down, []).append(option)
            yield
        if self.has_gaps:
            codes = {EDGE, ANY, *(code(sign * side) for side in self.beside_gaps or ())}
            keys = [across * span + down for across, down in product(codes, repeat=2)]
            for at, table in self.tables.items():
                for key in table if self.beside_gaps is None else keys:
                    table.setdefault(key, []).append(self.gap)
                if self.beside_gaps is None:
                    self.tables[at] = defaultdict(lambda: [self.gap], table)
        return self

    def lookups(self) -> dict[tuple[bool, ...], Lookup]:
        """Where a gap may go anywhere, every key finds at least that."""
        return {
            ends: table.__getitem__ if isinstance(table, defaultdict) else table.get
            for ends, table in self.tables.items()
        }

    def sort(self, weights: list[float]) -> Work[None]:
        """Puts the pieces of least weight first among each cell's options, and a gap last."""
        poses = self.stock.kind_of
        weight = dict(zip(poses, map(weights.__getitem__, pieces_of(poses)), strict=True)) | {GAP: inf}
        for some in batches([options for table in self.tables.values() for options in table.values()], 1024):
            for options in some:
                if len(options) > 1:
                    options.sort(key=lambda option: weight[option[3]])
            yield

    def _code(self, side: Side) -> int:
        return self._codes.setdefault(side, len(self._codes) + 2)

    def _askers(self, side: Side) -> tuple[int, ...]:
        """The codes that a side answers to."""
        code, beside = self._code(side), self.beside_gaps
        exposed = not self.stock.rules.frame or (self.has_gaps and (beside is None or side in beside))
        return (code, ANY) if exposed and code != EDGE else (code,)


@shared
def shared_index(stock: Stock, has_gaps: bool, beside_gaps: frozenset[Side] | None) -> Work[Index]:
    """An index does not depend on the size, so the boards of one stock share it."""
    return Index(stock, has_gaps, beside_gaps).build()
