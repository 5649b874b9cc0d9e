"""Backtracking through the cells in a fixed order, on an index of the pieces by left and top side."""

from collections.abc import Iterator, Sequence

from pysolvers.core.clock import Work
from pysolvers.jigsaw.exact.board import GAP, Board, Fill, Search
from pysolvers.jigsaw.exact.index import ANY, EDGE, Index, Lookup, Option, shared_index
from pysolvers.jigsaw.work import batches

_PLACEMENTS_A_PAUSE = 2048
"""About a millisecond's worth."""
_RECORD_STEP = 32
"""A fill is shown once it passes the last by one part in so many, since each is a copy of the board."""


def scan(board: Board, index: Index, order: Sequence[int]) -> Search:
    """Fills the cells in an order that puts each after its left and top neighbours."""
    last = len(order) - 1
    ahead = yield from _lookups(board, index, order)
    outside = EDGE if board.stock.rules.frame else ANY
    chosen: list[Option] = [(0, outside * index.span, outside, GAP)] * (len(order) + 1)
    stock = [*map(len, board.stock.kinds), board.gaps]
    first = ahead.pop(0)[0](outside * index.span + outside) or []
    # After the last cell comes a lookup in which every key finds something.
    ahead.append((lambda _: [index.gap], -1, -1))
    options = iter([option for option in first if board.corner in (None, option[3])])
    untried: list[Iterator[Option]] = [options] * len(order)
    depth = record = 0
    while True:
        for _ in range(_PLACEMENTS_A_PAUSE):
            lookup, left, above = ahead[depth]
            for option in options:
                if stock[option[0]]:
                    chosen[depth] = option
                    following = lookup(chosen[left][1] + chosen[above][2])
                    if following:
                        break
            else:
                if depth > record:
                    record = depth + depth // _RECORD_STEP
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


def _lookups(board: Board, index: Index, order: Sequence[int]) -> Work[list[tuple[Lookup, int, int]]]:
    """For each step: its lookup, and the steps that filled the cells to the left and above (-1: none)."""
    columns, rows = board.size
    frame = board.stock.rules.frame
    late = index.lookups()
    early = (yield from shared_index(board.stock, False, None)).lookups() if board.first_gap else late
    step_of = [0] * len(order)
    lookups: list[tuple[Lookup, int, int]] = []
    for cells in batches(order):
        for cell in cells:
            row, column = divmod(cell, columns)
            step_of[cell] = len(lookups)
            ends = frame and column == columns - 1, frame and row == rows - 1
            left, above = step_of[cell - 1] if column else -1, step_of[cell - columns] if row else -1
            lookups.append(((early if len(lookups) < board.first_gap else late)[ends], left, above))
        if len(lookups) < len(order):
            yield
    return lookups
