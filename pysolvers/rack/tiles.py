"""The tiles in hand and on the board, read from what a person types."""

from typing import NamedTuple

from pysolvers.core.errors import InputError
from pysolvers.words.alphabet import BLANK, Alphabet
from pysolvers.words.lexicon import LONGEST_WORD
from pysolvers.words.table import OPEN
from pysolvers.words.typed import BLANK_KEYS, read_runs, read_tiles

MOST_TILES = 15
MOST_BLANKS = 3
BOARD_SQUARES = 15


class Rack(NamedTuple):
    letters: str
    blanks: int = 0
    tiles: str = ""
    """The letters and blanks in the order typed."""

    @property
    def size(self) -> int:
        """With no tiles at all, the search is a crossword's: any letter may go in an open square."""
        return len(self.letters) + self.blanks


class Board(NamedTuple):
    """Letters already played: a whole word's squares, `.` where one is open, and a run to cross."""

    pattern: str = ""
    through: str = ""
    squares: int = LONGEST_WORD
    """The most that a word can cover."""

    @property
    def letters(self) -> str:
        return self.pattern.replace(OPEN, "") + self.through

    def patterns(self) -> list[str]:
        """The pattern with the run laid in its open squares, in every way."""
        pattern, run, _ = self
        places = [at for at in range(len(pattern)) if pattern.startswith(OPEN * len(run), at)]
        return list({pattern[:at] + run + pattern[at + len(run) :] for at in places})

    def cover(self, word: str) -> str:
        """The word with a dot for each letter that the board gives."""
        if self.pattern:
            word = "".join(new if old == OPEN else "." for new, old in zip(word, self.pattern, strict=False))
        return word.replace(self.through, "." * len(self.through), 1)


def read_rack(text: str, alphabet: Alphabet) -> Rack:
    tiles = read_tiles(text, "letters", alphabet, wild=BLANK_KEYS)
    blanks = tiles.count(BLANK)
    if len(tiles) > MOST_TILES:
        raise InputError(f"That is {len(tiles)} tiles. A rack holds up to {MOST_TILES}.", "letters")
    if blanks > MOST_BLANKS:
        raise InputError(f"That is {blanks} blanks. A rack holds up to {MOST_BLANKS}.", "letters")
    return Rack(tiles.replace(BLANK, ""), blanks, tiles)


def read_board(pattern: str, through: str, rack: Rack, alphabet: Alphabet) -> Board:
    """With no rack there is no board either, so a crossword's word may be of any length."""
    most = BOARD_SQUARES if rack.size else LONGEST_WORD
    if not (pattern or through):
        return Board(squares=most)
    squares, run = _read_pattern(pattern, alphabet), _read_run(through, alphabet)
    for field, letters in ("pattern", squares), ("through", run):
        if len(letters) > most:
            raise InputError(f"That is {len(letters)} squares. A word can cover up to {most}.", field)
    return Board(squares, "" if run in squares else run, most)


def _read_pattern(text: str, alphabet: Alphabet) -> str:
    # People write open squares as dashes too, and phones join two of them into a long one.
    dotted = text.replace("—", "..").replace("–", ".").replace("-", ".")
    runs = read_runs(dotted, "pattern", alphabet, wild="._?*", wild_is="an open square")
    squares = "".join(runs).replace(BLANK, OPEN)
    spaced_out = len(runs) == len(squares) and "  " not in text.strip()
    # Where no other sign stands for an open square, a space at either end may be meant for one.
    unclear = (
        (len(runs) > 1 and not spaced_out) if OPEN in squares else (len(runs) > 1 or text != text.strip())
    )
    if squares and unclear:
        raise InputError("A space or comma could be an open square. Put a dot for each: c..t.", "pattern")
    return squares


def _read_run(text: str, alphabet: Alphabet) -> str:
    runs = read_runs(text, "through", alphabet)
    if len(runs) > 1:
        joined, apart = (gap.join(map(alphabet.spell, runs)) for gap in ("", ".."))
        cure = f"If they touch, type {joined}. If not, give a pattern, such as {apart}."
        raise InputError(f"Through is one unbroken run of letters. {cure}", "through")
    return "".join(runs)
