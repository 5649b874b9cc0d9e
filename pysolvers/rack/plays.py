"""Which words can be played, and what each one scores."""

from collections.abc import Iterable
from itertools import repeat
from typing import TypedDict

from pysolvers.rack.tiles import Board, Rack
from pysolvers.words.lexicon import Lexicon
from pysolvers.words.values import BINGO_TILES, Game
from pysolvers.words.wordset import Tally, WordSet, tally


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
    values, bingo, bingo_length = game.values, game.bingo, BINGO_TILES + len(board.letters)
    plays: list[Play] = [
        {
            "word": word,
            "score": sum(word.encode().translate(values)),
            "blanks": [],
            "bonus": bingo if len(word) == bingo_length else 0,
        }
        for word in words
    ]
    if rack.blanks:
        for each, rest in zip(plays, uncovered(words, rack, board), strict=True):
            at = -1
            for letter in rest.replace(".", ""):
                at = rest.find(letter, at + 1)
                each["blanks"].append(at)
                each["score"] -= values[ord(letter)]
    return plays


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
