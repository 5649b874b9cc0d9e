"""A game at one moment, as a picture shows it or as it was kept."""

from typing import NamedTuple, TypedDict

from pysolvers.board.position import read_position
from pysolvers.board.response import squares_of
from pysolvers.core.errors import InputError
from pysolvers.words.games import RULES, Game, game_of, languages_of
from pysolvers.words.table import OPEN


class Written(TypedDict, total=False):
    """The fields of a `board` request that say which game it is, and how it stands."""

    game: str
    language: str
    board: str | list[str]
    letters: str
    premiums: str | list[str]


class State(NamedTuple):
    game: Game
    squares: list[str]
    """In reading order: nothing if empty, capitals for a tile, and small letters for a blank."""
    rack: list[str]
    """Small letters, and ? for a blank."""
    premiums: str
    """A character a square."""

    @property
    def size(self) -> int:
        return int(len(self.squares) ** 0.5)

    @property
    def board_rows(self) -> list[str]:
        return self._rows([f"[{it}]" if len(it) > 1 else it or OPEN for it in self.squares])

    @property
    def premium_rows(self) -> list[str]:
        return self._rows(list(self.premiums))

    @property
    def letters(self) -> str:
        alphabet = self.game.alphabet
        return alphabet.spell_loose("".join(map(alphabet.tiles_of, self.rack)))

    def _rows(self, squares: list[str]) -> list[str]:
        return ["".join(squares[start : start + self.size]) for start in range(0, len(squares), self.size)]


def game_in(written: Written) -> Game | None:
    """The game and language named, if there are such."""
    for name in RULES:
        for language in languages_of(name) if name == written.get("game", "scrabble") else ():
            if language == written.get("language", RULES[name].usual_language):
                return game_of(name, language)
    return None


def state_of(written: Written) -> State | None:
    """The game as written, unless a `board` request would refuse its board. A bad rack is an empty one."""
    for letters in written.get("letters", ""), "":
        try:
            if game := game_in(written):
                board, rack = read_position(written.get("board", ""), letters, written.get("premiums"), game)
                squares = [square for row in squares_of(board, game.alphabet) for square in row]
                tiles = list(map(game.alphabet.spell, rack))
                return State(game, squares, tiles, "".join(board.layout.premiums))
        except InputError:
            continue
    return None
