"""Assembling an incomplete box: islands grow wherever a fit is too good to be chance."""

from collections.abc import Iterable
from heapq import heappop, heappush

from pysolvers.jigsaw.island import Demands, Island, Pile
from pysolvers.jigsaw.odds import Odds
from pysolvers.jigsaw.pieces import Cell, Piece, around
from pysolvers.jigsaw.work import Work, batches

# Each limit is a number of wrong fits expected by chance.
_RISK_ALONE = 0.02
"""For a piece that touches one other."""
_RISK_CORNERED = 0.6
"""For the only piece to fit two or more. A wrong one soon stops, and is lifted in the polishing."""
_RISK_PATCH = 0.004
"""For several pieces that bear one another out."""
_HOPELESS = 20_000
_LARGEST_PATCH = 36


class Growth:
    def __init__(self, pile: Pile, odds: Odds) -> None:
        self.pile, self.odds = pile, odds
        self.effort = 60_000 + 20 * len(pile.box)
        """How many more placements may be tried on a guess."""

    def islands(self) -> Work[list[Island]]:
        """The parts that can be assembled, largest first."""
        found = yield from self._seed_all()
        if not found or not self.odds.repeats:
            return found
        # Smaller islands may hold pieces that the largest has since found a place for.
        main, *others = found
        for island in others:
            for cell in list(island.poses):
                island.take(cell, island.bounds)
        for _ in range(2):
            main = yield from self._polished(main)
        return sorted([main, *(yield from self._seed_all())], key=len, reverse=True)

    def _seed_all(self) -> Work[list[Island]]:
        found = []
        for piece in range(len(self.pile.box)):
            if not self.pile.used[piece] and (island := (yield from self._from_seed(piece))):
                found.append(island)
        return sorted(found, key=len, reverse=True)

    def _from_seed(self, piece: Piece) -> Work[Island | None]:
        island, origin = Island(self.pile), (0, 0)
        yield
        if not (bounds := island.bounds_with(origin, 4 * piece)):
            return None
        island.put(origin, 4 * piece, bounds)
        yield from self._spread(island, island.openings(origin))
        if len(island) == 1 and not (yield from self._patch(island, [origin], 1, seeding=True)):
            island.take(origin, bounds)
            return None
        yield from self._grow(island)
        return island

    def _grow(self, island: Island) -> Work[None]:
        """Takes every safe step; when none is left, tries a patch along the shore."""
        before = 0
        while before < len(island) and not all(self.pile.used):
            before = len(island)
            shore = yield from self._shore(island)
            yield from self._spread(island, shore)
            for cell in shore if self.odds.repeats else ():
                patch: list[Cell] = []
                if cell not in island.poses and (yield from self._try(island, cell, patch, 1, seeding=False)):
                    yield from self._spread(island, [new for old in patch for new in island.openings(old)])

    def _shore(self, island: Island) -> Work[list[Cell]]:
        shore: dict[Cell, None] = {}
        for cells in batches(list(island.poses), 512):
            shore.update({opening: None for cell in cells for opening in island.openings(cell)})
            yield
        return list(shore)

    def _spread(self, island: Island, cells: Iterable[Cell]) -> Work[None]:
        """Fills cells that only one piece fits, those with the most neighbours first."""
        queue: list[tuple[int, int, Cell]] = []
        for turn, cell in enumerate(cells):
            heappush(queue, (-_neighbours(island, cell), turn, cell))
        turn = len(queue)
        while queue:
            cell = heappop(queue)[2]
            if cell in island.poses:
                continue
            demands = island.demands(cell)
            if self._risk(demands) < (_RISK_ALONE if len(demands) == 1 else _RISK_CORNERED):
                candidates = island.candidates(cell, demands)
                if len(candidates) == 1:
                    island.put(cell, *candidates[0])
                    for opening in island.openings(cell):
                        heappush(queue, (-_neighbours(island, opening), turn := turn + 1, opening))
            yield

    def _patch(self, island: Island, patch: list[Cell], risk: float, seeding: bool) -> Work[bool]:
        """Adds to a patch of guesses until it is beyond chance. If it cannot, it adds nothing."""
        if risk < _RISK_PATCH:
            return True
        openings = [opening for cell in patch for opening in island.openings(cell)]
        if not seeding:
            # Pieces that fit one another say nothing of where they go: each must touch the shore too.
            openings = [
                cell
                for cell in openings
                if any(old in island.poses and old not in patch for old in around(cell))
            ]
        if not openings or risk > _HOPELESS or len(patch) >= _LARGEST_PATCH:
            return False
        row, column = patch[0]
        cell = min(
            openings,
            key=lambda at: (
                -_neighbours(island, at),
                max(abs(at[0] - row), abs(at[1] - column)),
                abs(at[0] - row) + abs(at[1] - column),
            ),
        )
        return (yield from self._try(island, cell, patch, risk, seeding))

    def _try(self, island: Island, cell: Cell, patch: list[Cell], risk: float, seeding: bool) -> Work[bool]:
        if self.effort <= 0:
            return False
        demands, before = island.demands(cell), island.bounds
        risk *= self._risk(demands)
        patch.append(cell)
        yield
        for candidate in island.candidates(cell, demands):
            self.effort -= 1
            island.put(cell, *candidate)
            if (yield from self._patch(island, patch, risk, seeding)):
                return True
            island.take(cell, before)
        patch.pop()
        return False

    def _polished(self, island: Island) -> Work[Island]:
        """The island regrown without its loosely held pieces, so that better-fitting ones get first choice."""
        firm = Island(self.pile)
        for cells in batches(list(island.poses), 256):
            for cell in cells:
                pose = island.poses[cell]
                self.pile.used[pose >> 2] = False
                if _neighbours(island, cell) > 2 or len(island) < 50:
                    firm.put(cell, pose, firm.bounds_with(cell, pose) or island.bounds)
            yield
        if not firm:
            firm = island
            for pose in island.poses.values():
                self.pile.used[pose >> 2] = True
        yield from self._grow(firm)
        return firm

    def _risk(self, demands: Demands) -> float:
        return self.odds.risk([side for _, side in demands])


def _neighbours(island: Island, cell: Cell) -> int:
    left, top, right, bottom = around(cell)
    poses = island.poses
    return (left in poses) + (top in poses) + (right in poses) + (bottom in poses)
