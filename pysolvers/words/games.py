"""The tile games, the languages that each is played in, and their tiles."""

from functools import cache
from typing import Annotated, Literal, NamedTuple, get_args

from pysolvers.core.errors import InputError, listed
from pysolvers.core.schema import About
from pysolvers.words.alphabet import Alphabet

GameName = Literal["scrabble", "wwf", "crossplay", "wordfeud"]
Language = Literal["en", "en-us", "fr", "es", "de", "nl"]
"""A word list and the tiles that go with it. `en` is the worldwide list, and `en-us` the North American."""

GameField = Annotated[GameName, About("whose tiles to use")]
LanguageField = Annotated[
    Language | None, About("the tiles and the built-in list: en-us for wwf and crossplay, else en")
]

RACK_TILES = 7
"""A rack in a real game. Playing all seven earns the bingo."""


class Rules(NamedTuple):
    title: str
    bingo: int
    blanks: int
    usual_language: Language


RULES: dict[GameName, Rules] = {
    "scrabble": Rules("Scrabble", 50, 2, "en"),
    "wwf": Rules("Words With Friends", 35, 2, "en-us"),
    "crossplay": Rules("Crossplay", 40, 3, "en-us"),
    "wordfeud": Rules("Wordfeud", 40, 2, "en"),
}

_LANGUAGE_NAMES = {"en": "English", "fr": "French", "es": "Spanish", "de": "German", "nl": "Dutch"}

_MERE_ACCENTS = {"fr": "äöü", "es": "ü", "nl": "äöü"}
"""Letters that have tiles in another language, and in this one are an ordinary letter with an accent."""

_TILES: dict[tuple[GameName, str], str] = {
    ("scrabble", "en"): "a1x9 b3x2 c3x2 d2x4 e1x12 f4x2 g2x3 h4x2 i1x9 j8x1 k5x1 l1x4 m3x2 n1x6 o1x8 "
    "p3x2 q10x1 r1x6 s1x4 t1x6 u1x4 v4x2 w4x2 x8x1 y4x2 z10x1",
    ("scrabble", "fr"): "a1x9 b3x2 c3x2 d2x3 e1x15 f4x2 g2x2 h4x2 i1x8 j8x1 k10x1 l1x5 m2x3 n1x6 o1x6 "
    "p3x2 q8x1 r1x6 s1x6 t1x6 u1x6 v4x2 w10x1 x10x1 y10x1 z10x1",
    ("scrabble", "es"): "a1x12 b3x2 c3x4 ch5x1 d2x5 e1x12 f4x1 g2x2 h4x2 i1x6 j8x1 l1x4 ll8x1 m3x2 n1x5 "
    "ñ8x1 o1x9 p3x2 q5x1 r1x5 rr8x1 s1x6 t1x4 u1x5 v4x1 x8x1 y4x1 z10x1",
    ("scrabble", "de"): "a1x5 ä6x1 b3x2 c4x2 d1x4 e1x15 f4x2 g2x3 h2x4 i1x6 j6x1 k4x2 l2x3 m3x4 n1x9 "
    "o2x3 ö8x1 p4x1 q10x1 r1x6 s1x7 t1x6 u1x6 ü6x1 v6x1 w3x1 x8x1 y10x1 z3x1",
    ("scrabble", "nl"): "a1x6 b3x2 c5x2 d2x5 e1x18 f4x2 g3x3 h4x2 i1x4 j4x2 k3x3 l3x3 m3x3 n1x10 o1x6 "
    "p3x2 q10x1 r2x5 s2x5 t2x5 u4x3 v4x2 w5x2 x8x1 y8x1 z4x2",
    ("wwf", "en"): "a1x9 b4x2 c4x2 d2x5 e1x13 f4x2 g3x3 h3x4 i1x8 j10x1 k5x1 l2x4 m4x2 n2x5 o1x8 "
    "p4x2 q10x1 r1x6 s1x5 t1x7 u2x4 v5x2 w4x2 x8x1 y3x2 z10x1",
    ("crossplay", "en"): "a1x9 b4x2 c3x2 d2x4 e1x12 f4x2 g4x3 h3x3 i1x8 j10x1 k6x1 l2x4 m3x2 n1x5 o1x8 "
    "p3x2 q10x1 r1x6 s1x5 t1x6 u2x3 v6x2 w5x2 x8x1 y4x2 z10x1",
    ("wordfeud", "en"): "a1x10 b4x2 c4x2 d2x5 e1x12 f4x2 g3x3 h4x3 i1x9 j10x1 k5x1 l1x4 m3x2 n1x6 o1x7 "
    "p4x2 q10x1 r1x6 s1x5 t1x7 u2x4 v4x2 w4x2 x8x1 y4x2 z10x1",
    ("wordfeud", "nl"): "a1x7 b4x2 c5x2 d2x5 e1x18 f4x2 g3x3 h4x2 i2x4 j4x2 k3x3 l3x3 m3x3 n1x11 o1x6 "
    "p4x2 q10x1 r2x5 s2x5 t2x5 u2x3 v4x2 w5x2 x8x1 y8x1 z5x2",
}


class Game(NamedTuple):
    """One game in one language."""

    name: GameName
    language: Language
    alphabet: Alphabet
    bingo: int
    blanks: int


@cache
def game_of(name: GameName = "scrabble", language: Language | None = None) -> Game:
    """The game in a language, or in its usual one."""
    rules = RULES[name]
    language = language or rules.usual_language
    code = language[:2]
    if language not in languages_of(name):
        pairs = " ".join(f"{RULES[game].title} is in {listed(_names_for(game))}." for game in RULES)
        raise InputError(f"There are no {_LANGUAGE_NAMES[code]} tiles for {rules.title}. {pairs}", "language")
    alphabet = Alphabet(_LANGUAGE_NAMES[code], _TILES[name, code], _MERE_ACCENTS.get(code, ""))
    return Game(name, language, alphabet, rules.bingo, rules.blanks)


def languages_of(game: GameName) -> list[Language]:
    """The languages that a game is played in, its usual one first."""
    languages = [language for language in get_args(Language) if (game, language[:2]) in _TILES]
    return sorted(languages, key=lambda language: language != RULES[game].usual_language)


def title_of(language: Language) -> str:
    lists = {"en": "Worldwide English", "en-us": "North American English"}
    return lists.get(language) or _LANGUAGE_NAMES[language]


def _names_for(game: GameName) -> list[str]:
    return [_LANGUAGE_NAMES[code] for name, code in _TILES if name == game]


@cache
def languages_with(letter: str) -> list[str]:
    """The names of the languages that have a tile for the letter.

    >>> languages_with("ñ")
    ['Spanish']
    """
    return [name for code, name in _LANGUAGE_NAMES.items() if letter in _letters(code)]


def _letters(code: str) -> str:
    return Alphabet(code, _TILES["scrabble", code]).letters


ENGLISH = game_of().alphabet
