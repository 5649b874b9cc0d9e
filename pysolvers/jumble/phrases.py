"""Ranks a puzzle's phrases, over every pool of letters and every place for the pinned words."""

from collections.abc import Iterator
from itertools import islice, product

from pysolvers.jumble.answer import Answer
from pysolvers.jumble.choices import Choices
from pysolvers.jumble.clues import Pool
from pysolvers.jumble.search import Ranking, Search
from pysolvers.jumble.slots import fill_slots
from pysolvers.words.lexicon import Lexicon

BEAM_WIDTHS = (60, 600, 6000)
"""A narrow beam shows good phrases at once, and they set the cutoff that makes the wider ones affordable."""
MOST_TRIALS = 2000
"""Pools times layouts. No more than this could be searched within the longest time limit."""


class Phrases:
    """A search in progress. Every pool must hold the pins' letters, and every pin must have a box."""

    def __init__(self, pools: list[Pool], answer: Answer, limit: int, lexicon: Lexicon, names: bool) -> None:
        self._answer, self._ranking = answer, Ranking(limit)
        self._choices = Choices((pool.letters for pool in pools), max(answer.lengths), lexicon, names)
        layouts = islice(answer.layouts(), MOST_TRIALS + 1)
        self._trials = list(islice(product(pools, layouts), MOST_TRIALS + 1))
        self._finished = 0

    @property
    def best(self) -> list[str]:
        return [phrase for _, phrase in self._ranking.entries]

    @property
    def progress(self) -> float:
        """It reaches 1 only when no better phrase is left to find."""
        return min(self._finished, MOST_TRIALS) / len(self._trials)

    def work(self) -> Iterator[None]:
        """Searches, pausing often."""
        choices, trials = self._choices, self._trials
        pinned = choices.bag("".join(self._answer.pins))
        for width in BEAM_WIDTHS:
            unfinished = []
            for pool, layout in trials:
                whole = choices.bag(pool.letters) - pinned
                if slots := (yield from fill_slots(layout, whole, choices)):
                    search = Search(slots, choices.guards, self._ranking, self._answer.boxed)
                    if not (yield from search.run(pool.cost, whole, width)):
                        unfinished.append((pool, layout))
                        continue
                self._finished += 1
            trials = unfinished
