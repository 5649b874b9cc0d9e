"""Fitting, joining and correcting the cameras in turn, each making the next more exact."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from pysolvers.jigsaw.photos.cameras import corrected
from pysolvers.jigsaw.photos.evidence import Evidence, Scored, score
from pysolvers.jigsaw.photos.fitting import Fitter, likely_pairs
from pysolvers.jigsaw.photos.growth import Grower, Grown
from pysolvers.jigsaw.photos.sides import Join, Sides
from pysolvers.jigsaw.photos.table import Table
from pysolvers.jigsaw.poses import side_at
from pysolvers.vision.arrays import Ints, Mask

FIRST_LOOKS = 2
"""Rounds that only correct the cameras, from sides that are each other's best, before any are joined."""
MOST_ROUNDS = 6
MOST_FOR_GAPS = 1000
FEW, MANY = 8, 24
"""How many candidates for each side get a close look: in the first looks, and after them."""


class Solution(NamedTuple):
    sides: Sides
    evidence: Evidence
    grown: Grown


def solutions(
    sides: Sides, backs: bool, confirmed: Sequence[Join], forbidden: Collection[Join]
) -> Iterator[Solution | None]:
    """Better and better solutions, with pauses between."""
    straight = sides.straight.tolist()
    grown = Grown(Table(straight, confirmed), set(confirmed), set())
    yield Solution(sides, [{} for _ in straight], grown)
    for number in range(MOST_ROUNDS):
        fitter = Fitter(sides)
        yield None
        pairs = yield from likely_pairs(sides, FEW if number < FIRST_LOOKS else MANY, not backs)
        pairs = _with(pairs, [*grown.table.joins(), *_for_gaps(grown.table)])
        pairs = pairs[~_among(pairs, forbidden)]
        if not len(pairs):
            return
        scored = score(pairs, (yield from fitter.fits(pairs)), _among(pairs, grown.sound), backs)
        yield None
        if number >= FIRST_LOOKS:
            evidence = scored.evidence(len(straight))
            before, grown = (
                grown,
                (yield from Grower(evidence, scored.bonus, straight, confirmed, forbidden).grow()),
            )
            gain = _merit(grown) - _merit(before)
            if gain >= 0:
                yield Solution(sides, evidence, grown)
            if gain <= 0 and number > FIRST_LOOKS:
                return
        sides = yield from corrected(fitter, _trusted(scored, grown))


def _merit(grown: Grown) -> int:
    return len(grown.table.joins()) + len(grown.sound)


def _for_gaps(table: Table) -> list[Join]:
    """Every way to put a spare piece in a gap, if there are few. The quick look misses a badly seen piece."""
    spare, around = table.spare(), table.around_gaps()
    if len(spare) * len(around) > MOST_FOR_GAPS:
        return []
    return [(side, side_at(piece, own)) for side in around for piece in spare for own in range(4)]


def _trusted(scored: Scored, grown: Grown) -> Ints:
    lead = scored.odds - scored.rivals()
    clear = lead >= min(2, lead.max())
    return np.asarray(scored.pairs[clear | _among(scored.pairs, grown.sound)])


def _keys(pairs: Ints) -> Ints:
    return np.asarray(pairs.min(1) << 16 | pairs.max(1))


def _as_array(joins: Collection[Join]) -> Ints:
    return np.array(list(joins), np.intp).reshape(-1, 2)


def _among(pairs: Ints, joins: Collection[Join]) -> Mask:
    known = np.append(np.sort(_keys(_as_array(joins))), -1)
    return np.asarray(known[np.searchsorted(known[:-1], _keys(pairs))] == _keys(pairs))


def _with(pairs: Ints, joins: Collection[Join]) -> Ints:
    """The pairs and the joins, each once."""
    both = np.concatenate([pairs, _as_array(joins)])
    both = both[np.argsort(_keys(both), kind="stable")]
    return np.asarray(both[np.diff(_keys(both), prepend=-1) != 0])
