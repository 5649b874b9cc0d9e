"""A solution as a response has it: the rows of each island, its gaps, and an order to lay it in."""

from collections.abc import Iterator, Mapping
from heapq import heappop, heappush
from itertools import islice

import numpy as np

from pysolvers.core.clock import Work
from pysolvers.jigsaw.box import DIRECTIONS
from pysolvers.jigsaw.photos import wording
from pysolvers.jigsaw.photos.album import Album
from pysolvers.jigsaw.photos.arranging import Arranged, arrange, transforms
from pysolvers.jigsaw.photos.curves import as_pairs
from pysolvers.jigsaw.photos.response import (
    PhotoCandidate,
    PhotoHole,
    PhotoJoin,
    PhotoLayout,
    PhotoPlacement,
    PhotoStep,
)
from pysolvers.jigsaw.photos.sides import Join, Side, face_up, ordered
from pysolvers.jigsaw.photos.solver import Solution
from pysolvers.jigsaw.poses import Piece, piece_of, poses_of, typed_direction
from pysolvers.vision.arrays import spread

OTHERS = 3
"""How many more candidates a guess carries."""


def blank_layout() -> PhotoLayout:
    return {"rows": [], "islands": [], "holes": [], "spare": [], "size": [0, 0], "steps": []}


class Describer:
    def __init__(self, album: Album, solution: Solution, confirmed: Mapping[Join, int], backs: bool) -> None:
        self.names, self.confirmed, self.backs = album.names, confirmed, backs
        self.sides, self.evidence, (self.table, self.sure, _) = solution
        corners = [face_up(sheet.sides, backs)[..., 0].ravel() for sheet in album.sheets]
        self.pixels = np.concatenate(corners)
        self.shares = np.concatenate(
            [sheet.shares(own) for sheet, own in zip(album.sheets, corners, strict=True)]
        )
        self.settled = {side for join in self.sure for side in join}

    def layout(self) -> Work[PhotoLayout]:
        parts, size = arrange(self.table, self.sides, self.confirmed)
        layout = blank_layout()
        layout["size"] = [round(size.real, 3), round(size.imag, 3)]
        grids = []
        for number, part in enumerate(parts):
            yield
            grids.append(self._rows(part))
            layout["holes"] += _holes(part, number)
            for step in self._steps(part, number):
                layout["steps"].append(step)
                yield
        layout["rows"], layout["islands"] = grids[0] if grids else [], grids[1:]
        layout["spare"] = [self.names.pieces[piece] for piece in self.table.spare()]
        return layout

    def _joins_of(self, piece: Piece) -> list[Join]:
        """Each with the piece's own side first."""
        mate = self.table.mate
        return [(side, mate[side]) for side in poses_of(piece, rotate=True) if side in mate]

    def _sure_pieces(self, part: Arranged) -> set[Piece]:
        """The largest group that sure joins hold together. Another group's place rests on a guess."""
        groups: list[set[Piece]] = []
        left = set(part.pieces)
        while left:
            group = [left.pop()]
            for piece in group:
                beside = {
                    piece_of(join[1]) for join in self._joins_of(piece) if ordered(*join) in self.sure
                } & left
                group += beside
                left -= beside
            groups.append(set(group))
        largest = max(groups, key=len)
        return largest if len(largest) > 1 else set()

    def _rows(self, part: Arranged) -> list[list[PhotoPlacement | None]]:
        height, width = part.corners.shape
        rows: list[list[PhotoPlacement | None]] = [[None] * (width - 1) for _ in range(height - 1)]
        targets = part.corners_of(part.rows, part.columns)
        maps = transforms(part.as_placed(self.shares), targets).round(4).tolist()
        centres, sure = as_pairs(targets.mean(1)), self._sure_pieces(part)
        for at, piece in enumerate(part.pieces):
            rows[part.rows[at]][part.columns[at]] = {
                "name": self.names.pieces[piece],
                "sure": piece in sure,
                "turns": int(part.turns[at]),
                "center": centres[at],
                "transform": maps[at],
            }
        return rows

    def _order(self, part: Arranged) -> Iterator[int]:
        """Each piece beside those before it: confirmed joins first, then sure ones, and otherwise by rows."""
        position = {piece: at for at, piece in enumerate(part.pieces)}
        ranks = {join: rank for rank, join in enumerate(self.confirmed)}

        def priority(at: int, joins: list[Join]) -> tuple[int, bool, int, int, int]:
            rank = min(ranks.get(ordered(*join), len(ranks)) for join in joins)
            is_guess = not any(ordered(*join) in self.sure for join in joins)
            return rank, is_guess, int(part.rows[at]), int(part.columns[at]), at

        waiting = [min(priority(at, self._joins_of(piece)) for piece, at in position.items())]
        while waiting:
            at = heappop(waiting)[-1]
            if position.pop(part.pieces[at], None) is not None:
                yield at
                for join in self._joins_of(part.pieces[at]):
                    if piece_of(join[1]) in position:
                        heappush(waiting, priority(position[piece_of(join[1])], [join]))

    def _steps(self, part: Arranged, island: int) -> Iterator[PhotoStep]:
        lying = part.as_placed(-self.pixels.conj() if self.backs else self.pixels)
        targets = part.corners_of(part.rows, part.columns)
        turns = np.angle((targets * (lying - lying.mean(1, keepdims=True)).conj()).sum(1), deg=True)
        laid: set[Piece] = set()
        for at in self._order(part):
            piece, turn = part.pieces[at], round(float(turns[at]))
            laid.add(piece)
            made = [join for join in self._joins_of(piece) if piece_of(join[1]) in laid]
            joins = [
                self._join(side, mate, typed_direction(side, int(part.turns[at]))) for side, mate in made
            ]
            name = self.names.pieces[piece]
            yield {
                "name": name,
                "island": island,
                "row": int(part.rows[at]),
                "column": int(part.columns[at]),
                "turn": turn,
                "joins": joins,
                "sure": not joins or any(join["sure"] for join in joins),
                "done": any(ordered(*join) in self.confirmed for join in made or self._joins_of(piece)),
                "message": wording.step(name, turn, joins, island, self.backs),
            }

    def _join(self, side: Side, mate: Side, direction: int) -> PhotoJoin:
        def candidate(own: Side) -> PhotoCandidate:
            return {"id": self.names.id_of(own, mate, direction), "name": self.names.pieces[piece_of(own)]}

        sure = ordered(side, mate) in self.sure
        free = (
            other
            for other in self.evidence[mate]
            if piece_of(other) != piece_of(side) and other not in self.settled
        )
        return {
            "id": self.names.id_of(side, mate, direction),
            "name": self.names.pieces[piece_of(mate)],
            "side": DIRECTIONS[direction],
            "sure": sure,
            "others": [] if sure else list(map(candidate, islice(free, OTHERS))),
        }


def _holes(part: Arranged, island: int) -> list[PhotoHole]:
    """The island's empty cells that lie next to a piece."""
    filled = np.zeros(np.subtract(part.corners.shape, 1), bool)
    filled[part.rows, part.columns] = True
    rows, columns = np.nonzero(spread(filled, 1) & ~filled)
    return [
        {"island": island, "row": int(row), "column": int(column), "outline": outline}
        for row, column, outline in zip(rows, columns, as_pairs(part.corners_of(rows, columns)), strict=True)
    ]
