"""Pieces on a table, joined into islands. This knows where pieces can go, and nothing of how they look."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from pysolvers.jigsaw.photos.sides import Join, Side, ordered
from pysolvers.jigsaw.poses import Piece, as_typed, next_side, piece_of, side_at, typed_direction

Cell = complex
"""`column + row * 1j`, so that a quarter turn clockwise is a product."""

STEPS = (-1, -1j, 1, 1j)
"""To the left, up, to the right and down."""
TURNS = (1, 1j, -1, -1j)


class Island:
    def __init__(self, piece: Piece, straight: Sequence[bool]) -> None:
        self.cells: dict[Cell, Piece] = {0j: piece}
        self.extent = [0.0] * 4
        """How far it reaches in each direction."""
        self.framed = list(straight)
        """Whether the frame runs there."""


class Move(NamedTuple):
    """One island turned and shifted to lie against another."""

    moved: Island
    onto: Island
    turns: int
    shift: Cell


class Table:
    def __init__(self, straight: Sequence[bool], joins: Iterable[Join] = ()) -> None:
        """Each piece by itself, and then with those of the joins made that can be."""
        self.straight = straight
        count = len(straight) // 4
        self.island = [
            Island(piece, straight[as_typed(piece) : as_typed(piece + 1)]) for piece in range(count)
        ]
        self.cell: list[Cell] = [0j] * count
        self.turns = [0] * count
        self.mate: dict[Side, Side] = {}
        for join in joins:
            move = self.move_for(*join)
            if move and (contacts := self.contacts(move)):
                self.make(move, contacts)

    def islands(self) -> list[Island]:
        """The largest first."""
        return sorted(dict.fromkeys(self.island), key=lambda island: -len(island.cells))

    def joins(self) -> list[Join]:
        return [(one, other) for one, other in self.mate.items() if one < other]

    def direction(self, side: Side) -> int:
        return typed_direction(side, self.turns[piece_of(side)])

    def side_facing(self, piece: Piece, direction: int) -> Side:
        return side_at(piece, direction - self.turns[piece])

    def move_for(self, one: Side, other: Side) -> Move | None:
        """The move of the smaller island that joins two sides, if they are on different islands."""
        onto, moved = self.island[piece_of(one)], self.island[piece_of(other)]
        if onto is moved:
            return None
        if len(onto.cells) < len(moved.cells):
            one, other, onto, moved = other, one, moved, onto
        direction = self.direction(one)
        turns = (direction + 2 - self.direction(other)) % 4
        shift = self.cell[piece_of(one)] + STEPS[direction] - self.cell[piece_of(other)] * TURNS[turns]
        return Move(moved, onto, turns, shift)

    def keeps_frame(self, move: Move) -> bool:
        """Whether nothing would lie beyond the frame, and only straight sides along it."""
        onto = move.onto
        if not any(onto.framed) and not any(move.moved.framed):
            return True
        for direction, (extent, framed) in enumerate(_bounds(move)):
            beyond, own = extent - onto.extent[direction], onto.framed[direction]
            if (own or framed) and not (beyond == 0 if own == framed else beyond < 0 if own else beyond > 0):
                return False
        return True

    def fills_gap(self, move: Move) -> bool:
        """Whether one piece would go where the island already reaches."""
        within = (extent <= most for (extent, _), most in zip(_bounds(move), move.onto.extent, strict=True))
        return len(move.moved.cells) == 1 and all(within)

    def contacts(self, move: Move) -> list[Join]:
        """Every join that a move would make; none if pieces would overlap."""
        moved, onto, turns, shift = move
        joins = []
        cells, turn = onto.cells, TURNS[turns]
        for cell, piece in moved.cells.items():
            cell = cell * turn + shift
            if cell in cells:
                return []
            for direction, step in enumerate(STEPS):
                if cell + step in cells:
                    theirs = self.side_facing(cells[cell + step], direction + 2)
                    joins.append(ordered(self.side_facing(piece, direction - turns), theirs))
        return joins

    def make(self, move: Move, contacts: Iterable[Join]) -> None:
        moved, onto, turns, shift = move
        for direction, (extent, framed) in enumerate(_bounds(move)):
            if extent > onto.extent[direction]:
                onto.extent[direction], onto.framed[direction] = extent, framed
        for cell, piece in moved.cells.items():
            self.island[piece], self.cell[piece] = onto, cell * TURNS[turns] + shift
            self.turns[piece] = (self.turns[piece] + turns) % 4
            onto.cells[self.cell[piece]] = piece
        for one, other in contacts:
            self.mate[one], self.mate[other] = other, one

    def around_gaps(self) -> list[Side]:
        """The sides that face an empty cell which two or more pieces border."""
        facing: dict[tuple[Island, Cell], list[Side]] = {}
        for side in range(len(self.straight)):
            if side not in self.mate:
                cell = self.cell[piece_of(side)] + STEPS[self.direction(side)]
                facing.setdefault((self.island[piece_of(side)], cell), []).append(side)
        return [side for sides in facing.values() if len(sides) > 1 for side in sides]

    def frames_all(self) -> bool:
        """Whether the largest island has a frame on all four sides, with a place in it for every piece."""
        island = self.islands()[0]
        left, top, right, bottom = island.extent
        return all(island.framed) and (left + right + 1) * (top + bottom + 1) == len(self.island)

    def is_complete(self) -> bool:
        return self.frames_all() and len(self.islands()) == 1

    def spare(self) -> list[Piece]:
        return [piece for piece, island in enumerate(self.island) if len(island.cells) == 1]

    def squares(self) -> Iterator[list[Join]]:
        """The four joins round each point where four pieces meet."""
        for start in self.mate:
            square: list[Join] = []
            side = start
            while len(square) < 4 and side >= start and side in self.mate:
                square.append(ordered(side, self.mate[side]))
                side = next_side(self.mate[side])
            if len(square) == 4:
                yield square


def _bounds(move: Move) -> Iterator[tuple[float, bool]]:
    """The moved island's extent and frame in each direction, once moved."""
    moved, _, turns, shift = move
    for direction, along in enumerate((-shift.real, -shift.imag, shift.real, shift.imag)):
        yield moved.extent[direction - turns] + along, moved.framed[direction - turns]
