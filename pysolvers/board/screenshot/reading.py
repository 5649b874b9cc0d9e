"""From a picture's pixels to a game, with the squares and the rack's tiles that are in doubt."""

import os
from collections.abc import Callable, Mapping
from functools import cache
from typing import NamedTuple

import numpy as np

from pysolvers.board.premiums import USUAL_SIZE
from pysolvers.board.screenshot.choices import choices_of, likely_tiles
from pysolvers.board.screenshot.layout import Layout, read_layout
from pysolvers.board.screenshot.rack import find_rack
from pysolvers.board.screenshot.settle import runs_of, settle
from pysolvers.board.screenshot.state import State
from pysolvers.board.screenshot.tiles import blankness, likeliest_game, options_of, with_values
from pysolvers.core.files import data_path
from pysolvers.vision.arrays import Floats, Picture
from pysolvers.words import files_for, load
from pysolvers.words.alphabet import BLANK
from pysolvers.words.games import RACK_TILES, RULES, Game, GameName, Language


class Reading(NamedTuple):
    """A *place* is a square's number in reading order. The rack's are numbered on from the last square."""

    state: State
    doubts: dict[int, list[str]]
    """For each doubtful place, what it is taken to hold, and then what else it may."""
    boxes: Floats
    """Each place's left, top, width and height, as shares of the picture's."""
    is_short: bool
    """The rack has too few tiles for this stage of the game."""


def read_game(
    picture: Picture,
    name: GameName | None,
    language: Language | None,
    usual: Mapping[GameName, Language],
    word_list: str | None,
) -> Reading:
    """`usual` has the language in which the person plays each game, where that is known."""
    layout = read_layout(picture)
    size, squares = layout.size, layout.squares
    papers = np.array([face.paper for face in squares.tiles.values()]).reshape(-1, picture.shape[2])
    rack = find_rack(picture, layout.grid, papers)

    places = range(size * size, size * size + len(rack.faces))
    held = dict(zip(places, with_values(rack.faces, rack.letter), strict=True))
    played = dict(zip(squares.tiles, with_values(list(squares.tiles.values()), squares.letter), strict=True))
    seen = played | {at: tile for at, tile in held.items() if tile.face.readings}
    game = likeliest_game(list(seen.values()), [name] if name else _games_for(layout), language, usual)
    alphabet, is_word = game.alphabet, _word_test(game, word_list)

    options = {at: options_of(tile, alphabet) for at, tile in seen.items()}
    blank = {at: blankness(tile, alphabet.values[next(iter(options[at]))]) for at, tile in played.items()}
    blanks = {at for at in blank if blank[at] > 0}
    touched = {at for at, tile in played.items() if tile.touched}
    tiles, doubtful = settle(options, runs_of(played, size), blanks, touched, alphabet, is_word)
    maybe_blank = {at for at in blank if abs(blank[at]) < 1} | (blanks & layout.brushed)
    if len(blanks) + len(held.keys() - seen.keys()) > game.blanks:
        maybe_blank |= blanks | (held.keys() - seen.keys())
    doubtful |= layout.doubtful | maybe_blank

    # A rack is full until the bag is empty.
    in_the_bag = sum(alphabet.counts.values()) + game.blanks - len(played) - len(held) - RACK_TILES
    if is_short := 0 < len(held) < RACK_TILES and in_the_bag > 0 and size == USUAL_SIZE:
        doubtful.update(held)

    def written(at: int, tile: str | None) -> str:
        if not tile:
            return BLANK if at in places else ""
        return alphabet.spellings[tile] if at in blanks or at in places else alphabet.spellings[tile].upper()

    def choices(at: int) -> list[str]:
        read, board = written(at, tiles.get(at)), {square: tiles[square] for square in played}
        likely = likely_tiles(at, seen.get(at), board, size, alphabet, is_word)
        others = [read.swapcase()] * (at in maybe_blank or at in blanks) + [""] * (at in layout.doubtful)
        return choices_of(read, [written(at, tile) for tile in likely], [BLANK] if at in places else others)

    everything = [written(at, tiles.get(at)) for at in range(places.stop)]
    state = State(game, everything[: places.start], everything[places.start :], layout.premiums.marks)
    middles = np.vstack([layout.grid.points_at(layout.grid.places), *rack.middles])
    sides = np.array([layout.grid.pitch] * places.start + [(rack.side, rack.side)] * len(places))
    boxes = np.hstack([middles - sides / 2, sides]) / np.tile(picture.shape[1::-1], 2)
    return Reading(state, {at: choices(at) for at in sorted(doubtful)}, boxes, is_short)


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
