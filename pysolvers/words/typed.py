"""Turns what a keyboard or a paste gives into plain letters."""

import re

from pysolvers.core.errors import InputError, quoted
from pysolvers.words.alphabet import BLANK, Alphabet
from pysolvers.words.games import ENGLISH

MOST_TYPED = 200

# Cyrillic, Greek and small capitals that pass for Latin letters, in the case in which they do.
_LOOK_ALIKES = str.maketrans(
    "АВЕКМНОРСТУХІЈЅаеорсухіјѕԁһӏԛԝкмтпгьиΑΒΕΖΗΙΚΜΝΟΡΤΥΧαεικνορτυχηıɡɑ",
    "abekmhopctyxijsaeopcyxijsdhlqwkmtnrbuabezhikmnoptyxaeikvoptuxniga",
)
_SEPARATORS = re.compile(r"""[\s,;:/|+•·'"‘’“”()\[\]\-‐–—]+""")


def plain(text: str) -> str:
    """Lower-case text with no accents or invisible characters, and look-alikes as Latin letters."""
    if text.isascii():
        return text.lower()
    import unicodedata

    parts = unicodedata.normalize("NFKD", text).translate(_LOOK_ALIKES)
    return "".join(c for c in parts if unicodedata.category(c) not in ("Mn", "Cf")).lower()


def read_tiles(
    text: str, field: str, alphabet: Alphabet = ENGLISH, wild: str = "", wild_is: str = "a blank"
) -> str:
    """The tiles of a field, without separators. Any of the `wild` characters comes back as a blank.

    >>> read_tiles("C, M, a _", "letters", wild="?_")
    'cma?'
    """
    if len(text) > MOST_TYPED:
        raise InputError(f"That is over the limit of {MOST_TYPED} characters. Type fewer.", field)
    letters = _SEPARATORS.sub("", plain(text))
    if stray := re.search(f"[^{alphabet.letters}{re.escape(wild)}]", letters):
        cure = f"Use A to Z, or {wild[0]} for {wild_is}." if wild else "Use A to Z."
        raise InputError(f"{quoted(stray[0])} is not a letter. {cure}", field)
    return alphabet.tiles_of(re.sub(f"[^{alphabet.letters}]", BLANK, letters))
