"""From how two sides differ to how likely they are to join, by the standard of this puzzle's own joins."""

from typing import NamedTuple

import numpy as np

from pysolvers.jigsaw.photos.fitting import Fits
from pysolvers.jigsaw.photos.sides import Side
from pysolvers.vision.arrays import Floats, Ints, Mask, median, quantile

WEIGHTS = Fits(*np.array([3, 2.2, 0.4, 0.3, 1.2, 1.5, 3, 2.3]))
"""What each measure counts for: about half the number of independent things that it measures."""
FINEST = Fits(*np.array([0.001, 0.003, 0.003, 0.002, 0.02, 3.0, 2.0, 0.3]))
"""The least that a measure's usual size is taken to be."""
PLAIN_BACKS = np.array([1, 1, 1, 1, 1, 0, 0, 0])
"""The measures that count for pieces that lie face down."""
LEAST_LEAD, MOST_LEAD = 3.0, 14.0
"""Bounds on the evidence that a middling true join is given."""
POOREST = 4.5
"""How far below the middling true join the poorest lie, against how far the first quarter does."""
MOST_STRICTNESS, LEAST_BONUS = 2.0, 1.3
OUTBID = 0.5
"""A join loses this share of the amount by which one of its sides would rather have another mate."""
TAIL = 4.0
"""Past about this much, evidence against a join grows slowly: some true joins are badly seen."""

Evidence = list[dict[Side, float]]
"""For each side, its possible mates, the likeliest first, with the log of the odds that each is right.
Evidence of 0 is what the best candidate usually has when the true mate is not there."""


class Scored(NamedTuple):
    pairs: Ints
    odds: Floats
    bonus: float = 0
    """What a join gains by being made along with another, or in a square."""

    def mutual(self) -> Mask:
        """The pairs in which each side is the other's likeliest mate."""
        return np.asarray(self.odds >= self.rivals())

    def rivals(self) -> Floats:
        """For each pair, the best odds that either of its sides has with another."""
        sides, odds = self.pairs.ravel(), self.odds.repeat(2)
        best, second = np.full((2, sides.max() + 1), -np.inf)
        np.maximum.at(best, sides, odds)
        is_best = odds == best[sides]
        np.maximum.at(second, sides[~is_best], odds[~is_best])
        tied = np.bincount(sides[is_best], minlength=len(best)) > 1
        return np.asarray(np.where(is_best & ~tied[sides], second[sides], best[sides]).reshape(-1, 2).max(1))

    def evidence(self, sides: int) -> Evidence:
        table: Evidence = [{} for _ in range(sides)]
        order = np.argsort(-self.odds)
        for (one, other), odds in zip(self.pairs[order].tolist(), self.odds[order].tolist(), strict=True):
            table[one][other] = table[other][one] = odds
        return table


def score(pairs: Ints, fits: Fits, trusted: Mask, backs: bool) -> Scored:
    """Odds for every pair. Trusted pairs show how large each measure is for a true join; if there are
    none yet, the sides that are each other's best do."""
    measures = np.abs(np.array(fits))
    weights = np.array(WEIGHTS) * (PLAIN_BACKS if backs else 1)

    def scored(usual: Floats) -> Scored:
        # The logarithm makes a long tail: one bad measure, from a chip or a glint, does not rule a join out.
        return Scored(pairs, -(weights[:, None] * np.log1p((measures / usual[:, None]) ** 2)).sum(0))

    if not trusted.any():
        trusted = scored(np.array(FINEST) * [3, 6, 10, 5, 3, 3, 3, 1]).mutual()
    first = scored(np.maximum(median(measures[:, trusted], 1) * [1, 2, 2, 2, 2, 1, 1, 1], FINEST))
    true = median(first.odds[trusted])
    lead = np.clip(true - median(first.rivals()[trusted]), LEAST_LEAD, MOST_LEAD)
    # Where true joins fit very evenly, one that fits a little worse is more likely a look-alike.
    poorest = lead - POOREST * (true - quantile(first.odds[trusted], 0.25))
    odds = first.odds - true + lead - np.clip(poorest, 0, MOST_STRICTNESS)
    odds -= OUTBID * np.maximum(first.rivals() - first.odds, 0)
    odds = np.maximum(odds, 0) - TAIL * np.log1p(np.maximum(-odds, 0) / TAIL)
    # Picking a join from among many makes it less telling than meeting it beside another.
    return Scored(pairs, odds, float(np.clip(-poorest, LEAST_BONUS, np.log(pairs.max() / 4 + 4))))
