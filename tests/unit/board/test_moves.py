"""Every legal move and no other, with its true score, in the right order."""

from collections import Counter

import pytest

from pysolvers.board import find_moves
from pysolvers.board.leaves import model_of
from pysolvers.board.prepare import prepare_steps
from pysolvers.words import load
from pysolvers.words.games import game_of
from pysolvers.words.table import EVERYDAY

ALL = 1_000_000
FIRM = "15/15/15/15/15/15/15/6FIRM5/15/15/15/15/15/15/15"
MIDDLE = (
    "7WEEN4/9DURRA1/11YOB1/7VERGED2/7A2L4/7R1HAE2L/7Y1UMS2U/6FIRM1TEXT/7N1I1I2Z/5JOG1D1v1T1/15/15/15/15/15"
)

GAMES = [
    ("scrabble", "en", None),
    ("wwf", None, None),
    ("crossplay", None, None),
    ("wordfeud", "nl", 15),
    ("wwf", "en", 11),
    ("scrabble", "fr", 12),
    ("scrabble", "es", 11),
    ("scrabble", "de", 11),
    ("scrabble", "en-us", 21),
]


def check_parts(move, referee, board, rack):
    """The move's fields all tell the same story."""
    placed, step = referee.placed_by(move), (0, 1) if move["direction"] == "across" else (1, 0)
    after = board | placed
    main = referee.run(after, next(iter(placed)), step)
    assert (main[0], len(main)) == ((move["row"], move["column"]), move["length"])
    assert move["word"] == move["words"][0] == "".join(after[square][0] for square in main)
    assert sorted(move["words"]) == sorted(map("".join, referee.runs_made(board, placed).values()))
    assert move["score"] == referee.score(board, placed)
    starts = [sum(len(after[square][0]) for square in main[:at]) for at in range(len(main))]
    assert move["blanks"] == [at for at, it in zip(starts, main, strict=True) if placed.get(it, "..")[1] == 0]
    alphabet = referee.game.alphabet
    leave = list(map(alphabet.spell, alphabet.tiles_of(move["leave"]).replace(" ", "")))
    assert Counter(leave + [tile if value else "?" for tile, value in placed.values()]) == Counter(rack)


@pytest.mark.parametrize(("game", "language", "size"), GAMES)
def test_moves_are_the_referees(deal, game, language, size):
    referee, request, tiles, rng = deal(f"{game} {language}", game, language, size)
    board, checked = {}, 0
    for turn, blanks in enumerate([0, 1, 0, 0, 2, 0, 1, 0, 0, 3][: 5 if size == 21 else None]):
        rack = rng.choices(tiles, k=(7, 7, 7, 7, 5, 7, 7, 3, 7, 4)[turn] - blanks) + ["?"] * blanks
        request |= {"board": referee.grid(board), "letters": " ".join(rack)}
        expected = referee.moves(board, rack)
        moves = find_moves(**request, sort="score", limit=ALL)["moves"]
        keys = [frozenset((at, it[0]) for at, it in referee.placed_by(move).items()) for move in moves]
        assert len(keys) == len(expected)
        assert {key: move["score"] for key, move in zip(keys, moves, strict=True)} == {
            key: score for key, (score, _) in expected.items()
        }
        for move in rng.sample(moves, min(len(moves), 30)):
            check_parts(move, referee, board, rack)
        assert find_moves(**request, sort="score", limit=5)["moves"] == moves[:5]
        board |= referee.placed_by(rng.choice(moves[:8])) if moves else {}
        checked += len(moves)
    assert checked > 300


@pytest.mark.parametrize("rack", ["aeinrst", "quzvwii", "eeelnoo", "retain?", "sx?", "ab?de?g"])
@pytest.mark.parametrize("game", ["scrabble", "wwf"])
def test_a_short_list_is_the_start_of_the_whole_list(rack, game):
    every = find_moves(MIDDLE, rack, game, limit=ALL)["moves"]
    worths = model_of(game_of(game)).worths(rack)
    assert [move["equity"] for move in every] == sorted(
        (move["score"] + worths["".join(sorted(move["leave"]))] for move in every), reverse=True
    )
    for limit in 0, 1, 20:
        moves = find_moves(MIDDLE, rack, game, limit=limit)["moves"]
        assert [move | {"reason": ""} for move in moves] == [move | {"reason": ""} for move in every[:limit]]
    by_score = find_moves(MIDDLE, rack, game, sort="score")["moves"]
    assert [move["score"] for move in by_score] == sorted((move["score"] for move in every), reverse=True)[
        :20
    ]


def test_preparing_builds_the_sets_of_every_length(tmp_path):
    (path := tmp_path / "words.txt").write_text("at\nmisunderstands\n")
    progress = [step["progress"] for step in prepare_steps(word_list=str(path))]
    assert progress == sorted(set(progress)) and progress[-1] == 1
    assert {"at", "_by_count"} <= vars(load(str(path)).table(14)).keys()


def test_a_blank_goes_where_it_costs_least():
    moves = find_moves("", "pi?za", sort="score", limit=ALL)["moves"]
    pizzas = {move["column"]: move for move in moves if move["word"] == "pizza" and move["row"] == 7}
    assert (pizzas[3]["score"], pizzas[3]["blanks"]) == (36, [3])
    assert (pizzas[4]["score"], pizzas[4]["blanks"]) == (30, [3])
    premiums = ["." * 11] * 5 + ["......t...."] + ["." * 11] * 5
    moves = find_moves("", "pi?za", premiums=premiums, limit=ALL)["moves"]
    pizzas = {move["column"]: move for move in moves if move["word"] == "pizza" and move["row"] == 5}
    assert [(pizzas[column]["score"], pizzas[column]["blanks"]) for column in (3, 4)] == [
        (35, [2]),
        (35, [3]),
    ]


def test_one_tile_that_makes_two_words_is_one_move():
    moves = find_moves("15/15/15/15/15/15/15/7AT6/7X7/15/15/15/15/15/15", "i", limit=ALL)["moves"]
    assert [(move["words"], move["direction"]) for move in moves if move["tiles"][0]["row"] == 8] == [
        (["xi", "ti"], "across")
    ]


def test_spanish_pairs_need_their_own_tile():
    def words(rack):
        return {move["word"] for move in find_moves("", rack, language="es", limit=ALL)["moves"]}

    assert "perro" in words("p e rr o") - words("p e r r o")
    (move, *_) = (
        it for it in find_moves("", "ch o rr ?", language="es", limit=ALL)["moves"] if it["word"] == "chorro"
    )
    assert (move["length"], len(move["tiles"]), move["blanks"] in ([2], [5])) == (4, 4, True)


def test_everyday_moves_make_only_everyday_words():
    every = find_moves(MIDDLE, "aeinrst", limit=ALL, sort="score")["moves"]
    common = [move for move in every if all(load().level(word) <= EVERYDAY for word in move["words"])]
    response = find_moves(MIDDLE, "aeinrst", limit=ALL, sort="score", everyday=True)
    assert response["moves"] == common != every
    assert response["unknown"] == find_moves(MIDDLE)["unknown"]


def test_a_run_that_is_no_word_is_pointed_out_and_played_around():
    response = find_moves(FIRM.replace("FIRM", "FRIM"), "atone", limit=ALL)
    assert response["unknown"] == [{"word": "frim", "squares": [[7, 6], [7, 7], [7, 8], [7, 9]]}]
    assert response["notes"] == ["FRIM at G8 is not in the word list."]
    assert "foment" not in (words := {move["word"] for move in response["moves"]})
    assert {"often", "moat"} <= words


def test_a_one_letter_word_is_never_a_move(tmp_path):
    (path := tmp_path / "words.txt").write_text("a\nat\n")
    assert find_moves("", "a", word_list=str(path))["moves"] == []
