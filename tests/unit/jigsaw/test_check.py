import pytest

from pysolvers.core.clock import finish
from pysolvers.jigsaw.layout import Layout
from pysolvers.jigsaw.poses import as_typed, turn
from pysolvers.jigsaw.report.check import LayoutError, check_grid
from pysolvers.jigsaw.rules import Rules
from pysolvers.jigsaw.text.reader import read_box

BOX = finish(read_box("A 0 0 1 0\nB -1 0 1 0\nC -1 0 0 0"))
A, B, C = map(as_typed, range(3))


@pytest.mark.parametrize(
    ("grid", "whole", "broken"),
    [
        ([[B, A]], False, "neighbours fit"),
        ([[A], [B]], False, "neighbours fit"),
        ([turn([A], 1)], False, "pieces are not turned"),
        ([[A, B, B, C]], False, "no piece is used twice"),
        ([[A, C]], True, "the board is full"),
    ],
)
def test_a_bad_layout_is_caught(grid, whole, broken):
    with pytest.raises(LayoutError, match=broken):
        finish(check_grid(Layout(BOX, Rules(False, True, "tabs"), (3, 1)), grid, set(), whole))
