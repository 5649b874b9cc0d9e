"""Reads a game from a screenshot: find the squares and the rack, tell the game, and settle doubts."""

import os
from collections.abc import Callable
from functools import cache
from typing import Annotated, TypedDict

import numpy as np

from pysolvers.board.premiums import USUAL_SIZE
from pysolvers.board.screenshot.layout import FIELD, Layout, read_layout
from pysolvers.board.screenshot.rack import find_rack
from pysolvers.board.screenshot.settle import runs_of, settle
from pysolvers.board.screenshot.tiles import blankness, likeliest_game, options_of, with_values
from pysolvers.core.files import data_path
from pysolvers.core.schema import About
from pysolvers.vision.picture import open_picture
from pysolvers.words import WordListField, files_for, load
from pysolvers.words.alphabet import BLANK
from pysolvers.words.games import RACK_TILES, RULES, Game, GameName, Language, LanguageField
from pysolvers.words.table import OPEN


class Pictured(TypedDict):
    game: GameName
    language: Language
    board: list[str]
    letters: str
    premiums: list[str]
    doubtful: list[list[int]]
    doubtful_letters: list[int]
    message: str


def read_screenshot(
    picture: Annotated[str, About("a picture's file")],
    game: Annotated[GameName | None, About("told from the picture, unless given")] = None,
    language: LanguageField = None,
    word_list: WordListField = None,
) -> Pictured:
    """The board, the rack and the game in a picture, as a `board` request takes them."""
    shades = open_picture(picture, FIELD)
    layout = read_layout(shades)
    size, squares = layout.size, layout.squares
    papers = np.array([face.paper for face in squares.tiles.values()]).reshape(-1, shades.shape[2])
    rack = find_rack(shades, layout.grid, papers)

    # The rack's places are numbered on from the last square.
    places = range(size * size, size * size + len(rack.faces))
    held = dict(zip(places, with_values(rack.faces, rack.letter), strict=True))
    played = dict(zip(squares.tiles, with_values(list(squares.tiles.values()), squares.letter), strict=True))
    seen = played | {at: tile for at, tile in held.items() if tile.face.readings}
    rules = likeliest_game(list(seen.values()), [game] if game else _games_for(layout), language)
    alphabet = rules.alphabet

    options = {at: options_of(tile, alphabet) for at, tile in seen.items()}
    blank = {at: blankness(tile, alphabet.values[next(iter(options[at]))]) for at, tile in played.items()}
    blanks = {at for at in blank if blank[at] > 0}
    touched = {at for at, tile in played.items() if tile.touched}
    tiles, doubtful = settle(
        options, runs_of(played, size), blanks, touched, alphabet, _word_test(rules, word_list)
    )
    doubtful |= layout.doubtful | {at for at in blank if abs(blank[at]) < 1}
    if len(blanks) + len(held.keys() - seen.keys()) > rules.blanks:
        doubtful |= blanks | (held.keys() - seen.keys())

    # A rack is full until the bag is empty.
    in_the_bag = sum(alphabet.counts.values()) + rules.blanks - len(played) - len(held) - RACK_TILES
    if short := 0 < len(held) < RACK_TILES and in_the_bag > 0 and size == USUAL_SIZE:
        doubtful.update(held)

    def written(at: int) -> str:
        text = alphabet.spellings[tiles[at]] if at in tiles else OPEN
        text = text if at in blanks else text.upper()
        return f"[{text}]" if len(text) > 1 else text

    starts = range(0, size * size, size)
    return {
        "game": rules.name,
        "language": rules.language,
        "board": ["".join(map(written, range(start, start + size))) for start in starts],
        "letters": alphabet.spell_loose("".join(tiles.get(at, BLANK) for at in places)),
        "premiums": [layout.premiums.marks[start : start + size] for start in starts],
        "doubtful": [list(divmod(at, size)) for at in sorted(doubtful) if at not in places],
        "doubtful_letters": [places.index(at) for at in places if at in doubtful],
        "message": _message(rules, len(played), len(held), short, len(doubtful)),
    }


def _games_for(layout: Layout) -> list[GameName]:
    """The games that have such a board, likeliest first. Only Wordfeud deals random ones."""
    if layout.premiums.game:
        return [layout.premiums.game]
    likeliest = "wwf" if layout.size < USUAL_SIZE else "wordfeud" if layout.size == USUAL_SIZE else "scrabble"
    return sorted(RULES, key=lambda name: name != likeliest)


def _word_test(game: Game, word_list: str | None) -> Callable[[str], bool] | None:
    """The page has a language's list only once it is chosen, and German has none."""
    files = files_for(game.name, game.language)
    if word_list or (files and all(os.path.exists(data_path(name)) for name in files)):
        return cache(load(word_list, game.language).__contains__)
    return None


def _message(game: Game, played: int, held: int, short: bool, doubts: int) -> str:
    board = (
        f"Read a {RULES[game.name].title} board with {played or 'no'} {'tile' if played == 1 else 'tiles'}"
    )
    rack = f", and a rack of {held}." if held else ". No rack was found, so type your letters."
    rack += " Some of the rack may be hidden." * short
    return (
        board
        + rack
        + (f" Check the marked {'one' if doubts == 1 else 'ones'} against the game." if doubts else "")
    )
