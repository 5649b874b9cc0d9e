import json
import random
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pysolvers import solve
from pysolvers.core import clock as core_clock
from pysolvers.jumble import Cracked, crack, crack_steps, model, phrases
from tools.bench.jumble import random_puzzle

EXAMPLE = [
    {"scramble": "hcpre", "circles": [0, 1, 3]},
    {"scramble": "nifek", "circles": [0, 2, 4]},
    {"scramble": "cefiof", "circles": [0, 1, 5]},
    {"scramble": "ticarc", "circles": [0, 2]},
]
STALE = {"scramble": "aelst", "circles": [0, 1, 2]}
LONG = {"letters": "everycloudhasasilverlining", "lengths": "5 5 3 1 6 6"}


def first(**request):
    return crack(**request)["phrases"][0]


def test_a_whole_puzzle():
    found = solve({"puzzle": "jumble", "clues": EXAMPLE, "lengths": [5, 2, 4]})
    assert [clue["words"][0] for clue in found["clues"]] == ["perch", "knife", "office", "arctic"]
    assert found["clues"][0] == {"words": ["perch"], "length": 5, "scramble": "hcpre"}
    assert found["phrases"][0] == "piece of cake"
    assert found["printed"] == found["phrases"]
    assert found["letters"] == found["remaining"] == "peckieofeac"
    assert (len(found["phrases"]), found["leftover_words"], found["message"], found["progress"]) == (
        30,
        [],
        "",
        1,
    )


@pytest.mark.parametrize("lengths", ["5 2 4", "5,2,4", "5-2-4", " (5, 2–4) ", "５ 2 4"])
def test_lengths_as_people_type_them(lengths):
    assert first(clues=EXAMPLE, lengths=lengths) == "piece of cake"


@pytest.mark.parametrize(
    "phrase", ["out of the blue", "dont give up", "new york", "knight owl", "a fair shake"]
)
def test_idioms_contractions_names_and_puns(phrase):
    assert phrase in crack(letters=phrase[::-1], lengths=list(map(len, phrase.split())))["phrases"][:2]


@pytest.mark.parametrize(("scramble", "word"), [("tnaig", "giant"), ("rtawe", "water"), ("smuea", "amuse")])
def test_the_commonest_reading_comes_first(scramble, word):
    assert crack([{"scramble": scramble}])["clues"][0]["words"][0] == word


def test_a_plural_is_an_unlikely_clue():

    words = crack([{"scramble": "sdrow"}])["clues"][0]["words"]
    assert words.index("sword") < words.index("words")


def test_the_reading_behind_the_best_phrase_leads():
    found = crack([STALE], lengths=[3], known="eat")
    assert found["phrases"] == ["eat"]
    assert found["clues"][0]["words"][0][:3] == found["letters"]
    assert sorted(found["letters"]) == sorted("eat")


def test_a_fixed_reading_is_the_only_one_used():
    found = crack([{**STALE, "word": "Slate"}], lengths=[3])
    assert found["clues"][0]["words"][0] == "slate"
    assert "least" in found["clues"][0]["words"]
    assert {"".join(sorted(phrase)) for phrase in found["phrases"]} == {"als"}


def test_a_fixed_reading_need_not_be_in_the_list():
    assert first(clues=[{"scramble": "xcta", "circles": [0, 1, 2], "word": "actx"}], lengths="3") == "act"


def test_printed_words_help_and_use_no_letters():
    found = crack(letters="emitkcin", answer="In the 4 of 4!")
    assert (found["phrases"][0], found["printed"][0]) == ("nick time", "in the nick of time")
    assert crack(letters="yalp", answer="Child’s 4")["printed"][0] == "child's play"


def test_a_made_up_word_can_be_pinned():
    found = crack(letters="purrfecttiming", lengths="8 6", known="Purrfect")
    assert (found["phrases"][0], found["remaining"]) == ("purrfect timing", "timing")


def test_pins_that_leave_no_phrase_leave_words():
    found = crack(letters="bachqxcat", lengths="4 5", known="bach")
    assert (found["phrases"], found["remaining"]) == ([], "qxcat")
    assert {"cat", "tax"} <= set(found["leftover_words"])
    assert "no phrase" in found["message"]


def test_without_lengths_there_are_words_longest_first():
    words = crack(letters="stream")["leftover_words"]
    assert "master" in words
    assert words == sorted(words, key=len, reverse=True)


def test_a_persons_list_is_the_only_source_of_words(tmp_path):
    (path := tmp_path / "mine.txt").write_text("act\ncat\nzork\n")
    found = crack([{"scramble": "kroz"}], word_list=str(path))
    assert found["clues"][0]["words"] == ["zork"]
    assert set(crack(letters="taca", lengths="1 3", word_list=str(path))["phrases"]) == {"a cat", "a act"}


@pytest.mark.parametrize(
    ("request_", "message"),
    [
        ({}, "Type a scrambled word."),
        ({"clues": [{"scramble": ""}] * 4, "lengths": "5 4"}, "Type a scrambled word."),
        ({"clues": [STALE, {"scramble": "xq", "circles": [4]}]}, "No word has the letters XQ. Check word 2."),
        ({"clues": [STALE, {"scramble": "", "circles": [0]}]}, "Word 2 has circles but no letters yet."),
        ({"clues": [{"scramble": "aelst"}], "lengths": "3"}, "Circle the places that the paper circles."),
        ({"clues": EXAMPLE}, "Give the lengths of the answer's words."),
        ({"clues": EXAMPLE, "lengths": "5 5"}, "11 letters are circled but the answer has 10."),
        ({"clues": EXAMPLE, "lengths": "5 6", "known": "of"}, "The answer has no 2-letter word left for OF."),
        (
            {"clues": EXAMPLE, "lengths": "5 2 4", "known": "maze"},
            "The known words need letters that are not there: M, Z.",
        ),
    ],
)
def test_a_half_filled_puzzle_says_what_is_missing_and_unpacks_no_pairs(request_, message):
    model.table.cache_clear()
    [found] = crack_steps(**request_)
    assert (found["message"], found["phrases"], found["progress"]) == (message, [], 1)
    assert len(found["clues"]) == len(request_.get("clues", []))
    assert model.table.cache_info().currsize == 0


def test_unused_rows_are_passed_over():
    assert first(clues=[*EXAMPLE, {"scramble": " "}], lengths="5 2 4") == "piece of cake"


@pytest.mark.parametrize(
    ("request_", "field", "cause"),
    [
        (
            {"letters": "abcdefghi", "lengths": [5, 5]},
            "lengths",
            "9 letters are given but the lengths add up to 10",
        ),
        ({"letters": "ab3"}, "letters", "not a letter"),
        ({"letters": "a" * 33}, "letters", "limit of 32"),
        ({"letters": "cat", "clues": EXAMPLE}, "letters", "both"),
        ({"clues": [STALE, {"scramble": "ab!"}]}, "clues", "Word 2"),
        ({"clues": [STALE] * 13}, "clues", "limit of 12"),
        ({"clues": [{"scramble": "a" * 21}]}, "clues", "limit of 20"),
        ({"clues": [{**STALE, "circles": [5]}]}, "clues", "no 6th letter"),
        ({"clues": [{**STALE, "circles": [-1]}]}, "clues", "before the first letter"),
        ({"clues": [{**STALE, "word": "other"}]}, "clues", "OTHER"),
        ({"lengths": [0]}, "lengths", "at least one"),
        ({"lengths": "54"}, "lengths", "limit of 32"),
        ({"lengths": [1] * 11}, "lengths", "limit of 10"),
        ({"lengths": "5 of 4"}, "lengths", '"of"'),
        ({"lengths": "5", "answer": "the 4"}, "answer", "differ"),
        ({"answer": "5 # 4"}, "answer", '"#"'),
        ({"answer": "a" * 201}, "answer", "limit of 200"),
        ({"known": "r2d2"}, "known", "digits"),
        ({"limit": 0}, "limit", "1 to 1,000"),
        ({"seconds": 61}, "seconds", "60"),
    ],
)
def test_bad_input_names_its_field_and_cause(request_, field, cause):
    refusal = solve({"puzzle": "jumble", **request_})
    assert refusal["field"] == field
    assert cause in refusal["error"]


@pytest.mark.parametrize(
    ("change", "field", "cause"),
    [
        ({"lengths": "5 x"}, "lengths", '"x" is not a length'),
        ({"answer": "5 # 4"}, "answer", '"#"'),
        ({"known": "r2"}, "known", "digits"),
        ({"letters": "cat"}, "letters", "both"),
        ({"clues": [*EXAMPLE, {"scramble": "ab3"}]}, "clues", "Word 5"),
        ({"clues": EXAMPLE * 4}, "clues", "limit of 12"),
        ({"clues": [*EXAMPLE, {"scramble": "nife", "circles": [4]}]}, None, "Word 5 has no 5th letter"),
        ({"answer": "a 5 of"}, None, "differ from the lengths, 5 2 4"),
    ],
)
def test_a_lenient_request_keeps_the_solved_words(change, field, cause):
    found = crack(**{"clues": EXAMPLE, "lengths": "5 2 4"} | change, lenient=True)
    assert [clue["words"][0] for clue in found["clues"][:4]] == ["perch", "knife", "office", "arctic"]
    assert (found.get("bad_field"), found["phrases"]) == (field, [])
    assert cause in found["message"]


@pytest.mark.parametrize("lengths", ["", "4 4"])
@pytest.mark.parametrize(("field", "text"), [("answer", "it's in the 4 of 4!"), ("known", "nick, time")])
def test_half_typed_words_are_no_error(field, text, lengths):
    for end in range(len(text)):
        assert "bad_field" not in crack(
            letters="emitkcin", lengths=lengths, lenient=True, **{field: text[:end]}
        )


@pytest.mark.parametrize("known", ["", "eat"])
def test_readings_that_are_left_untried_are_owned_up_to(monkeypatch, known):
    monkeypatch.setattr("pysolvers.jumble.clues.MOST_POOLS", 1)
    clue = {**STALE, "circles": [0, 1, 3]}
    assert "too many words" in crack([clue], lengths=[3], known=known)["message"]


@pytest.fixture
def clock(monkeypatch):
    """A clock that moves a tenth of a millisecond each time it is read."""
    ticks = count()
    monkeypatch.setattr(core_clock, "perf_counter", lambda: next(ticks) / 10_000)
    return ticks


def test_a_long_search_comes_in_honest_slices_until_time_runs_out(clock):
    *early, last = crack_steps(**LONG, seconds=0.5)
    progress = [step["progress"] for step in early]
    assert progress == sorted(progress)
    assert 0 < progress[0] <= progress[-1] < last["progress"] == 1
    assert early[-1]["phrases"]
    assert all(
        sorted(p.replace(" ", "")) == sorted(LONG["letters"]) for step in early for p in step["phrases"]
    )
    assert last["message"].startswith("Time ran out")


def test_time_between_slices_is_not_counted(clock):
    def slices(pause):
        return sum(1 for _ in crack_steps(**LONG, seconds=0.2) if [next(clock) for _ in range(pause)])

    assert slices(pause=5000) == slices(pause=1) > 5


def test_a_beam_that_drops_phrases_says_so(monkeypatch):
    monkeypatch.setattr(phrases, "BEAM_WIDTHS", (1,))
    assert "too many phrases" in crack(**LONG)["message"]


def test_random_puzzles_are_solved():
    rng = random.Random(1)
    assert all(solve(random_puzzle(rng))["phrases"] for _ in range(10))


typed = st.text("aest 135,-'É", max_size=9) | st.text(max_size=4)
scrambles = st.sampled_from(["aelst", "nifek", "", "xq"]) | typed
clues = st.fixed_dictionaries(
    {"scramble": scrambles}, optional={"circles": st.lists(st.integers(-1, 5), max_size=4), "word": scrambles}
)
fields = {
    "clues": st.lists(clues, max_size=3),
    "letters": st.text("aest", max_size=6) | typed,
    "lengths": st.lists(st.integers(0, 4), max_size=3) | typed,
    "answer": typed,
    "known": st.sampled_from(["a", "at", "at at"]) | typed,
}


@settings(derandomize=True, deadline=None, max_examples=400, database=None)
@given(st.fixed_dictionaries({}, optional=fields))
def test_anything_typed_gives_a_response(request_):
    found = solve({"puzzle": "jumble", **request_})
    assert json.loads(json.dumps(found)) == found
    if "error" in found:
        assert found["field"] in fields
    else:
        assert found.keys() == Cracked.__required_keys__
        assert found["phrases"] or found["message"]
    lenient = crack(**request_, lenient=True)
    if "error" in found:
        assert (lenient["phrases"], bool(lenient["message"])) == ([], True)
    else:
        assert lenient == found
