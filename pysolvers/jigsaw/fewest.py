"""Backtracking that always fills the cell with the fewest candidates, and starts afresh when it is stuck."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import count
from random import Random

from pysolvers.jigsaw.board import Board, Fill, Search
from pysolvers.jigsaw.pieces import STRAIGHT, Pose, Side, around
from pysolvers.jigsaw.work import for_pauses

PoseSet = int
"""Bit i is set when the ith pose belongs, so one `&` applies a neighbour's demand to every piece."""

MOST_CELLS = 150
"""Each step looks at every empty cell, which pays only on a small board."""
_PLACEMENTS_A_PAUSE = 200


def fewest_first(board: Board, random: Random) -> Search:
    """Searches for ever longer, each time with the poses in a new order. It ends if a search does."""
    for attempt in count():
        poses = random.sample(board.stock.poses, len(board.stock.poses))
        if (yield from for_pauses(_Attempt(board, poses).search(), int(8 * 1.3**attempt))):
            return


class _Attempt:
    def __init__(self, board: Board, poses: list[Pose]) -> None:
        self.board, self.poses = board, poses
        self.showing: list[dict[Side, PoseSet]] = [defaultdict(int) for _ in range(4)]
        self.of_kind: list[PoseSet] = [0] * len(board.stock.kinds)
        for bit, pose in enumerate(poses):
            self.of_kind[board.stock.kind_of[pose]] |= 1 << bit
            for direction, side in enumerate(board.stock.box.lying(pose)):
                self.showing[direction][side] |= 1 << bit
        columns, rows = board.size
        self.neighbours = [
            {
                direction: row * columns + column
                for direction, (row, column) in enumerate(around(divmod(cell, columns)))
                if 0 <= row < rows and 0 <= column < columns
            }
            for cell in range(columns * rows)
        ]
        self.stock = list(map(len, board.stock.kinds))
        self.path: dict[int, Pose] = {}

    def search(self) -> Search:
        unused = (1 << len(self.poses)) - 1
        empty = {cell: self._suited(cell, unused) for cell in range(len(self.neighbours))}
        stack = [self._choices(empty, unused)]
        record = 0
        while True:
            for _ in range(_PLACEMENTS_A_PAUSE):
                state = next(stack[-1], None)
                if state is None:
                    stack.pop()
                    if not stack:
                        return
                    continue
                if len(self.path) > record:
                    record = len(self.path)
                    yield Fill(self.board, list(self.path), list(self.path.values()))
                if state[0]:
                    stack.append(self._choices(*state))
            yield None

    def _suited(self, cell: int, poses: PoseSet) -> PoseSet:
        """The poses that are straight just where the cell touches the frame."""
        if cell == 0 and self.board.corner is not None:
            poses = 1 << self.poses.index(self.board.corner)
        for direction in range(4) if self.board.stock.rules.frame else ():
            straight = self.showing[direction][STRAIGHT]
            poses &= ~straight if direction in self.neighbours[cell] else straight
        return poses

    def _choices(
        self, empty: dict[int, PoseSet], unused: PoseSet
    ) -> Iterator[tuple[dict[int, PoseSet], PoseSet]]:
        """Puts each candidate in the tightest cell in turn, and gives the empty cells and unused poses."""
        counts = [(fitting & unused).bit_count() for fitting in empty.values()]
        cell = list(empty)[counts.index(min(counts))]
        stock, candidates = self.board.stock, empty[cell] & unused
        faces, sign = stock.box.faces, stock.rules.sign
        while candidates:
            bit = candidates.bit_length() - 1
            candidates ^= 1 << bit
            pose = self.path[cell] = self.poses[bit]
            rest = empty.copy()
            del rest[cell]
            for direction, other in self.neighbours[cell].items():
                if other in rest:
                    rest[other] &= self.showing[direction ^ 2][sign * faces[direction][pose]]
            kind = stock.kind_of[pose]
            self.stock[kind] -= 1
            yield rest, unused if self.stock[kind] else unused & ~self.of_kind[kind]
            self.stock[kind] += 1
            del self.path[cell]
