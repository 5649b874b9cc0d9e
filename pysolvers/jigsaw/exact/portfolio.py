"""No one search is best on every puzzle, so several share the time, on every board that might be right.

Time is counted in pauses, not read from a clock, so that results repeat.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import count
from random import Random

from pysolvers.jigsaw.exact.board import Board, Search
from pysolvers.jigsaw.exact.index import Index, shared_index
from pysolvers.jigsaw.exact.orders import by_rows, by_rows_then_across, by_squares
from pysolvers.jigsaw.exact.scan import scan
from pysolvers.jigsaw.work import for_pauses

_MOST_CELLS_BY_ROWS = 100
"""On a larger board, or any with no frame to fit, a wrong piece in a row goes unnoticed for too long."""
_MOST_CELLS_TO_RESTART = 2500
"""On a larger board, sorting the index again takes longer than the scan that follows."""
_HEAD_START, _CELLS_A_PAUSE = 8, 40
"""The best scan runs alone for so many pauses, and one more for so many cells. Easy puzzles end there."""
_BEST_SCAN_SHARE, _RESTART_SHARE = 6, 4
"""Pauses for each that the other scan gets. Tight puzzles fall to the best scan, loose ones to restarts."""
_SHORTEST_RESTART, _RESTART_CELLS_A_PAUSE = 6, 30
"""Likewise, about what it takes a restart to reach the last rows and try them."""
_LAST_ROWS = 3
"""A restart fills these together: enough to meet the far edge while there is still a choice of pieces."""
_SHAPE_NOISE, _SIDE_NOISE = 1 / 2, 1 / 30
"""Added at random to a shape's commonness (at most 1), so that restarts differ; and to break ties."""


def search_boards(boards: Sequence[Board]) -> Search:
    """Searches each board in turn until none is left."""
    running = [_every_way(board) for board in boards]
    while running:
        for search in running.copy():
            if (yield from for_pauses(search, 1)):
                running.remove(search)


def thorough(board: Board, second_best: bool = False) -> Search:
    """The search likely to get through a whole board soonest: by rows in a small frame, else by squares."""
    suits_rows = board.stock.rules.frame and board.cells <= _MOST_CELLS_BY_ROWS
    order = by_rows if suits_rows != second_best else by_squares
    index = yield from shared_index(board.stock, bool(board.gaps), board.beside_gaps)
    yield from scan(board, index, order(board.size))


def _every_way(board: Board) -> Search:
    """All the searches of one board. Once any of them ends, the board has nothing more to give."""
    first = thorough(board)
    if (yield from for_pauses(first, _HEAD_START + board.cells // _CELLS_A_PAUSE)):
        return
    shares = {first: _BEST_SCAN_SHARE, thorough(board, second_best=True): 1}
    if board.cells <= _MOST_CELLS_TO_RESTART:
        shares[_restarts(board, Random(0))] = _RESTART_SHARE
    while True:
        for search, share in shares.items():
            if (yield from for_pauses(search, share)):
                return


def _restarts(board: Board, random: Random) -> Search:
    """Short scans, from any corner, that each use up a few rarer sides first.

    A loose puzzle goes wrong at its end, where pieces that share a few kinds of side are likelier to fit.
    """
    sides = board.stock.box.sides
    index = yield from Index(board.stock, bool(board.gaps), board.beside_gaps).build()
    counts = Counter(sides)
    most = max(counts.values())
    orders = [by_rows_then_across(board.size, _LAST_ROWS), by_squares(board.size)]
    shortest = _SHORTEST_RESTART + board.cells // _RESTART_CELLS_A_PAUSE
    for attempt in count():
        weights = {abs(side): times / most + random.random() * _SHAPE_NOISE for side, times in counts.items()}
        weight = [weights[abs(side)] + random.random() * _SIDE_NOISE for side in sides]
        yield from index.sort([sum(weight[start : start + 4]) for start in range(0, len(sides), 4)])
        order = orders[attempt % 2 if board.cells > _MOST_CELLS_BY_ROWS else 0]
        # Mostly short, now and then long: 1, 2, 1, 4, 1, 2, 1, 8...
        length = (attempt // 2 + 1) & -(attempt // 2 + 1)
        if (yield from for_pauses(scan(board._replace(corner=None), index, order), shortest * length)):
            return
