"""Which explanation is reported: complete, one side mistyped, pieces lost, another size or looser rules."""

from random import Random

import pytest

from pysolvers.jigsaw import assemble, make_puzzle
from tests.unit.jigsaw import cases
from tools.bench.jigsaw_faults import KINDS, SIZES, is_plainly_solved, with_a_piece_lost, with_a_slip

CARDS = """\
A owl/tail fox/head hen/head ram/tail
B hen/tail owl/head owl/head fox/head
C owl/tail ram/head fox/tail hen/head
D hen/head ram/head fox/tail owl/tail
E fox/head fox/tail ram/head ram/head
F ram/tail hen/tail hen/head fox/tail
G ram/head owl/head hen/tail hen/tail
H hen/head ram/tail owl/head fox/head
I owl/tail fox/head ram/tail owl/head"""
"""Nine picture cards, in the order of their solution."""


def corrections(result):
    return [(fix["name"], fix["side"], fix["to"]) for fix in result["repairs"]]


@pytest.mark.parametrize("kind", KINDS, ids=str)
def test_a_slip_is_named_and_a_lost_piece_is_noticed(kind):
    for seed, size in enumerate([*SIZES[:4], SIZES[-1]] if kind.framed else SIZES[:3], KINDS.index(kind)):
        slip, result, is_named = with_a_slip(size, kind, Random(seed))
        assert is_named or not slip, result["message"]
        assert not is_plainly_solved(with_a_piece_lost(size, kind, Random(seed)))


@pytest.mark.parametrize(
    ("text", "both"),
    [
        (cases.SIGN_SLIP, {("p1_1", "right", 2), ("p2_1", "left", 2)}),
        (cases.COLOUR_SLIP, {("p0_0", "bottom", 4), ("p0_1", "top", 12)}),
    ],
)
def test_both_sides_of_the_join_are_named(text, both):
    result = assemble(text)
    assert (result["status"], result["rules"]["frame"], result["rules"]["size"]) == ("partial", True, [3, 3])
    assert set(corrections(result)) == both
    assert all(f'piece "{name}": its {side} side' in result["message"] for name, side, _ in both)


def test_a_straight_side_mistyped_is_not_a_larger_board():
    text = "A 0 0 1 2\nB -1 7 3 4\nC -3 0 0 5\nD 0 -2 6 0\nE -6 -4 8 0\nF -8 -5 0 0"
    assert corrections(assemble(text)) == [("B", "top", 0)]


def test_a_misspelt_picture_is_put_right_first():
    first = corrections(
        assemble(CARDS.replace("E fox/head fox/tail ram/head", "E fox/head fox/tail rma/head"))
    )[0]
    assert first == ("E", "right", "ram/head")


def test_picture_cards_are_solved_with_no_rival():
    assert assemble(CARDS)["message"].removesuffix(" There is more than one solution.") == (
        "Solved: 3 across, 3 down."
    )


def test_a_card_with_the_wrong_half():
    result = assemble(CARDS.replace("E fox/head fox/tail ram/head", "E fox/head fox/tail ram/tail"))
    assert ("E", "right", "ram/head") in corrections(result)


@pytest.mark.parametrize("lost", range(9))
def test_eight_cards_are_three_by_three_less_one(lost):
    result = assemble("\n".join(card for at, card in enumerate(CARDS.splitlines()) if at != lost))
    assert result["message"].startswith("1 piece is missing. The rest are placed: 3 across, 3 down.")


def test_eleven_pieces_are_not_a_single_line():
    result = assemble(cases.UNFRAMED_ONE_LOST)
    assert result["message"].startswith("1 piece is missing. The rest are placed: 4 across, 3 down.")


def test_a_rival_is_mentioned_unless_a_size_is_stated():
    # With one colour, a 4 x 4 less an inner piece has just the pieces of a 5 x 3.
    text = "0 0 1 1\n" * 4 + "0 1 1 1\n" * 8 + "1 1 1 1\n" * 3
    rival = "They also fit a board 4 across and 4 down, turned, with 1 piece missing."
    assert assemble(text)["message"].endswith(rival)
    assert assemble(text, size=(5, 3))["message"] == "Solved: 5 across, 3 down."
    for stated in assemble(f"4 4\n{text}"), assemble(text, size=(4, 4)):
        assert stated["message"] == "1 piece is missing. The rest are placed: 4 across, 4 down."
        assert "size" not in stated["assumed"]


def test_a_size_above_the_pieces_is_never_overridden():
    text = make_puzzle((4, 3), seed=1)["pieces"]
    assert [assemble(f"{size}\n{text}")["status"] for size in ("4 3", "3 4", "6 2")] == [
        "solved",
        "solved",
        "impossible",
    ]


def test_straight_sides_may_meet_inside_unless_a_frame_is_stated():
    result = assemble(cases.STRAIGHT_INSIDE)
    assert [[piece["name"] for piece in row] for row in result["rows"]] == [["A", "B"], ["C", "D"]]
    assert "straight sides meeting inside" in result["message"]
    assert assemble(cases.STRAIGHT_INSIDE, frame=True)["status"] != "solved"
