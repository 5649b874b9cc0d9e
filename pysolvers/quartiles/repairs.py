"""Finds the one-tile corrections that would give a board its fifth quartile.

A wrong tile spoils one quartile. The other four still fit together, and leave it with three good tiles.
"""

from collections.abc import Iterator
from functools import reduce
from itertools import permutations

from pysolvers.quartiles.rules import LONGEST_TILE, QUARTILES, Board, Tile, without
from pysolvers.quartiles.sets import sets_of
from pysolvers.quartiles.vocabulary import Levels, Vocabulary

MOST_REPAIRS = 5
MOST_SLIPS = 2
MOST_SETS = 12
"""How many sets of four are tried, commonest words first."""

_SLIP = 60
"""What one wrong letter weighs, in word levels."""


def find_repairs(board: Board, levels: Levels, vocabulary: Vocabulary) -> list[tuple[int, Tile, str]]:
    """Positions, the tiles to put there and the words made: smallest changes and commonest words first."""
    offers = [
        (_SLIP * wrong + level, at, to, word)
        for at, to, level, word in completions(board, levels, vocabulary)
        if (wrong := slips(board[at], to)) <= min(MOST_SLIPS, max(len(board[at]), len(to), 2) - 1)
    ]
    best: dict[tuple[int, Tile], str] = {}
    for _, at, to, word in sorted(offers):
        best.setdefault((at, to), word)
    return [(at, to, word) for (at, to), word in best.items()][:MOST_REPAIRS]


def completions(board: Board, levels: Levels, vocabulary: Vocabulary) -> Iterator[tuple[int, Tile, int, str]]:
    """Each position and new tile that gives five quartiles, with the sum of their levels and the new one."""
    for four in sets_of(QUARTILES - 1, board, levels)[:MOST_SETS]:
        known = set(map("".join, four))
        level = sum(map(levels.__getitem__, four))
        left = {at: tile for at, tile in enumerate(reduce(without, four, board)) if tile}
        for at in left:
            kept = [tile for other, tile in left.items() if other != at]
            for word in _words_holding(kept, vocabulary):
                if word not in known:
                    for tile in _missing_tiles(word, kept):
                        yield at, tile, level + vocabulary.level(word), word


def slips(typed: str, meant: str) -> int:
    """How many letters are wrong, missing, extra or swapped with a neighbour.

    >>> slips("mnet", "ment"), slips("rn", "m")
    (1, 2)
    """
    if not typed or not meant:
        return len(typed + meant)
    if typed[0] == meant[0]:
        return slips(typed[1:], meant[1:])
    rests = [(typed[1:], meant[1:]), (typed[1:], meant), (typed, meant[1:])]
    if typed[:2] == meant[1::-1]:
        rests.append((typed[2:], meant[2:]))
    return 1 + min(slips(*rest) for rest in rests)


def _words_holding(tiles: list[Tile], vocabulary: Vocabulary) -> list[str]:
    """The words that have each tile in them, and room for one more."""
    words, size = list(vocabulary.added), sum(map(len, tiles))
    for table in map(vocabulary.lexicon.table, range(size + 1, size + LONGEST_TILE + 1)):
        words += table.members(table.spelled_by("".join(tiles), blanks=table.length - size))
    for tile in tiles:
        words = [word for word in words if tile in word]
    return [word for word in words if word not in vocabulary.refused]


def _missing_tiles(word: str, tiles: list[Tile]) -> Iterator[Tile]:
    """The tiles that would spell the word along with these."""
    size = len(word) - sum(map(len, tiles))
    for order in permutations(tiles) if 0 < size <= LONGEST_TILE else ():
        for gap in range(len(order) + 1):
            before, after = "".join(order[:gap]), "".join(order[gap:])
            if word.startswith(before) and word.endswith(after):
                yield word[len(before) : len(before) + size]
