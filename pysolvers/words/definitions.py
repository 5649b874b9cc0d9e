"""What a word means, from WordNet. The site holds the definitions in small files; the wheel does not.

A file is compressed text with a line for each word: the word, then its entries, all apart by tabs. An
entry is `base|part|sense|sense`. The base is left out when it is the word itself, and the senses when
the base's own line is in the same file.
"""

import re
import zlib
from typing import Literal, TypedDict

from pysolvers.core.errors import InputError
from pysolvers.core.files import data_path
from pysolvers.words.typed import read_tiles

Part = Literal["noun", "verb", "adjective", "adverb"]

PARTS: dict[str, Part] = {"n": "noun", "v": "verb", "a": "adjective", "r": "adverb"}
FILES = 96
"""So many that the first word tapped fetches only a few dozen kilobytes."""


class Entry(TypedDict):
    base: str
    part: Part
    senses: list[str]


class Defined(TypedDict):
    word: str
    entries: list[Entry]
    message: str


def define(word: str) -> Defined:
    """The word's meanings, commonest first. An inflection has those of its base word."""
    word = _read(word)
    try:
        with open(data_path(file_of(word)), "rb") as file:
            text = zlib.decompress(file.read()).decode()
    except FileNotFoundError:
        message = "Definitions come with the web page; the installed package has none."
        return {"word": word, "entries": [], "message": message}
    entries: list[Entry] = [
        {"base": base or word, "part": PARTS[part], "senses": senses or _senses(base, part, text)}
        for base, part, *senses in _entries(word, text)
    ]
    message = "" if entries else f"We have no definition of {word.upper()}."
    return {"word": word, "entries": entries, "message": message}


def files_for(word: str) -> list[str]:
    """The data files that `define` will read."""
    return [file_of(_read(word))]


def file_of(word: str) -> str:
    """Words that start alike share a file, so an inflection is nearly always beside its base."""
    return f"words/data/definitions/{zlib.crc32(word[:3].encode()) % FILES:02}.bin"


def _read(word: str) -> str:
    if letters := read_tiles(word, "word"):
        return letters
    raise InputError("There is no word to define. Type one.", "word")


def _entries(word: str, text: str) -> list[list[str]]:
    line = re.search(f"^{word}\t(.*)", text, re.MULTILINE)
    return [entry.split("|") for entry in line[1].split("\t")] if line else []


def _senses(word: str, part: str, text: str) -> list[str]:
    return next(entry[2:] for entry in _entries(word, text) if entry[:2] == ["", part])
