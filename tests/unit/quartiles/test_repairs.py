from random import Random
from string import ascii_lowercase as alphabet

import pytest

from pysolvers.quartiles import find_words
from pysolvers.quartiles.repairs import slips
from tools.bench.quartiles import mistyped, random_board


@pytest.mark.parametrize("typed", ["mint", "men", "mnet", "nent", "nemt"])
def test_a_slip_is_offered_its_cure_and_the_tile_is_left_as_typed(board, typed):
    found = find_words([*board[:19], typed])
    assert {"tile": 19, "to": "ment", "word": "refreshment"} in found["repairs"][:3]
    assert found["tiles"][19] == typed
    assert "mistyped" in found["message"]


@pytest.mark.parametrize("seed", range(25))
def test_every_offer_gives_five_quartiles_and_the_true_tile_is_near_the_top(seed):
    rng = Random(seed)
    board = random_board(rng)
    typed, at = mistyped(board, rng)
    found = find_words(typed)
    assert found["bonus"] or (at, board[at]) in [(it["tile"], it["to"]) for it in found["repairs"][:3]]
    for repair in found["repairs"]:
        mended = typed.copy()
        mended[repair["tile"]] = repair["to"]
        assert repair["word"] in [word["word"] for word in find_words(mended)["words"]]
        assert find_words(mended)["bonus"] == 40


def test_no_change_of_one_letter_that_gives_five_is_missed(board):
    board[3] = "tra"
    changes = {
        (at, tile[:place] + letter + tile[place + 1 :])
        for at, tile in enumerate(board)
        for place in range(len(tile))
        for letter in alphabet
    }
    cures = {(at, to) for at, to in changes if find_words([*board[:at], to, *board[at + 1 :]])["bonus"]}
    assert (3, "tru") in cures
    assert cures <= {(repair["tile"], repair["to"]) for repair in find_words(board)["repairs"]}


def test_repairs_heed_the_persons_lists(board):
    board[7] = "nig"
    assert "nih" not in [it["to"] for it in find_words(board, refused=["nihilistic"])["repairs"]]
    assert {"tile": 7, "to": "zig", "word": "zigilistic"} in find_words(board, added=["zigilistic"])[
        "repairs"
    ]


def test_two_wrong_tiles_get_no_offer(board):
    board[7], board[9] = "nxh", "mxt"
    found = find_words(board)
    assert found["repairs"] == []
    assert "Check the tiles" in found["message"]


@pytest.mark.parametrize(
    ("typed", "meant", "count"), [("ab", "ab", 0), ("ab", "ba", 1), ("abc", "ac", 1), ("ab", "cd", 2)]
)
def test_slips_are_counted_either_way(typed, meant, count):
    assert slips(typed, meant) == slips(meant, typed) == count
