"""Pieces joined on an open table, where neither the size nor the place in the puzzle is known."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from pysolvers.core.clock import Work
from pysolvers.jigsaw.pieces import BOTTOM, LEFT, RIGHT, TOP, Box, Cell, Grid, Pose, Rules, Side, Size, around
from pysolvers.jigsaw.work import batches

Demands = list[tuple[int, Side]]
"""The side that a cell's piece must show in each direction where it has a neighbour."""


class Pile:
    """The pieces of a box, by their sides, and which of them are in some island."""

    def __init__(self, box: Box, rules: Rules) -> None:
        self.box, self.rules = box, rules
        self.used = bytearray(len(box))
        self.free = len(box)
        self._positions: dict[Side, list[int]] = defaultdict(list)

    def sort(self) -> Work["Pile"]:
        for positions in batches(range(len(self.box.sides)), 4096):
            for position in positions:
                self._positions[self.box.sides[position]].append(position)
            yield
        return self

    def fitting(self, demands: Demands) -> list[Pose]:
        """Every pose that meets the demands, whether or not its piece is in use."""
        direction, side = demands[0]
        poses = [at & ~3 | (at - direction) & 3 for at in self._positions.get(side, ())]
        for direction, side in demands[1:]:
            face = self.box.faces[direction]
            poses = [pose for pose in poses if face[pose] == side]
        return poses if self.rules.rotate else [pose for pose in poses if not pose & 3]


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

    def demands(self, cell: Cell) -> Demands:
        return demands_on(cell, self.poses, self.pile.box, self.pile.rules)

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
        looks = {lying(pose): pose for pose in self.pile.fitting(demands) if not used[pose >> 2]}
        return [(pose, bounds) for pose in looks.values() if (bounds := self.bounds_with(cell, pose))]

    def bounds_with(self, cell: Cell, pose: Pose) -> Bounds | None:
        """The bounds after a placement, or None if it would break the frame or outgrow the size."""
        bounds = self._stretched(cell, pose)
        return bounds if bounds is self.bounds or (bounds and self._allows(bounds)) else None

    def _stretched(self, cell: Cell, pose: Pose) -> Bounds | None:
        rules, (row, column) = self.pile.rules, cell
        bounds = reach, walled = self.bounds
        for direction, out in enumerate((-column, -row, column, row)):
            wall = rules.is_edge(self.pile.box.faces[direction][pose])
            needed = out + (rules.frame and not wall)
            if (wall and needed < reach[direction]) or (walled[direction] and needed > reach[direction]):
                return None
            if needed > reach[direction] or wall > walled[direction]:
                reach = (*reach[:direction], needed, *reach[direction + 1 :])
                walled = (*walled[:direction], wall, *walled[direction + 1 :])
                bounds = Bounds(reach, walled)
        return bounds

    def put(self, cell: Cell, pose: Pose, bounds: Bounds) -> None:
        self.poses[cell], self.bounds = pose, bounds
        self.pile.used[pose >> 2] = True
        self.pile.free -= 1

    def take(self, cell: Cell, bounds: Bounds) -> None:
        self.pile.used[self.poses.pop(cell) >> 2] = False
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
        grid: Grid = [[None] * columns for _ in range(rows)]
        for (row, column), pose in self.poses.items():
            grid[top + row][left + column] = pose
        return grid

    def outline(self) -> Grid:
        """The island with no margin for the pieces that it lacks."""
        rows, columns = zip(*self.poses, strict=True)
        across = range(min(columns), max(columns) + 1)
        return [
            [self.poses.get((row, column)) for column in across] for row in range(min(rows), max(rows) + 1)
        ]

    def _allows(self, bounds: Bounds) -> bool:
        size, (columns, rows) = self.pile.rules.size, bounds.size
        # A thin diagonal chain would otherwise need a grid quadratic in its length.
        if columns * rows > 30 * len(self) + 2500:
            return False
        return size is None or any(map(bounds.within, self.pile.rules.ways(size)))


def demands_on(cell: Cell, poses: dict[Cell, Pose], box: Box, rules: Rules) -> Demands:
    faces, sign = box.faces, rules.sign
    return [
        (direction, sign * faces[direction ^ 2][poses[other]])
        for direction, other in enumerate(around(cell))
        if other in poses
    ]
