"""Finds the cheapest phrases that use up a bag of letters.

Words are chosen from left to right, best first. A partial phrase is dropped when its cost, with a floor
under the cost of the rest, cannot reach the ranking. Good floors take too long while many letters remain,
so a long answer's first words are chosen by a beam, which the caller widens until it drops nothing.
"""

from bisect import insort
from collections.abc import Callable, Generator, Iterator, Sequence

from pysolvers.jumble.choices import Bag
from pysolvers.jumble.model import UNKNOWN, Cost, Token
from pysolvers.jumble.slots import Gains, Slot

NEVER: Cost = 1 << 20
"""Dearer than any phrase."""

_FEW_LETTERS = 12
"""With no more letters left than this, an exact floor is worked out between two pauses."""
_MOST_FLOORS = 30_000
"""Floors kept for each place: a few megabytes, which a phone can spare."""
_NO_GAINS: Gains = {}

Partial = tuple[Cost, Cost, tuple[str, ...], Bag, Token, Token]
"""The least that it can come to, its cost so far, its words, the letters left and its last two tokens."""


class Ranking:
    """The cheapest phrases so far."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.entries: list[tuple[Cost, str]] = []
        self.cutoff = NEVER // 2
        """No dearer phrase can enter."""
        self._costs: dict[str, Cost] = {}

    def add(self, cost: Cost, phrase: str) -> None:
        if phrase in self._costs:
            if self._costs[phrase] <= cost:
                return
            self.entries.remove((self._costs[phrase], phrase))
        self._costs[phrase] = cost
        insort(self.entries, (cost, phrase))
        if len(self.entries) > self.limit:
            del self._costs[self.entries.pop()[1]]
        if len(self.entries) == self.limit:
            self.cutoff = self.entries[-1][0]


class Search:
    """One bag of letters in one row of slots. Its generators pause often, and yield nothing."""

    def __init__(
        self, slots: list[Slot], guards: Bag, ranking: Ranking, name: Callable[[Sequence[str]], str]
    ) -> None:
        self._slots, self._guards, self._ranking, self._name = slots, guards, ranking, name
        places = range(len(slots) + 1)
        # From each place on: the open slots, a floor that ignores the letters, and floors by letters left.
        self._open = [[slot for slot in slots[place:] if slot.is_open] for place in places]
        self._rough = [sum(min(slot.least.values()) for slot in slots[place:]) for place in places]
        self._floors: list[dict[Bag, Cost]] = [{} for _ in places]
        self._first_floor = next(
            place
            for place, ahead in enumerate(self._open)
            if len(ahead) <= 2 or sum(slot.length for slot in ahead) <= _FEW_LETTERS
        )

    def run(self, cost: Cost, whole: Bag, width: int) -> Generator[None, None, bool]:
        """Adds phrases to the ranking, and returns whether the beam was wide enough to miss none."""
        beam: list[Partial] = [(cost + self._rough[0], cost, (), whole, UNKNOWN, UNKNOWN)]
        complete = True
        for _ in range(self._first_floor - 1):
            grown: list[Partial] = []
            cutoff = self._ranking.cutoff
            for partial in beam:
                grown += filter(None, self._extend(partial, cutoff))
                if len(grown) > 2 * width:
                    grown, complete = sorted(grown)[:width], False
                    cutoff = grown[-1][0]
                yield
            beam = sorted(grown)
        for partial in beam:
            yield from self._finish(partial)
        return complete

    def _finish(self, partial: Partial) -> Iterator[None]:
        if len(partial[2]) == len(self._slots):
            self._ranking.add(partial[1], self._name(partial[2]))
            return
        ahead = []
        for longer in self._extend(partial, self._ranking.cutoff):
            if longer:
                ahead.append(longer)
            else:
                yield
        for longer in sorted(ahead):
            if longer[0] > self._ranking.cutoff:
                break
            yield from self._finish(longer)
        yield

    def _extend(self, partial: Partial, cutoff: Cost) -> Iterator[Partial | None]:
        """The partial phrases one word longer that may end within the cutoff; None is a pause."""
        _, cost, texts, rest, before, last = partial
        place = len(texts)
        slot = self._slots[place]
        gains = slot.after_word.get(last, _NO_GAINS)
        if (before, last) in slot.after_pair:
            gains = gains | slot.after_pair[before, last]
        rough, floors = self._rough[place + 1], self._floors[place + 1]
        for bag in self._fitting(place, rest):
            if cost + slot.least[bag] + rough > cutoff:
                continue
            left = rest - bag
            floor = floors.get(left) if place + 1 >= self._first_floor else rough
            for own, text, token, _ in slot.words[bag]:
                total = cost + own - gains.get(token, 0)
                if floor is None:
                    if total + rough > cutoff:
                        continue
                    floor = self._floor(place + 1, left)
                    yield None
                if total + floor <= cutoff:
                    yield total + floor, total, (*texts, text), left, last, token

    def _fitting(self, place: int, rest: Bag) -> list[Bag]:
        """The letters that a slot can take, leaving the last open slot a word."""
        slot, ahead, guards = self._slots[place], self._open[place + 1], self._guards
        if not slot.is_open:
            return [0]
        if not ahead:
            return [rest] if rest in slot.words else []
        if len(ahead) > 1:
            return [bag for bag in slot.words if not (rest - bag) & guards]
        ours, theirs = slot.words, ahead[0].words
        if len(ours) <= len(theirs):
            return [bag for bag in ours if rest - bag in theirs]
        return [rest - bag for bag in theirs if rest - bag in ours]

    def _floor(self, place: int, rest: Bag) -> Cost:
        """The least that the slots from here on can cost with exactly these letters."""
        if place == len(self._slots):
            return 0
        floors = self._floors[place]
        if rest not in floors:
            if len(floors) > _MOST_FLOORS:
                floors.clear()
            least = self._slots[place].least
            costs = [least[bag] + self._floor(place + 1, rest - bag) for bag in self._fitting(place, rest)]
            floors[rest] = min(costs, default=NEVER)
        return floors[rest]
