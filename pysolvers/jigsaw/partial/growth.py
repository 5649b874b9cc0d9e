"""Assembling an incomplete box: islands grow wherever a fit is too good to be chance."""

from collections.abc import Iterable
from heapq import heappop, heappush
from itertools import count

from pysolvers.core.clock import Work
from pysolvers.jigsaw.grid import Cell, around
from pysolvers.jigsaw.partial.certainty import tied
from pysolvers.jigsaw.partial.chance import Chance
from pysolvers.jigsaw.partial.island import Island
from pysolvers.jigsaw.partial.pile import Demands, Pile
from pysolvers.jigsaw.poses import Piece, as_typed

# Each risk is a number of wrong fits expected by chance.
_RISK_OF_STEP = 0.01
"""For a piece that touches one other."""
_RISKS_OF_PATCH = (0.001, 0.03)
"""For pieces along the shore that bear one another out."""
_RISK_OF_CORNER = 0.6
"""For the only piece to fit two or more. A wrong one leads nowhere, and is lifted in the polishing."""
_RISK_OF_SEED = 0.002
"""For a new island's first pieces. Every piece is tried as a seed, so it must be rarer than a step."""
_HOPELESS_RISK = 20_000
"""No patch of a size worth trying gets from here back to a safe risk."""
_LARGEST_PATCH = 36
"""Pieces. It bounds the depth of a guess."""
_PATCH_BRANCHES = 3
"""The cells tried for a patch's next piece. Along a shore there are seldom more."""
_GUESSES, _GUESSES_A_PIECE = 80_000, 20
"""Placements on a guess: under a second's worth, and then in step with the box."""
_MOST_BARREN_SEEDS = 80
"""After so many in a row, what is left is taken for scraps, and seeds get no more guesses."""
_SMALLEST_TO_POLISH = 50
"""A smaller island is nearly all rim, so lifting what is loosely held would leave little."""
_MOST_POLISHES = 6
"""Each gains less than the last, and costs as much."""
_LEAST_FREE_SHARE = 0.15
"""However few pieces are left, the right one may be lost, so a risk never shrinks by more than this."""


class Growth:
    def __init__(self, pile: Pile, chance: Chance) -> None:
        self.pile, self.chance = pile, chance
        self.effort = _GUESSES + _GUESSES_A_PIECE * len(pile.box)
        """How many more placements may be tried on a guess."""
        self.limit = _RISKS_OF_PATCH[0]

    def islands(self) -> Work[list[Island]]:
        """The parts that can be assembled, largest first."""
        found = yield from self._seed_all()
        if not found or not self.chance.typical or len(found[0]) < _SMALLEST_TO_POLISH:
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
        if not (bounds := island.bounds_with(origin, as_typed(piece))):
            return None
        island.put(origin, as_typed(piece), bounds)
        yield from self._spread(island, island.openings(origin))
        if len(island) == 1 and not (guess and (yield from self._extend(island, [origin], 1, seeding=True))):
            island.take(origin, bounds)
            return None
        yield from self._grow(island)
        return island

    def _grow(self, island: Island) -> Work[None]:
        """Takes every safe step; then tries patches along the shore, riskier ones only when it must."""
        boldness = 0
        while boldness < len(_RISKS_OF_PATCH):
            # While most pieces are elsewhere, one bold mistake could bring a whole part in after it.
            if boldness and 2 * len(island) + _LARGEST_PATCH <= self.chance.pieces:
                return
            before, self.limit = len(island), _RISKS_OF_PATCH[boldness]
            shore = yield from island.shore()
            yield from self._spread(island, shore)
            for cell in shore if self.chance.typical else ():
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
            demands = self.pile.demands(cell, island.poses)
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
        demands, before = self.pile.demands(cell, island.poses), island.bounds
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
        if risk > _HOPELESS_RISK or len(patch) >= _LARGEST_PATCH:
            return False
        openings = dict.fromkeys(opening for cell in patch for opening in island.openings(cell))
        if seeding:
            cells = sorted(openings, key=lambda at: (-island.neighbours(at), at[0] ** 2 + at[1] ** 2))[:1]
        else:
            # Pieces that fit one another say nothing of where they go: each must touch the shore too.
            cells = [at for at in openings if any(o in island.poses and o not in patch for o in around(at))]
        for cell in cells[:_PATCH_BRANCHES]:
            if (yield from self._guess(island, cell, patch, risk, seeding)):
                return True
        return False

    def _polish(self, island: Island) -> Work[None]:
        """Lifts what is loosely held and grows again, so that better-fitting pieces get first choice."""
        body = yield from tied(island.poses, self.pile, self.chance, _RISKS_OF_PATCH[0])
        loose = [cell for cell in island.poses if cell not in body or island.neighbours(cell) <= 2]
        if 2 * len(loose) < len(island):
            island.lift(loose)
            yield from island.measure()
        yield from self._grow(island)

    def _risk(self, demands: Demands) -> float:
        """Pieces in use cannot be wrong fits."""
        free = max(self.pile.free / self.chance.pieces, _LEAST_FREE_SHARE)
        return self.chance.risk([side for _, side in demands]) * free
