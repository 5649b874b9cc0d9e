"""Pieces joined on an open table, where neither the size nor the place in the puzzle is known."""

from collections.abc import Iterator
from typing import NamedTuple

from pysolvers.core.clock import Work
from pysolvers.jigsaw.box import BOTTOM, LEFT, RIGHT, STRAIGHT, TOP
from pysolvers.jigsaw.grid import Cell, Grid, Size, area, around
from pysolvers.jigsaw.partial.pile import Demands, Pile
from pysolvers.jigsaw.poses import Pose, piece_of
from pysolvers.jigsaw.work import batches

_MOST_CELLS_A_PIECE, _FREE_CELLS = 30, 2500
"""A limit on an island's bounds. A thin diagonal chain would need a grid quadratic in its length."""


class Bounds(NamedTuple):
    """How far the puzzle is known to reach in each direction from cell (0, 0), and where it ends there."""

    reach: tuple[int, ...] = (0, 0, 0, 0)
    walled: tuple[bool, ...] = (False, False, False, False)

    @property
    def size(self) -> Size:
        return self.reach[LEFT] + self.reach[RIGHT] + 1, self.reach[TOP] + self.reach[BOTTOM] + 1

    def within(self, size: Size) -> bool:
        return self.size[0] <= size[0] and self.size[1] <= size[1]

    def fits(self, size: Size) -> bool:
        """Whether the island is within the size, and spans it wherever it has two opposite walls."""
        spanned = [axis for axis in (0, 1) if self.walled[axis] and self.walled[axis + 2]]
        return self.within(size) and all(self.size[axis] == size[axis] for axis in spanned)


class Island:
    def __init__(self, pile: Pile) -> None:
        self.pile = pile
        self.poses: dict[Cell, Pose] = {}
        self.bounds = Bounds()

    def __len__(self) -> int:
        return len(self.poses)

    def openings(self, cell: Cell) -> Iterator[Cell]:
        """The empty cells beside a placed piece, inside the frame."""
        sides = self.pile.box.lying(self.poses[cell])
        for side, other in zip(sides, around(cell), strict=True):
            if other not in self.poses and not self.pile.rules.is_edge(side):
                yield other

    def neighbours(self, cell: Cell) -> int:
        left, top, right, bottom = around(cell)
        poses = self.poses
        return (left in poses) + (top in poses) + (right in poses) + (bottom in poses)

    def shore(self) -> Work[list[Cell]]:
        """All the openings."""
        shore: dict[Cell, None] = {}
        for cells in batches(list(self.poses), 512):
            shore.update({opening: None for cell in cells for opening in self.openings(cell)})
            yield
        return list(shore)

    def candidates(self, cell: Cell, demands: Demands) -> list[tuple[Pose, Bounds]]:
        """The unused poses that fit a cell, one for each look, with the bounds that each would give."""
        used, lying = self.pile.used, self.pile.box.lying
        looks = {lying(pose): pose for pose in self.pile.fitting(demands) if not used[piece_of(pose)]}
        return [(pose, bounds) for pose in looks.values() if (bounds := self.bounds_with(cell, pose))]

    def bounds_with(self, cell: Cell, pose: Pose) -> Bounds | None:
        """The bounds after a placement, or None if it would break the frame or outgrow the size."""
        bounds = self._stretched(cell, pose)
        return bounds if bounds is self.bounds or (bounds and self._allows(bounds)) else None

    def _stretched(self, cell: Cell, pose: Pose) -> Bounds | None:
        frame, faces, (row, column) = self.pile.rules.frame, self.pile.box.faces, cell
        bounds = reach, walled = self.bounds
        for direction, out in enumerate((-column, -row, column, row)):
            wall = frame and faces[direction][pose] == STRAIGHT
            needed = out + (frame and not wall)
            if (wall and needed < reach[direction]) or (walled[direction] and needed > reach[direction]):
                return None
            if needed > reach[direction] or wall > walled[direction]:
                reach = (*reach[:direction], needed, *reach[direction + 1 :])
                walled = (*walled[:direction], wall, *walled[direction + 1 :])
                bounds = Bounds(reach, walled)
        return bounds

    def put(self, cell: Cell, pose: Pose, bounds: Bounds) -> None:
        self.poses[cell], self.bounds = pose, bounds
        self.pile.used[piece_of(pose)] = True
        self.pile.free -= 1

    def take(self, cell: Cell, bounds: Bounds) -> None:
        self.pile.used[piece_of(self.poses.pop(cell))] = False
        self.pile.free += 1
        self.bounds = bounds

    def lift(self, cells: list[Cell]) -> None:
        for cell in cells:
            self.take(cell, self.bounds)

    def measure(self) -> Work[None]:
        """Works the bounds out afresh, since a lifted piece may have been all there was of a wall."""
        self.bounds = Bounds(reach=(-len(self.pile.box),) * 4)
        for some in batches(list(self.poses.items()), 512):
            for cell, pose in some:
                self.bounds = self._stretched(cell, pose) or self.bounds
            yield

    def grid(self, size: Size | None = None) -> Grid:
        """The island within its bounds or, against the walls that it touches, on a board of some size."""
        columns, rows = size or self.bounds.size
        reach, walled = self.bounds
        left = reach[LEFT] if walled[LEFT] else columns - 1 - reach[RIGHT]
        top = reach[TOP] if walled[TOP] else rows - 1 - reach[BOTTOM]
        return [[self.poses.get((row - top, at - left)) for at in range(columns)] for row in range(rows)]

    def _allows(self, bounds: Bounds) -> bool:
        if area(bounds.size) > _MOST_CELLS_A_PIECE * len(self) + _FREE_CELLS:
            return False
        return not self.pile.sizes or any(map(bounds.within, self.pile.sizes))
