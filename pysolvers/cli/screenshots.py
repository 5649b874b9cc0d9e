"""`--screenshot FILE`: a picture is read, and what it shows fills in the command's request."""

import sys
from collections.abc import Callable
from string import ascii_uppercase
from typing import NamedTuple

from pysolvers.api import Response, fields_for, solve
from pysolvers.core.errors import InputError


class Reader(NamedTuple):
    puzzle: str
    """The request that reads the picture."""
    field: str
    """The command's field that the picture stands in for."""
    show: Callable[[Response], str]

    def fill(self, request: dict[str, object], picture: str) -> dict[str, object]:
        """The request, with what it leaves out taken from the picture. What was read goes to stderr."""
        if request[self.field] is not None:
            raise InputError(f"Give the {self.field} or a screenshot, not both.", self.field)
        shared = {name: request.get(name) for name in fields_for(self.puzzle)}
        seen = solve(shared | {"puzzle": self.puzzle, "picture": picture})
        if "error" in seen:
            raise InputError(seen["error"], seen["field"])
        print(self.show(seen), seen["message"], sep="\n", file=sys.stderr)
        return {name: seen.get(name) if given is None else given for name, given in request.items()}


def _tiles(seen: Response) -> str:
    tiles = " ".join(tile + "?" * (at in seen["doubtful"]) for at, tile in enumerate(seen["tiles"]))
    return tiles + (f"\nFound: {' '.join(seen['found'])}" if seen["found"] else "")


def _squares(seen: Response) -> str:
    doubts = [f"{ascii_uppercase[column]}{row + 1}" for row, column in seen["doubtful"]]
    doubts += [f"tile {at + 1} of the rack" for at in seen["doubtful_letters"]]
    return f"Rack: {seen['letters'].upper() or 'none'}" + (f"\nMarked: {', '.join(doubts)}" if doubts else "")


QUARTILES = Reader("screenshot", "tiles", _tiles)
BOARD = Reader("board_screenshot", "board", _squares)
