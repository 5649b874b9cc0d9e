import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pysolvers import solve, steps
from pysolvers.api import KINDS, fields_for, files_needed
from tools.paths import ROOT

GOOD = {
    "board": {"board": "15/15/15/15/15/15/15/6FIRM5/15/15/15/15/15/15/15", "letters": "zea"},
    "board_prepare": {},
    "quartiles": {"tiles": "ca t s"},
    "rack": {"letters": "cmal"},
    "jumble": {"letters": "tacgod", "lengths": [3, 3]},
    "jigsaw": {"pieces": "a 0 0 1 0\nb -1 0 0 0"},
    "screenshot": {"width": 2, "height": 2, "pixels": "AAAAAA=="},
    "board_screenshot": {"picture": str(ROOT / "docs/screenshot.png")},
    "my_words": {},
    "quartiles_paste": {"pasted": "ab cd"},
    "check": {"word": "cat"},
    "define": {"word": "cat"},
    "word_list": {},
    "text": {"file": __file__},
    "jigsaw_photos": {"pictures": [__file__]},
    "read_photo": {"picture": __file__},
    "make_jigsaw": {},
    "card_sides": {"pictures": ["cat"]},
    "export_jigsaw": {"names": [["a", None]]},
    "add_piece": {"pieces": "", "sides": ["0", "0", "0", "0"]},
}

texts = st.text(st.characters(), max_size=20) | st.text("aest ?,.-01\n", max_size=20)
numbers = st.integers(-3, 12) | st.sampled_from([2**31, 2**53, -(2**53), 10**400]) | st.floats()
json_values = st.recursive(
    st.none() | st.booleans() | numbers | texts,
    lambda inner: (
        st.lists(inner, max_size=4)
        | st.dictionaries(st.sampled_from(["scramble", "circles", "word"]) | texts, inner, max_size=3)
    ),
    max_leaves=8,
)


def assert_is_response(response):
    assert json.loads(json.dumps(response, allow_nan=False)) == response
    if "error" in response:
        assert response["error"].endswith(".")
        assert isinstance(response["field"], str)


@given(json_values)
def test_any_json_value_gives_a_response(request_):
    assert_is_response(solve(request_))


@pytest.mark.parametrize("kind", [kind for kind in KINDS if fields_for(kind)])
@settings(max_examples=150)
@given(data=st.data())
def test_any_value_in_any_field_gives_a_response(kind, data):
    names = list(fields_for(kind))
    fields = data.draw(st.dictionaries(st.sampled_from(names), texts | numbers | json_values, max_size=2))
    request = {"puzzle": kind, **GOOD[kind], **fields}
    assert_is_response(solve(request))
    assert all(name.endswith(".bin") for name in files_needed(request))


@pytest.mark.parametrize(
    ("request_", "field", "cause"),
    [
        ([], "puzzle", "quartiles, rack, jumble, jigsaw"),
        ({"puzzle": "check"}, "word", '"word" is missing'),
        ({"puzzle": "rack", "letters": 5}, "letters", "must be text"),
        ({"puzzle": "rack", "letters": "ab", "limit": True}, "limit", "a whole number"),
        ({"puzzle": "rack", "letters": "ab", "game": "go"}, "game", '"scrabble" or "wwf"'),
        ({"puzzle": "rack", "letters": "ab", "start": "a"}, "start", 'no field "start"'),
        ({"puzzle": "jigsaw", "pieces": "0 0 0 0", "size": [1]}, "size", "a list of 2"),
    ],
)
def test_a_misshapen_request_says_what_is_wanted(request_, field, cause):
    response = solve(request_)
    assert response["field"] == field
    assert cause in response["error"]


def test_null_is_left_out_and_a_whole_float_is_a_number():
    assert len(solve({"puzzle": "Rack", "letters": "cmal", "starts": None, "limit": 2.0})["words"]) == 2


@pytest.mark.parametrize("kind", ["quartiles", "rack", "jumble", "jigsaw"])
def test_solve_is_the_last_step(kind):
    request = {"puzzle": kind, **GOOD[kind]}
    assert "error" not in solve(request)
    assert list(steps(request))[-1] == solve(request)
