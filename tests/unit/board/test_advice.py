"""The order of moves, the reasons for it, exchanges, and the tiles not yet seen."""

from itertools import combinations

import pytest

from pysolvers.board import find_moves
from pysolvers.board.leaves import model_of, rule_of_thumb
from pysolvers.board.reasons import leave_reason
from pysolvers.words.games import ENGLISH, RULES, game_of

FIRM = "15/15/15/15/15/15/15/6FIRM5/15/15/15/15/15/15/15"


@pytest.mark.parametrize("game", [*map(game_of, RULES), game_of(language="es")], ids=[*RULES, "es"])
def test_a_leave_is_worth_its_tiles_and_pairs(game):
    model = model_of(game)
    worths = model.worths("eq?eusv")
    assert len(worths) == 96
    for leave, worth in worths.items():
        pairs = (model.pairs[one][other] for one, other in combinations(leave, 2))
        assert worth == sum(map(model.singles.get, leave)) + sum(pairs)


@pytest.mark.parametrize("name", RULES)
def test_fitted_values_know_what_players_know(name):
    worth = model_of(game_of(name)).worths("?squiiv")
    assert worth["?"] > worth["s"] > 0 > worth["q"]
    assert worth["qu"] > worth["q"] + worth["u"] + 5
    assert worth["ii"] < 2 * worth["i"] - 3


def test_the_blank_is_not_spent_for_a_few_points():
    best, highest = (find_moves(FIRM, "quavc?k", sort=sort) for sort in ("best", "score"))
    move, rival = best["moves"][0], highest["moves"][0]
    assert rival["blanks"] and rival["score"] > move["score"]
    assert (move["blanks"], move["reason"]) == ([], "keeps the blank")
    assert best["message"].endswith(f"scores {rival['score']}, but this keeps the blank.")
    assert {move["reason"] for move in highest["moves"]} == {""}


@pytest.mark.parametrize("rack", ["aeinrst", "quavc?k", "ssiiuuv", "zeal"])
def test_just_the_moves_above_a_higher_score_have_a_reason(rack):
    moves = find_moves(FIRM, rack, limit=10_000)["moves"]
    for at, move in enumerate(moves[:100]):
        assert bool(move["reason"]) == any(later["score"] > move["score"] for later in moves[at:])


@pytest.mark.parametrize(
    ("leave", "rival", "reason"),
    [
        ("?e", "e", "keeps the blank"),
        ("??", "?", "keeps the blanks"),
        ("es", "e", "keeps the S"),
        ("e", "eq", "gets rid of the Q"),
        ("it", "iit", "gets rid of a spare I"),
        ("at", "aeo", "balances vowels and consonants"),
        ("at", "ab", "keeps better tiles"),
    ],
)
def test_reasons(leave, rival, reason):
    assert leave_reason(leave, rival, rule_of_thumb(ENGLISH), ENGLISH) == reason


def test_an_exchange_is_suggested_only_when_it_is_better():
    response = find_moves(FIRM, "uuuiiis")
    assert "s" in response["exchange"]["leave"]
    assert sorted(response["exchange"]["tiles"] + response["exchange"]["leave"]) == sorted("uuuiiis")
    assert response["exchange"]["equity"] > response["moves"][0]["equity"]
    assert response["message"].startswith("Exchange ")
    assert find_moves(FIRM, "aeinrst")["exchange"] is None
    assert find_moves(FIRM, "uuuiiis", sort="score")["exchange"] is None
    assert find_moves(FIRM, "uuuiii")["exchange"] is None


@pytest.mark.parametrize("sort", ["best", "score"])
def test_with_no_move_the_advice_is_to_exchange_or_pass(sort):
    assert find_moves("", "vvwwqjk", sort=sort)["message"].startswith("No word can be played. Exchange")
    assert find_moves("", "vv", sort=sort)["message"] == "No word can be played. Pass."


def test_unseen_tiles_count_a_blank_as_a_blank():
    response = find_moves(FIRM.replace("FIRM", "fIRM"), "zeal?")
    unseen = {tile["letter"]: tile["count"] for tile in response["unseen"]}
    assert (unseen["f"], unseen["m"], unseen["e"], "z" in unseen, "?" in unseen) == (2, 1, 11, False, False)
    assert (sum(unseen.values()), response["bag"], response["notes"]) == (91, 84, [])


def test_too_many_of_a_tile_is_pointed_out():
    response = find_moves(FIRM, "mmzzza")
    assert response["notes"] == [
        "The board and the rack have 1 more M and 2 more Zs than Scrabble has. If one is a blank, mark it."
    ]
    assert response["moves"]


def test_another_size_of_board_has_another_set_of_tiles():
    response = find_moves("", "zzz", "wwf", premiums=["." * 11] * 11)
    assert (response["bag"], response["unseen"], response["notes"]) == (None, [], [])


def test_tiles_off_the_centre_are_pointed_out():
    assert "centre square is empty" in find_moves(FIRM.replace("6FIRM5", "FIRM11"))["notes"][0]


def test_an_empty_rack_gives_the_board_as_read():
    response = find_moves(FIRM)
    assert (response["moves"], response["rack"], response["board"]) == ([], [], FIRM)
    assert response["squares"][7][5:8] == ["", "F", "I"]
    assert response["premiums"][0] == "T..d...T...d..T"
    assert response["values"]["q"] == 10
