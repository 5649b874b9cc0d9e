"""The pieces that a search may use, sorted into kinds."""

from collections.abc import Iterable, Iterator, Sequence

from pysolvers.core.clock import Work
from pysolvers.jigsaw.box import Box, Sides
from pysolvers.jigsaw.poses import Piece, Pose, piece_of, poses_of
from pysolvers.jigsaw.rules import Rules
from pysolvers.jigsaw.work import batches, shared


class Stock:
    """Identical pieces are one kind, so no search tries swapping them."""

    def __init__(self, box: Box, rules: Rules) -> None:
        self.box, self.rules = box, rules
        self.kinds: list[list[Piece]] = []
        self.kind_of: dict[Pose, int] = {}
        """For each different way that the first piece of each kind can lie."""

    def add(self, pieces: Sequence[Piece]) -> Work["Stock"]:
        known: dict[Sides, int] = {}
        for some in batches(pieces, 256):
            for piece in some:
                ways = self.ways(piece)
                kind = known.setdefault(min(ways), len(known))
                if kind == len(self.kinds):
                    self.kinds.append([])
                    self.kind_of |= dict.fromkeys(ways.values(), kind)
                self.kinds[kind].append(piece)
            yield
        return self

    def deal(self, poses: Iterable[Pose]) -> Iterator[Pose | None]:
        """A piece of its own, lying the same way, for each use of a kind. None where no piece lies so."""
        undealt = list(map(iter, self.kinds))
        for pose in poses:
            if pose not in self.kind_of or (first := piece_of(pose)) >= len(self.box):
                yield None
            else:
                piece = next(undealt[self.kind_of[pose]])
                yield pose if piece == first else self.ways(piece)[self.box.lying(pose)]

    def ways(self, piece: Piece) -> dict[Sides, Pose]:
        """The different ways that a piece can lie."""
        return {self.box.lying(pose): pose for pose in reversed(poses_of(piece, self.rules.rotate))}


@shared
def full_stock(box: Box, rules: Rules) -> Work[Stock]:
    return Stock(box, rules).add(range(len(box)))
