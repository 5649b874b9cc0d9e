"""Text as people and spreadsheets save it."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pysolvers.core.clock import finish
from pysolvers.core.errors import InputError
from pysolvers.jigsaw import assemble, make_puzzle
from pysolvers.jigsaw.text.reader import read_box

CLEAN = "A 0 0 3 -1\nB -3 0 0 2\nC 0 1 4 0\nD -4 -2 0 0\n"
SIDES = [0, 0, 3, -1, -3, 0, 0, 2, 0, 1, 4, 0, -4, -2, 0, 0]
CSV = CLEAN.replace(" ", ",")


def read(text):
    return finish(read_box(text))


def each_line(pattern):
    return "\n".join(pattern.format(*line.split()) for line in CLEAN.splitlines())


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        *(CLEAN.replace(" ", separator) for separator in [",", ", ", ";", "\t", " | ", "   ", "\xa0"]),
        *(CLEAN.replace("\n", end) for end in ["\r\n", "\r", "\n\n", " \n \n"]),
        *(CLEAN.replace("-", minus) for minus in "−–—"),
        *(CLEAN.replace(" 3", three) for three in [" +3", " 3.0", " 3.00", " 03"]),
        CLEAN.replace(" ", ";").replace(";3", ";3,0"),
        CSV.replace("\n", ",,\n,,,,,,\n"),
        CSV.replace("B,-3,0,0,2", "B -3 0 0 2"),
        CLEAN.replace("B -3 0 0 2", "B,-3,0,0,2"),
        "\ufeff" + CLEAN,
        "My puzzle\n2 2\n" + CLEAN,
        "A title of five words\n" + CLEAN,
        "Box 7, from the attic,,,\n" + CSV,
        "sep=,\n" + CSV,
        f"```csv\n{CSV}```",
        CSV + "Total,-7,-1,7,1",
        "name left top right bottom\n" + CLEAN,
        "left top right bottom\n" + CLEAN,
        "Piece name Left Top Right Bottom\n" + CLEAN,
        "Title\n\nName,Side 1,Side 2,Side 3,Side 4\n" + CSV,
        "id,side1,side2,side3,side4\n" + CSV,
        "TOP;Right;bottom;LEFT;Name\n" + each_line("{2};{3};{4};{1};{0}"),
        "piece N E S W\n" + each_line("{0} {2} {3} {4} {1}"),
        ",name,left,top,right,bottom,notes\n" + each_line('9,{0},{1},{2},{3},{4},"bent, a bit"'),
        ",left,top,right,bottom\n" + CSV,
        each_line('"{}","{}","{}","{}","{}"'),
        each_line(",{},{},{},{},{}"),
        each_line("{} {}, {}, {}, {}"),
        each_line("{} ({}, {}, {}, {})"),
    ],
)
def test_reads_like_the_clean_text(text):
    box = read(text)
    assert (box.names, list(box.sides), box.words) == (list("ABCD"), SIDES, {})


def test_names():
    assert read(each_line("{1} {2} {3} {4}")).names == ["1", "2", "3", "4"]
    assert read("10 0 0 1 0\n007 -1 0 0 0").names == ["10", "007"]
    assert read('Blue sky,0,0,1,0\n"Sea, west",-1,0,0,0').names == ["Blue sky", "Sea, west"]
    assert read('"Blue sky" 0 0 1 0\nSea -1 0 0 0').names == ["Blue sky", "Sea"]


@pytest.mark.parametrize("line", ["4 3", "4x3", "4 × 3", "4,3,,,"])
def test_a_size_above_the_pieces_is_kept(line):
    assert read(f"{line}\n{CLEAN}").size == (4, 3)


@pytest.mark.parametrize(("one", "other"), [("Cat", "-cat"), ("cat/head", "Cat/Tail")])
def test_word_sides(one, other):
    result = assemble(f"Pets on a green mat\nA 0 0 {one} 0\nB {other} 0 0 0")
    one, other = one.lower(), other.lower()
    assert [piece["sides"] for piece in result["rows"][0]] == [["0", "0", one, "0"], [other, "0", "0", "0"]]
    assert result["shapes"] == {"0": 0, one: 1, other: -1}


def test_words_without_halves_are_colours():
    result = assemble("A red red blue red\nB blue green green green")
    assert (result["status"], result["rules"]["match"]) == ("solved", "colors")


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        (CLEAN + "\nK7 1 2 3", 6, 'Line 6, piece "K7": it has three sides. A piece needs four: left, top,'),
        ("K7 1 2 3\n" + CLEAN, 1, 'Line 1, piece "K7": it has three sides.'),
        ("K7 1 2 3", 1, 'Line 1, piece "K7": it has three sides.'),
        (CLEAN + "Blue sky 1 2 3 4", 5, "Put a name with spaces in quotes."),
        (CLEAN + "The end", 5, "it has one side."),
        (CLEAN.replace(" 3", " 3O"), 1, 'its right side, "3O", is not a plain whole number.'),
        (CLEAN.replace(" 4", " 4.5"), 3, "is not a plain whole number"),
        (CLEAN.replace(" 4", " 4.000"), 3, "is not a plain whole number"),
        (CLEAN.replace(" 4", " " + "9" * 16), 3, "at most 15 digits"),
        (CSV.replace(",4", ","), 3, "its right side is empty."),
        (CLEAN.replace("-3", "(3)"), 2, "is not a plain whole number"),
        ("name,left,top,right,bottom\n1,0,0,1,\n2,-1,0,0,", 2, "it has three sides."),
        (CLEAN.replace("D", "A"), 4, 'piece "A": line 1 has the same name.'),
        (CLEAN.replace("D", "D" * 101), 4, "1 to 100 ordinary characters"),
        ("0 0 1 0\n-1 0 2 0\nC -2 0 0 0", 3, "Name all of the pieces, or none."),
        ("name,left,top,right,botom\n" + CSV, 1, 'the header needs one "bottom" column.'),
        ("A a/x a/y b/x b/y\nB a/x a/z b/x b/y", 2, 'does not go with "a/x" and "a/y"'),
        ("1 2 3 4 " * 300, 1, "Put each piece on a line of its own."),
        (" \n,,,\n", None, "There are no pieces."),
        ("name left top right bottom", None, "There are no pieces."),
        pytest.param("1 2 3 4\n" * 250_001, None, "more than 250,000 pieces", id="too many"),
        pytest.param("[1,2,3,4]," * 260_000, None, "more than 250,000 pieces", id="too many in code"),
        pytest.param("1234 " * 10**6, 1, "over the limit of 2,000", id="packed on one long line"),
        pytest.param(f"[1,2,3,4],[{'a' * 10**5}]", 1, "over the limit of 2,000", id="a long word in code"),
    ],
)
def test_errors_name_the_line_and_the_cause(text, line, message):
    with pytest.raises(InputError) as error:
        read(text)
    assert message in str(error.value)
    assert (error.value.field, error.value.line) == ("pieces", line)


def test_a_long_line_cannot_make_up_for_a_short_one():
    lines = make_puzzle((50, 50), seed=1)["pieces"].replace("P", "").splitlines()
    lines[2000], lines[2001] = "9001 1 2 3", "9002 1 2 3 4 5"
    with pytest.raises(InputError, match="Line 2001"):
        read("\n".join(lines))


TOKENS = [
    *[
        "0",
        "1",
        "-1",
        "2.0",
        "A",
        "b",
        "cat/x",
        "-cat",
        "/",
        "-",
        "+",
        "left",
        "top",
        "right",
        "bottom",
        "name",
        "4x3",
        "1e9",
        "²",
        "٣",
        "1_0",
    ],
    '"',
    "\0",
    "\ud800",
]
GAPS = [" ", " ", " ", ",", ";", "\t", "\n", "\n", "\r", ""]


@settings(derandomize=True, max_examples=500, deadline=None)
@given(
    st.text() | st.lists(st.tuples(st.sampled_from(TOKENS), st.sampled_from(GAPS)).map("".join)).map("".join)
)
def test_any_text_gives_pieces_or_an_error(text):
    try:
        box = read(text)
    except InputError as error:
        assert str(error).endswith(".")
    else:
        assert len(box.sides) == 4 * len(set(box.names)) == 4 * len(box.lines) > 0
