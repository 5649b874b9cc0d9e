import json
from collections import Counter
from itertools import combinations, permutations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pysolvers import solve
from pysolvers.quartiles import find_words
from pysolvers.quartiles.search import spellings
from pysolvers.quartiles.sets import best_set
from pysolvers.words import load
from pysolvers.words.lexicon import lexicon_of
from tools.bench.quartiles import random_board

quick = settings(derandomize=True, deadline=None, max_examples=100)
small_tiles = st.lists(st.text("abc", max_size=2), max_size=7)


def every_order(tiles):
    filled = [tile for tile in tiles if tile]
    return (order for count in range(1, 5) for order in permutations(filled, count))


def listed(found):
    return {word["word"]: word for word in found["words"]}


@quick
@given(small_tiles, st.sets(st.text("abc", min_size=1, max_size=6), max_size=60))
def test_the_search_finds_what_trying_every_order_finds(tiles, words):
    lexicon = lexicon_of("test", list(words), lambda table: bytes(range(table.count)))
    orders = [order for order in every_order(tiles) if "".join(order) in words]
    assert spellings(tiles, lexicon.starting) == {order: lexicon.level("".join(order)) for order in orders}


@quick
@given(st.randoms(use_true_random=True))
def test_the_best_set_is_the_best_of_all_sets(rng):
    tiles = rng.choices(["a", "b", "ab", "ba", *"cdefghijk"], k=rng.randint(4, 20))
    levels = {tuple(rng.sample(tiles, 4)): rng.choice([10, 35, 99]) for _ in range(9)}

    def fits(chosen):
        different = len(set(map("".join, chosen))) == len(chosen)
        return different and Counter(tile for spelling in chosen for tile in spelling) <= Counter(tiles)

    def merit(chosen):
        return len(chosen), -sum(map(levels.get, chosen))

    best = best_set(tiles, levels)
    assert fits(best)
    assert merit(best) == max(merit(s) for n in range(6) for s in combinations(levels, n) if fits(s))


@pytest.mark.parametrize("seed", range(5))
def test_whole_boards_match_trying_every_order(seed):
    tiles, words = random_board(Random(seed)), set(load().words)
    expected = {
        word: 2 ** (len(order) - 1) for order in every_order(tiles) if (word := "".join(order)) in words
    }
    found = find_words(tiles)
    scores = [word["score"] for word in found["words"]]
    assert {word["word"]: word["score"] for word in found["words"]} == expected
    assert scores == sorted(expected.values(), reverse=True)
    assert all("".join(tiles[at] for at in word["tiles"]) == word["word"] for word in found["words"])
    assert sorted(at for word in found["words"][:5] for at in word["tiles"]) == list(range(20))
    assert (found["total"], found["bonus"], found["leftover"]) == (sum(scores) + 40, 40, [])


@pytest.mark.parametrize("seed", range(20))
def test_the_way_to_expert_is_likely_and_as_short_as_any(seed):
    found = find_words(random_board(Random(seed)))
    likely = {word["word"]: word["score"] for word in found["words"] if word["likelihood"] == "likely"}
    best, way = sorted(likely.values(), reverse=True), found["expert"]["words"]
    shortest = next((count for count in range(len(best) + 1) if 40 + sum(best[:count]) >= 100), 0)
    assert len(way) == len(set(way)) == shortest
    if way:
        assert found["expert"]["score"] == 40 + sum(likely[word] for word in way) >= 100


@pytest.mark.parametrize("seed", range(20))
def test_the_way_to_expert_goes_on_from_the_words_found(seed):
    rng = Random(seed)
    whole = find_words(tiles := random_board(rng))
    scores = {word["word"]: word["score"] for word in whole["words"]}
    five = set(whole["quartiles"])
    found = {*rng.sample(sorted(five), rng.randint(0, 5)), *(word for word in scores if rng.random() < 0.4)}

    def points(words):
        return sum(map(scores.get, words)) + 40 * (five <= words)

    likely = [word["word"] for word in whole["words"] if word["likelihood"] == "likely"]
    others = sorted(set(likely) - five - found, key=scores.get, reverse=True)
    ways = [
        len(quartiles) + count
        for size in range(6)
        for quartiles in combinations(five - found, size)
        for count in range(len(others) + 1)
        if points({*found, *quartiles, *others[:count]}) >= 100
    ]
    answer = find_words(tiles, found=[word.upper() for word in found])
    way = answer["expert"]["words"]
    assert answer["score"] == points(found)
    assert len(set(way) - found) == len(way) == min(ways, default=0)
    assert answer["expert"]["score"] == (points(found | set(way)) if ways else 0)


def test_with_98_points_one_word_will_do(board):
    words = find_words(board)["words"]
    by_score = {score: [word["word"] for word in words if word["score"] == score] for score in (2, 4, 8)}
    answer = find_words(board, found=by_score[8][:5] + by_score[4][:2] + by_score[2][:5])
    assert (answer["score"], len(answer["expert"]["words"])) == (98, 1)


@pytest.mark.parametrize("refused", [["nihilistic"], ["crosswords", "truthfully"]])
def test_a_refused_quartile_is_not_blamed_on_the_typing(board, refused):
    answer = find_words(board, refused=[*refused, "mat"])
    assert "marked as refused would finish the board" in answer["message"]
    assert (answer["refused_quartiles"], answer["repairs"]) == (refused, [])


def test_a_typo_is_still_a_typo_beside_a_refused_word(board):
    answer = find_words(" ".join(board).replace("nih", "nib"), refused=["mat"])
    assert "mistyped" in answer["message"]


def test_the_response_is_json_and_the_message_spoils_nothing(board):
    response = solve({"puzzle": "quartiles", "tiles": board})
    assert json.loads(json.dumps(response)) == response
    assert response["message"] == "Found all five quartiles."
    assert response["repairs"] == response["guesses"] == []
    assert listed(response)["razzmatazz"] == {
        "word": "razzmatazz",
        "tiles": [6, 17, 9, 0],
        "score": 8,
        "likelihood": "likely",
    }


def test_likelihood_follows_how_common_a_word_is():
    words = listed(find_words("c at ko ra men"))
    chances = [words[word]["likelihood"] for word in ("cat", "at", "ramen", "kora")]
    assert chances == ["likely", "possible", "possible", "unlikely"]


def test_a_sixth_four_tile_word_is_only_possible():
    tiles = "un der sta nd un hap pi ly gr ass hop per wat erm el on fr ie nd ship"
    found = find_words(tiles)
    assert len(found["quartiles"]) == 5
    assert listed(found)["friendly"]["likelihood"] == "possible"
    assert listed(find_words(tiles.removesuffix("ship")))["friendly"]["likelihood"] == "likely"


def test_starts_count_the_words_that_are_not_unlikely():
    assert find_words("ko ra men men")["starts"][:5] == [0, 1, 1, 1, 0]


def test_a_partly_filled_board_gives_the_best_set_there_is(board):
    board[7] = board[0] = ""
    found = find_words(board)
    assert found["quartiles"] == ["crosswords", "refreshment", "truthfully"]
    assert [board[at] for at in found["leftover"]] == ["ra", "mat", "tic", "il", "zz", "is"]
    assert found["message"] == "Found three quartiles so far, with 18 of the 20 tiles filled in."
    assert (found["bonus"], found["repairs"]) == (0, [])


def test_quartiles_with_equal_tiles_each_get_their_own():
    found = find_words("un der sta nd un hap pi ly")
    assert found["quartiles"] == ["understand", "unhappily"]
    assert [word["tiles"] for word in found["words"][:2]] == [[0, 1, 2, 3], [4, 5, 6, 7]]


def test_a_refused_word_is_neither_listed_chosen_nor_guessed(board):
    found = find_words(board, refused=["Razzmatazz", "cross"])
    assert not {"razzmatazz", "cross"} & {*listed(found), *found["quartiles"]}
    assert found["leftover"] == [0, 6, 9, 17]
    assert "razzmatazz" not in [guess["word"] for guess in found["guesses"]]


def test_a_word_that_the_list_lacks_is_guessed_and_can_be_added(board):
    board[7], board[15], board[18], board[14] = "ging", "mo", "blog", "on"
    found = find_words(board)
    assert {"word": "moonblogging", "tiles": [15, 14, 18, 7]} in found["guesses"]
    assert "list lacks" in found["message"]
    found = find_words(board, added=["moonblogging"])
    assert "moonblogging" in found["quartiles"]
    assert (listed(found)["moonblogging"]["likelihood"], found["bonus"]) == ("likely", 40)


def test_a_persons_own_list_is_used(board, tmp_path):
    (tmp_path / "mine.txt").write_text("cross\nzzth\n")
    assert set(listed(find_words(board, word_list=str(tmp_path / "mine.txt")))) == {"cross", "zzth"}


@pytest.mark.parametrize("tiles", ["abcdefghiklmnoprstuw", "aaeeeiioossttrrnnlld", "a" * 20, ["re"] * 20])
def test_boards_with_too_many_sets_to_try_still_give_a_sound_one(tiles):
    found = find_words(list(tiles))
    used = [at for word in found["words"][: len(found["quartiles"])] for at in word["tiles"]]
    assert sorted(used + found["leftover"]) == list(range(20))


@pytest.mark.parametrize(
    ("tiles", "said"), [("", "empty"), ("zzq qqx", "no words"), ("at " * 20, "has five")]
)
def test_the_message_says_why_there_is_little_to_show(tiles, said):
    assert said in find_words(tiles)["message"]
