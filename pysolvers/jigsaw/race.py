"""No one search is best on every puzzle, so several share the time, on every board that might be right."""

from collections import Counter
from collections.abc import Sequence
from itertools import count
from random import Random

from pysolvers.jigsaw.board import Board, Search
from pysolvers.jigsaw.fewest import MOST_CELLS, fewest_first
from pysolvers.jigsaw.orders import by_rows, by_rows_then_across, by_squares
from pysolvers.jigsaw.scan import Index, scan, shared_index
from pysolvers.jigsaw.work import for_pauses

_MOST_CELLS_BY_ROWS = 100
_MOST_CELLS_TO_RESTART = 2500


def race(boards: Sequence[Board]) -> Search:
    """Searches each board in turn until none is left. Turns are counted, not timed, so results repeat."""
    running = [_every_way(board) for board in boards]
    while running:
        for search in running.copy():
            if (yield from for_pauses(search, 1)):
                running.remove(search)


def thorough(board: Board, second_best: bool = False) -> Search:
    """The search likely to get through a whole board soonest: by rows if it is small, else by squares."""
    order = by_rows if (board.cells <= _MOST_CELLS_BY_ROWS) != second_best else by_squares
    yield from scan(board, (yield from shared_index(board)), order(board.size))


def _every_way(board: Board) -> Search:
    """All the searches of one board. Once any of them ends, the board has nothing more to give."""
    first = thorough(board)
    # An easy puzzle is done before the others are even set up.
    if (yield from for_pauses(first, 8 + board.cells // 40)):
        return
    small = board.cells <= _MOST_CELLS_BY_ROWS
    shares = {first: 6, thorough(board, second_best=True): 1}
    if board.cells <= _MOST_CELLS_TO_RESTART:
        shares[_restarts(board, Random(0))] = 4 if small else 3
    if board.cells <= MOST_CELLS and not board.gaps:
        shares[fewest_first(board, Random(0))] = 1
    while True:
        for search, share in shares.items():
            if (yield from for_pauses(search, share)):
                return


def _restarts(board: Board, random: Random) -> Search:
    """Short scans, from any corner, that each use up a few rarer sides first.

    A loose puzzle goes wrong at its end, where pieces that share a few kinds of side are likelier to fit.
    """
    box = board.stock.box
    index = yield from Index(board).build()
    counts = Counter(box.sides)
    most = max(counts.values())
    orders = [by_rows_then_across(board.size, 3), by_squares(board.size)]
    for attempt in count():
        weights = {abs(side): times / most + random.random() / 2 for side, times in counts.items()}
        weight = [weights[abs(side)] + random.random() / 30 for side in box.sides]
        yield from index.sort([sum(weight[start : start + 4]) for start in box.poses(rotate=False)])
        order = orders[attempt % 2 if board.cells > _MOST_CELLS_BY_ROWS else 0]
        # Mostly short, now and then long: 1, 2, 1, 4, 1, 2, 1, 8...
        patience = (6 + board.cells // 30) * ((attempt // 2 + 1) & -(attempt // 2 + 1))
        if (yield from for_pauses(scan(board._replace(corner=None), index, order), patience)):
            return
