"""With an empty bag, against playing each move out."""

from functools import cache

import pytest

from pysolvers.board import endgame, find_moves
from pysolvers.board.response import as_cgp, squares_of
from pysolvers.words.games import ENGLISH, game_of
from tools.selfplay import Table, paired_leads, player

ALL = 100_000


@cache
def endgames(seed):
    """The boards and racks of a game's turns after the bag empties."""
    table, found = Table(game_of(), f"test {seed}"), []
    for turn, anchors in enumerate(table.turns((player("score"), player("score")))):
        if not table.bag:
            found.append(
                (squares_of(anchors.board, ENGLISH), table.racks[turn % 2], table.racks[1 - turn % 2])
            )
    return found


def points(rack):
    return sum(ENGLISH.scores([rack]))


def after(squares, move):
    squares = [list(row) for row in squares]
    for tile in move["tiles"]:
        squares[tile["row"]][tile["column"]] = tile["letter"] if tile["blank"] else tile["letter"].upper()
    return squares


def every_move(squares, rack):
    return find_moves(squares, rack, sort="score", limit=ALL)["moves"]


def played_out(squares, rack, theirs, move):
    """A move's equity, from every reply and every move that would go out next."""
    if not move["leave"]:
        return move["score"] + 2 * points(theirs)
    before = [(it["tiles"], it["words"]) for it in every_move(squares, move["leave"])]
    squares = after(squares, move)
    outs = [
        it["score"]
        for it in every_move(squares, move["leave"])
        if not it["leave"] and (it["tiles"], it["words"]) in before
    ]
    later = max(outs, default=-2 * points(move["leave"]))
    ends = [
        later - reply["score"] + 2 * points(reply["leave"])
        if reply["leave"]
        else -reply["score"] - 2 * points(move["leave"])
        for reply in every_move(squares, theirs)
    ]
    return move["score"] + min([*ends, later + 2 * points(theirs)])


@pytest.mark.parametrize("seed", range(8))
def test_equities_are_those_of_playing_it_out(seed, monkeypatch):
    monkeypatch.setattr(endgame, "MOVES_A_COUNT", ALL)
    for squares, rack, theirs in endgames(seed):
        response = find_moves(squares, rack)
        assert sorted("".join(it["letter"] * it["count"] for it in response["unseen"])) == sorted(theirs)
        assert (response["bag"], response["exchange"]) == (0, None)
        equities = [move["equity"] for move in response["moves"]]
        assert equities == sorted(equities, reverse=True)
        assert equities[::3] == [played_out(squares, rack, theirs, move) for move in response["moves"][::3]]
        assert find_moves(squares, rack, limit=1)["moves"] == response["moves"][:1]


def test_no_move_is_better_than_the_first():
    small = [
        it for seed in range(8) for it in endgames(seed) if 1 < len(it[1]) < 5 and "?" not in it[1] + it[2]
    ]
    assert small
    for squares, rack, theirs in small[:2]:
        best = max(played_out(squares, rack, theirs, move) for move in every_move(squares, rack))
        assert find_moves(squares, rack)["moves"][0]["equity"] == best


def test_every_move_is_still_listed():
    squares, rack, _ = endgames(0)[0]
    moves = find_moves(squares, rack, limit=ALL)["moves"]
    assert sorted(str(it["tiles"]) for it in moves) == sorted(
        str(it["tiles"]) for it in every_move(squares, rack)
    )


def test_reasons_and_the_reply_are_given():
    responses = [find_moves(squares, rack) for seed in range(8) for squares, rack, _ in endgames(seed)]
    reasons = {move["reason"] for response in responses for move in response["moves"]}
    assert {"goes out", "can go out next turn", "stops them going out", "allows a weaker reply"} <= reasons
    assert any("Their best reply is" in response["message"] for response in responses)


def test_if_the_tiles_do_not_add_up_the_order_is_by_score():
    squares, rack, _ = endgames(0)[0]
    response = find_moves(as_cgp(squares), "zz" + rack[2:])
    assert response["notes"]
    assert response["moves"] == find_moves(squares, "zz" + rack[2:], sort="score")["moves"]


@pytest.mark.parametrize("seed", range(3))
def test_crossplay_ends_after_a_turn_each_and_tiles_left_count_for_nothing(seed):
    game = game_of("crossplay")
    table, turns = Table(game, f"test {seed}"), []
    for turn, anchors in enumerate(table.turns((player("score"), player("score")))):
        if not table.bag:
            turns.append((squares_of(anchors.board, game.alphabet), table.racks[turn % 2]))
    (squares, rack), (last_squares, last_rack) = turns
    for move in find_moves(squares, rack, "crossplay")["moves"][::4]:
        (reply,) = find_moves(after(squares, move), last_rack, "crossplay", sort="score", limit=1)["moves"]
        assert move["equity"] == move["score"] - reply["score"]
        assert move["reason"] in ("", "allows a weaker reply")
    if len(last_rack) < 7:
        by_score = find_moves(last_squares, last_rack, "crossplay", sort="score")
        assert find_moves(last_squares, last_rack, "crossplay") == by_score


def test_a_player_against_itself_is_even():
    leads = [list(paired_leads(game_of("wwf"), seed, player("best"), player("best"))) for seed in "ab"]
    assert list(map(sum, leads)) == [0, 0]
    assert any(map(any, leads))
