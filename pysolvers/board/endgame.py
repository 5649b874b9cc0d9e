"""Moves when the bag is empty. The opponent's rack is then known, so each move is weighed against their best
reply, and against going out now or next turn."""

from collections import defaultdict
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from pysolvers.board.anchors import Anchors, anchors_of
from pysolvers.board.ceilings import Ceilings
from pysolvers.board.grid import Square, Stretch
from pysolvers.board.hand import Hand
from pysolvers.board.leaves import leaves_of, without
from pysolvers.board.memo import Memo
from pysolvers.board.search import Move, Search
from pysolvers.board.spans import mend_steps
from pysolvers.words.games import GameName

STUCK = 2
"""When a player goes out, the other's tiles count twice: once off their score, and once onto the player's."""

LAST_TURNS: set[GameName] = {"crossplay"}
"""In these games each player has one more turn once the bag is empty. Tiles left over count for nothing."""

MOVES_A_COUNT = 120
"""How many of the highest scores are considered, for each count of tiles played. Short moves score little,
but they block, and they are what goes out next turn. With no blank, most endgames have fewer than this."""

KNOWN_REPLIES = 96
"""How many of the opponent's best moves are found beforehand. A move that spoils them all needs a whole new
search, and dozens of them may want the same triple word."""

LEAST_SEARCHED, MOST_SEARCHED = 20, 32
"""For how many moves the best reply is searched for: a usual list, and more while one of them might yet be
the best. The most keeps an endgame with three blanks instant on a phone."""


class Outcome(NamedTuple):
    move: Move
    """Its equity is how far ahead of the opponent the rest of the game should put the player."""
    reply: Move | None = None
    out_next: bool = False
    """The leave can all be played next turn, unless the reply ends the game or spoils the place."""


class Reach:
    """Which moves get in each other's way."""

    def __init__(self, anchors: Anchors) -> None:
        # No memo refers back to this object, so a request's sets of words are freed as soon as it ends.
        self._filled: Memo[Stretch, list[Square]] = Memo(lambda span: anchors.board.empty(*span))
        self._spoiled = Memo(partial(_squares_spoiled, anchors))

    def first_left_alone(self, moves: Iterable[Move], span: Stretch) -> Move | None:
        """The first of the moves that is just the same after a move on the span."""
        for move in moves:
            if self._spoiled[span].isdisjoint(self._filled[move.start, move.end]):
                return move
        return None

    def survivors(self, lists: Iterable[list[Move]], span: Stretch) -> list[Move | None]:
        return [self.first_left_alone(moves, span) for moves in lists]


def _squares_spoiled(anchors: Anchors, span: Stretch) -> set[Square]:
    """The squares that a move on the span fills or puts a run beside, in both directions."""
    turned = anchors.board.layout.turned
    ends = [square for start, end in anchors.runs_made(*span) for square in (start - 1, end)]
    squares = [square for square in ends + anchors.board.empty(*span) if square in turned]
    return {*squares, *map(turned.__getitem__, squares)}


class Endgame:
    """One turn with an empty bag: our search, and what is known of their replies."""

    def __init__(self, ours: Search, their_anchors: Anchors, their_hand: Hand) -> None:
        self._ours, self._theirs = ours, Search(their_anchors, their_hand)
        self.ends_by_going_out = their_hand.game.name not in LAST_TURNS
        times = STUCK if self.ends_by_going_out else 0
        self._stuck: Memo[str, int] = Memo(
            lambda leave: times * sum(their_hand.game.alphabet.scores([leave]))
        )
        self._ceilings = Ceilings(their_hand, {it: -self._stuck[it] for it in leaves_of(their_hand.rack)})
        self._reach = Reach(ours.anchors)
        # What going out gains them depends on our leave, so the moves that do so are listed apart.
        outs = self._theirs.playing(len(their_hand.rack)).best(self._ceilings, KNOWN_REPLIES)
        self._known = outs, self._theirs.best(self._ceilings, KNOWN_REPLIES)
        self._surviving = Memo(partial(self._reach.survivors, self._known))
        self._by_tiles: dict[str, list[Move]] = defaultdict(list)

    def outcomes(self, limit: int) -> list[Outcome]:
        """Every move considered, best first. A reply that a move leaves alone puts a ceiling on its equity,
        and the moves with the highest ceilings are searched for the replies that they open up."""
        hand, by_score = self._ours.hand, Ceilings(self._ours.hand)
        searches = map(self._ours.playing, range(len(hand.rack), 0, -1))
        moves = [move for search in searches for move in search.best(by_score, max(limit, MOVES_A_COUNT))]
        played: Memo[str, str] = Memo(lambda leave: without(hand.rack, leave))
        for move in moves if self.ends_by_going_out else ():
            self._by_tiles[played[move.leave]].append(move)
        hopes = sorted([self._outcome(move, searching=False) for move in moves], key=_worst_last)
        searched: list[Outcome] = []
        for hope in hopes[:MOST_SEARCHED]:
            if len(searched) >= min(limit, LEAST_SEARCHED) and searched[0].move.equity >= hope.move.equity:
                break
            searched = sorted([*searched, self._outcome(hope.move, searching=True)], key=_worst_last)
        return searched + hopes[len(searched) :]

    def _outcome(self, move: Move, searching: bool) -> Outcome:
        if not move.leave and self.ends_by_going_out:
            return Outcome(Move(move.score + self._stuck[self._theirs.hand.rack], *move[1:]))
        span = move.start, move.end
        last = self._reach.first_left_alone(self._by_tiles.get(move.leave, ()), span)
        # If they go out first, we are stuck with the leave, and lose the last move that we hoped for.
        later = last.score if last else -self._stuck[move.leave]
        going_out = later + self._stuck[move.leave]
        reply, cost = None, -self._stuck[self._theirs.hand.rack]
        for known in filter(None, self._surviving[span]):
            if (equity := known.score + (-self._stuck[known.leave] if known.leave else going_out)) > cost:
                reply, cost = known, equity
        if searching and (opened := self._after(move).best(self._ceilings, 1, cost + 1, going_out)):
            reply, cost = opened[0], int(opened[0].equity)
        return Outcome(Move(move.score + later - cost, *move[1:]), reply, last is not None)

    def _after(self, move: Move) -> Search:
        """The replies that a move makes possible or changes; or all of them, if it spoils a whole list."""
        before, hand = self._theirs.anchors, self._theirs.hand
        board = before.board.with_word(move.word, move.start, move.blanks, hand.game.alphabet.values)
        known = zip(self._known, self._surviving[move.start, move.end], strict=True)
        if any(len(replies) == KNOWN_REPLIES and not survivor for replies, survivor in known):
            return Search(anchors_of(board, board.runs(), before.vocabulary), hand)
        anchors, steps = before.after(board, move.start, move.end), self._theirs.steps.copy()
        mend_steps(steps, anchors, hand)
        return Search(anchors, hand, steps)


def _worst_last(outcome: Outcome) -> float:
    return -outcome.move.equity
