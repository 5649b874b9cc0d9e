"""Searching for a layout that bears one explanation out."""

from collections.abc import Generator
from itertools import chain

from pysolvers.core.clock import Work
from pysolvers.jigsaw.box import STRAIGHT
from pysolvers.jigsaw.counting import frame_allows, partners_allow, unmatched
from pysolvers.jigsaw.exact.board import Board, Fill, boards_of_size
from pysolvers.jigsaw.exact.portfolio import search_boards
from pysolvers.jigsaw.exact.stock import Stock, full_stock
from pysolvers.jigsaw.grid import join_count
from pysolvers.jigsaw.layout import Correction, Layout
from pysolvers.jigsaw.partial.chance import measure_chance
from pysolvers.jigsaw.partial.slips import unlikeliness, with_slips
from pysolvers.jigsaw.poses import as_typed
from pysolvers.jigsaw.rules import Stated
from pysolvers.jigsaw.verdict.explanation import Explanation

Attempts = Generator[Layout | None, None, Layout | None]
"""Yields layouts that got further than any before, and None at each pause. Returns one that succeeds."""

_PAUSES_FOR_OTHER_SLIPS = 150
"""Once one correction works: long enough to find every other on a small board, too short to be noticed."""
_MOST_CORRECTIONS = 24
"""A person could still check so many. Nine cards with a swapped half have about ten."""
_MOST_LOOSE_SHAPES = 40
"""With more sides that lack a partner, keeping gaps beside them no longer narrows the search."""
_SHARE_BEFORE_GAPS = 0.4
"""With no frame, an early gap sets a search wandering. From some corner, this much is nearly always whole."""
_SMALL_BOARD = 9
"""Cells. Even a wandering search gets through so few at once."""


def search(explanation: Explanation, stated: Stated) -> Attempts:
    _, box, rules, size, slips = explanation
    if not (yield from partners_allow(box, rules, size, slips)):
        return None
    mended: dict[Correction, Layout] = {}
    pauses, furthest, shown = 0, None, None

    def laid_out(fill: Fill) -> Layout:
        return Layout(box, rules, fill.board.size, fill.grid(), size_is_least=not stated.sizes)

    for fill in search_boards((yield from _boards(explanation))):
        if not fill:
            if mended and (pauses := pauses + 1) > _PAUSES_FOR_OTHER_SLIPS:
                break
            if furthest and furthest is not shown:
                yield laid_out(shown := furthest)
            yield None
        elif not fill.is_full:
            furthest = fill if not furthest or len(fill.poses) > len(furthest.poses) else furthest
        elif slips:
            layout = yield from with_slips(laid_out(fill))
            mended = dict.fromkeys(chain(*layout.slips), layout) | mended
        # With no frame to hold them, pieces that do not touch show nothing.
        elif rules.frame or not explanation.lost or join_count(fill.grid()) >= len(box) - 1:
            return laid_out(fill)
    if not mended:
        yield furthest and laid_out(furthest)
        return None
    joins = (yield from measure_chance(box, rules)).joins
    ranked = sorted(mended, key=lambda correction: unlikeliness(box, joins, correction))
    return mended[ranked[0]]._replace(slips=[ranked[:_MOST_CORRECTIONS]])


def _boards(explanation: Explanation) -> Work[list[Board]]:
    _, box, rules, size, slips = explanation
    if slips and rules.frame:
        stock = yield from _with_corrected_copies(explanation)
        return [Board(stock, size)] if stock else []
    stock = yield from full_stock(box, rules)
    if explanation.is_complete:
        return boards_of_size(stock, size)
    # With no frame, counting cannot tell which side slipped. Its piece is left out, and fitted afterwards.
    board, loose = Board(stock, size, gaps=explanation.lost + slips), (yield from unmatched(box, rules))
    if not rules.frame and board.cells > _SMALL_BOARD:
        late = board._replace(first_gap=int(_SHARE_BEFORE_GAPS * board.cells))
        return [*(late._replace(size=way) for way in rules.ways(size)), board]
    if not rules.frame or len(loose) > _MOST_LOOSE_SHAPES:
        return [board]
    # The sides around a gap are nearly always those that have no partner, which is far less to search.
    return [board._replace(beside_gaps=frozenset(loose)), board]


def _with_corrected_copies(explanation: Explanation) -> Work[Stock | None]:
    """In a frame, the sides without partners tell what a slip changed. Each suspect may lie corrected."""
    _, box, rules, size, _ = explanation
    loose = sorted((yield from unmatched(box, rules)).elements(), key=box.sides.count)
    if len(loose) == 2:
        typed, to = loose[0], rules.sign * loose[1]
    elif len(loose) == 1 and not frame_allows(box, rules, size):
        is_short = sum(box.straight) < 2 * sum(size)
        typed, to = (loose[0], STRAIGHT) if is_short else (STRAIGHT, rules.sign * loose[0])
    else:
        return None
    stock = yield from Stock(box, rules).add(range(len(box)))
    # The copies have sides and no names, which is how `Stock.deal` knows to leave a hole for them.
    stock.box = box.copy()
    kinds = []
    for kind, pieces in enumerate(stock.kinds):
        sides = box.lying(as_typed(pieces[0]))
        for wrong in (direction for direction in range(4) if sides[direction] == typed):
            stock.box.sides.extend((*sides[:wrong], to, *sides[wrong + 1 :]))
            kinds.append(kind)
    for piece, kind in enumerate(kinds, len(box)):
        stock.kind_of |= dict.fromkeys(stock.ways(piece).values(), kind)
    return stock
