"""Which placements in a layout are beyond chance, when that cannot be proved by trying every other."""

from pysolvers.core.clock import Work
from pysolvers.jigsaw.grids import placed, size_of
from pysolvers.jigsaw.odds import Odds
from pysolvers.jigsaw.pieces import Cell, Grid, Piece, Pose, around
from pysolvers.jigsaw.table import Pile, demands_on
from pysolvers.jigsaw.work import batches

# Each limit is a number of wrong fits expected by chance.
_RISK_OF_PART = 1e-4
_RISK_OF_PIECE = 5e-4
_ENOUGH_TO_CALL_UNIQUE = 200
_LONGEST_RUN = 12


def sure_pieces(grid: Grid, pile: Pile, odds: Odds, is_joined: bool = False) -> Work[set[Piece]]:
    """The pieces that are tied to the heart of the layout, held by their neighbours, and without a rival."""
    poses = dict(placed(grid))
    if not poses or odds.poses * odds.typical**4 > _RISK_OF_PIECE * 10:
        return set()
    # Even if no shape is seen twice, one may be among the lost pieces, unless much says otherwise.
    few_shapes = odds.shapes < _ENOUGH_TO_CALL_UNIQUE
    all_meshed = (
        few_shapes
        and len(poses) == len(pile.box) > 2
        and min(size_of(grid)) > 1
        and _joins_every_pair(poses, odds)
    )
    if odds.repeats or (few_shapes and not all_meshed):
        odds.unseen = max(odds.unseen, 2 / max(odds.shapes, 1))
    elif is_joined and len(poses) > 1:
        return {pose >> 2 for pose in poses.values()}
    held = yield from tied(poses, odds, _RISK_OF_PART)
    # Twice, so that two wrong pieces cannot vouch for each other.
    for _ in range(2):
        firm = {}
        for cells in batches(list(held), 128):
            firm.update({cell: held[cell] for cell in cells if _is_firm(cell, held, pile, odds)})
            yield
        held = firm
    return {pose >> 2 for pose in held.values()}


def _joins_every_pair(poses: dict[Cell, Pose], odds: Odds) -> bool:
    """Two partners that lie apart show that a shape repeats, and that some join may be the wrong one."""
    touching = sum(other in poses for cell in poses for other in around(cell))
    return touching >= odds.partnered * (1 if odds.rules.match == "tabs" else 2)


def tied(poses: dict[Cell, Pose], odds: Odds, risk: float) -> Work[dict[Cell, Pose]]:
    """The largest full square and, outward from it, each run with too many joins to be misplaced."""
    waiting = yield from _largest_square(poses)
    body = {cell: poses[cell] for cell in waiting}

    def beside(cell: Cell) -> list[Cell]:
        return [other for other in around(cell) if other in poses and other not in body]

    while waiting:
        for start in beside(waiting.pop()):
            run, sides = [start], []
            for length, cell in enumerate(run, 1):
                sides += [side for _, side in demands_on(cell, body, odds.box, odds.rules)]
                if odds.risk(sides) < risk:
                    body.update({cell: poses[cell] for cell in run[:length]})
                    waiting += run[:length]
                    break
                touching = [other for other in beside(cell) if any(map(body.__contains__, around(other)))]
                run += [other for other in touching if other not in run and len(run) < _LONGEST_RUN]
        yield
    # A last piece in a nook is too short a run, but no part hangs from it.
    return body | {cell: pose for cell, pose in poses.items() if cell not in body and not beside(cell)}


def _largest_square(poses: dict[Cell, Pose]) -> Work[list[Cell]]:
    ending: dict[Cell, int] = {}
    for cells in batches(sorted(poses)):
        for row, column in cells:
            before = (row - 1, column), (row, column - 1), (row - 1, column - 1)
            ending[row, column] = 1 + min(ending.get(cell, 0) for cell in before)
        yield
    row, column = corner = max(ending, key=ending.__getitem__)
    return [(row - up, column - back) for up in range(ending[corner]) for back in range(ending[corner])]


def _is_firm(cell: Cell, held: dict[Cell, Pose], pile: Pile, odds: Odds) -> bool:
    box, rules, pose = pile.box, pile.rules, held[cell]
    demands = demands_on(cell, held, box, rules)
    edges = list(map(rules.is_edge, box.lying(pose)))
    risk = odds.risk(side for _, side in demands)
    if any(edges):
        risk *= min(1, 4 * (box.straight / len(box.sides)) ** sum(edges))
    if not demands or risk >= _RISK_OF_PIECE:
        return False
    rivals = (other for other in pile.fitting(demands) if other != pose)
    return not any(list(map(rules.is_edge, box.lying(other))) == edges for other in rivals)
