"""How likely a fit is to be mere chance, judged by how often each shape occurs."""

from collections import Counter
from collections.abc import Iterable
from math import lgamma, log
from typing import NamedTuple

from pysolvers.core.clock import Work
from pysolvers.jigsaw.box import Box, Side
from pysolvers.jigsaw.counting import side_counts
from pysolvers.jigsaw.poses import all_poses
from pysolvers.jigsaw.rules import Rules
from pysolvers.jigsaw.work import batches, shared


class Chance(NamedTuple):
    pieces: int
    poses: int
    joins: dict[Side, int]
    """For each side, the fewest joins in the whole puzzle that can have its shape."""
    share: float
    """The share of all sides that fit a shape, for each join that has it."""
    unseen: float
    """For a shape seen in one join: in how many more it is expected, on pieces that are lost."""
    typical: float
    """The chance that a side fits a wrong one picked at random. It is 0 if no shape repeats."""

    def risk(self, sides: Iterable[Side]) -> float:
        """How many wrong poses are expected to have all of these sides."""
        _, poses, joins, share, unseen, _ = self
        risk = float(poses)
        for side in sides:
            risk *= share * max(joins.get(side, 1) - 1, unseen)
        return risk

    def log_layouts(self, joins: int) -> float:
        """The logarithm of how many arrangements of the box are expected to make so many joins by chance."""
        arrangements = lgamma(self.pieces + 1) + self.pieces * log(self.poses / self.pieces)
        return arrangements + joins * log(self.typical + self.share)


@shared
def measure_chance(box: Box, rules: Rules) -> Work[Chance]:
    [counts] = yield from side_counts(box, 1)
    inner = len(box.sides) - rules.frame * sum(box.straight)
    joins: dict[Side, int] = {}
    for sides in batches(list(filter(None, counts) if rules.frame else counts), 8192):
        if rules.match == "tabs":
            joins.update({side: max(counts[side], counts.get(-side, 0)) for side in sides})
        else:
            joins.update({side: (counts[side] + 1) // 2 for side in sides})
        yield
    seen = Counter(joins.values())
    others = sum(used * (used - 1) * times for used, times in seen.items()) / max(inner, 1)
    # The Good-Turing estimate, unless too few shapes are rare for it to mean anything.
    unseen = min(others, (2 * seen[2] + (others > 0)) / max(seen[1], 1))
    share = (1 if rules.match == "tabs" else 2) / len(box.sides)
    poses = len(all_poses(len(box), rules.rotate))
    return Chance(len(box), poses, joins, share, unseen, others / len(box.sides))
