"""The empty squares beside tiles: the runs that they touch, and what cross-words allow there."""

from typing import NamedTuple

from pysolvers.board.grid import Board, Square, Stretch
from pysolvers.board.vocabulary import Vocabulary
from pysolvers.words.table import OPEN


class Anchors(NamedTuple):
    board: Board
    vocabulary: Vocabulary
    behind: dict[Square, tuple[Square, int]]
    """For a square just after a run: where the run starts, and its points."""
    ahead: dict[Square, tuple[Square, int]]
    """For a square just before a run: where the run ends, and its points."""
    crossings: dict[Square, tuple[str, int]]
    """For a square where a tile would make a cross-word: the tiles that may go there, and the points of the
    rest of that word."""
    squares: set[Square]
    """The anchors, in both directions. After a move, only those that it made or changed."""

    def run_through(self, square: Square) -> Stretch:
        """The run that a tile on an empty square would be part of."""
        start = self.behind[square][0] if square in self.behind else square
        return start, self.ahead[square][0] if square in self.ahead else square + 1

    def runs_made(self, start: Square, end: Square) -> list[Stretch]:
        """The runs that a move on a span would make: its own, and one across each of its tiles."""
        turned = self.board.layout.turned
        return [(start, end), *[self.run_through(turned[square]) for square in self.board.empty(start, end)]]

    def after(self, board: Board, start: Square, end: Square) -> "Anchors":
        """The anchors of the board that a move on a span leads to. Only those near it are looked at again."""
        anchors = Anchors(board, self.vocabulary, {**self.behind}, {**self.ahead}, {**self.crossings}, set())
        for square in self.board.empty(start, end):
            anchors.crossings.pop(square, None)
            anchors.crossings.pop(board.layout.turned[square], None)
        _add_runs(anchors, self.runs_made(start, end))
        return anchors


def anchors_of(board: Board, runs: list[Stretch], vocabulary: Vocabulary) -> Anchors:
    """With no runs, the centre is the one anchor."""
    anchors = Anchors(board, vocabulary, {}, {}, {}, set())
    _add_runs(anchors, runs)
    if not runs:
        anchors.squares.update((board.layout.centre, board.layout.turned[board.layout.centre]))
    return anchors


def _add_runs(anchors: Anchors, runs: list[Stretch]) -> None:
    (layout, tiles, points, _), vocabulary, behind, ahead, crossings, squares = anchors
    for start, end in runs:
        total = points[start] if end - start == 1 else sum(points[start:end])
        if tiles[start - 1] == OPEN:
            ahead[start - 1] = end, total
            squares.add(start - 1)
        if tiles[end] == OPEN:
            behind[end] = start, total
            squares.add(end)
    turned, fillers = layout.turned, vocabulary.fillers
    for square in list(squares):
        start, before = behind.get(square) or (square, 0)
        end, after = ahead.get(square) or (square + 1, 0)
        crossings[turned[square]] = fillers(tiles[start:end]), before + after
        squares.add(turned[square])
