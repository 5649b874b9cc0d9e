"""The one rule for the verdict: search the explanations cheapest first, and report the cheapest to hold."""

from collections.abc import Generator
from math import inf, log
from typing import NamedTuple

from pysolvers.core.clock import Work
from pysolvers.jigsaw.box import Box
from pysolvers.jigsaw.counting import frame_allows
from pysolvers.jigsaw.grid import area, join_count, rectangles
from pysolvers.jigsaw.layout import Finding, Layout
from pysolvers.jigsaw.partial.certainty import sure_pieces
from pysolvers.jigsaw.partial.chance import measure_chance
from pysolvers.jigsaw.rules import Rules, Stated
from pysolvers.jigsaw.verdict.explanation import Explanation, cost_of_impossible, explain, explanations
from pysolvers.jigsaw.verdict.search import Attempts, search

CONVINCING = -3
"""Added to a cost once a layout is found that chance would not give. It outweighs one that chance would."""
NEAR = 4
"""An explanation that costs at most so much more than the verdict is mentioned. It reaches a lost piece."""

_TURN = 8
"""The pauses that a search runs for before the next is chosen: about a third of a slice."""
_HEAD_START = 16
"""Pauses that every search counts as having had, so that an easy puzzle is done before a dear one starts."""
_PATIENCE = 400
"""Pauses for the searches that need not be finished: a few tenths of a second."""
_FEW_GAPS = 2
"""With more, a search may never end, so it need not be finished."""
_MOST_PIECES_TO_SEARCH_FIRST = 64
"""With no frame there is no corner to search from, so a larger box is first grown, which needs none."""
_MOST_PIECES_TO_GUESS = 150
"""In a larger box with pieces lost, the furthest attempt is a long wrong guess, and worse than none."""
_CHANCE_LAYOUTS = 0.001
"""A layout is convincing if fewer than so many like it are expected by chance."""


class _Open:
    """An explanation that is neither borne out nor ruled out."""

    def __init__(self, explanation: Explanation, attempts: Attempts) -> None:
        self.explanation, self.attempts, self.pauses = explanation, attempts, _HEAD_START


class _Found(NamedTuple):
    cost: float
    explanation: Explanation
    layout: Layout


class Choice:
    def __init__(self, box: Box, likely: Rules, stated: Stated) -> None:
        self.box, self.likely, self.stated = box, likely, stated
        self.open: list[_Open] = []
        self.found: list[_Found] = []
        """Both are kept cheapest first."""
        self.impossible = inf
        self.grown: Layout | None = None
        self.furthest = Layout(box, likely)
        """What to show while no explanation is borne out."""

    def decide(self) -> Generator[Finding | None, None, Finding]:
        """Yields the answer if time were to run out, and None at each pause."""
        self.impossible = yield from cost_of_impossible(self.box, self.likely, self.stated)
        listed = explanations(self.box, self.likely, self.stated, self.impossible)
        self.open = [_Open(each, search(each, self.stated)) for each in listed]
        waited = 0
        while not (self.grown or self.found) or (self.open and waited <= _PATIENCE):
            turn = self._next_turn()
            if turn and (self.grown or self.found or self._comes_before_islands(turn.explanation)):
                pauses = yield from self._run(turn)
                waited += 0 if self._unfinished() else pauses
            else:
                yield from self._grow()
            self.open = [each for each in self.open if self._matters(each.explanation)]
            if self.open:
                yield self._finding()
        if not self.found:
            return self._unexplained()
        status, layout, *_ = finding = self._finding()
        if status == "partial" and not layout.sure:
            return finding._replace(layout=layout._replace(sure=(yield from sure_pieces(layout))))
        return finding

    def _next_turn(self) -> _Open | None:
        """Time is shared as the costs say: 1 dearer gets half as much. A loosening waits for the stricter."""
        ready: list[_Open] = []
        for each in self.open:
            ours = each.explanation
            if not any(ours.loosens(o.explanation) and ours.cost > o.explanation.cost for o in ready):
                ready.append(each)
        return min(ready, key=lambda each: each.pauses * 2**each.explanation.cost, default=None)

    def _comes_before_islands(self, explanation: Explanation) -> bool:
        is_small = len(self.box) <= _MOST_PIECES_TO_SEARCH_FIRST
        return explanation.is_complete and (explanation.rules.frame or is_small)

    def _unfinished(self) -> list[Explanation]:
        """Those that get all the time there is, because the verdict would be a guess without them."""
        if _shows_faults(self.grown) or (self.found and self.found[0].cost < self.found[0].explanation.cost):
            return []
        cheaper = (each for each in self.open if not self.found or each.explanation.cost < self.found[0].cost)
        return [each.explanation for each in cheaper if each.explanation.lost <= _FEW_GAPS]

    def _matters(self, explanation: Explanation) -> bool:
        """Whether it could still be the verdict, or its rival."""
        # Where islands grew well, a search with many gaps could only add garbage.
        if explanation.lost > _FEW_GAPS and self.grown and (self.grown.sure or len(self.grown.islands) > 1):
            return False
        if not self.found:
            return True
        best = self.found[0].explanation
        # Islands show one correction that works, and only a search shows the others.
        has_more_to_say = explanation == best and best.slips == 1
        could_convince = explanation.cost + CONVINCING < self.found[0].cost and not explanation.loosens(best)
        could_win = explanation.cost < best.cost or could_convince
        return could_win or has_more_to_say or self._is_rival(explanation)

    def _is_rival(self, other: Explanation) -> bool:
        best = self.found[0].explanation
        is_likely = other.box is self.box and other.rules._replace(rotate=self.likely.rotate) == self.likely
        return is_likely and other.cost <= best.cost + NEAR and not other.loosens(best)

    def _run(self, turn: _Open) -> Work[int]:
        """Gives a search its turn, and returns how many pauses that took."""
        explanation, before = turn.explanation, turn.pauses
        may_guess = explanation.is_complete or len(self.box) <= _MOST_PIECES_TO_GUESS
        try:
            while turn.pauses < before + _TURN:
                if not (attempt := next(turn.attempts)):
                    turn.pauses += 1
                    yield
                elif may_guess and not self.furthest.sure and attempt.pieces > self.furthest.pieces:
                    self.furthest = attempt if attempt.box is self.box else self.furthest
        except StopIteration as end:
            self.open.remove(turn)
            if end.value:
                yield from self._add(explanation, end.value.facing_up(self.stated.sizes))
        return turn.pauses - before

    def _grow(self) -> Work[None]:
        """Islands need no explanation to go by, and what they grow into may be one."""
        from pysolvers.jigsaw.partial.grown_layout import grown_layout  # Most boxes never need it.

        self.grown = grown = yield from grown_layout(self.box, self.likely, self.stated)
        if grown.sure or grown.pieces > self.furthest.pieces:
            self.furthest = grown
        if grown.size and grown.accounts_for_all:
            explanation = explain(self.box, grown.rules, grown.size, len(grown.slips), self.stated)
            if explanation.cost < self.impossible or explanation.is_complete:
                yield from self._add(explanation, grown)

    def _add(self, explanation: Explanation, layout: Layout) -> Work[None]:
        cost, box, rules, size, slips = explanation
        joins = join_count(layout.grid) if explanation.lost else 2 * area(size) - sum(size)
        # A slip could be at any join, and spoils that one.
        doubt = (yield from measure_chance(box, rules)).log_layouts(joins - slips) + slips * log(joins + 1)
        is_convincing = doubt < log(_CHANCE_LAYOUTS)
        # The manual gives the order of the sides, so it takes more than a chance fit to read them otherwise.
        if box is not self.box and not is_convincing:
            return
        found = _Found(cost + CONVINCING * is_convincing, explanation, layout)
        others = [other for other in self.found if other.explanation != explanation]
        self.found = sorted([*others, found], key=lambda each: each.cost)

    def _finding(self) -> Finding:
        if not self.found:
            return Finding("timeout", self.furthest)
        (cost, best, layout), *others = self.found
        rivals = [other.layout for other in others if self._is_rival(other.explanation)]
        if best.is_complete:
            doubts = [each.explanation for each in self.open if cost == best.cost and each.explanation.lost]
            rivals += (Layout(each.box, each.rules, each.size) for each in doubts if self._is_rival(each))
            return Finding("solved", layout, next(iter(rivals), None), solutions=1)
        is_unsettled = any(each.is_complete for each in self._unfinished())
        return Finding("timeout" if is_unsettled else "partial", layout, next(iter(rivals), None))

    def _unexplained(self) -> Finding:
        """No explanation that is cheaper than "impossible" is borne out."""
        box, sizes = self.box, self.stated.sizes
        if self.grown and (self.impossible == inf or _shows_faults(self.grown)):
            layout = self.furthest if 2 * self.furthest.pieces > len(box) else self.grown
            return Finding("partial", layout._replace(size=layout.size or next(iter(sizes), None)))
        rules = self.likely._replace(rotate=True)
        size = [*sizes, *(size for size in rectangles(len(box)) if frame_allows(box, rules, size))][0]
        shown = self.furthest if self.furthest.rules[1:] == rules[1:] else Layout(box, rules)
        rules = rules._replace(rotate=self.stated.rotate is not False)
        return Finding("impossible", Layout(box, rules, size, shown.grid, islands=shown.islands))


def _shows_faults(grown: Layout | None) -> bool:
    """Whether so much is sure that there are plainly more places than pieces, or some are mistyped."""
    return bool(grown and 2 * len(grown.sure) > len(grown.box) and (grown.missing > 0 or grown.slips))
