"""Which words can be played, and what each one scores."""

from collections.abc import Iterable
from functools import cache
from itertools import repeat
from operator import sub
from string import ascii_lowercase as alphabet
from typing import TypedDict

from pysolvers.rack.tiles import Board, Rack
from pysolvers.words.lexicon import Lexicon
from pysolvers.words.values import BINGO_TILES, Game
from pysolvers.words.wordset import Tally, WordSet, tally

_LETTERS_AS_MARKS = str.maketrans(alphabet, "?" * len(alphabet))


class Play(TypedDict):
    word: str
    score: int
    blanks: list[int]
    bonus: int


def playable(rack: Rack, board: Board, lexicon: Lexicon) -> WordSet:
    """The words that cover the board's letters with at least one tile from the rack."""
    words = lexicon.tile_words & lexicon.spelled_by(rack.letters + board.letters, rack.blanks)
    if board.pattern:
        words &= lexicon.matching(board.patterns())
    elif board.through:
        words &= lexicon.containing(board.through)
    return words & lexicon.longer_than(max(1, len(board.letters)))


def play(words: list[str], rack: Rack, board: Board, game: Game) -> list[Play]:
    """Playable words with their scores, in the order given."""
    scores = game.scores(words)
    blanks: Iterable[tuple[int, ...]] = repeat(())
    if rack.blanks:
        rests = list(uncovered(words, rack, board))
        scores = map(sub, scores, game.scores(rests))
        blanks = map(_marked, " ".join(rests).translate(_LETTERS_AS_MARKS).split())
    bingo, bingo_length = game.bingo, BINGO_TILES + len(board.letters)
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


def score_tally(rack: Rack, board: Board, game: Game, lexicon: Lexicon) -> Tally:
    """Every playable word's score at once, to find the best of 100,000 without a look at the rest."""
    tiles = rack.letters + board.letters
    return tally(
        (lexicon.having(tile, tiles.count(tile, 0, at + 1)), game.values[ord(tile)])
        for at, tile in enumerate(tiles)
    )
