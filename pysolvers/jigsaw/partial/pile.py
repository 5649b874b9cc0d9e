"""The pieces of a box by their sides, and which of them are in some island."""

from collections import defaultdict

from pysolvers.core.clock import Work
from pysolvers.jigsaw.box import OPPOSITE, Box, Side
from pysolvers.jigsaw.grid import Cell, Size, around
from pysolvers.jigsaw.poses import Pose, all_poses, turn
from pysolvers.jigsaw.rules import Rules
from pysolvers.jigsaw.work import batches

Demands = list[tuple[int, Side]]
"""The side that a cell's piece must show in each direction where it has a neighbour."""


class Pile:
    def __init__(self, box: Box, rules: Rules, sizes: tuple[Size, ...] = ()) -> None:
        self.box, self.rules, self.sign = box, rules, rules.sign
        self.sizes = [way for size in sizes for way in rules.ways(size)]
        """If there are any, an island must fit within one."""
        self.used = bytearray(len(box))
        self.free = len(box)
        self._allowed = all_poses(len(box), rules.rotate)
        self._by_left: dict[Side, list[Pose]] = defaultdict(list)

    def sort(self) -> Work["Pile"]:
        left = self.box.faces[0]
        for poses in batches(all_poses(len(self.box), rotate=True), 4096):
            for pose in poses:
                self._by_left[left[pose]].append(pose)
            yield
        return self

    def fitting(self, demands: Demands) -> list[Pose]:
        """Every pose that meets the demands, whether or not its piece is in use."""
        direction, side = demands[0]
        poses = turn(self._by_left.get(side, ()), direction)
        for direction, side in demands[1:]:
            face = self.box.faces[direction]
            poses = [pose for pose in poses if face[pose] == side]
        return poses if self.rules.rotate else list(filter(self._allowed.__contains__, poses))

    def demands(self, cell: Cell, poses: dict[Cell, Pose]) -> Demands:
        faces, sign = self.box.faces, self.sign
        return [
            (direction, sign * faces[OPPOSITE[direction]][poses[other]])
            for direction, other in enumerate(around(cell))
            if other in poses
        ]
