"""Which placements in a layout are beyond chance, when that cannot be proved by trying every other."""

from pysolvers.jigsaw.grids import placed
from pysolvers.jigsaw.island import Pile, demands_on
from pysolvers.jigsaw.odds import Odds
from pysolvers.jigsaw.pieces import Cell, Grid, Piece, Pose, around
from pysolvers.jigsaw.work import Work, batches

# Each limit is a number of wrong fits expected by chance.
_RISK_OF_PART = 1e-4
_RISK_OF_PIECE = 5e-4


def sure_pieces(grid: Grid, pile: Pile, odds: Odds) -> Work[set[Piece]]:
    """The pieces that are tied to the heart of the layout, held by their neighbours, and without a rival."""
    poses = dict(placed(grid))
    if not poses or odds.poses * odds.typical**4 > _RISK_OF_PIECE * 10:
        return set()
    held = yield from _tied(poses, (yield from _largest_square(grid)), odds)
    # Twice, so that two wrong pieces cannot vouch for each other.
    for _ in range(2):
        firm = {}
        for cells in batches(list(held), 128):
            firm.update({cell: held[cell] for cell in cells if _is_firm(cell, held, pile, odds)})
            yield
        held = firm
    return {pose >> 2 for pose in held.values()}


def _largest_square(grid: Grid) -> Work[list[Cell]]:
    best, above = (0, 0, 0), [0] * (len(grid[0]) + 1)
    for row, line in enumerate(grid):
        sides = [0]
        for column, pose in enumerate(line):
            sides.append(0 if pose is None else 1 + min(sides[-1], above[column], above[column + 1]))
        best, above = max(best, (max(sides), row, sides.index(max(sides)) - 1)), sides
        yield
    side, row, column = best
    return [(row - up, column - back) for up in range(side) for back in range(side)]


def _tied(poses: dict[Cell, Pose], heart: list[Cell], odds: Odds) -> Work[dict[Cell, Pose]]:
    """The heart, and outward from it each run of pieces that has too many joins with it to be misplaced."""
    tied = {cell: poses[cell] for cell in heart}
    waiting = list(heart)

    def beside(cell: Cell) -> list[Cell]:
        return [other for other in around(cell) if other in poses and other not in tied]

    while waiting:
        for start in beside(waiting.pop()):
            run, sides = [start], []
            for cell in run:
                sides += [side for _, side in demands_on(cell, tied, odds.box, odds.rules)]
                if odds.risk(sides) < _RISK_OF_PART:
                    run = run[: run.index(cell) + 1]
                    tied.update({cell: poses[cell] for cell in run})
                    waiting += run
                    break
                touching = [other for other in beside(cell) if any(map(tied.__contains__, around(other)))]
                run += [other for other in touching if other not in run and len(run) < 12]
        yield
    # A last piece in a nook is too short a run, but no part hangs from it.
    return tied | {cell: pose for cell, pose in poses.items() if not beside(cell)}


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
