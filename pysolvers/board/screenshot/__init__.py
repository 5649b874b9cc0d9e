"""Reads a game from a screenshot: find the squares and the rack, tell the game, and settle doubts."""

from typing import Annotated, TypedDict

from pysolvers.board.screenshot.kept import Kept, find_game, updated
from pysolvers.board.screenshot.layout import FIELD
from pysolvers.board.screenshot.reading import Reading, read_game
from pysolvers.board.screenshot.state import State, Written, game_in
from pysolvers.core.schema import About
from pysolvers.vision.picture import open_picture
from pysolvers.words import WordListField
from pysolvers.words.games import RULES, GameName, Language, LanguageField


class Check(TypedDict):
    place: list[int]
    """A square's row and column, or a position in the rack."""
    choices: list[str]
    box: list[float]


class Pictured(TypedDict):
    game: GameName
    language: Language
    board: list[str]
    letters: str
    premiums: list[str]
    doubtful: list[list[int]]
    doubtful_letters: list[int]
    checks: list[Check]
    kept: int | None
    read: Written
    message: str


def read_screenshot(
    picture: Annotated[str, About("a picture's file")],
    game: Annotated[GameName | None, About("told from the picture, unless given")] = None,
    language: LanguageField = None,
    word_list: WordListField = None,
    kept: list[Kept] | None = None,
) -> Pictured:
    """The board, the rack and the game in a picture, as a `board` request takes them.

    If the picture is of one of the `kept` games, they have the corrections that were made to that game.
    """
    kept = kept or []
    usual = {it.name: it.language for it in map(game_in, reversed(kept)) if it}
    alone = read_game(open_picture(picture, FIELD), game, language, usual, word_list)
    match = find_game(alone, kept)
    reading = updated(alone, match) if match else alone
    state, checks = reading.state, [_check(at, reading) for at in sorted(reading.doubts)]
    return {
        "game": state.game.name,
        "language": state.game.language,
        "board": state.board_rows,
        "letters": state.letters,
        "premiums": state.premium_rows,
        "doubtful": [it["place"] for it in checks if len(it["place"]) == 2],
        "doubtful_letters": [it["place"][0] for it in checks if len(it["place"]) == 1],
        "checks": checks,
        "kept": match.at if match else None,
        "read": _written(alone.state),
        "message": _message(reading, match.mine if match else None),
    }


def _check(at: int, reading: Reading) -> Check:
    size = reading.state.size
    place = list(divmod(at, size)) if at < size * size else [at - size * size]
    return {"place": place, "choices": reading.doubts[at], "box": reading.boxes[at].round(4).tolist()}


def _written(state: State) -> Written:
    return {
        "game": state.game.name,
        "language": state.game.language,
        "board": "/".join(state.board_rows),
        "letters": state.letters,
        "premiums": "/".join(state.premium_rows),
    }


def _message(reading: Reading, before: State | None) -> str:
    state, doubts = reading.state, len(reading.doubts)
    title, held = RULES[state.game.name].title, len(state.rack)
    if before:
        added = sum(bool(now and not was) for now, was in zip(state.squares, before.squares, strict=True))
        board = f"Updated your {title} game with {_tiles(added, 'new ')}"
    else:
        board = f"Read a {title} board with {_tiles(sum(map(bool, state.squares)))}"
    rack = f", and a rack of {held}." if held else ". No rack was found, so type your letters."
    rack += " Some of the rack may be hidden." * reading.is_short
    check = f" Check the marked {'one' if doubts == 1 else 'ones'} against the game." if doubts else ""
    return board + rack + check


def _tiles(count: int, kind: str = "") -> str:
    return f"{count or 'no'} {kind}{'tile' if count == 1 else 'tiles'}"
