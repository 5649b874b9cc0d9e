import pytest

from pysolvers import InputError
from pysolvers.jigsaw import add_piece, assemble


@pytest.mark.parametrize(
    ("text", "name", "named"),
    [
        ("A 0 0 1 0", "", "P2"),
        ("P2 0 0 1 0\n\n", "", "P3"),
        ("A 0 0 1 0", "b  c", "b c"),
        ("0 0 1 0", "", "2"),
        ("Title\r\nbottom;right;top;left;id\r\n0;1;0;0;A\r\n", "x;y", "x;y"),
    ],
)
def test_the_piece_is_written_as_the_others_are(text, name, named):
    added = assemble(add_piece(text, ("-1", "0", "0", "0"), name)["pieces"])["rows"][0][1]
    assert (added["name"], added["sides"]) == (named, [-1, 0, 0, 0])


def test_an_empty_side_is_straight_but_four_are_refused():
    assert add_piece("", ("", " ", "1", "")) == {"pieces": "P1 0 0 1 0\n"}
    with pytest.raises(InputError, match="no sides"):
        add_piece("", ("", "", "", ""))


def test_the_first_piece():
    assert add_piece("", ("0", "0", "1", "0")) == {"pieces": "P1 0 0 1 0\n"}


@pytest.mark.parametrize(
    ("text", "left", "name", "cause"),
    [
        ("A 0 0 1 0", "-1", "A", "same name"),
        ("A 0 0 1 0", "-", "B", "left side"),
        ("0 0 1 0", "-1", "B", "no names"),
    ],
)
def test_a_bad_piece_is_refused(text, left, name, cause):
    with pytest.raises(InputError, match=cause):
        add_piece(text, (left, "0", "0", "0"), name)
