"""The best moves."""

from heapq import heappush, heappushpop
from typing import NamedTuple

from pysolvers.board.crossings import crossings_of
from pysolvers.board.grid import WALL, Board, Square
from pysolvers.board.leaves import Worths
from pysolvers.board.vocabulary import Vocabulary
from pysolvers.words.alphabet import BLANK
from pysolvers.words.games import RACK_TILES, Game
from pysolvers.words.table import OPEN


class Move(NamedTuple):
    equity: float
    score: int
    word: str
    start: Square
    blanks: tuple[int, ...]
    leave: str


def best_moves(
    board: Board, rack: str, worths: Worths, game: Game, vocabulary: Vocabulary, limit: int
) -> list[Move]:
    layout, tiles, rack = board.layout, board.tiles, "".join(sorted(rack))
    crossings, values = crossings_of(board, vocabulary), game.alphabet.values
    anchors = set(crossings) or {layout.centre}
    anchors |= {layout.turned[square] for square in anchors}
    found: list[Move] = []
    top: list[float] = []
    spelled: dict[tuple[int, str], int] = {}
    for start in range(1, len(tiles)):
        if tiles[start - 1] > OPEN or tiles[start] == WALL:
            continue
        for end in range(start + 2, tiles.index(WALL, start) + 1):
            empty = [square for square in range(start, end) if tiles[square] == OPEN]
            if tiles[end] > OPEN or len(empty) > len(rack) or anchors.isdisjoint(empty):
                continue
            if len(empty) == 1 and empty[0] in crossings and start >= layout.first_down:
                continue
            pattern, table = tiles[start:end], vocabulary.lexicon.table(end - start)
            words = vocabulary.matching(pattern)
            key = len(pattern), rack.replace(BLANK, "") + pattern.replace(OPEN, "")
            if words and key not in spelled:
                spelled[key] = table.spelled_by(key[1], rack.count(BLANK))
            words &= spelled.get(key, 0)
            times = 1
            for square in empty:
                times *= layout.word_times[square]
            base = times * sum(board.points[start:end]) + game.bingo * (len(empty) == RACK_TILES)
            weights = []
            for square in empty:
                weight = times
                if square in crossings:
                    fillers, points = crossings[square]
                    words &= sum(table.at[square - start][tile] for tile in fillers)
                    base += points * layout.word_times[square]
                    weight += layout.word_times[square]
                weights.append((weight * layout.letter_times[square], start - square))
            weights.sort(reverse=True)
            for word in table.members(words):
                score, leave, blanks = base, rack, []
                for weight, back in weights:
                    if (tile := word[-back]) in leave:
                        score += weight * values[tile]
                    else:
                        tile = BLANK
                        blanks.append(-back)
                    leave = leave.replace(tile, "", 1)
                equity = score + worths[leave]
                (heappush if len(top) < limit else heappushpop)(top, equity)
                if top and equity >= top[0]:
                    found.append(Move(equity, score, word, start, tuple(sorted(blanks)), leave))
    return sorted(found, key=lambda move: (-move.equity, -move.score, move.word, move.start))[:limit]
