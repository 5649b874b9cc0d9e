"""The response's sentences."""

from string import ascii_uppercase

from pysolvers.board.advice import Advice
from pysolvers.board.bag import Unseen
from pysolvers.board.grid import Board
from pysolvers.board.response import Exchange, Run
from pysolvers.board.search import Move
from pysolvers.core.errors import listed
from pysolvers.words.alphabet import BLANK, Alphabet
from pysolvers.words.games import RULES, Game
from pysolvers.words.table import OPEN

MOST_NAMED = 5
"""A note names so many runs or tiles, and counts the rest."""


def message_of(advice: Advice, exchange: Exchange | None, board: Board, rack: str, alphabet: Alphabet) -> str:
    """What to do, and why."""
    if not rack:
        return "Type the rack's letters, with ? for a blank."
    best = _described(advice.moves[0], board, alphabet) if advice.moves else ""
    if exchange:
        tiles, kept = exchange["tiles"].upper(), exchange["leave"].upper()
        swap = f"Exchange {tiles} and keep {kept}." if kept else "Exchange all seven tiles."
        return f"{swap} That is better than {best}." if best else f"No word can be played. {swap}"
    if not best:
        return "No word can be played. Pass."
    sentences = [f"Play {best}."]
    if highest := advice.highest:
        word = alphabet.spell(highest.word).upper()
        other = f"{word} elsewhere" if highest.word == advice.moves[0].word else word
        sentences.append(f"{other} scores {highest.score}, but this {advice.reasons[0]}.")
    if advice.reply:
        sentences.append(f"Their best reply is {_described(advice.reply, board, alphabet)}.")
    return " ".join(sentences)


def _described(move: Move, board: Board, alphabet: Alphabet) -> str:
    place = f"{board.layout.direction(move.start)} from {_name(*board.layout.row_and_column[move.start])}"
    return f"{alphabet.spell(move.word).upper()} {place} for {move.score}"


def _name(row: int, column: int) -> str:
    """A square as players name it.

    >>> _name(7, 7)
    'H8'
    """
    return f"{ascii_uppercase[column]}{row + 1}"


def notes_of(board: Board, unknown: list[Run], unseen: Unseen, game: Game) -> list[str]:
    """What may be a slip in the board or the rack. None of it stops the solve."""
    notes = []
    if unknown:
        runs = _some([f"{run['word'].upper()} at {_name(*run['squares'][0])}" for run in unknown])
        notes.append(f"{runs} {'is' if len(unknown) == 1 else 'are'} not in the word list.")
    if surplus := {tile: -count for tile, count in unseen.counts.items() if count < 0}:
        tiles = _some([f"{count} more {_tile_name(tile, count, game)}" for tile, count in surplus.items()])
        cure = "Check the blanks." if BLANK in surplus else "If one is a blank, mark it."
        notes.append(f"The board and the rack have {tiles} than {RULES[game.name].title} has. {cure}")
    if board.tiles[board.layout.centre] == OPEN and any(board.points):
        notes.append("The centre square is empty. Check that the tiles are in the right rows and columns.")
    return notes


def _tile_name(tile: str, count: int, game: Game) -> str:
    return ("blank" if tile == BLANK else game.alphabet.spell(tile).upper()) + "s" * (count > 1)


def _some(names: list[str]) -> str:
    rest = len(names) - MOST_NAMED
    return listed([*names[:MOST_NAMED], f"{rest} others"] if rest > 1 else names)
