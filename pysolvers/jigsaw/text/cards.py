"""The names that a person gives to a card puzzle's pictures, as the words for its sides."""

import re
from typing import TypedDict

from pysolvers.core.errors import InputError, quoted
from pysolvers.jigsaw.text.sides import is_numeric, with_plain_signs

MOST_PICTURES = 12
"""About as many as can be told apart by colour."""
LONGEST_NAME = 20

_MARKS = re.compile(r'^[-+`]|[/,;|"()\[\]{}]')
"""These mean something in the pieces' text."""


class CardSides(TypedDict):
    sides: list[list[str]]


def card_sides(pictures: list[str], halves: tuple[str, str] | None = None) -> CardSides:
    """For each picture, a side for each half, or one if it is whole. An empty name has none.

    >>> card_sides(["Cat", " ", "barn  owl"], ("head", "tail"))["sides"]
    [['cat/head', 'cat/tail'], [], ['barn owl/head', 'barn owl/tail']]
    """
    if not 0 < sum(1 for name in pictures if name.strip()) <= MOST_PICTURES:
        raise InputError(f"Name the pictures, such as cat. There may be up to {MOST_PICTURES}.", "pictures")
    names, ends = _names(pictures, "pictures"), [f"/{half}" for half in _names(halves or (), "halves")]
    if "/" in ends:
        raise InputError("Name both halves, such as head and tail.", "halves")
    return {"sides": [[name + end for end in ends or [""] if name] for name in names]}


def _names(typed: list[str] | tuple[str, ...], field: str) -> list[str]:
    names = [" ".join(with_plain_signs(name).lower().split()) for name in typed]
    for name in filter(None, names):
        if len(name) > LONGEST_NAME or _MARKS.search(name) or is_numeric(name) or not name.isprintable():
            cure = f"Use a word or two, of up to {LONGEST_NAME} letters."
            raise InputError(f"{quoted(name)} cannot be a name. {cure}", field)
        if names.count(name) > 1:
            raise InputError(f"Two {field} are called {quoted(name)}. Give each its own name.", field)
    return names
