"""Where islands lie in the drawing: which way up, where each corner is, and side by side."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from pysolvers.jigsaw.photos.curves import Points, unit
from pysolvers.jigsaw.photos.sides import Join, Sides
from pysolvers.jigsaw.photos.table import TURNS, Island, Table
from pysolvers.jigsaw.poses import Piece, piece_of, side_at
from pysolvers.vision.arrays import Floats, Ints, median

RELAXATIONS = 12
"""Rounds in which pieces move to their corners, and corners to their pieces."""
MARGIN = 0.5
"""Round each island in the drawing, in sides: room for its tabs."""
SHAPE = 2.5
"""Rows of islands are as long as a drawing this much wider than tall needs. Gaps then make it squarer."""
_CORNER_ROWS, _CORNER_COLUMNS = np.array([1, 0, 0, 1]), np.array([0, 0, 1, 1])
"""Where the left, top, right and bottom sides of a cell begin."""


class Arranged(NamedTuple):
    """An island. The first four have an entry for each of its pieces."""

    pieces: list[Piece]
    rows: Ints
    columns: Ints
    turns: Ints
    corners: Points
    """The rows and columns of points where cells meet."""

    def corners_of(self, rows: Ints, columns: Ints) -> Points:
        """For each cell, the corners at which its left, top, right and bottom sides begin."""
        return np.asarray(self.corners[rows[:, None] + _CORNER_ROWS, columns[:, None] + _CORNER_COLUMNS])

    def as_placed(self, by_side: Points) -> Points:
        """A value for every side, as a row for each piece, from the side that is now on its left."""
        sides = [
            [side_at(piece, direction - turns) for direction in range(4)]
            for piece, turns in zip(self.pieces, self.turns.tolist(), strict=True)
        ]
        return np.asarray(by_side[np.array(sides)])


def arrange(table: Table, sides: Sides, confirmed: Mapping[Join, int]) -> tuple[list[Arranged], complex]:
    """The islands of two pieces or more, the largest first, and the size of the drawing."""
    islands = [island for island in table.islands() if len(island.cells) > 1]
    parts = [_laid_out(table, island, _way_up(table, island, confirmed), sides) for island in islands]
    sizes = [
        complex(np.ptp(part.corners.real), np.ptp(part.corners.imag)) + 2 * MARGIN * (1 + 1j)
        for part in parts
    ]
    area = sum(size.real * size.imag for size in sizes)
    widest = max([(SHAPE * area) ** 0.5, *(size.real for size in sizes)])
    at, whole = 0j, 0j
    for part, size in zip(parts, sizes, strict=True):
        if at.real + size.real > widest:
            at = whole.imag * 1j
        part.corners[:] += at + MARGIN * (1 + 1j) - complex(part.corners.real.min(), part.corners.imag.min())
        whole = complex(max(whole.real, (at + size).real), max(whole.imag, (at + size).imag))
        at += size.real
    return parts, whole


def transforms(sources: Points, targets: Points) -> Floats:
    """For each row of points, the six numbers of the affine map that takes them nearest to their targets."""
    middles = sources.mean(1, keepdims=True)
    terms = np.stack([(sources - middles).real, (sources - middles).imag], 1)
    normal = np.einsum("pin,pjn->pij", terms, terms) + 1e-15 * np.eye(2)
    by_x, by_y = np.einsum("pij,pjn,pn->ip", np.linalg.inv(normal), terms, targets)
    shift = targets.mean(1) - by_x * middles[:, 0].real - by_y * middles[:, 0].imag
    return np.stack([by_x.real, by_x.imag, by_y.real, by_y.imag, shift.real, shift.imag], 1)


def _way_up(table: Table, island: Island, confirmed: Mapping[Join, int]) -> int:
    """Quarter turns: to how the person has begun to lay it, or else to be wider than it is tall."""
    for (side, _), direction in confirmed.items():
        if table.island[piece_of(side)] is island:
            return (direction - table.direction(side)) % 4
    left, top, right, bottom = island.extent
    spans = left + right, top + bottom
    first = table.turns[min(island.cells.values())]
    return min(range(4), key=lambda turns: (-spans[turns % 2], (first + turns) % 4))


def _laid_out(table: Table, island: Island, turns: int, sides: Sides) -> Arranged:
    cells = np.array(list(island.cells)) * TURNS[turns]
    rows, columns = ((along - along.min()).astype(np.intp) for along in (cells.imag, cells.real))
    pieces = list(island.cells.values())
    corners = np.zeros((rows.max() + 2, columns.max() + 2), complex)
    part = Arranged(pieces, rows, columns, (np.array(table.turns)[pieces] + turns) % 4, corners)
    own = part.as_placed(sides.points[:, 0])
    own = own - own.mean(1, keepdims=True)
    lengths = np.abs(np.roll(own, -1, 1) - own)
    width, height = median(lengths[:, 1::2].ravel()), median(lengths[:, ::2].ravel())
    corners += np.arange(corners.shape[1]) * width + 1j * height * np.arange(len(corners))[:, None]
    places = rows[:, None] + _CORNER_ROWS, columns[:, None] + _CORNER_COLUMNS
    meeting = np.zeros(corners.shape)
    np.add.at(meeting, places, 1)
    for _ in range(RELAXATIONS):
        targets = corners[places]
        middles = targets.mean(1, keepdims=True)
        laid = own * unit(((targets - middles) * own.conj()).sum(1, keepdims=True)) + middles
        np.add.at(corners, places, (laid - targets) / meeting[places])
    return part
