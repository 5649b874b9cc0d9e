"""From the tiles' faces to a game's tiles: whose they are, what each may be, and which are blanks."""

from collections import defaultdict
from collections.abc import Mapping
from math import exp, log
from typing import NamedTuple

from pysolvers.board.screenshot.faces import Face
from pysolvers.board.screenshot.settle import WITHIN_REACH, Options
from pysolvers.board.screenshot.values import Value, read_values
from pysolvers.vision.letters import UNREAD
from pysolvers.vision.marks import Box
from pysolvers.words.alphabet import Alphabet
from pysolvers.words.games import RULES, Game, GameName, Language, game_of, languages_of

_WRONG_VALUE = 2.5
"""The most that a misread value costs. They are small, so it takes several to count for much."""
_UNUSUAL = 4.0
"""The cost of a language that is not the game's usual one, and of a game that the layout does not suggest."""
_TOUCHED = 0.02
"""The share of a letter's box that must be stained to hide a part of it."""
_WITHOUT_ACCENTS = str.maketrans("äñöü", "anou")


class Seen(NamedTuple):
    face: Face
    value: Value | None
    touched: bool
    """Something of another colour, such as a badge, lies where its letter is."""


def with_values(faces: list[Face], letter: Box | None) -> list[Seen]:
    if not letter or not faces:
        return [Seen(face, None, False) for face in faces]
    values = read_values(faces, letter)
    return [
        Seen(face, values[at] if values else None, bool(face.stains[letter.pixels].mean() > _TOUCHED))
        for at, face in enumerate(faces)
    ]


def likeliest_game(
    tiles: list[Seen], names: list[GameName], language: Language | None, usual: Mapping[GameName, Language]
) -> Game:
    """The game and language whose values the tiles have. Of the games named, the first is the likeliest."""

    def cost(game: Game) -> float:
        points = {game.alphabet.spellings[tile]: value for tile, value in game.alphabet.values.items()}
        expected = usual.get(game.name, RULES[game.name].usual_language)
        total = _UNUSUAL * ((game.name != names[0]) + (game.language != expected))
        for face, value, _ in tiles:
            if face.text.isalpha() and face.text.lower() not in points:
                total += _WRONG_VALUE
            elif value and face.text.isalpha():
                total += min(value.cost_of(points[face.text.lower()]), _WRONG_VALUE)
        return total

    games = [game_of(name, each) for name in names for each in languages_of(name) if language in (None, each)]
    # If none of them is played in the language, `game_of` says so.
    return min(games or [game_of(names[0], language)], key=cost)


def costs_of(tile: Seen, alphabet: Alphabet) -> Options:
    """What it costs to take a face for each of the alphabet's tiles."""
    known = {text: each for each, text in alphabet.spellings.items()}
    chances: dict[str, float] = defaultdict(float)
    for text, cost in tile.face.readings:
        # What looks like an accent that the language lacks is a speck, or part of the value.
        if each := known.get(text.lower()) or known.get(text.lower().translate(_WITHOUT_ACCENTS)):
            chances[each] += exp(-cost)
    # A tile has one letter, so the chance of two is shared out, unless that is most of the chance.
    several = sum(
        exp(-cost) for text, cost in tile.face.readings if len(text) > 1 and text.lower() not in known
    )
    total = 1 - several if several < 1 / 2 else 1
    return {each: -log(chances[each] / total + exp(-UNREAD)) for each in alphabet.tiles}


def options_of(tile: Seen, alphabet: Alphabet) -> Options:
    """The alphabet's tiles that a face may show. If it is not legible, it may be any."""
    costs = costs_of(tile, alphabet)
    least = min(costs.values())
    close = {each: cost for each, cost in costs.items() if cost < least + WITHIN_REACH}
    if tile.value and len(close) > 1:
        by_value = {each: min(tile.value.cost_of(alphabet.values[each]), _WRONG_VALUE) for each in close}
        close = {each: cost + by_value[each] - min(by_value.values()) for each, cost in close.items()}
    return dict(sorted(close.items(), key=lambda it: it[1]))


def blankness(tile: Seen, points: int) -> float:
    """Above 0 for a blank. Between -1 and 1 it is in doubt."""
    if tile.face.on_disc:
        return 1
    blank = tile.value.blankness(points) if tile.value else -1
    # A badge may be taken for the ink, and then the value seems faint.
    return min(blank, -1 / 2) if tile.touched else blank
