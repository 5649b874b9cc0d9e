"""Why a move is put above one that scores more, in a few words."""

from pysolvers.board.endgame import Outcome
from pysolvers.board.leaves import Model, is_vowel, without
from pysolvers.words.alphabet import BLANK, Alphabet

WEAKER_REPLY = "allows a weaker reply"

NOTABLE = 3
"""A tile that is worth this many points to keep, or to be rid of, is reason enough by itself."""


def leave_reason(leave: str, rival: str, model: Model, alphabet: Alphabet) -> str:
    """What makes one leave better than another of the same rack."""
    kept, shed = without(leave, rival), without(rival, leave)
    if BLANK in kept:
        return "keeps the blank" if leave.count(BLANK) == 1 else "keeps the blanks"
    gains = [(model.singles[tile], tile) for tile in kept] + [(-model.singles[tile], tile) for tile in shed]
    gain, tile = max([it for it in gains if it[1] not in leave or it[1] not in rival], default=(0, ""))
    if gain >= NOTABLE:
        return f"{'keeps' if tile in kept else 'gets rid of'} the {alphabet.spell(tile).upper()}"
    for tile in shed:
        if rival.count(tile) > 1 and tile != BLANK:
            return f"gets rid of a spare {alphabet.spell(tile).upper()}"
    if _imbalance(leave, alphabet) + 1 < _imbalance(rival, alphabet):
        return "balances vowels and consonants"
    return "keeps better tiles"


def _imbalance(leave: str, alphabet: Alphabet) -> int:
    letters = leave.lstrip(BLANK)
    return abs(2 * sum([is_vowel(tile, alphabet) for tile in letters]) - len(letters))


def endgame_reason(outcome: Outcome, rival: Outcome) -> str:
    if not outcome.move.leave:
        return "goes out"
    if _they_go_out(rival) and not _they_go_out(outcome):
        return "stops them going out"
    if outcome.out_next and not _they_go_out(outcome):
        return "can go out next turn"
    if _reply_score(outcome) < _reply_score(rival):
        return WEAKER_REPLY
    return "leaves fewer points on the rack" if _they_go_out(outcome) else "leaves a better finish"


def _they_go_out(outcome: Outcome) -> bool:
    return outcome.reply is not None and not outcome.reply.leave


def _reply_score(outcome: Outcome) -> int:
    return outcome.reply.score if outcome.reply else 0
