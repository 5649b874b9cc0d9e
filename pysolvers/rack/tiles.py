"""The tiles in hand and on the board, read from what a person types."""

from typing import NamedTuple

from pysolvers.core.errors import InputError
from pysolvers.words.alphabet import Alphabet
from pysolvers.words.typed import read_tiles

MOST_TILES = 15
MOST_BLANKS = 3
MOST_SQUARES = 15
BLANK_KEYS = "?_*."


class Rack(NamedTuple):
    letters: str
    blanks: int = 0


class Board(NamedTuple):
    """Letters already played: a whole word's squares, `.` where one is open, and a run to cross."""

    pattern: str = ""
    through: str = ""

    @property
    def letters(self) -> str:
        return self.pattern.replace(".", "") + self.through

    def patterns(self) -> list[str]:
        """The pattern with the run laid in its open squares, in every way."""
        pattern, run = self
        places = [at for at in range(len(pattern)) if pattern.startswith("." * len(run), at)]
        return list({pattern[:at] + run + pattern[at + len(run) :] for at in places})

    def cover(self, word: str) -> str:
        """The word with a dot for each letter that the board gives."""
        if self.pattern:
            word = "".join(new if old == "." else "." for new, old in zip(word, self.pattern, strict=False))
        return word.replace(self.through, "." * len(self.through), 1)


def read_rack(text: str, alphabet: Alphabet) -> Rack:
    tiles = read_tiles(text, "letters", alphabet, wild=BLANK_KEYS)
    blanks = tiles.count("?")
    if not tiles:
        raise InputError("The rack is empty. Type its letters, with ? for a blank.", "letters")
    if len(tiles) > MOST_TILES:
        raise InputError(f"That is {len(tiles)} tiles. A rack holds up to {MOST_TILES}.", "letters")
    if blanks > MOST_BLANKS:
        raise InputError(f"That is {blanks} blanks. A rack holds up to {MOST_BLANKS}.", "letters")
    return Rack(tiles.replace("?", ""), blanks)


def read_board(pattern: str, through: str, alphabet: Alphabet) -> Board:
    if not (pattern or through):
        return Board()
    # People write open squares as dashes too, and phones join two of them into a long one.
    dotted = pattern.replace("—", "..").replace("–", ".").replace("-", ".")
    squares = read_tiles(dotted, "pattern", alphabet, wild="._?*", wild_is="an open square").replace("?", ".")
    run = read_tiles(through, "through", alphabet)
    for field, letters in ("pattern", squares), ("through", run):
        if len(letters) > MOST_SQUARES:
            raise InputError(f"That is {len(letters)} squares. A board is {MOST_SQUARES} across.", field)
    return Board(squares, "" if run in squares else run)
