"""Assembling an incomplete box: islands grow wherever a fit is too good to be chance."""

from collections.abc import Iterable
from heapq import heappop, heappush
from itertools import count

from pysolvers.core.clock import Work
from pysolvers.jigsaw.certainty import tied
from pysolvers.jigsaw.odds import Odds
from pysolvers.jigsaw.pieces import Cell, Piece, around
from pysolvers.jigsaw.table import Demands, Island, Pile

# Each risk is a number of wrong fits expected by chance.
_RISK_OF_STEP = 0.01
"""For a piece that touches one other."""
_RISKS_OF_PATCH = (0.001, 0.03)
"""For pieces along the shore that bear one another out."""
_RISK_OF_CORNER = 0.6
"""For the only piece to fit two or more. A wrong one leads nowhere, and is lifted in the polishing."""
_RISK_OF_SEED = 0.002
_HOPELESS = 20_000
_LARGEST_PATCH = 36
_MOST_BARREN_SEEDS = 80
_SMALLEST_TO_POLISH = 50
_MOST_POLISHES = 6


class Growth:
    def __init__(self, pile: Pile, odds: Odds) -> None:
        self.pile, self.odds = pile, odds
        self.effort = 80_000 + 20 * len(pile.box)
        """How many more placements may be tried on a guess."""
        self.limit = _RISKS_OF_PATCH[0]

    def islands(self) -> Work[list[Island]]:
        """The parts that can be assembled, largest first."""
        found = yield from self._seed_all()
        if not found or not self.odds.repeats or len(found[0]) < _SMALLEST_TO_POLISH:
            return found
        # Smaller islands may hold pieces that the largest has since found a place for.
        main, *others = found
        for island in others:
            island.lift(list(island.poses))
        for _ in range(_MOST_POLISHES):
            before = len(main)
            yield from self._polish(main)
            if len(main) == before:
                break
        return sorted([main, *(yield from self._seed_all())], key=len, reverse=True)

    def _seed_all(self) -> Work[list[Island]]:
        found, barren = [], 0
        for piece in range(len(self.pile.box)):
            if not self.pile.used[piece]:
                island = yield from self._from_seed(piece, guess=barren < _MOST_BARREN_SEEDS)
                found += [island] if island else []
                barren = 0 if island else barren + 1
                yield
        return sorted(found, key=len, reverse=True)

    def _from_seed(self, piece: Piece, guess: bool) -> Work[Island | None]:
        island, origin = Island(self.pile), (0, 0)
        if not (bounds := island.bounds_with(origin, 4 * piece)):
            return None
        island.put(origin, 4 * piece, bounds)
        yield from self._spread(island, island.openings(origin))
        if len(island) == 1 and not (guess and (yield from self._extend(island, [origin], 1, seeding=True))):
            island.take(origin, bounds)
            return None
        yield from self._grow(island)
        return island

    def _grow(self, island: Island) -> Work[None]:
        """Takes every safe step; then tries patches along the shore, riskier ones only when it must."""
        boldness = 0
        # While most pieces are elsewhere, one bold mistake could bring a whole part in after it.
        while boldness < (
            len(_RISKS_OF_PATCH) if 2 * len(island) + _LARGEST_PATCH > len(self.pile.box) else 1
        ):
            before, self.limit = len(island), _RISKS_OF_PATCH[boldness]
            shore = yield from island.shore()
            yield from self._spread(island, shore)
            for cell in shore if self.odds.repeats else ():
                patch: list[Cell] = []
                if cell not in island.poses and (yield from self._guess(island, cell, patch, 1, False)):
                    yield from self._spread_from(island, patch)
                    if boldness and len(island) > before + _LARGEST_PATCH:
                        break
            boldness = 0 if len(island) > before + _LARGEST_PATCH else boldness + (len(island) == before)

    def _spread_from(self, island: Island, patch: list[Cell]) -> Work[None]:
        """A patch bears out its middle. Its ends were only the first to fit, so they are chosen again."""
        ends = [patch[0], patch[-1]] if len(patch) > 2 else []
        cells = ends + [opening for cell in patch for opening in island.openings(cell)]
        island.lift(ends)
        yield from self._spread(island, [cell for cell in cells if island.neighbours(cell)])

    def _spread(self, island: Island, cells: Iterable[Cell]) -> Work[None]:
        """Fills cells that only one piece fits, those with the most neighbours first."""
        turns = count()
        queue = sorted((-island.neighbours(cell), next(turns), cell) for cell in cells)
        while queue:
            cell = heappop(queue)[2]
            if cell in island.poses:
                continue
            demands = island.demands(cell)
            if self._risk(demands) < (_RISK_OF_STEP if len(demands) == 1 else _RISK_OF_CORNER):
                candidates = island.candidates(cell, demands)
                if len(candidates) == 1:
                    island.put(cell, *candidates[0])
                    for opening in island.openings(cell):
                        heappush(queue, (-island.neighbours(opening), next(turns), opening))
            yield

    def _guess(self, island: Island, cell: Cell, patch: list[Cell], risk: float, seeding: bool) -> Work[bool]:
        """Tries each candidate for a cell as part of a patch. If none bears fruit, nothing changes."""
        if self.effort <= 0:
            return False
        demands, before = island.demands(cell), island.bounds
        patch.append(cell)
        yield
        for candidate in island.candidates(cell, demands):
            self.effort -= 1
            island.put(cell, *candidate)
            if (yield from self._extend(island, patch, risk * self._risk(demands), seeding)):
                return True
            island.take(cell, before)
        patch.pop()
        return False

    def _extend(self, island: Island, patch: list[Cell], risk: float, seeding: bool) -> Work[bool]:
        """Adds to a patch of guesses until it is beyond chance."""
        if risk < (_RISK_OF_SEED if seeding else self.limit):
            return True
        if risk > _HOPELESS or len(patch) >= _LARGEST_PATCH:
            return False
        openings = dict.fromkeys(opening for cell in patch for opening in island.openings(cell))
        if seeding:
            cells = sorted(openings, key=lambda at: (-island.neighbours(at), at[0] ** 2 + at[1] ** 2))[:1]
        else:
            # Pieces that fit one another say nothing of where they go: each must touch the shore too.
            cells = [at for at in openings if any(o in island.poses and o not in patch for o in around(at))][
                :3
            ]
        for cell in cells:
            if (yield from self._guess(island, cell, patch, risk, seeding)):
                return True
        return False

    def _polish(self, island: Island) -> Work[None]:
        """Lifts what is loosely held and grows again, so that better-fitting pieces get first choice."""
        body = yield from tied(island.poses, self.odds, _RISKS_OF_PATCH[0])
        loose = [cell for cell in island.poses if cell not in body or island.neighbours(cell) <= 2]
        if 2 * len(loose) < len(island):
            island.lift(loose)
            yield from island.measure()
        yield from self._grow(island)

    def _risk(self, demands: Demands) -> float:
        """Pieces in use cannot be wrong fits; but the fewer are left, the likelier the right one is lost."""
        return self.odds.risk([side for _, side in demands]) * max(self.pile.free / len(self.pile.box), 0.15)
