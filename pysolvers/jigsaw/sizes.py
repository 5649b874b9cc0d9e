"""The sizes that a box of pieces could have."""

from math import isqrt

from pysolvers.jigsaw.pieces import STRAIGHT, Box, Rules, Size

_MOST_PIECES_TO_GUESS_FROM = 20_000


def area(size: Size) -> int:
    return size[0] * size[1]


def rectangles(cells: int) -> list[Size]:
    """Every size with so many cells, squarest first, wide before tall."""
    return _both_ways([(cells // rows, rows) for rows in range(isqrt(cells), 0, -1) if cells % rows == 0])


def whole_sizes(box: Box, rules: Rules) -> list[Size]:
    """The sizes that have a place for every piece and, in a frame, for every straight side."""
    sizes = [size for size in rectangles(len(box)) if rules.size in (None, size)]
    if not rules.frame:
        return _once_each(sizes, rules)
    straight = _straight_sides(box)
    return _once_each([size for size in sizes if _lacking(straight, size, rules.rotate) == 0], rules)


def sizes_with_gaps(box: Box, rules: Rules, loose_sides: int) -> list[Size]:
    """Sizes that lost pieces would explain, fewest lost first. `loose_sides` have no partner."""
    pieces = len(box)
    if rules.size:
        return [rules.size] if area(rules.size) > pieces else []
    written = _both_ways([box.size]) if box.size and pieces < area(box.size) <= 2 * pieces else []
    if not rules.frame:
        return _once_each(written, rules)
    most_lost = min(pieces // 2 + 1, _MOST_PIECES_TO_GUESS_FROM // isqrt(pieces))
    wide = [
        (columns, rows)
        for rows in range(1, isqrt(pieces + most_lost) + 1)
        for columns in range(max(rows, pieces // rows + 1), (pieces + most_lost) // rows + 1)
    ]
    straight = _straight_sides(box)

    def explains(size: Size) -> bool:
        lacking = _lacking(straight, size, rules.rotate)
        most_lacking = 2 * (area(size) - pieces) + 2 if min(size) == 1 else area(size) - pieces + 4
        return (
            lacking is not None
            and lacking <= most_lacking
            and lacking + loose_sides <= 4 * (area(size) - pieces)
        )

    return _once_each(list(filter(explains, written + _both_ways(sorted(wide, key=area)))), rules)


def _straight_sides(box: Box) -> list[int]:
    """How many pieces, as typed, are straight on the left, top, right and bottom."""
    return [box.sides[direction::4].count(STRAIGHT) for direction in range(4)]


def _lacking(straight: list[int], size: Size, rotate: bool) -> int | None:
    """How many more straight sides a frame of this size needs; None if there are too many for it."""
    columns, rows = size
    needed = [rows, columns, rows, columns]
    fits = sum(straight) <= sum(needed) if rotate else all(map(int.__le__, straight, needed))
    return sum(needed) - sum(straight) if fits else None


def _both_ways(sizes: list[Size]) -> list[Size]:
    return list(dict.fromkeys(way for columns, rows in sizes for way in ((columns, rows), (rows, columns))))


def _once_each(sizes: list[Size], rules: Rules) -> list[Size]:
    """When pieces turn, a board on its side is the same board."""
    firsts: dict[Size, Size] = {}
    for size in sizes:
        firsts.setdefault((max(size), min(size)) if rules.rotate else size, size)
    return list(firsts.values())
