"""How likely a fit is to be mere chance, judged by how often each shape occurs."""

from collections import Counter
from collections.abc import Iterable

from pysolvers.core.clock import Work
from pysolvers.jigsaw.pieces import STRAIGHT, Box, Rules, Side
from pysolvers.jigsaw.work import batches


class Odds:
    def __init__(self, box: Box, rules: Rules) -> None:
        self.box, self.rules = box, rules
        self.poses = len(box.poses(rules.rotate))
        self.joins: dict[Side, int] = {}
        """For each side, the fewest joins in the whole puzzle that can have its shape."""
        self.shapes = 0
        self.partnered = 0
        """How many different sides have a partner in the box."""
        self.unseen = 0.0
        """For a shape seen in one join: in how many more it is expected, on pieces that are lost."""
        self.typical = 0.0
        """The chance that a side fits another picked at random."""

    def measure(self) -> Work["Odds"]:
        counts: Counter[Side] = Counter()
        for sides in batches(self.box.sides, 16384):
            counts.update(sides)
            yield
        if self.rules.frame:
            del counts[STRAIGHT]
        sign = self.rules.sign
        for sides in batches(list(counts), 8192):
            if self.rules.match == "tabs":
                self.joins.update({side: max(counts[side], counts.get(-side, 0)) for side in sides})
            else:
                self.joins.update({side: (counts[side] + 1) // 2 for side in sides})
            self.partnered += sum(counts[sign * side] > (sign > 0) for side in sides)
            yield
        seen = Counter(self.joins.values())
        self.shapes = len(self.joins)
        others = sum(joins * (joins - 1) * times for joins, times in seen.items()) / max(counts.total(), 1)
        # The Good-Turing estimate, unless too few shapes are rare for it to mean anything.
        self.unseen = min(others, (2 * seen[2] + (others > 0)) / max(seen[1], 1))
        self.typical = others / len(self.box.sides)
        return self

    @property
    def repeats(self) -> bool:
        """Whether any shape is seen in more than one join."""
        return self.typical > 0

    def risk(self, sides: Iterable[Side]) -> float:
        """How many wrong poses are expected to have all of these sides."""
        share = (1 if self.rules.match == "tabs" else 2) / len(self.box.sides)
        risk = float(self.poses)
        for side in sides:
            risk *= share * max(self.joins.get(side, 1) - 1, self.unseen)
        return risk
