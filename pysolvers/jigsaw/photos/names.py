"""What pieces and joins are called. A person reads a piece's name, and a program keeps a join's id."""

import re
from collections.abc import Sequence
from itertools import product

from pysolvers.core.errors import InputError, quoted
from pysolvers.jigsaw.box import BOTTOM, RIGHT
from pysolvers.jigsaw.photos.sides import Join, Side, ordered
from pysolvers.jigsaw.poses import side_at

_SIDE_ID = r"[0-9a-f]{8}\.\d{1,5}"
_ID = re.compile(rf"({_SIDE_ID})([>v])({_SIDE_ID})")
_NAMES = re.compile(r"\W*([a-z]{1,2}\d{1,4})\W+([a-z]{1,2}\d{1,4})\W*")


def letter_of(position: int) -> str:
    """A photograph's letter, as a spreadsheet names its columns.

    >>> letter_of(0), letter_of(25), letter_of(26)
    ('A', 'Z', 'AA')
    """
    before, last = divmod(position, 26)
    return (letter_of(before - 1) if before else "") + chr(ord("A") + last)


class Names:
    """An id names its sheets by their keys, so it still holds when photographs are added or taken away."""

    def __init__(self) -> None:
        self.pieces: list[str] = []
        self._sides: list[str] = []

    def add(self, position: int, key: str, numbers: Sequence[int]) -> None:
        self.pieces += [f"{letter_of(position)}{number}" for number in numbers]
        # Ids are stored, so they number sides in their own way, which never changes.
        self._sides += [f"{key}.{4 * number + side}" for number in numbers for side in range(4)]

    def id_of(self, one: Side, other: Side, direction: int) -> str:
        """The id of the join that the first side makes when it faces in that direction."""
        first, second = (one, other) if direction in (RIGHT, BOTTOM) else (other, one)
        return f"{self._sides[first]}{'>v'[direction % 2]}{self._sides[second]}"

    def confirmed(self, ids: Sequence[str]) -> dict[Join, int]:
        """The joins whose pieces are here, each with the direction that its first side faced."""
        sides = {name: side for side, name in enumerate(self._sides)}
        joins = {}
        for text in ids:
            if not (parts := _ID.fullmatch(text.strip())):
                raise InputError(f"{quoted(text)} is not a join. Give the id from a step.", "confirm")
            if parts[1] in sides and parts[3] in sides:
                one, other = sides[parts[1]], sides[parts[3]]
                direction = RIGHT if parts[2] == ">" else BOTTOM
                joins[ordered(one, other)] = direction if one < other else direction - 2
        return joins

    def forbidden(self, texts: Sequence[str]) -> set[Join]:
        """The joins with these ids. Two names, as in `A3-B7`, stand for every join of those pieces."""
        joins = set(self.confirmed([text for text in texts if _ID.fullmatch(text.strip())]))
        for text in texts:
            if _ID.fullmatch(text.strip()):
                continue
            if not (parts := _NAMES.fullmatch(text.lower())):
                raise InputError(f"{quoted(text)} is not a join. Name two pieces, as in A3-B7.", "forbid")
            one, other = (self._piece(name.upper()) for name in parts.groups())
            joins |= {ordered(side_at(one, a), side_at(other, b)) for a, b in product(range(4), repeat=2)}
        return joins

    def _piece(self, name: str) -> int:
        if name not in self.pieces:
            raise InputError(f"There is no piece {name}. Use the names in the layout.", "forbid")
        return self.pieces.index(name)
