"""Boxes with pieces lost, left over or mistyped, marked against where each piece was cut from."""

from random import Random

import pytest

from pysolvers.jigsaw import assemble
from pysolvers.jigsaw.maker import as_text, cut
from tools.bench.jigsaw_truth import mark

both_ways = pytest.mark.parametrize("rotate", [False, True])


def without(cells, size, shapes=None, rotate=False):
    pieces = cut(size, shapes, rotate, 0, Random(5))
    return [p for p in pieces if p.cell not in cells], [p for p in pieces if p.cell in cells]


def mistyped(pieces, piece, direction, side):
    sides = list(piece.sides)
    sides[direction] = side
    return [piece._replace(sides=tuple(sides)) if other is piece else other for other in pieces]


@pytest.mark.parametrize("shapes", [None, 9])
@pytest.mark.parametrize("cell", [(0, 0), (0, 2), (1, 1), (3, 4)])
def test_one_lost_piece_is_described(cell, shapes):
    pieces, [lost] = without({cell}, (5, 4), shapes)
    result = assemble(as_text(pieces))
    assert result["status"] == "partial"
    assert result["message"] == "1 piece is missing. The rest are placed: 5 across, 4 down."
    assert result["holes"] == [{"row": cell[0], "column": cell[1], "sides": list(lost.sides)}]
    assert mark(result, pieces).right == 19


@both_ways
def test_a_lost_centre_is_not_mistaken_for_another_size(rotate):
    result = assemble(as_text(without({(1, 1)}, (3, 3), rotate=rotate)[0]))
    assert (result["status"], result["rules"]["size"]) == ("partial", [3, 3])


@pytest.mark.parametrize("length", [3, 9])
def test_a_gap_in_a_single_line_is_not_taken_for_a_slip(length):
    result = assemble(as_text(without({(0, 1)}, (length, 1))[0]))
    assert result["message"] == f"At least 1 piece is missing. The rest are placed: {length} across, 1 down."


def test_a_side_between_two_holes_is_unknown():
    pieces, _ = without({(1, 1), (1, 2)}, (5, 4))
    first, second = assemble(as_text(pieces))["holes"]
    assert [side is None for side in first["sides"] + second["sides"]] == [0, 0, 1, 0, 1, 0, 0, 0]


@both_ways
@pytest.mark.parametrize("row", [0, 2, 5])
def test_a_whole_row_lost(row, rotate):
    pieces, _ = without({(row, column) for column in range(5)}, (5, 6), rotate=rotate)
    result = assemble(as_text(pieces))
    assert result["message"].startswith("At least 5 pieces are missing.")
    marks = mark(result, pieces)
    assert (marks.right, marks.wrong) == (25, 0)


def test_a_corner_cut_off_is_placed_as_a_guess():
    pieces, _ = without({(0, 1), (1, 0)}, (5, 4))
    result = assemble(as_text(pieces))
    assert mark(result, pieces) == (18, 0, 17, 0)
    assert not result["rows"][0][0]["sure"]


def test_pieces_of_other_puzzles_are_islands_and_spare():
    pieces, _ = without(set(), (4, 3))
    result = assemble(as_text(pieces) + "X 91 92 93 94\nY -93 95 96 97\nZ 81 82 83 84")
    assert result["message"] == "The board is full: 4 across, 3 down. 3 pieces are left over."
    assert [[[piece["name"] for piece in row] for row in part] for part in result["islands"]] == [
        [["X", "Y"]]
    ]
    assert result["spare"] == [{"name": "Z", "sides": [81, 82, 83, 84]}]


@both_ways
@pytest.mark.parametrize(("shapes", "lost", "share"), [(None, 180, 0.97), (120, 9, 0.99), (500, 45, 0.97)])
def test_most_of_a_large_box_is_placed(shapes, lost, share, rotate):
    pieces = cut((30, 30), shapes, rotate, lost, Random(1))
    result = assemble(as_text(pieces), seconds=60)
    marks = mark(result, pieces)
    assert (result["status"], result["rules"]["rotate"], result["repairs"]) == ("partial", rotate, [])
    assert marks.right >= share * len(pieces)
    assert marks.sure > len(pieces) / 2
    assert marks.wrong_but_sure == 0


@both_ways
@pytest.mark.parametrize(
    ("size", "shapes", "lost"),
    [
        ((4, 3), None, 4),
        ((9, 1), 12, 2),
        ((4, 4), 30, 3),
        ((5, 4), 5, 1),
        ((8, 8), 150, 12),
        ((14, 14), 200, 40),
    ],
)
def test_no_wrong_placement_is_sure(size, shapes, lost, rotate):
    for seed in range(8):
        pieces = cut(size, shapes, rotate, lost, Random(seed))
        assert mark(assemble(as_text(pieces), seconds=0.25), pieces).wrong_but_sure == 0


@both_ways
@pytest.mark.parametrize("shapes", [None, 12])
@pytest.mark.parametrize("slip", ["new shape", "another shape", "sign", "straight"])
def test_a_mistyped_side_is_named(slip, shapes, rotate):
    pieces = cut((6, 5), shapes, rotate, 0, Random(3))
    for line, piece in enumerate(pieces[:8], 1):
        direction = line % 4
        right = piece.sides[direction]
        wrong = {"new shape": 777, "another shape": abs(right) % 11 + 1, "sign": -right, "straight": 0}[slip]
        if wrong != right:
            result = assemble(as_text(mistyped(pieces, piece, direction, wrong)))
            side = ["left", "top", "right", "bottom"][direction]
            assert result["status"] == "partial"
            assert {"name": piece.name, "line": line, "side": side, "value": wrong, "to": right} in result[
                "repairs"
            ]
            assert len(result["repairs"]) <= (1 if slip == "straight" else 2)
            assert (
                f'piece "{piece.name}": its {side} side, {wrong}, should probably be {right}'
                in result["message"]
            )


def test_a_slip_is_found_among_lost_pieces():
    pieces, _ = without({(0, 0), (5, 5)}, (8, 8))
    piece = next(piece for piece in pieces if piece.cell == (2, 3))
    result = assemble(as_text(mistyped(pieces, piece, 1, 9999)))
    assert (result["repairs"][0]["name"], result["repairs"][0]["to"]) == (piece.name, piece.sides[1])
    assert result["message"].startswith("2 pieces are missing. Line")


def test_three_corners_that_fit_in_a_ring_are_not_sure():
    rows = assemble("P1 0 0 -11 -15\nP2 16 11 0 0\nP3 -16 0 0 15")["rows"]
    assert [piece["sure"] for row in rows for piece in row if piece] == [False] * 3
