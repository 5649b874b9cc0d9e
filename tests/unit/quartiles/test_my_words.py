from itertools import product
from string import ascii_lowercase as alphabet

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pysolvers import InputError, solve
from pysolvers.quartiles.my_words import read_my_words

FORMAT_1 = "# Quartiles words, format 1\n\n[refused]\nqua\nret\n\n[added]\nboba\n"
"""A file that every later release must open."""

quick = settings(derandomize=True, deadline=None, max_examples=100)
words = st.lists(st.text(alphabet, min_size=1, max_size=16) | st.sampled_from(["added", "refused"]))


def lists(read):
    return read["refused"], read["added"]


@pytest.mark.parametrize(
    "text",
    [
        FORMAT_1,
        "\ufeff" + FORMAT_1.replace("\n", "\r\n"),
        FORMAT_1.replace("\n", "\r").upper(),
        "My own list\n" + FORMAT_1.replace("\n", ",,\n"),
        'Added: "boba"\nRefused: ret, qua; qua  # twice',
    ],
)
def test_a_file_is_read_however_it_was_saved(text):
    assert read_my_words(text) == {"refused": ["qua", "ret"], "added": ["boba"], "text": FORMAT_1}


def test_typed_items_are_split_and_cleaned():
    assert lists(read_my_words(refused=[" Ret, qua", "RET", ""], added=["crème"])) == (
        ["qua", "ret"],
        ["creme"],
    )


def test_a_word_in_both_lists_is_refused():
    assert lists(read_my_words(refused=["ret"], added=["ret"])) == (["ret"], [])
    assert lists(read_my_words("[added]\nret\n[refused]\nret")) == (["ret"], [])


def test_a_file_never_overrules_the_lists_it_is_merged_into():
    assert lists(read_my_words(FORMAT_1, refused=["boba"], added=["qua"])) == (["boba", "ret"], ["qua"])


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"text": "[added]\nboba\nb4"}, 'Line 3: "b4" is not a word'),
        ({"text": "[liked]\nboba"}, 'there is no list "liked"'),
        ({"text": "boba\n[added]"}, 'Line 1: "boba" is in no list'),
        ({"text": "a shopping list"}, "no [refused] or [added] line"),
        ({"text": FORMAT_1.replace("1", "2")}, "newer release"),
        ({"text": "a" * 500_001}, "limit"),
        ({"added": ["don't"]}, "is not a word"),
        ({"refused": ["a" * 17]}, "at most 16 letters"),
        ({"added": list(map("".join, product(alphabet, repeat=3)))}, "limit of 5,000"),
    ],
)
def test_bad_entries_are_refused_in_their_field(fields, said):
    with pytest.raises(InputError) as raised:
        read_my_words(**fields)
    assert said in str(raised.value)
    assert [raised.value.field] == list(fields)


@quick
@given(words, words)
def test_what_is_saved_loads_back(refused, added):
    saved = read_my_words(refused=refused, added=added)
    assert read_my_words(saved["text"]) == saved


@quick
@given(st.text(), st.sampled_from(["", "[added]\n"]))
def test_any_text_gives_lists_or_an_error(text, heading):
    response = solve({"puzzle": "my_words", "text": heading + text})
    assert response.get("field") == "text" or read_my_words(response["text"]) == response
