"""What to do with a rack: the moves in order, why each is above a higher score, and whether to exchange."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from pysolvers.board.anchors import Anchors, anchors_of
from pysolvers.board.bag import Unseen
from pysolvers.board.ceilings import Ceilings
from pysolvers.board.endgame import LAST_TURNS, Endgame
from pysolvers.board.hand import Hand
from pysolvers.board.leaves import Model, Worths, model_of
from pysolvers.board.reasons import WEAKER_REPLY, endgame_reason, leave_reason
from pysolvers.board.search import Move, Search
from pysolvers.board.vocabulary import Vocabulary
from pysolvers.words.games import RACK_TILES, Game

Sort = Literal["best", "score"]


class Advice(NamedTuple):
    moves: Sequence[Move] = ()
    reasons: Sequence[str] = ()
    highest: Move | None = None
    """The move with the highest score, if that is more than the first move's."""
    exchange: tuple[float, str] | None = None
    """The worth and the leave of the best exchange, if that is better than any move."""
    reply: Move | None = None
    """The opponent's best answer to the first move, if their rack is known."""


def advise(
    anchors: Anchors, rack: str, unseen: Unseen, game: Game, sort: Sort, limit: int, every_word: Vocabulary
) -> Advice:
    """The player keeps to the anchors' vocabulary, and the opponent may play `every_word`."""
    search = Search(anchors, Hand(rack, game, anchors.vocabulary))
    if sort == "best" and unseen.bag != 0:
        return _with_leaves(search, model_of(game), unseen, limit)
    # Of the last two turns, the first is played with a full rack. Nothing follows the second.
    is_last = game.name in LAST_TURNS and len(rack) < RACK_TILES
    if sort == "best" and (opponent := unseen.opponent) and not is_last:
        if every_word is not anchors.vocabulary:
            anchors = anchors_of(anchors.board, anchors.board.runs(), every_word)
        return _in_endgame(Endgame(search, anchors, Hand(opponent, game, every_word)), limit)
    moves = search.best(Ceilings(search.hand), limit)
    is_stuck = not moves and _may_exchange(rack, unseen)
    return Advice(
        moves, [""] * len(moves), None, best_exchange(model_of(game).worths(rack)) if is_stuck else None
    )


def _may_exchange(rack: str, unseen: Unseen) -> bool:
    """The bag must hold a rack's worth of tiles. A short rack then is one that is still being typed."""
    return len(rack) == RACK_TILES and (unseen.bag is None or unseen.bag >= RACK_TILES)


def best_exchange(worths: Worths) -> tuple[float, str]:
    """The best leave of a full rack, and its worth."""
    return max([(worth, leave) for leave, worth in worths.items() if len(leave) < RACK_TILES])


def _with_leaves(search: Search, model: Model, unseen: Unseen, limit: int) -> Advice:
    hand = search.hand
    worths = model.worths(hand.rack)
    moves = search.best(Ceilings(hand, worths), limit)
    exchange = best_exchange(worths) if _may_exchange(hand.rack, unseen) else None
    if not moves:
        return Advice(exchange=exchange)
    # The highest score of all may spend so much that it is not on the list.
    ranked = moves + search.best(Ceilings(hand), 1, floor=max([move.score for move in moves]) + 1)

    def reason(at: int, rival: int) -> str:
        return leave_reason(ranked[at].leave, ranked[rival].leave, model, hand.game.alphabet)

    is_better = exchange and exchange[0] > moves[0].equity
    return _explained(ranked, len(moves), reason)._replace(exchange=exchange if is_better else None)


def _in_endgame(endgame: Endgame, limit: int) -> Advice:
    if not (outcomes := endgame.outcomes(limit)):
        return Advice()
    ranked = [outcome.move for outcome in outcomes]

    def reason(at: int, rival: int) -> str:
        return endgame_reason(outcomes[at], outcomes[rival]) if endgame.ends_by_going_out else WEAKER_REPLY

    advice = _explained(ranked, limit, reason)
    return advice._replace(reply=outcomes[0].reply)


def _explained(ranked: list[Move], limit: int, reason: Callable[[int, int], str]) -> Advice:
    """The first moves, each with its reason for being above the highest score below it."""
    moves = ranked[:limit]
    reasons, rival = [""] * len(moves), len(ranked) - 1
    for at in reversed(range(len(ranked))):
        if ranked[at].score >= ranked[rival].score:
            rival = at
        elif at < limit:
            reasons[at] = reason(at, rival)
    return Advice(moves, reasons, ranked[rival] if rival else None)
