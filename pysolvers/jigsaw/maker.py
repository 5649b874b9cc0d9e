"""Random puzzles."""

from random import Random
from typing import Annotated, NamedTuple, TypedDict

from pysolvers.core.errors import InputError
from pysolvers.core.schema import About
from pysolvers.jigsaw.box import STRAIGHT, Sides
from pysolvers.jigsaw.grid import Cell, Size, area, read_size

MOST_SHAPES = 1_000_000


class Made(TypedDict):
    pieces: str


class Cut(NamedTuple):
    """A piece, with the secret of where it came from."""

    name: str
    sides: Sides
    cell: Cell


def make_puzzle(
    size: Annotated[Size | str, About("the board's size", "COLUMNSxROWS", positional=True)] = (4, 3),
    shapes: Annotated[int | None, About("how many tab shapes (every tab unique, unless given)")] = None,
    rotate: Annotated[bool, About("turn the pieces")] = False,
    lost: Annotated[int, About("how many pieces to leave out")] = 0,
    seed: Annotated[int | None, About("the same seed makes the same puzzle")] = None,
) -> Made:
    """The text of a shuffled puzzle. Without a number of shapes, every tab is unique."""
    size = read_size(size)
    if shapes is not None and not 1 <= shapes <= MOST_SHAPES:
        raise InputError(f"Use 1 to {MOST_SHAPES:,} shapes, or leave it out for unique tabs.", "shapes")
    if not 0 <= lost < area(size):
        raise InputError(f"This size can lose 0 to {area(size) - 1:,} pieces. Choose within that.", "lost")
    return {"pieces": as_text(cut(size, shapes, rotate, lost, Random(seed)))}


def cut(size: Size, shapes: int | None, rotate: bool, lost: int, random: Random) -> list[Cut]:
    """The pieces of a random puzzle, named after they are shuffled so that names give nothing away."""
    columns, rows = size
    joins = 2 * columns * rows - columns - rows
    tabs = (
        random.choices(range(1, shapes + 1), k=joins) if shapes else random.sample(range(1, joins + 1), joins)
    )
    signed = (tab if random.getrandbits(1) else -tab for tab in tabs)
    pieces = []
    bottoms = [STRAIGHT] * columns
    for row in range(rows):
        right = STRAIGHT
        for column in range(columns):
            left, top = -right, -bottoms[column]
            right = next(signed) if column < columns - 1 else STRAIGHT
            bottoms[column] = next(signed) if row < rows - 1 else STRAIGHT
            sides = left, top, right, bottoms[column]
            turns = random.getrandbits(2) if rotate else 0
            pieces.append((sides[turns:] + sides[:turns], (row, column)))
    random.shuffle(pieces)
    return [Cut(f"P{number}", *piece) for number, piece in enumerate(pieces[lost:], 1)]


def as_text(pieces: list[Cut]) -> str:
    return "".join(
        f"{name} {left} {top} {right} {bottom}\n" for name, (left, top, right, bottom), _ in pieces
    )
