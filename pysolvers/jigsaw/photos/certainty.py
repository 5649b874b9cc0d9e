"""Which joins may be called sure."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import islice
from math import inf

from pysolvers.jigsaw.photos.evidence import Evidence
from pysolvers.jigsaw.photos.sides import Join
from pysolvers.jigsaw.photos.table import Table

CLOSE = 2.0
"""A rival whose evidence is within this of a join's could be taken for it."""
REPEATING = 0.02
"""When this share of the sound joins have such a rival, the die is taken to repeat its shapes."""


def sure_joins(
    table: Table, evidence: Evidence, squares: list[list[Join]], clear: set[Join], confirmed: Sequence[Join]
) -> set[Join]:
    """The joins within groups that are held together by confirmed joins, and by squares of four that all
    fit and were made with no rival near."""

    def lead(join: Join) -> float:
        rivals = [
            odds for side in join for mate, odds in islice(evidence[side].items(), 2) if mate not in join
        ]
        return evidence[join[0]].get(join[1], -inf) - max(rivals, default=-inf)

    sound = {join for square in squares for join in square}
    counts = Counter(join for square in squares if clear.issuperset(square) for join in square)
    held: Collection[Join] = counts
    if not table.is_complete():
        # The true mate may be absent, and so no rival to its look-alike. Where shapes repeat, two look-alikes
        # can even lie side by side, so it takes a square at each end of a join.
        repeats = sum(lead(join) < CLOSE for join in sound) > REPEATING * len(sound)
        held = [join for join, count in counts.items() if count > repeats and lead(join) > CLOSE]
    joins = set(table.joins())
    groups = Table(table.straight, [*(join for join in confirmed if join in joins), *held])
    return set(groups.joins())
