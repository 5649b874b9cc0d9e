"""What else a doubtful tile may be, so that one tap corrects it."""

from collections.abc import Callable

from pysolvers.board.screenshot.settle import NO_WORD, runs_of
from pysolvers.board.screenshot.tiles import Seen, costs_of
from pysolvers.vision.letters import UNREAD
from pysolvers.words.alphabet import Alphabet, Tile

RUNNERS_UP = 3
"""With the tile as read, so many fit a line on a phone."""


def likely_tiles(
    at: int,
    seen: Seen | None,
    board: dict[int, Tile],
    size: int,
    alphabet: Alphabet,
    is_word: Callable[[str], bool] | None,
) -> list[Tile]:
    """The tiles that look like the one at a place, or that make words there, likeliest first."""
    costs = costs_of(seen, alphabet) if seen else {}
    runs = [run for run in runs_of({*board, at}, size) if at in run]

    def unknown_runs(tile: Tile) -> int:
        words = ["".join([tile if square == at else board[square] for square in run]) for run in runs]
        return sum(not is_word(word) for word in words) if is_word else len(words)

    ranked = []
    for tile in alphabet.tiles:
        cost, unknown = costs.get(tile, UNREAD), unknown_runs(tile)
        if cost < UNREAD - 1 or (runs and not unknown):
            # What is partly hidden may look like anything, so there the words count for more than the look.
            ranked.append((min(cost, NO_WORD) + NO_WORD * unknown, cost, -alphabet.counts[tile], tile))
    return [tile for *_, tile in sorted(ranked)]


def choices_of(read: str, likely: list[str], others: list[str]) -> list[str]:
    """What was read, and then its runners-up. `others` are the blank and the empty square, if they may be.

    >>> choices_of("O", ["O", "Q", "D", "C"], ["o"])
    ['O', 'Q', 'D', 'o']
    """
    others = [it for it in dict.fromkeys(others) if it != read]
    return [
        read,
        *[it for it in likely if it != read and it not in others][: RUNNERS_UP - len(others)],
        *others,
    ]
