"""Joining islands, always by the move that most clearly beats every other use of its sides."""

from collections.abc import Collection, Sequence
from itertools import islice
from math import exp, inf, log1p
from typing import NamedTuple

from pysolvers.core.clock import Work
from pysolvers.jigsaw.grid import rectangles
from pysolvers.jigsaw.photos.certainty import sure_joins
from pysolvers.jigsaw.photos.evidence import Evidence
from pysolvers.jigsaw.photos.sides import Join, Side, ordered
from pysolvers.jigsaw.photos.table import Table
from pysolvers.jigsaw.poses import next_side, piece_of

TRIED = 8
"""How many of a side's free candidates are weighed at a time."""
TRIED_IN_SQUARES = 5
MISFIT = -7.0
"""The most that one join counts against a move: a side may be chipped or badly seen."""
CLEAR = 6.0
"""A move whose evidence beats that of all its rivals by this much is made at once."""
WORTH_GUESSING = 2.0
"""The least evidence for a move."""
LAST_RESORT = -30.0
"""The same for a move of several joins when no piece is missing: the best is right, however poorly seen."""
REGROWTHS = 2
"""How many times the islands are cut back to their sound squares and grown again."""


class Grown(NamedTuple):
    table: Table
    sure: set[Join]
    sound: set[Join]
    """The joins of squares in which all four fit."""


class Offer(NamedTuple):
    evidence: float
    joins: list[Join]


Known = dict[Join, tuple[tuple[int, int], Offer | None]]
"""Offers already worked out, with the sizes of their two islands. Islands only grow, so that dates them."""


class Grower:
    def __init__(
        self,
        evidence: Evidence,
        bonus: float,
        straight: Sequence[bool],
        confirmed: Sequence[Join] = (),
        forbidden: Collection[Join] = (),
    ) -> None:
        self.evidence, self.straight = evidence, straight
        self.confirmed, self.forbidden = confirmed, forbidden
        self.bonus = bonus
        self.is_whole = _could_be_whole(straight)
        self.support: dict[Join, float] = {}

    def grow(self) -> Work[Grown]:
        yield from self._find_support()
        table = Table(self.straight, self.confirmed)
        yield from self._join(table, guess=False)
        clear = set(table.joins())
        yield from self._join(table, guess=True)
        for _ in range(REGROWTHS):
            sound = self._sound(table)
            if len(sound) == len(table.joins()):
                break
            again = Table(self.straight, [*self.confirmed, *sorted(sound)])
            yield from self._join(again, guess=True)
            if self._worth(again) <= self._worth(table):
                break
            table = again
        sure = sure_joins(table, self.evidence, self._sound_squares(table), clear, self.confirmed)
        return Grown(table, sure, self._sound(table))

    def _fit(self, join: Join) -> float:
        """The evidence for a join between two sides that are already known to face each other."""
        if join in self.forbidden:
            return -inf
        return max(self.evidence[join[0]].get(join[1], -inf) + self.bonus, MISFIT)

    def _worth(self, table: Table) -> float:
        moves = len(table.island) - len(table.islands())
        return sum(max(self._fit(join), MISFIT) for join in table.joins()) - moves * self.bonus

    def _sound_squares(self, table: Table) -> list[list[Join]]:
        return [square for square in table.squares() if min(map(self._fit, square)) > 0]

    def _sound(self, table: Table) -> set[Join]:
        return {join for square in self._sound_squares(table) for join in square}

    def _find_support(self) -> Work[None]:
        """What each likely join gains from the squares that it could be part of, at either of its ends."""
        best = [list(islice(mates.items(), TRIED_IN_SQUARES)) for mates in self.evidence]
        for first, mates in enumerate(best):
            last = self.evidence[next_side(first, -1)]
            for mate, _ in mates:
                most = -inf
                for second, one in best[next_side(mate)]:
                    for third, other in best[next_side(second)]:
                        closing = last.get(next_side(third))
                        if closing is not None:
                            most = max(most, min(one, 0) + min(other, 0) + min(closing, 0))
                join = ordered(first, mate)
                self.support[join] = self.support.get(join, 0) + log1p(exp(most + self.bonus))
            yield

    def _offer(self, table: Table, join: Join) -> Offer | None:
        move = table.move_for(*join)
        if not move:
            return None
        joins = table.contacts(move)
        fits = list(map(self._fit, joins))
        # A single piece may go in because nothing else is left, but an island must fit somewhere.
        if not joins or (len(move.moved.cells) > 1 and max(fits) < -self.bonus):
            return None
        evidence = sum(fits) - self.bonus
        if table.keeps_frame(move):
            return Offer(evidence, joins)
        # One side that is wrongly seen as straight, or as not, must not keep apart what plainly belongs.
        if len(joins) >= 2 and (table.fills_gap(move) or evidence > 2 * CLEAR):
            return Offer(evidence + MISFIT / 2, joins)
        return None

    def _offers(self, table: Table, known: Known) -> Work[list[Offer]]:
        offers = []
        seen: set[Join] = set()
        for side, mates in enumerate(self.evidence):
            if side in table.mate:
                continue
            for mate in islice((mate for mate in mates if mate not in table.mate), TRIED):
                join = ordered(side, mate)
                if join in seen:
                    continue
                seen.add(join)
                sizes = len(table.island[piece_of(join[0])].cells), len(table.island[piece_of(join[1])].cells)
                if join not in known or known[join][0] != sizes:
                    known[join] = sizes, self._offer(table, join)
                if offer := known[join][1]:
                    offers.append(offer)
                    seen.update(offer.joins)
            yield
        return offers

    def _weight(self, offer: Offer) -> float:
        """Its evidence, and for a single join that of the squares which it could go on to close."""
        return offer.evidence + (self.support.get(offer.joins[0], 0) if len(offer.joins) == 1 else self.bonus)

    def _leads(self, offers: list[Offer], least: float) -> list[tuple[float, Offer]]:
        """The offers that are the best for all their sides, by how far they lead, the clearest first."""
        weighed = sorted(((self._weight(offer), offer) for offer in offers), key=lambda entry: -entry[0])
        owner: dict[Side, int] = {}
        leads: dict[int, float] = {}
        for at, (weight, offer) in enumerate(weighed):
            rivals = {owner.setdefault(side, at) for join in offer.joins for side in join} - {at}
            if not rivals and weight > (least if len(offer.joins) > 1 else max(least, -WORTH_GUESSING)):
                leads[at] = max(weight, 0)
            for rival in rivals & leads.keys():
                leads[rival] = min(leads[rival], weighed[rival][0] - weight)
        return sorted(((lead, weighed[at][1]) for at, lead in leads.items()), key=lambda entry: -entry[0])

    def _join(self, table: Table, guess: bool) -> Work[None]:
        known: Known = {}
        while True:
            is_whole = self.is_whole or table.frames_all()
            worth = LAST_RESORT if guess and is_whole else WORTH_GUESSING
            if not (leads := self._leads((yield from self._offers(table, known)), worth)):
                return
            least = CLEAR
            if leads[0][0] < CLEAR:
                if not guess:
                    return
                least = min(0.7 * leads[0][0], leads[len(leads) // 10][0])
            for lead, offer in leads:
                if lead < least:
                    break
                # Earlier moves of this round may have brought other pieces alongside.
                now = self._offer(table, offer.joins[0])
                if (
                    now
                    and now.evidence >= offer.evidence - 1e-6
                    and (move := table.move_for(*offer.joins[0]))
                ):
                    table.make(move, now.joins)
                yield


def _could_be_whole(straight: Sequence[bool]) -> bool:
    """Whether there are just the pieces, and just the straight sides, of some rectangle."""
    return any(2 * sum(size) == sum(straight) for size in rectangles(len(straight) // 4))
