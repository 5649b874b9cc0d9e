import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pysolvers import InputError
from pysolvers.rack import find_words
from pysolvers.words import load

VALUES = {
    "scrabble": {"aeilnorstu": 1, "dg": 2, "bcmp": 3, "fhvwy": 4, "k": 5, "jx": 8, "qz": 10},
    "wwf": {"aeiorst": 1, "dlnu": 2, "ghy": 3, "bcfmpw": 4, "kv": 5, "x": 8, "jqz": 10},
}
ORDERS = {
    "score": lambda play: (-play["score"], play["word"]),
    "length": lambda play: (-len(play["word"]), play["word"]),
    "alphabet": lambda play: play["word"],
}


def slow_play(word, letters, game, through, pattern):
    """Lay the word down a letter at a time."""
    if pattern and not re.fullmatch(pattern, word):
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
        ({"letters": "ab", "limit": -1}, "limit", "0 or more"),
    ],
)
def test_bad_input_names_its_cause(options, field, cause):
    with pytest.raises(InputError, match=cause) as raised:
        find_words(**options)
    assert raised.value.field == field
