"""Seeded puzzles with one slip or one piece lost, and whether the verdict says so."""

from collections import Counter
from collections.abc import Iterator
from itertools import product
from random import Random
from typing import NamedTuple

from pysolvers.jigsaw import Assembly, assemble
from pysolvers.jigsaw.box import DIRECTIONS
from pysolvers.jigsaw.grid import Size, area
from pysolvers.jigsaw.maker import Cut, cut
from tools.bench.report import Figure, share

SIZES = [(3, 3), (4, 3), (4, 4), (5, 3), (5, 4), (5, 5), (6, 4), (6, 6), (7, 5), (8, 6), (8, 8), (10, 10)]
SLIPS = ("a wrong value", "a sign", "to 0", "from 0", "a new value")


class Kind(NamedTuple):
    framed: bool
    sides: str
    turned: bool
    repeated: bool


KINDS = [Kind(*kind) for kind in product((True, False), ("tabs", "colours", "halves"), *[(False, True)] * 2)]  # type: ignore[arg-type]


def faults(seeds: int = 3) -> Iterator[Figure]:
    slips: Counter[tuple[str, bool]] = Counter()
    corrections: list[int] = []
    plain = named = boxes = 0
    for seed, (_, size, kind) in enumerate(product(range(seeds), SIZES, KINDS)):
        slip, result, is_named = with_a_slip(size, kind, Random(seed))
        if slip:
            slips[slip, is_named] += 1
            corrections.append(len(result["repairs"]))
        result = with_a_piece_lost(size, kind, Random(seed))
        plain += is_plainly_solved(result)
        named += result["message"].startswith("1 piece is missing")
        boxes += 1
    yield share("jigsaw, one slip named", sum(slips[slip, True] for slip in SLIPS), slips.total(), 98)
    for slip in SLIPS:
        yield share(
            f"jigsaw, one slip named: {slip}", slips[slip, True], slips[slip, True] + slips[slip, False]
        )
    yield Figure("jigsaw, corrections offered for a slip, mean", f"{sum(corrections) / len(corrections):.1f}")
    yield Figure("jigsaw, a piece lost and plainly solved", f"{plain} of {boxes}", "none", not plain)
    yield share("jigsaw, a piece lost and the verdict says one is", named, boxes)


def with_a_slip(size: Size, kind: Kind, random: Random) -> tuple[str | None, Assembly, bool]:
    """The sort of slip, the verdict, and whether that names it. The sort is None if nothing could tell.

    That is so when the pieces as mistyped still have a solution, of the same size and with the same turning.
    """
    pieces = _cut(size, kind, random)
    slip = random.choice([slip for slip in SLIPS if kind.framed or slip != "from 0"])
    values = sorted({side for piece in pieces for side in piece.sides} - {0})
    at, direction = random.choice(
        [
            (at, d)
            for at, piece in enumerate(pieces)
            for d in range(4)
            if (slip == "from 0") != bool(piece.sides[d])
        ]
    )
    sides, right = list(pieces[at].sides), pieces[at].sides[direction]
    wrong = {"a sign": -right, "to 0": 0, "a new value": max(map(abs, values)) + 1}
    sides[direction] = wrong.get(slip, random.choice([value for value in values if value != right]))
    pieces[at] = pieces[at]._replace(sides=tuple(sides))
    result = assemble(_text(pieces, kind))
    rules = result["rules"]
    is_alike = sorted(rules["size"] or ()) == sorted(size) and rules["frame"] == kind.framed
    if result["status"] == "solved" and is_alike and rules["rotate"] <= kind.turned:
        return None, result, False
    place = pieces[at].name, DIRECTIONS[direction]
    is_listed = any((repair["name"], repair["side"]) == place for repair in result["repairs"])
    return slip, result, is_listed or 'piece "{}": its {} side'.format(*place) in result["message"]


def with_a_piece_lost(size: Size, kind: Kind, random: Random) -> Assembly:
    return assemble(_text(_cut(size, kind, random)[1:], kind))


def is_plainly_solved(result: Assembly) -> bool:
    return result["status"] == "solved" and "missing" not in result["message"]


def _cut(size: Size, kind: Kind, random: Random) -> list[Cut]:
    """Repeated shapes are used about four times each. Colours have no blanks, so twice as many are made."""
    margin = 0 if kind.framed else 2
    shapes = area(size) // 2 * (2 if kind.sides == "colours" else 1) if kind.repeated else None
    pieces = cut((size[0] + margin, size[1] + margin), shapes, kind.turned, 0, random)
    pieces = [piece for piece in pieces if kind.framed or 0 not in piece.sides]
    return [p._replace(sides=tuple(map(abs, p.sides))) for p in pieces] if kind.sides == "colours" else pieces


def _text(pieces: list[Cut], kind: Kind) -> str:
    def written(side: int) -> str:
        is_half = kind.sides == "halves" and side
        return f"picture{abs(side)}/{'head' if side > 0 else 'tail'}" if is_half else str(side)

    return "\n".join(" ".join([piece.name, *map(written, piece.sides)]) for piece in pieces)
