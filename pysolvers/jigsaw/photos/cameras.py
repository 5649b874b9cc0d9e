"""Undoing each photograph's own distance, tilt and light, by making the joins that are trusted fit better."""

import numpy as np

from pysolvers.core.clock import Work
from pysolvers.jigsaw.photos.curves import Points, area_of, dot, outward
from pysolvers.jigsaw.photos.fitting import ENDS, Fitter
from pysolvers.jigsaw.photos.sides import Sides, tilted
from pysolvers.vision.arrays import Floats, Ints, median

LEEWAY = np.array([0.1, 0.03, 0.03, 0.06, 0.06, 0.01, 0.01, 0.004, 0.004, 0.01])
"""How large each of a photograph's corrections is expected to be, in the order of `_corrections`."""
TERMS = len(LEEWAY)
INDEPENDENT = 8
"""Neighbouring points err together: a side is worth about so many measurements."""
BATCH = 150
LIGHT_JOINS = 3.0
"""A photograph's colours are left as they are with the weight of so many joins."""


def corrected(fitter: Fitter, joins: Ints) -> Work[Sides]:
    """The sides after one step of least squares on every photograph's corrections."""
    sides = fitter.sides
    count = len(sides.reach)
    equations = []
    for start in range(0, len(joins), BATCH):
        equations.append(_equations(fitter, *joins[start : start + BATCH].T))
        yield
    squares, slopes, errors = (np.concatenate(part) for part in zip(*equations, strict=True))
    # A join that fits much worse than most is probably wrong, and counts for less.
    weights = INDEPENDENT / (errors + median(errors) + 1e-8)
    terms = (sides.sheet[joins][..., None] * TERMS + np.arange(TERMS)).reshape(len(joins), -1)
    normal, wanted = np.diag(np.tile(LEEWAY**-2, count)), np.zeros(count * TERMS)
    np.add.at(normal, (terms[:, :, None], terms[:, None]), squares * weights[:, None, None])
    np.add.at(wanted, terms, slopes * weights[:, None])
    yield
    amounts = np.linalg.solve(normal, wanted).reshape(count, TERMS)
    points = np.empty_like(sides.points)
    for sheet, own in enumerate(amounts):
        mine, reach = sides.sheet == sheet, sides.reach[sheet]
        tilt = complex(own[3], own[4]) / reach
        own[3:5] = 0
        moves = (_corrections(sides.points[mine], reach) * own[:, None]).sum(1)
        points[mine] = tilted(sides.points[mine] + moves, tilt)
        yield
    points /= np.abs(area_of(points[:, 0].reshape(-1, 4))).mean() ** 0.5
    return sides._replace(points=points, prints=_relit(sides, joins))


def _corrections(points: Points, reach: Floats) -> Points:
    """For each side, each correction and each point: where one unit of it moves the point."""
    place, out = points / reach, outward(points)
    view = [points, points.conj(), 1j * points.conj(), points * place.real, points * place.imag]
    lens = points * dot(place, place)
    # An outline runs wide: evenly, along a shadow's direction, and where the cut's wall faces the camera.
    widths = [np.ones(out.shape), (out * out).real, (out * out).imag, np.abs(dot(out, place))]
    return np.stack([*view, lens, *(out * width for width in widths)], 1)


def _equations(fitter: Fitter, one: Ints, other: Ints) -> tuple[Floats, Floats, Floats]:
    """Each join's part in the normal equations for its two photographs, and its mean squared error."""
    sides = fitter.sides
    laid = fitter.lay(one, other)
    level, out = fitter.level[one], fitter.out[one]
    apart = dot(laid.points / np.abs(laid.turn[:, None]) - level, out)

    def outward_moves(which: Ints) -> Floats:
        points = sides.points[which]
        moves = _corrections(points, sides.reach[sides.sheet[which], None])
        return dot(moves, outward(points)[:, None])

    facing = np.clip(laid.place + 0.5, 0, level.shape[1] - 1).astype(np.intp)[:, None]
    theirs = np.take_along_axis(outward_moves(other)[..., ::-1], facing, 2)
    rows = np.concatenate([outward_moves(one), theirs, apart[:, None]], 1)[..., ENDS:-ENDS]
    # Whatever moving or turning a piece would mend says nothing of the cameras.
    rigid = fitter.effects[one, :3, ENDS:-ENDS]
    inverse = np.linalg.inv(np.einsum("pin,pjn->pij", rigid, rigid) + 1e-4 * np.eye(3))
    amounts = np.einsum("pij,pkj->pki", inverse, np.einsum("pjn,pkn->pkj", rigid, rows))
    rows = rows - np.einsum("pki,pin->pkn", amounts, rigid)
    products = np.einsum("pin,pjn->pij", rows, rows) / rows.shape[2]
    return products[:, :-1, :-1], products[:, :-1, -1], products[:, -1, -1]


def _relit(sides: Sides, joins: Ints) -> Floats:
    """The prints, with each photograph's colours shifted so that they agree across the joins."""
    means = sides.prints.mean(2)
    one, other = sides.sheet[joins].T
    signs = np.eye(len(sides.reach))[one] - np.eye(len(sides.reach))[other]
    normal = np.einsum("pi,pj->ij", signs, signs) + LIGHT_JOINS * np.eye(len(sides.reach))
    shifts = np.linalg.solve(normal, np.einsum("pi,pc->ic", signs, means[joins[:, 1]] - means[joins[:, 0]]))
    return np.asarray(sides.prints + shifts[sides.sheet, :, None], np.float32)
