import re
from collections import Counter
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pysolvers import InputError
from pysolvers.rack import find_words
from pysolvers.words import load
from pysolvers.words.games import GameName

VALUES = {
    "scrabble": {"aeilnorstu": 1, "dg": 2, "bcmp": 3, "fhvwy": 4, "k": 5, "jx": 8, "qz": 10},
    "wwf": {"aeiorst": 1, "dlnu": 2, "ghy": 3, "bcfmpw": 4, "kv": 5, "x": 8, "jqz": 10},
}
ORDERS = {
    "score": lambda play: (-play["score"], play["word"]),
    "points": lambda play: (-play["score"] - play["bonus"], play["word"]),
    "common": lambda play: (load().level(play["word"]), play["word"]),
    "length": lambda play: (-len(play["word"]), play["word"]),
    "alphabet": lambda play: play["word"],
}


def slow_play(word, letters, game, through, pattern):
    """Lay the word down a letter at a time."""
    if len(word) > 15 or (pattern and not re.fullmatch(pattern, word)):
        return None
    board = {at for at, square in enumerate(pattern) if square != "."}
    if through not in pattern:
        runs = [set(range(at, at + len(through))) for at in range(len(word)) if word.startswith(through, at)]
        if not (free := [run for run in runs if not run & board]):
            return None
        board |= free[0]
    rack, blanks, score = list(letters), [], 0
    for at, letter in enumerate(word):
        if at not in board and letter not in rack:
            if "?" not in rack:
                return None
            rack.remove("?")
            blanks.append(at)
            continue
        if at not in board:
            rack.remove(letter)
        score += next(points for group, points in VALUES[game].items() if letter in group)
    played = len(letters) - len(rack)
    bonus = {"scrabble": 50, "wwf": 35}[game] if played == 7 else 0
    return {"word": word, "score": score, "blanks": blanks, "bonus": bonus} if played else None


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    lexicon = load()
    words = [
        word for at, word in enumerate(sorted(lexicon.all_tile_words())) if at % 90 == 0 or len(word) < 4
    ]
    path = tmp_path_factory.mktemp("lists") / "sample.txt"
    path.write_text("\n".join(words))
    return str(path), words


def runs(most):
    return st.one_of(st.just(""), st.just(""), st.text("aeist", max_size=most))


@settings(max_examples=300)
@given(
    letters=st.text("aaeeiioussttnrlcdghqzy", min_size=1, max_size=12),
    blanks=st.integers(0, 3),
    game=st.sampled_from(list(VALUES)),
    sort=st.sampled_from(list(ORDERS)),
    filters=st.fixed_dictionaries({}, optional={"starts": runs(1), "ends": runs(2), "contains": runs(2)}),
    length=st.one_of(st.none(), st.none(), st.integers(1, 8)),
    through=runs(2),
    pattern=st.one_of(st.just(""), st.just(""), st.text(".....ae", max_size=6)),
    limit=st.none() | st.integers(0, 40),
    offset=st.sampled_from([0, 0, 3, 25]),
)
def test_agrees_with_a_slow_solver(
    sample, letters, blanks, game, sort, filters, length, through, pattern, limit, offset
):
    path, words = sample
    letters += "?" * blanks
    wanted = [
        word
        for word in words
        if word.startswith(filters.get("starts", ""))
        and word.endswith(filters.get("ends", ""))
        and filters.get("contains", "") in word
        and length in (None, len(word))
    ]
    plays = sorted(
        filter(None, (slow_play(w, letters, game, through, pattern) for w in wanted)), key=ORDERS[sort]
    )
    options = {"length": length, "through": through, "pattern": pattern, "limit": limit, "offset": offset}
    found = find_words(letters, game, sort=sort, word_list=path, **filters, **options)
    assert found["total"] == len(plays)
    assert found["words"] == plays[offset:][:limit]


@pytest.mark.parametrize("rack", ["aestnlr", "quizzed", "eeeeeee", "bananarama"])
def test_the_built_in_index_agrees_with_counting(rack):
    lexicon, held = load(), Counter(rack)
    words = [w for w in sorted(lexicon.all_tile_words()) if set(w) <= set(rack) and Counter(w) <= held]
    assert sorted(play["word"] for play in find_words(rack)["words"]) == words


@settings(max_examples=150)
@given(
    pattern=st.text("......aes", min_size=2, max_size=8),
    has=runs(2),
    without=st.text("oulrn", max_size=3),
    sort=st.sampled_from([None, "score"]),
    limit=st.none() | st.integers(0, 20),
)
def test_a_search_with_no_rack_agrees_with_a_regular_expression(sample, pattern, has, without, sort, limit):
    path, words = sample
    wanted = [
        {"word": word, "score": slow_play(word, word, "scrabble", "", "")["score"], "blanks": [], "bonus": 0}
        for word in words
        if re.fullmatch(pattern, word) and Counter(has) <= Counter(word) and not set(without) & set(word)
    ]
    found = find_words(pattern=pattern, has=has, without=without, sort=sort, limit=limit, word_list=path)
    assert found["words"] == sorted(wanted, key=ORDERS[sort or "common"])[:limit]


def test_crosswords_and_wordle():
    assert list(scores(pattern="c..ss..rd")) == ["crossword"]
    assert "counterrevolutionary" in scores(pattern="c" + "." * 18 + "y")
    assert {"birds", "dread"} <= scores(length=5, contains="r, d").keys()
    # The second E of SPEED is grey when the word has just one.
    assert scores(length=5, has="ed", without="spe").keys() & {"abide", "elder"} == {"abide"}


def test_no_word_is_longer_than_the_board():
    assert max(map(len, scores("internationalis", through="ation"))) <= 15
    assert "internationalists" in scores(starts="internationalis")


def test_spanish_tiles_of_two_letters(tmp_path):
    (path := tmp_path / "es.txt").write_text("carro\ncaro\nchal\ncuna\nllano\naño", encoding="utf-8")
    spanish = {"language": "es", "word_list": str(path)}
    assert scores("carro", **spanish) == {"carro": 13}
    assert scores("c a r r o", **spanish) == {"caro": 6}
    assert scores("c,h,a,l", **spanish) == {}
    assert list(scores(pattern="....", sort="alphabet", **spanish)) == ["caro", "carro", "cuna", "llano"]
    found = find_words("ll a n ?", pattern="....", **spanish)
    assert [tile["value"] for tile in found["rack"]] == [8, 1, 1, 0]
    [llano] = found["words"]
    assert (llano["word"], llano["score"], llano["blanks"]) == ("llano", 10, [4])


def test_details_say_where_each_letter_comes_from_and_how_rare_the_word_is():
    found = find_words("aest?", through="nl", details=True, limit=0)
    assert sum(group["count"] for group in found["lengths"]) == found["total"]
    [play] = find_words("cma?", pattern="...i.", starts="claim", details=True)["words"]
    assert [(part["text"], part["source"]) for part in play["parts"]] == [
        ("c", "rack"),
        ("l", "blank"),
        ("a", "rack"),
        ("i", "board"),
        ("m", "rack"),
    ]
    rarity = {play["word"]: play["rarity"] for play in find_words("aestnlr", details=True)["words"]}
    assert (rarity["antlers"], rarity["tarn"], rarity["slart"]) == ("everyday", "uncommon", "rare")


def test_each_game_has_its_usual_list():
    assert [find_words("ab", game)["language"] for game in get_args(GameName)] == [
        "en",
        "en-us",
        "en-us",
        "en",
    ]


def scores(*args, **options):
    return {play["word"]: play["score"] for play in find_words(*args, **options)["words"]}


@pytest.mark.parametrize("typed", ["C M A L", "c,m,a,l", " cmal\n", "ＣＭＡＬ", "c-m-a-l", "сmа\u200bl"])
def test_a_rack_as_people_type_it(typed):
    found = list(scores(typed).items())
    assert found[:2] == [("calm", 8), ("clam", 8)]
    assert found == list(scores("cmal").items())


@pytest.mark.parametrize("blank", "?_*.")
def test_a_blank_scores_nothing_and_counts_toward_a_bingo(blank):
    assert {"word": "antlers", "score": 6, "blanks": [5], "bonus": 50} in find_words(f"aestnl{blank}")[
        "words"
    ]


@pytest.mark.parametrize("pattern", ["...i.", "…i.", "???I?", "_ _ _ i _", "—-i-"])
def test_letters_on_the_board_score(pattern):
    assert scores("cmal", pattern=pattern)["claim"] == 9


def test_everyday_words_only():
    assert scores("aestnlr").keys() >= {"antlers", "saltern"}
    assert scores("aestnlr", everyday=True).keys() & {"antlers", "saltern"} == {"antlers"}


@pytest.mark.parametrize(
    ("options", "field", "cause"),
    [
        ({"letters": ""}, "letters", "empty"),
        ({"letters": "ab3"}, "letters", '"3" is not a letter'),
        ({"letters": "a" * 16}, "letters", "16 tiles"),
        ({"letters": "ab????"}, "letters", "4 blanks"),
        ({"letters": "a" * 10**6}, "letters", "limit"),
        ({"letters": "ab", "ends": "?"}, "ends", "not a letter"),
        ({"letters": "ab", "pattern": "." * 16}, "pattern", "16 squares"),
        ({"letters": "ab", "through": "r,d"}, "through", "type rd. If not, give a pattern"),
        ({"letters": "ab", "pattern": "c t"}, "pattern", "could be an open square"),
        ({"letters": "ab", "pattern": " at"}, "pattern", "could be an open square"),
        ({"letters": "ab", "pattern": ".a e"}, "pattern", "could be an open square"),
        ({"letters": "añ"}, "letters", "English has no Ñ tile. Spanish has."),
        ({"letters": "aÄ", "language": "es"}, "letters", "Spanish has no Ä tile. German has."),
        (
            {"letters": "ak", "language": "es"},
            "letters",
            "no K tile. English, French, German and Dutch have.",
        ),
        ({"letters": "aø"}, "letters", "No language here"),
        ({"letters": "ab", "language": "fr", "game": "wwf"}, "language", "Wordfeud is in English and Dutch"),
        ({"letters": "ab", "language": "de"}, "word_list", "no built-in list"),
        ({"letters": "ab", "language": "de", "everyday": True}, "everyday", "not known"),
        ({"letters": "ab", "limit": -1}, "limit", "0 or more"),
    ],
)
def test_bad_input_names_its_cause(options, field, cause):
    with pytest.raises(InputError, match=cause) as raised:
        find_words(**options)
    assert raised.value.field == field
