"""Which placements in a layout are beyond chance, when that cannot be proved by trying every other."""

from pysolvers.core.clock import Work
from pysolvers.jigsaw.counting import unmatched
from pysolvers.jigsaw.grid import Cell, around, join_count, piece_count, placed, size_of
from pysolvers.jigsaw.layout import Layout
from pysolvers.jigsaw.partial.chance import Chance, measure_chance
from pysolvers.jigsaw.partial.pile import Pile
from pysolvers.jigsaw.poses import Piece, Pose, pieces_of
from pysolvers.jigsaw.work import batches

# Each limit is a number of wrong fits expected by chance.
_RISK_OF_PART = 1e-4
"""For a run of pieces that a whole part hangs from, where one mistake would misplace many."""
_RISK_OF_PIECE = 5e-4
"""The manual's 1 in 2,000."""
_HOPELESS_RISK = 10 * _RISK_OF_PIECE
"""If a typical piece with four neighbours runs this risk, too few are sure to be worth looking for."""
_ENOUGH_TO_CALL_UNIQUE = 200
"""With so many shapes and none seen twice, the maker plainly repeats none."""
_LONGEST_RUN = 12
"""Pieces. A run that is still doubtful at this length is too loosely held to tie a part."""


def sure_pieces(layout: Layout, grown_from: Pile | None = None) -> Work[set[Piece]]:
    """The pieces that are tied to the heart of the layout, held by their neighbours, and without a rival."""
    poses, chance = placed(layout.grid), (yield from measure_chance(layout.box, layout.rules))
    if not poses or chance.poses * chance.typical**4 > _HOPELESS_RISK:
        return set()
    # Even if no shape is seen twice, one may be among the lost pieces, unless much says otherwise.
    shapes = len(chance.joins)
    if chance.typical or not (shapes >= _ENOUGH_TO_CALL_UNIQUE or (yield from _joins_every_pair(layout))):
        chance = chance._replace(unseen=max(chance.unseen, 2 / max(shapes, 1)))
    elif grown_from and len(poses) > 1:
        return set(pieces_of(poses.values()))
    pile = grown_from or (yield from Pile(layout.box, layout.rules).sort())
    held = yield from tied(poses, pile, chance, _RISK_OF_PART)
    # Twice, so that two wrong pieces cannot vouch for each other.
    for _ in range(2):
        firm = {}
        for cells in batches(list(held), 128):
            firm.update({cell: held[cell] for cell in cells if _is_firm(cell, held, pile, chance)})
            yield
        held = firm
    return set(pieces_of(held.values()))


def _joins_every_pair(layout: Layout) -> Work[bool]:
    """Two partners that lie apart show that a shape repeats, and that some join may be the wrong one."""
    box, rules, grid = layout.box, layout.rules, layout.grid
    loose = yield from unmatched(box, rules._replace(rotate=True))
    partnered = len(box.sides) - rules.frame * sum(box.straight) - loose.total()
    return piece_count(grid) == len(box) > 2 and min(size_of(grid)) > 1 and 2 * join_count(grid) >= partnered


def tied(poses: dict[Cell, Pose], pile: Pile, chance: Chance, risk: float) -> Work[dict[Cell, Pose]]:
    """The largest full square and, outward from it, each run with too many joins to be misplaced."""
    waiting = yield from _largest_square(poses)
    body = {cell: poses[cell] for cell in waiting}

    def beside(cell: Cell) -> list[Cell]:
        return [other for other in around(cell) if other in poses and other not in body]

    while waiting:
        for start in beside(waiting.pop()):
            run, sides = [start], []
            for length, cell in enumerate(run, 1):
                sides += [side for _, side in pile.demands(cell, body)]
                if chance.risk(sides) < risk:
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


def _is_firm(cell: Cell, held: dict[Cell, Pose], pile: Pile, chance: Chance) -> bool:
    box, rules, pose = pile.box, pile.rules, held[cell]
    demands = pile.demands(cell, held)
    edges = list(map(rules.is_edge, box.lying(pose)))
    risk = chance.risk(side for _, side in demands)
    if any(edges):
        risk *= min(1, 4 * (sum(box.straight) / len(box.sides)) ** sum(edges))
    if not demands or risk >= _RISK_OF_PIECE:
        return False
    rivals = (other for other in pile.fitting(demands) if other != pose)
    return not any(list(map(rules.is_edge, box.lying(other))) == edges for other in rivals)
