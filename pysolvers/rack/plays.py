"""Which words can be played, and what each one scores."""

from collections.abc import Iterable
from functools import cache, reduce
from itertools import groupby, repeat
from operator import or_, sub
from typing import Literal, NotRequired, TypedDict

from pysolvers.rack.tiles import Board, Rack
from pysolvers.words.alphabet import BLANK, TILES
from pysolvers.words.games import RACK_TILES, Game
from pysolvers.words.lexicon import Lexicon
from pysolvers.words.wordset import WordSet

_TILES_AS_BLANKS = str.maketrans(TILES, BLANK * len(TILES))


class Part(TypedDict):
    """A run of a word's letters that come from one place."""

    text: str
    source: Literal["rack", "blank", "board"]


class Play(TypedDict):
    word: str
    score: int
    blanks: list[int]
    bonus: int
    parts: NotRequired[list[Part]]
    rarity: NotRequired[Literal["everyday", "uncommon", "rare"]]


def lengths(rack: Rack, board: Board) -> range:
    """The lengths of the words that could be played: each takes at least one of the rack's tiles."""
    given = len(board.letters)
    shortest, longest = (given + 1, given + rack.size) if rack.size else (given, board.squares)
    if board.pattern:
        shortest, longest = max(shortest, len(board.pattern)), min(longest, len(board.pattern))
    return range(max(shortest, 2), min(longest, board.squares) + 1)


def playable(rack: Rack, board: Board, lexicon: Lexicon, length: int) -> WordSet:
    """The words, of one of those lengths, that cover the board's letters with tiles from the rack."""
    table, words = lexicon.table(length), lexicon.tile_words(length)
    if board.pattern:
        words &= reduce(or_, map(table.matching, board.patterns()), 0)
    elif board.through:
        words &= table.containing(board.through)
    return words & table.spelled_by(rack.letters + board.letters, rack.blanks) if rack.size else words


def bingo_length(rack: Rack, board: Board) -> int | None:
    return RACK_TILES + len(board.letters) if rack.size else None


def play(words: list[str], rack: Rack, board: Board, game: Game) -> list[Play]:
    """Playable words with their scores, in the order given, and still in tiles."""
    scores = game.alphabet.scores(words)
    blanks: Iterable[tuple[int, ...]] = repeat(())
    if rack.blanks:
        rests = list(uncovered(words, rack, board))
        scores = map(sub, scores, game.alphabet.scores(rests))
        blanks = map(_marked, " ".join(rests).translate(_TILES_AS_BLANKS).split())
    bingo, length = game.bingo, bingo_length(rack, board)
    return [
        {"word": word, "score": score, "blanks": [*places], "bonus": bingo if len(word) == length else 0}
        for word, score, places in zip(words, scores, blanks, strict=False)
    ]


@cache
def _marked(shape: str) -> tuple[int, ...]:
    """Where the blanks are in a shape such as `..?..`. Thousands of words share a few shapes."""
    return tuple(at for at, square in enumerate(shape) if square == BLANK)


def uncovered(words: Iterable[str], rack: Rack, board: Board) -> Iterable[str]:
    """Each word with a dot wherever a real tile lies, which leaves the letters that need a blank."""
    if board.letters:
        words = map(board.cover, words)
    for tile in rack.letters:
        words = map(str.replace, words, repeat(tile), repeat("."), repeat(1))
    return words


def parts_of(played: Play, board: Board, game: Game) -> list[Part]:
    """Where each of a play's tiles comes from."""
    word, covered = played["word"], board.cover(played["word"])

    def source(at: int) -> Literal["rack", "blank", "board"]:
        return "board" if covered[at] == "." else "blank" if at in played["blanks"] else "rack"

    runs = groupby(range(len(word)), source)
    return [{"text": game.alphabet.spell("".join(word[at] for at in run)), "source": of} for of, run in runs]
