"""Backtracking through the cells in a fixed order, on an index of the pieces by left and top side."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import inf

from pysolvers.core.clock import Work
from pysolvers.jigsaw.board import GAP, Board, Fill, Search
from pysolvers.jigsaw.pieces import STRAIGHT, Pose, Side
from pysolvers.jigsaw.work import batches

Option = tuple[int, int, int, Pose]
"""Kind; what the pose adds to the key of the cell on its right, and of the cell below; pose."""
Table = dict[int, list[Option]]

PLACEMENTS_A_PAUSE = 2048
_EDGE, _ANY = 0, 1
"""Side codes: the frame, and no neighbour to fit."""


class Index:
    """The options for a cell, by the sum of what its left and top neighbours add to its key."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.tables: dict[tuple[bool, ...], Table] = {ends: {} for ends in product((False, True), repeat=2)}
        """One table for each of: the right side is on the frame, the bottom is."""
        self.span = 2 * len(board.stock.box.sides) + 2
        self.gap: Option = (len(board.stock.kinds), _ANY * self.span, _ANY, GAP)
        self.otherwise: list[Option] = []
        self._codes: dict[Side, int] = {STRAIGHT: _EDGE} if board.stock.rules.frame else {}

    def build(self) -> Work["Index"]:
        stock, span, code = self.board.stock, self.span, self._code
        sign, frame = stock.rules.sign, stock.rules.frame
        for poses in batches(stock.poses, 512):
            for pose in poses:
                left, top, right, bottom = stock.box.lying(pose)
                option = stock.kind_of[pose], code(sign * right) * span, code(sign * bottom), pose
                table = self.tables[frame and right == STRAIGHT, frame and bottom == STRAIGHT]
                for across, down in product(self._askers(left), self._askers(top)):
                    table.setdefault(across * span + down, []).append(option)
            yield
        if self.board.gaps:
            self._allow_gaps()
        return self

    def sort(self, weights: list[float]) -> Work[None]:
        """Puts the pieces of least weight first among each cell's options, and a gap last."""
        weights = [*weights, inf]
        for some in batches([options for table in self.tables.values() for options in table.values()], 1024):
            for options in some:
                if len(options) > 1:
                    options.sort(key=lambda option: weights[option[3] >> 2])
            yield

    def _code(self, side: Side) -> int:
        return self._codes.setdefault(side, len(self._codes) + 2)

    def _askers(self, side: Side) -> tuple[int, ...]:
        """The codes that a side answers to."""
        code, beside = self._code(side), self.board.beside_gaps
        exposed = not self.board.stock.rules.frame or (self.board.gaps and (beside is None or side in beside))
        return (code, _ANY) if exposed and code != _EDGE else (code,)

    def _allow_gaps(self) -> None:
        beside, sign = self.board.beside_gaps, self.board.stock.rules.sign
        codes = {_EDGE, _ANY, *(self._code(sign * side) for side in beside or ())}
        keys = [across * self.span + down for across, down in product(codes, repeat=2)]
        self.otherwise = [self.gap] if beside is None else []
        for table in self.tables.values():
            for key in table if beside is None else keys:
                table.setdefault(key, []).append(self.gap)


def shared_index(board: Board) -> Work[Index]:
    """An index does not depend on the size, so the boards of one stock share it."""
    key = bool(board.gaps), board.beside_gaps
    if key not in board.stock.indexes:
        board.stock.indexes[key] = None
        board.stock.indexes[key] = yield from Index(board).build()
    while (index := board.stock.indexes[key]) is None:
        yield
    assert isinstance(index, Index)
    return index


def scan(board: Board, index: Index, order: Sequence[int]) -> Search:
    """Fills the cells in an order that puts each after its left and top neighbours."""
    otherwise = index.otherwise
    last = len(order) - 1
    ahead = yield from _lookups(board, index, order)
    outside = _EDGE if board.stock.rules.frame else _ANY
    chosen: list[Option] = [(0, outside * index.span, outside, GAP)] * (len(order) + 1)
    stock = [*map(len, board.stock.kinds), board.gaps]
    first = ahead.pop(0)[0].get(outside * index.span + outside, otherwise)
    # After the last cell comes a table in which every key finds something.
    ahead.append(({outside * index.span + outside: [index.gap]}, -1, -1))
    options = iter([option for option in first if board.corner in (None, option[3])])
    untried: list[Iterator[Option]] = [options] * len(order)
    depth = record = 0
    while True:
        for _ in range(PLACEMENTS_A_PAUSE):
            table, left, above = ahead[depth]
            for option in options:
                if stock[option[0]]:
                    chosen[depth] = option
                    following = table.get(chosen[left][1] + chosen[above][2], otherwise)
                    if following:
                        break
            else:
                if depth > record:
                    record = depth + depth // 32
                    yield Fill(board, order, [option[3] for option in chosen[:depth]])
                if not depth:
                    return
                depth -= 1
                stock[chosen[depth][0]] += 1
                options = untried[depth]
                continue
            if depth == last:
                record = last
                yield Fill(board, order, [option[3] for option in chosen[:-1]])
            else:
                stock[option[0]] -= 1
                untried[depth] = options
                options = iter(following)
                depth += 1
        yield None


def _lookups(board: Board, index: Index, order: Sequence[int]) -> Work[list[tuple[Table, int, int]]]:
    """For each step: its table, and the steps that filled the cells to the left and above (-1: none)."""
    columns, rows = board.size
    frame = board.stock.rules.frame
    step_of = [0] * len(order)
    lookups: list[tuple[Table, int, int]] = []
    for cells in batches(order):
        for cell in cells:
            row, column = divmod(cell, columns)
            step_of[cell] = len(lookups)
            table = index.tables[frame and column == columns - 1, frame and row == rows - 1]
            lookups.append(
                (table, step_of[cell - 1] if column else -1, step_of[cell - columns] if row else -1)
            )
        if len(lookups) < len(order):
            yield
    return lookups
