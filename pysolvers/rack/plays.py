"""Which words can be played, and what each one scores."""

from collections.abc import Iterable
from functools import cache, reduce
from itertools import repeat
from operator import or_, sub
from typing import TypedDict

from pysolvers.rack.tiles import Board, Rack
from pysolvers.words.alphabet import BLANK, TILES
from pysolvers.words.games import RACK_TILES, Game
from pysolvers.words.lexicon import Lexicon
from pysolvers.words.wordset import WordSet

_LETTERS_AS_MARKS = str.maketrans(TILES, BLANK * len(TILES))


class Play(TypedDict):
    word: str
    score: int
    blanks: list[int]
    bonus: int


def playable(rack: Rack, board: Board, lexicon: Lexicon, length: int) -> WordSet:
    """The words of a length that cover the board's letters with at least one tile from the rack."""
    if not max(1, len(board.letters)) < length <= len(board.letters + rack.letters) + rack.blanks:
        return 0
    table = lexicon.table(length)
    words = lexicon.tile_words(length)
    if board.pattern:
        words &= reduce(or_, map(table.matching, board.patterns()), 0) if len(board.pattern) == length else 0
    elif board.through:
        words &= table.containing(board.through)
    return words and words & table.spelled_by(rack.letters + board.letters, rack.blanks)


def play(words: list[str], rack: Rack, board: Board, game: Game) -> list[Play]:
    """Playable words with their scores, in the order given."""
    scores = game.alphabet.scores(words)
    blanks: Iterable[tuple[int, ...]] = repeat(())
    if rack.blanks:
        rests = list(uncovered(words, rack, board))
        scores = map(sub, scores, game.alphabet.scores(rests))
        blanks = map(_marked, " ".join(rests).translate(_LETTERS_AS_MARKS).split())
    bingo, bingo_length = game.bingo, RACK_TILES + len(board.letters)
    return [
        {
            "word": word,
            "score": score,
            "blanks": [*places],
            "bonus": bingo if len(word) == bingo_length else 0,
        }
        for word, score, places in zip(words, scores, blanks, strict=False)
    ]


@cache
def _marked(shape: str) -> tuple[int, ...]:
    """Where the blanks are in a shape such as `..?..`. Thousands of words share a few shapes."""
    return tuple(at for at, square in enumerate(shape) if square == "?")


def uncovered(words: Iterable[str], rack: Rack, board: Board) -> Iterable[str]:
    """Each word with a dot wherever a real tile lies, which leaves the letters that need a blank."""
    if board.letters:
        words = map(board.cover, words)
    for tile in rack.letters:
        words = map(str.replace, words, repeat(tile), repeat("."), repeat(1))
    return words
