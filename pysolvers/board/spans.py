"""Every span that a rack might fill, and the most that the board could add to a move there."""

from functools import lru_cache

from pysolvers.board.anchors import Anchors
from pysolvers.board.grid import Layout, Square
from pysolvers.board.hand import Hand

Step = tuple[int, int, int, Square]
"""What filling an empty square does, at best: it multiplies the word, adds to the main word beyond the tile's
own value, adds a cross-word, and leads to the next empty square. The run just after it is taken in too."""

Steps = list[Step | None]
"""A step for each empty square that the rack can fill."""

Span = tuple[int, int, int, Square, Square]
"""The most that the board adds, the word's multiple, the count of empty squares, the start and the end.
There are hundreds, so they are plain tuples."""

Totals = tuple[int, int, int, int, Square]
"""After some steps: the count of tiles, the multiple, the main word, the cross-words, and the end."""


def steps_of(anchors: Anchors, hand: Hand) -> Steps:
    steps = _steps_in_the_open(anchors.board.layout, _top_value(hand)).copy()
    mend_steps(steps, anchors, hand)
    return steps


def _top_value(hand: Hand) -> int:
    return hand.game.alphabet.values[hand.dearest_first[0]] if hand.letters else 0


@lru_cache(maxsize=16)
def _steps_in_the_open(layout: Layout, top_value: int) -> Steps:
    """The steps of an empty board, if the dearest tile went on every letter premium."""
    return [
        (word, (letter - 1) * top_value, 0, square + 1) if square in layout.turned else None
        for square, (letter, word) in enumerate(zip(layout.letter_times, layout.word_times, strict=True))
    ]


def mend_steps(steps: Steps, anchors: Anchors, hand: Hand) -> None:
    """Puts right the steps of the anchors. A step never leads to a tile, so those of tiles may stay."""
    letter_times, word_times = anchors.board.layout.letter_times, anchors.board.layout.word_times
    crossings, ahead, held, values = anchors.crossings, anchors.ahead, hand.held, hand.game.alphabet.values
    top_value = _top_value(hand)
    for square in anchors.squares:
        letter, word = letter_times[square], word_times[square]
        value, cross_word = top_value, 0
        if square in crossings:
            fillers, points = crossings[square]
            if not (own := held[fillers]) and not (fillers and hand.blanks):
                steps[square] = None
                continue
            value = values[own[0]] if own else 0
            cross_word = word * (points + letter * value)
        following, run = ahead.get(square) or (square + 1, 0)
        steps[square] = word, (letter - 1) * value + run, cross_word, following


def spans_of(anchors: Anchors, steps: Steps, size: int) -> list[Span]:
    """The spans of up to `size` empty squares that have an anchor. Each is found from its first anchor, as a
    way to go on from there and a way to lead up to it."""
    spans: list[Span] = []
    squares, behind = anchors.squares, anchors.behind
    for anchor in squares:
        if not (step := steps[anchor]):
            continue
        start, main = behind.get(anchor) or (anchor, 0)
        leads_up = start - 1 not in squares and steps[start - 1]
        onward: list[Totals] = []
        times, cross = 1, 0
        for count in range(1, size + 1):
            word, to_main, to_cross, end = step
            times, main, cross = times * word, main + to_main, cross + to_cross
            spans.append((times * main + cross, times, count, start, end))
            if leads_up:
                onward.append((count, times, main, cross, end))
            if not (step := steps[end]):
                break
        if leads_up:
            spans += _led_up_to(start, onward, anchors, steps, size)
    return spans


def _led_up_to(start: Square, onward: list[Totals], anchors: Anchors, steps: Steps, size: int) -> list[Span]:
    """The spans that begin before a start, and then go on in one of these ways."""
    spans: list[Span] = []
    lead_times, lead_main, lead_cross = 1, 0, 0
    for lead in range(1, size):
        if (first := start - 1) in anchors.squares or not (step := steps[first]):
            break
        lead_times, lead_main, lead_cross = lead_times * step[0], lead_main + step[1], lead_cross + step[2]
        start, run = anchors.behind.get(first) or (first, 0)
        before = run + lead_main
        for count, times, main, cross, end in onward[: size - lead]:
            times *= lead_times
            spans.append((times * (before + main) + lead_cross + cross, times, lead + count, start, end))
    return spans
