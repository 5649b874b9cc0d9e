"""The parts of a response: moves and runs in letters, rows and columns."""

from typing import TypedDict

from pysolvers.board.grid import RUN, Board, Direction
from pysolvers.board.search import Move
from pysolvers.board.vocabulary import Vocabulary
from pysolvers.words.alphabet import Alphabet
from pysolvers.words.games import RACK_TILES, Game, Language
from pysolvers.words.table import OPEN


class Tile(TypedDict):
    letter: str
    value: int


class Placed(TypedDict):
    row: int
    column: int
    letter: str
    blank: bool


class Play(TypedDict):
    word: str
    row: int
    column: int
    direction: Direction
    score: int
    blanks: list[int]
    words: list[str]
    leave: str
    tiles: list[Placed]
    length: int
    bonus: int
    equity: float
    reason: str


class Exchange(TypedDict):
    tiles: str
    leave: str
    equity: float


class Count(TypedDict):
    letter: str
    count: int


class Run(TypedDict):
    word: str
    squares: list[list[int]]


class Found(TypedDict):
    moves: list[Play]
    exchange: Exchange | None
    message: str
    notes: list[str]
    unknown: list[Run]
    board: str
    squares: list[list[str]]
    premiums: list[str]
    values: dict[str, int]
    letters: str
    rack: list[Tile]
    unseen: list[Count]
    bag: int | None
    word_list: str
    language: Language


def play_of(move: Move, reason: str, board: Board, game: Game) -> Play:
    layout, tiles, spell = board.layout, board.tiles, game.alphabet.spell
    words, placed = [spell(move.word)], []
    for place, tile in enumerate(move.word):
        if tiles[square := move.start + place] == OPEN:
            row, column = layout.row_and_column(square)
            placed.append(Placed(row=row, column=column, letter=spell(tile), blank=place in move.blanks))
            start, end = board.run_through(layout.turned[square])
            if end - start > 1:
                words.append(spell(tiles[start:end].replace(OPEN, tile)))
    row, column = layout.row_and_column(move.start)
    return {
        "word": words[0],
        "row": row,
        "column": column,
        "direction": layout.direction(move.start),
        "score": move.score,
        "blanks": [len(spell(move.word[:place])) for place in move.blanks],
        "words": words,
        "leave": loose(move.leave, game.alphabet),
        "tiles": placed,
        "length": len(move.word),
        "bonus": game.bingo if len(placed) == RACK_TILES else 0,
        "equity": move.equity,
        "reason": reason,
    }


def loose(tiles: str, alphabet: Alphabet) -> str:
    """A leave as a rack's text, with its blanks last."""
    letters = tiles.lstrip("?")
    return alphabet.spell_loose(letters + tiles[: len(tiles) - len(letters)])


def unknown_runs(board: Board, vocabulary: Vocabulary, alphabet: Alphabet) -> list[Run]:
    """The runs on the board that are not words."""
    return [
        {
            "word": alphabet.spell(run[0]),
            "squares": [list(board.layout.row_and_column(square)) for square in range(*run.span())],
        }
        for run in RUN.finditer(board.tiles)
        if len(run[0]) > 1 and not vocabulary.matching(run[0])
    ]
