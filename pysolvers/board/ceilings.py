"""The most that a rack's tiles can give, wherever they are played."""

from operator import sub

from pysolvers.board.hand import Hand
from pysolvers.board.leaves import Worths
from pysolvers.words.alphabet import BLANK
from pysolvers.words.games import RACK_TILES

NOTHING = float("-inf")

Choices = dict[tuple[int, int, int], float]
"""For each count of blanks, count of tiles and sum of values that can be played, the best leave's worth."""


class Ceilings:
    """The most that some of a rack's tiles give: their values, the bingo, and the worth of the leave."""

    def __init__(self, hand: Hand, worths: Worths | None = None) -> None:
        """With no worths, a leave counts for nothing."""
        self.worths, self._blanks, self._bingo = worths, hand.blanks, hand.game.bingo
        self._choices = _every_choice(hand, worths) if worths else _dearest_choices(hand)
        self.by_count: dict[int, list[float]] = {}
        """`by_count[times][count]` is for so many tiles, in a word worth so many times its letters."""
        self.blank_costs: dict[int, list[list[float]]] = {}
        """`blank_costs[times][blanks][count]` is how much less it is if so many of them are blanks."""

    def prepare(self, times: int) -> list[float]:
        if times not in self.by_count:
            by_blanks = [[NOTHING] * (RACK_TILES + 1) for _ in range(self._blanks + 1)]
            for (blanks, count, points), worth in self._choices.items():
                if times * points + worth > by_blanks[blanks][count]:
                    by_blanks[blanks][count] = times * points + worth
            by_blanks[-1][RACK_TILES] += self._bingo
            most = self.by_count[times] = list(map(max, *by_blanks)) if self._blanks else by_blanks[0]
            self.blank_costs[times] = [list(map(sub, most, some)) for some in by_blanks]
        return self.by_count[times]


def _every_choice(hand: Hand, worths: Worths) -> Choices:
    choices: Choices = {}
    size, blanks = len(hand.rack), hand.blanks
    total, *kept = hand.game.alphabet.scores([hand.rack, *worths])
    for (leave, worth), points in zip(worths.items(), kept, strict=True):
        played = blanks and blanks - leave.count(BLANK), size - len(leave), total - points
        if worth > choices.get(played, NOTHING):
            choices[played] = worth
    return choices


def _dearest_choices(hand: Hand) -> Choices:
    values = sorted(hand.game.alphabet.scores(hand.letters), reverse=True)
    return {
        (blanks, blanks + count, sum(values[:count])): 0
        for blanks in range(hand.blanks + 1)
        for count in range(len(values) + 1)
    }
