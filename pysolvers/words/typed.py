"""Turns what a keyboard or a paste gives into plain letters."""

import re
from functools import cache

from pysolvers.core.errors import InputError, listed, quoted
from pysolvers.words.alphabet import BLANK, Alphabet
from pysolvers.words.games import ENGLISH, languages_with

MOST_TYPED = 200
BLANK_KEYS = "?_*."

# Cyrillic, Greek and small capitals that pass for Latin letters, in the case in which they do.
_LOOK_ALIKES = str.maketrans(
    "АВЕКМНОРСТУХІЈЅаеорсухіјѕԁһӏԛԝкмтпгьиΑΒΕΖΗΙΚΜΝΟΡΤΥΧαεικνορτυχηıɡɑ",
    "abekmhopctyxijsaeopcyxijsdhlqwkmtnrbuabezhikmnoptyxaeikvoptuxniga",
)
_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae"})
SEPARATORS = re.compile(r"""[\s,;:/|+•·'"‘’“”()\[\]\-‐–—]+""")


def plain(text: str, kept: str = "", look_alikes: bool = True) -> str:
    """Lower-case text with no invisible characters, and no accents but those of the letters `kept`.

    >>> plain("Cœur, Straße, AÑO", kept="ñ")
    'coeur, strasse, año'
    """
    if text.isascii():
        return text.lower()
    import unicodedata

    @cache
    def plain_letter(letter: str) -> str:
        if letter.lower() in kept:
            return letter
        parts = unicodedata.normalize("NFKD", letter)
        parts = (parts.translate(_LOOK_ALIKES) if look_alikes else parts).casefold().translate(_LIGATURES)
        return "".join(part for part in parts if unicodedata.category(part) not in ("Mn", "Cf"))

    return re.sub(r"[^\0-\x7f]", lambda it: plain_letter(it[0]), unicodedata.normalize("NFC", text)).lower()


def read_runs(
    text: str, field: str, alphabet: Alphabet = ENGLISH, wild: str = "", wild_is: str = "a blank"
) -> list[str]:
    """A field's runs of tiles, between separators. Any of the `wild` characters comes back as a blank.

    >>> read_runs("C, Ma _", "letters", wild="?_")
    ['c', 'ma', '?']
    """
    if len(text) > MOST_TYPED:
        raise InputError(f"That is over the limit of {MOST_TYPED} characters. Type fewer.", field)
    runs = SEPARATORS.sub(" ", plain(text, alphabet.kept_accents))
    for letter in runs:
        if letter in wild:
            runs = runs.replace(letter, BLANK)
        elif letter not in alphabet.letters + " ":
            cure = f"Use A to Z, or {wild[0]} for {wild_is}." if wild else "Use A to Z."
            raise InputError(
                no_tile_for(letter, alphabet) or f"{quoted(letter)} is not a letter. {cure}", field
            )
    return alphabet.tiles_of(runs).split()


def read_tiles(
    text: str, field: str, alphabet: Alphabet = ENGLISH, wild: str = "", wild_is: str = "a blank"
) -> str:
    """A field's tiles, without its separators. In Spanish, `rr` is one tile and `r r` is two."""
    return "".join(read_runs(text, field, alphabet, wild, wild_is)) if text else ""


def no_tile_for(letter: str, alphabet: Alphabet) -> str:
    """What to say of a letter that the alphabet lacks, if it is a letter at all."""
    if others := languages_with(letter):
        verb = "have" if len(others) > 1 else "has"
        return f"{alphabet.name} has no {letter.upper()} tile. {listed(others)} {verb}."
    return f"No language here has a tile for {quoted(letter)}. Take it out." if letter.isalpha() else ""
