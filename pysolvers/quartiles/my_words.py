"""A person's two lists, of words that the game refused and words that it took, and the file they go in."""

import re
from typing import TypedDict

from pysolvers.core.errors import InputError, quoted
from pysolvers.quartiles.rules import LONGEST_TILE, QUARTILE
from pysolvers.words.typed import plain

FORMAT = 1
MOST_WORDS = 5_000
MOST_CHARACTERS = 500_000
LONGEST_WORD = QUARTILE * LONGEST_TILE

_GAP = re.compile(r"""[\s,;"“”\[\]]+""")


class MyWords(TypedDict):
    refused: list[str]
    added: list[str]
    text: str


def read_my_words(
    text: str = "", refused: list[str] | None = None, added: list[str] | None = None
) -> MyWords:
    """The lists, cleaned and merged with a saved file's `text`, and the text of the file to save.

    >>> read_my_words("[added]\\nboba", refused=["Ret, tae"])["text"].splitlines()
    ['# Quartiles words, format 1', '', '[refused]', 'ret', 'tae', '', '[added]', 'boba']
    """
    refused_words, added_words = read_lists(refused or [], added or [])
    saved = _read_file(text)
    known = refused_words | added_words
    refused_words |= saved["refused"] - known
    added_words |= saved["added"] - known - refused_words
    refused, added = (sorted(_limited(words, "text")) for words in (refused_words, added_words))
    lines = [f"# Quartiles words, format {FORMAT}", "", "[refused]", *refused, "", "[added]", *added, ""]
    return {"refused": refused, "added": added, "text": "\n".join(lines)}


def read_lists(refused: list[str], added: list[str]) -> tuple[set[str], set[str]]:
    """The words of both lists, whose items are text as typed. A word in both counts as refused."""
    refused_words = _limited(_words(" ".join(refused), "refused"), "refused")
    return refused_words, _limited(_words(" ".join(added), "added"), "added") - refused_words


def read_found(found: list[str]) -> set[str]:
    """The words that a player has entered on one board, whose items are text as typed."""
    return _limited(_words(" ".join(found), "found"), "found")


def _read_file(text: str) -> dict[str, set[str]]:
    lists: dict[str, set[str]] = {"refused": set(), "added": set()}
    current = None
    for number, line in enumerate(_plain(text, "text").splitlines(), 1):
        version = re.search(r"quartiles words\W+format\s+(\d{1,9})", line)
        if version and int(version[1]) > FORMAT:
            raise InputError(
                f"That file is in format {version[1]}, from a newer release. Update, then load it.", "text"
            )
        line = line.partition("#")[0]
        if heading := re.match(r"""[\s"]*(?:\[\s*(\w+)\s*\]|(refused|added)\s*:)""", line):
            name = heading[1] or heading[2]
            if name not in lists:
                cause = f"there is no list {quoted(name)}. Use [refused] or [added]."
                raise InputError(f"Line {number}: {cause}", "text", number)
            current, line = lists[name], line[heading.end() :]
        if current is not None:
            current |= _words(line, "text", number)
        elif len(parts := list(filter(None, _GAP.split(line)))) == 1:
            cause = f"{quoted(parts[0])} is in no list. Put [refused] or [added] on a line above it."
            raise InputError(f"Line {number}: {cause}", "text", number)
    if current is None and text.strip("\ufeff \t\r\n"):
        raise InputError("That file has no [refused] or [added] line. Load one that was saved here.", "text")
    return lists


def _words(text: str, field: str, line: int | None = None) -> set[str]:
    words = _GAP.split(_plain(text, field))
    for word in words:
        if word and not (word.isascii() and word.isalpha()):
            cause = "is not a word. Use only the letters A to Z."
        elif len(word) > LONGEST_WORD:
            cause = f"is too long. Four tiles spell at most {LONGEST_WORD} letters."
        else:
            continue
        raise InputError(f"{f'Line {line}: ' if line else ''}{quoted(word)} {cause}", field, line)
    return set(words) - {""}


def _plain(text: str, field: str) -> str:
    if len(text) > MOST_CHARACTERS:
        raise InputError(f"That is over the limit of {MOST_CHARACTERS:,} characters. Use fewer words.", field)
    return plain(text)


def _limited(words: set[str], field: str) -> set[str]:
    if len(words) > MOST_WORDS:
        raise InputError(f"That takes a list over the limit of {MOST_WORDS:,} words. Take some out.", field)
    return words
