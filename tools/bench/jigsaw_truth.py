"""Marks an assembly against where the maker cut each piece from."""

from collections import Counter
from typing import NamedTuple

from pysolvers.jigsaw import Assembly
from pysolvers.jigsaw.maker import Cut


class Marks(NamedTuple):
    right: int
    wrong: int
    sure: int
    wrong_but_sure: int


def mark(assembly: Assembly, pieces: list[Cut]) -> Marks:
    """Marks the main part, moved and turned as a whole to where most of its sure pieces are right."""
    homes = {piece.name: complex(*piece.cell) for piece in pieces}
    laid = [
        (
            piece["sure"],
            {(turn, homes[piece["name"]] - turn * complex(row, column)) for turn in (1, 1j, -1, -1j)},
        )
        for row, line in enumerate(assembly["rows"])
        for column, piece in enumerate(line)
        if piece
    ]
    votes = Counter(move for sure, moves in laid for move in [*moves] * (10 if sure else 1))
    best = max(votes, key=votes.__getitem__, default=None)
    tally = Counter((sure, best in moves) for sure, moves in laid)
    right = tally[True, True] + tally[False, True]
    return Marks(right, len(laid) - right, tally[True, True] + tally[True, False], tally[True, False])
