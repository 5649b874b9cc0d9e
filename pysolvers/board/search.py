"""The best moves: spans are tried from the highest ceiling down, until none can reach the list."""

from copy import copy
from heapq import heappush, heappushpop
from operator import itemgetter
from typing import NamedTuple

from pysolvers.board.anchors import Anchors
from pysolvers.board.ceilings import Ceilings
from pysolvers.board.grid import Square
from pysolvers.board.hand import Hand
from pysolvers.board.leaves import Worths
from pysolvers.board.spans import Span, Steps, spans_of, steps_of
from pysolvers.board.vocabulary import few_members
from pysolvers.words.alphabet import BLANK
from pysolvers.words.games import RACK_TILES
from pysolvers.words.table import OPEN
from pysolvers.words.wordset import WordSet

NO_FLOOR = -1e9
"""Below every move, and above what cannot be played."""


class Move(NamedTuple):
    equity: float
    score: int
    word: str
    start: Square
    blanks: tuple[int, ...]
    """The places in the word of the rack's blanks."""
    leave: str

    @property
    def end(self) -> Square:
        return self.start + len(self.word)


def rank(move: Move) -> tuple[float, int, str, Square]:
    """The best comes first. Ties go to the higher score, then by the alphabet, then across before down."""
    return -move.equity, -move.score, move.word, move.start


class Search:
    """The moves of one rack that fill one of some anchors."""

    def __init__(self, anchors: Anchors, hand: Hand, steps: Steps | None = None) -> None:
        self.anchors, self.hand, self.steps = anchors, hand, steps or steps_of(anchors, hand)
        self._spans = spans_of(anchors, self.steps, len(hand.rack))
        self._multiples = set(map(itemgetter(1), self._spans))
        self._blank_only = bytearray(len(self.steps))
        """1 for each square where only a blank would make a cross-word."""
        for square, (fillers, _) in anchors.crossings.items() if hand.blanks else ():
            self._blank_only[square] = not hand.held[fillers]
        self._layout, self._tiles, self._points, _ = anchors.board
        self._crossings, self._values = anchors.crossings, hand.game.alphabet.values

    def playing(self, count: int) -> "Search":
        """Those of the moves that play so many tiles."""
        search = copy(self)
        search._spans = [span for span in self._spans if span[2] == count]
        return search

    def best(self, ceilings: Ceilings, limit: int, floor: float = NO_FLOOR, going_out: int = 0) -> list[Move]:
        """The best moves whose equity is `floor` or more. One that empties the rack gains `going_out`."""
        hand, tiles, size = self.hand, self._tiles, len(self.hand.rack)
        found: list[Move] = []
        equities: list[float] = []
        for ceiling, (_, times, count, start, end) in self._promising(ceilings, floor, going_out):
            if ceiling < floor:
                break
            # Most words need a blank, and on most spans it would cost too much to spend one.
            if blanks := hand.blanks:
                while ceiling - ceilings.blank_costs[times][blanks][count] < floor:
                    blanks -= 1
                if self._blank_only.count(1, start, end) > blanks:
                    continue
            if count == 1 and self._is_listed_across(start, end):
                continue
            pattern = tiles[start:end]
            if (words := hand.fitted[blanks].get(pattern)) is None:
                words = hand.fit(pattern, count, blanks)
            if not words or not (words := self._narrowed(words, start, end, times, blanks, ceiling - floor)):
                continue
            gain = going_out if count == size else 0
            for move in self._moves(words, start, end, times, ceilings.worths, gain, floor):
                found.append(move)
                (heappush if len(equities) < limit else heappushpop)(equities, move.equity)
            if len(equities) == limit:
                floor = equities[0]
        return sorted([move for move in found if move.equity >= floor], key=rank)[:limit]

    def _promising(self, ceilings: Ceilings, floor: float, going_out: int) -> list[tuple[float, Span]]:
        """The spans that might reach the floor, each with its ceiling, highest first."""
        tiles_add = {times: ceilings.prepare(times).copy() for times in self._multiples}
        for by_count in tiles_add.values():
            by_count[len(self.hand.rack)] += going_out
        spans = [
            (top, span) for span in self._spans if (top := span[0] + tiles_add[span[1]][span[2]]) >= floor
        ]
        spans.sort(key=itemgetter(0), reverse=True)
        return spans

    def _narrowed(
        self, words: WordSet, start: Square, end: Square, times: int, blanks: int, slack: float
    ) -> WordSet:
        """Those of a span's words that make words of their cross-words, and have a dear enough tile on each
        square that counts extra. The ceiling took the dearest, and only `slack` of it may be lost."""
        crossings, letter_times, hand, values = (
            self._crossings,
            self._layout.letter_times,
            self.hand,
            self._values,
        )
        for square in range(start, end):
            if square in crossings:
                own = hand.held[fillers := crossings[square][0]]
                allowed = fillers if blanks else own
                extra = (times + self._layout.word_times[square]) * letter_times[square] - times
            elif letter_times[square] > 1 and self._tiles[square] == OPEN:
                own, allowed, extra = hand.dearest_first, "", times * letter_times[square] - times
            else:
                continue
            if own and (least := values[own[0]] - slack / extra) > 0:
                allowed = own
                while values[allowed[-1]] < least:
                    allowed = allowed[:-1]
                if not blanks and allowed == hand.dearest_first:
                    continue
            if allowed or square in crossings:
                words &= hand.with_one_of(end - start, square - start, allowed)
                if not words:
                    break
        return words

    def _is_listed_across(self, start: Square, end: Square) -> bool:
        """One tile that makes a word each way is one move, not two."""
        return start >= self._layout.first_down and self._tiles.index(OPEN, start) in self._crossings

    def _weights(self, start: Square, end: Square, times: int) -> tuple[int, list[tuple[int, int]]]:
        """What any move on a span scores, and how many times a tile's value counts at each empty place.
        With a blank in hand, the heaviest place is first."""
        layout, tiles, crossings = self._layout, self._tiles, self._crossings
        base, weights = 0, []
        for square in range(start, end):
            if square in crossings:
                base += (across := layout.word_times[square]) * crossings[square][1]
                weights.append(((times + across) * layout.letter_times[square], square - start))
            elif tiles[square] == OPEN:
                weights.append((times * layout.letter_times[square], square - start))
            else:
                base += times * self._points[square]
        if self.hand.blanks:
            weights.sort(key=itemgetter(0), reverse=True)
        return base + self.hand.game.bingo if len(weights) == RACK_TILES else base, weights

    def _moves(
        self,
        words: WordSet,
        start: Square,
        end: Square,
        times: int,
        worths: Worths | None,
        gain: int,
        floor: float,
    ) -> list[Move]:
        """The words as moves on a span, if they reach the floor. Real tiles are given out from the heaviest
        place down, so each blank lands where it costs least."""
        base, weights = self._weights(start, end, times)
        rack, values, moves = self.hand.rack, self._values, []
        for word in few_members(self.hand.vocabulary.of_length[end - start].table, words):
            score, leave = base, rack
            blanks: tuple[int, ...] = ()
            for weight, place in weights:
                if (tile := word[place]) in leave:
                    score += weight * values[tile]
                    leave = leave.replace(tile, "", 1)
                else:
                    blanks += (place,)
                    leave = leave.removeprefix(BLANK)
            if (equity := score + gain + (worths[leave] if worths else 0)) >= floor:
                moves.append(Move(equity, score, word, start, blanks, leave))
        return moves
