"""The parts of a response: moves and runs in letters, rows and columns."""

from functools import cache
from typing import TypedDict

from pysolvers.board.anchors import Anchors
from pysolvers.board.grid import WALL, Board, Direction, Stretch
from pysolvers.board.leaves import without
from pysolvers.board.search import Move
from pysolvers.board.vocabulary import Vocabulary
from pysolvers.words.alphabet import BLANK, Alphabet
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


def play_of(move: Move, reason: str, anchors: Anchors, game: Game) -> Play:
    (layout, tiles, _, _), alphabet = anchors.board, game.alphabet
    equity, score, word, start, blanks, leave = move
    words = [word]
    placed: list[Placed] = []
    for place, tile in enumerate(word):
        if tiles[square := start + place] == OPEN:
            row, column = layout.row_and_column[square]
            placed.append(
                {"row": row, "column": column, "letter": alphabet.spellings[tile], "blank": place in blanks}
            )
            if square in anchors.crossings:
                first, end = anchors.run_through(layout.turned[square])
                words.append(tiles[first:end].replace(OPEN, tile))
    words = words if alphabet.spells_itself else list(map(alphabet.spell, words))
    row, column = layout.row_and_column[start]
    return {
        "word": words[0],
        "row": row,
        "column": column,
        "direction": layout.direction(start),
        "score": score,
        "blanks": [len(alphabet.spell(word[:place])) for place in sorted(blanks)] if blanks else [],
        "words": words,
        "leave": rack_text(leave, alphabet),
        "tiles": placed,
        "length": len(word),
        "bonus": game.bingo if len(placed) == RACK_TILES else 0,
        "equity": equity,
        "reason": reason,
    }


def exchange_of(worth: float, leave: str, rack: str, alphabet: Alphabet) -> Exchange:
    tiles = without("".join(sorted(rack)), leave)
    return {"tiles": rack_text(tiles, alphabet), "leave": rack_text(leave, alphabet), "equity": worth}


def rack_text(tiles: str, alphabet: Alphabet) -> str:
    """Tiles in order as the text of a rack, with the blanks moved to the end."""
    return alphabet.spell_loose(tiles.lstrip(BLANK) + BLANK * tiles.count(BLANK))


def unknown_runs(board: Board, runs: list[Stretch], vocabulary: Vocabulary, alphabet: Alphabet) -> list[Run]:
    """The runs on the board that are not words."""
    return [
        {
            "word": alphabet.spell(board.tiles[start:end]),
            "squares": [list(board.layout.row_and_column[square]) for square in range(start, end)],
        }
        for start, end in runs
        if end - start > 1 and board.tiles[start:end] not in vocabulary
    ]


def squares_of(board: Board, alphabet: Alphabet) -> list[list[str]]:
    """Rows of squares: nothing if empty, capitals for a tile, and small letters for a blank."""
    size = board.layout.size
    squares = list(map(_capitals(alphabet).__getitem__, board.tiles[: board.layout.first_down]))
    for square in board.blanks:
        squares[square] = squares[square].lower()
    return [squares[start : start + size] for start in range(1, len(squares), size + 1)]


@cache
def _capitals(alphabet: Alphabet) -> dict[str, str]:
    return {OPEN: "", WALL: ""} | {tile: text.upper() for tile, text in alphabet.spellings.items()}


def as_cgp(squares: list[list[str]]) -> str:
    """The board as CGP writes it, which is short enough for a link.

    >>> as_cgp([["", "", ""], ["CH", "e", ""]])
    '3/[CH]e1'
    """
    text = "/".join(
        ["".join([(it if len(it) == 1 else f"[{it}]") if it else OPEN for it in row]) for row in squares]
    )
    for count in range(len(squares[0]), 0, -1):
        text = text.replace(OPEN * count, str(count))
    return text
