"""Pieces that are not plain rows: lists from code, packed digits, unmarked halves, another order of sides."""

import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pysolvers.cli.show_jigsaw import jigsaw as shown
from pysolvers.core.clock import finish
from pysolvers.core.errors import InputError
from pysolvers.jigsaw import add_piece, assemble, make_puzzle
from pysolvers.jigsaw.maker import cut
from pysolvers.jigsaw.text.reader import read_box
from tests.unit.jigsaw import cases

PIECES = [[0, 0, 3, -1], [-3, 0, 0, 2], [0, 1, 4, 0], [-4, -2, 0, 0]]
SIDES = [side for piece in PIECES for side in piece]
NAMED = dict(zip("ABCD", PIECES, strict=True))
BRACES = str(PIECES).replace("[", "{").replace("]", "}")


def read(text):
    return finish(read_box(text))


def each(pattern, between="\n"):
    return between.join(pattern.format(*sides, name=name) for name, sides in NAMED.items())


@pytest.mark.parametrize(
    "text",
    [
        str(PIECES),
        str(PIECES).replace(" ", ""),
        str(PIECES).replace(",", ""),
        str(tuple(map(tuple, PIECES))),
        str([PIECES[:2], PIECES[2:]]),
        json.dumps(PIECES, indent=2),
        json.dumps({"pieces": PIECES}),
        f"pieces = {PIECES}",
        f"const pieces = {PIECES};",
        f"pieces = np.array({PIECES})",
        f"int[][] pieces = new int[][]{BRACES};",
        f"int pieces[4][4] = {BRACES};",
        f"# my pieces (left, top, right, bottom)\npieces = [\n{each('    ({}, {}, {}, {}),  # {name}')}\n]",
        f"List<Piece> all = List.of(\n{each('  new Piece({}, {}, {}, {}), // {name}')}\n);",
        f"int[,] pieces = new int[4, 4] {BRACES};",
        f"pieces: list[tuple[int, int, int, int]] = {PIECES}\nN = 2\nprint(solve(pieces, N))",
        f'"""All 4,\n[1, 2, 3, 4]."""\npieces = [\n{each("  [{}, {}, {}, {},],  #face {name}")}\n]',
        f"/**\n * 4 (l, t, r, b)\n */\nlet p = [\n{each('  /* 1 */ [{}, {}, {}, {}], /* {name} */')}\n];",
        f"class Main {{\n void main(String[] args) {{\n  int[][] p = {BRACES};\n  solve(p);\n }}\n}}",
        each("[{}, {}, {}, {}],"),
        each("({}, {}, {}, {})", " "),
        "[" + each("Piece(top={1}, right={2}, bottom={3}, left={0})", ", ") + "]",
    ],
)
def test_a_list_from_code(text):
    box = read(text)
    assert (box.names, list(box.sides), box.size) == (list("1234"), SIDES, None)


@pytest.mark.parametrize(
    "text",
    [
        str(NAMED),
        "pieces = " + json.dumps(NAMED, indent=1),
        str(list(NAMED.items())),
        str([[name, *sides] for name, sides in NAMED.items()]),
        each("{name} = [{}, {}, {}, {}]"),
        "[" + each("{{ id: '{name}', sides: [{}, {}, {}, {}] }}", ",\n") + "]",
        json.dumps([{"edges": sides, "turns": 0, "name": name} for name, sides in NAMED.items()], indent=2),
        "[" + each('{{"id": "{name}", "left": {}, "top": {}, "right": {}, "bottom": {}}}', ",\n") + "]",
    ],
)
def test_a_list_with_names(text):
    box = read(text)
    assert (box.names, list(box.sides)) == (list("ABCD"), SIDES)


def test_colours_in_hex_are_not_comments():
    assert len(set(read("[#f00, #0f0, #00f, #fff]\n[#f00 #0f0 #00f #fff]").sides)) == 4


def test_a_list_may_be_one_long_line_and_may_be_added_to():
    pieces = [list(piece.sides) for piece in cut((20, 20), None, False, 0, Random(1))]
    longer = add_piece(str(pieces[1:]), tuple(map(str, pieces[0])))["pieces"]
    assert assemble(longer)["message"] == "Solved: 20 across, 20 down."


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("[[0, 0, 3, -1],\n [-3, 0, 0],\n [0, 1, 4, 0]]", 2, "three sides"),
        ("[[0, 0, 3],\n [-3, 0, 0, 2],\n [0, 1, 4, 0]]", 1, "three sides"),
        ("[[0, 0, 3, -1],\n [-3, 0, 0, 2],\n 0, 1]", 3, "two sides"),
        ("/* a\n b */ [[0, 0, 3, -1], [-3, 0, 0, 2],\n [0, 1]]", 3, "two sides"),
        ("2843\n402\n3416\n4504", 2, "three sides"),
        ("284\n4021\n3416\n4504", 1, "three sides"),
        ("0 0 3\n-3 0 0 2\n0 1 4 0", 1, "three sides"),
        (cases.HALVES_BY_SUFFIX.split(" ", 1)[1], 1, "three sides"),
        ("A a/x b/y a/y\nB a/x a/y b/x b/y\nC a/x a/y b/x b/y", 1, "three sides"),
        ("A a/z a/y b/x b/y\nB a/x a/y a/x b/y", 1, 'its left side, "a/z", does not go with'),
    ],
)
def test_a_piece_with_a_slip_is_an_error_on_its_line(text, line, cause):
    with pytest.raises(InputError, match=cause) as error:
        read(text)
    assert error.value.line == line


@pytest.mark.parametrize("across", [1, 3, 9])
@pytest.mark.parametrize("between", [" ", ", "])
def test_packed_digits(across, between):
    tiles = cases.PACKED_DIGITS.split()
    text = "\n".join(between.join(tiles[start : start + across]) for start in range(0, 9, across))
    result = assemble(f"Tetravex\n{text}")
    assert (result["message"], result["rules"]["rotate"]) == ("Solved: 3 across, 3 down.", False)


def test_four_packed_pieces_a_line_are_told_from_sides_of_four_digits():
    random = Random(1)
    assert (
        len(read("\n".join(" ".join(f"{random.randrange(10_000):04}" for _ in range(4)) for _ in range(4))))
        == 16
    )
    assert (
        len(read("1001 1002 1003 1004\n1003 1005 1006 1007\n1008 1004 1009 1010\n1009 1007 1011 1012")) == 4
    )


def respelt(pattern, head, tail):
    def spell(word):
        half = head if word.endswith("head") else tail
        return pattern.format(name=word[:3], number="owlramfoxhen".index(word[:3]) + 1, half=half)

    return "\n".join(" ".join(map(spell, line.split())) for line in cases.HALVES_BY_SUFFIX.splitlines())


@pytest.mark.parametrize(
    "text",
    [
        cases.HALVES_BY_CASE,
        cases.HALVES_BY_SUFFIX,
        respelt("{number}{half}", "a", "b"),
        respelt("{name}{half}", "Front", "Back"),
        respelt("{name}_{half}", "top", "bottom"),
        respelt("{name}{half}", "+", "-"),
        respelt("{name}{half}", "", "'"),
        respelt("{half}-{name}", "head", "tail"),
    ],
)
def test_unmarked_halves(text):
    result = assemble(text)
    assert result["message"].startswith("Solved: 3 across, 3 down.")
    assert result["message"].endswith("are read as halves of one picture.")
    assert result["rules"]["match"] == "tabs"
    assert "halves" not in assemble(text, match="colors")["message"]


@pytest.mark.parametrize(
    "text",
    [
        "Red blue red blue\nRed blue red blue\nBlue red blue red\nBlue red blue red",
        "lightblue darkblue lightred darkred\nlightred darkblue lightblue darkred",
    ],
)
def test_colours_are_not_taken_for_halves(text):
    assert assemble(text)["rules"]["match"] == "colors"


def test_another_order_of_sides():
    result = assemble(cases.OTHER_SIDE_ORDER)
    assert result["message"].startswith('Solved: 3 across, 3 down. The sides fit only if read as "top left')
    assert assemble(f"left top right bottom\n{cases.OTHER_SIDE_ORDER}")["status"] != "solved"
    rows = [line.split() for line in make_puzzle((6, 5), seed=1)["pieces"].splitlines()]
    text = "\n".join(f"{name} {left} {right} {top} {bottom}" for name, left, top, right, bottom in rows)
    assert assemble(text)["message"].startswith("Solved: 6 across, 5 down. The sides fit only if")


def test_the_command_says_when_all_are_guesses():
    assert "Every placement is a guess." in shown(assemble(cases.ALL_GUESSES))


def test_skipped_lines_are_noted():
    assert assemble(f"My puzzle\n2 2\n{each('{} {} {} {}')}", size=(4, 1))["notes"] == [
        'Skipped line 1: "My puzzle".',
        "The size above the pieces, 2 x 2, gave way to the one chosen.",
    ]


LINES = [
    "A title",
    "3 3",
    "7",
    "1 2 3 4",
    "1 2 3",
    "[1, 2, 3, 4],",
    "x = [",
    "# note",
    "a b c d",
    "a b",
    "1234",
    "",
]


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.lists(st.sampled_from(LINES), max_size=8))
def test_every_line_is_used_or_skipped_or_refused(lines):
    try:
        box = read("\n".join(lines))
    except InputError:
        return
    seen = {*box.lines, *(number for number, _ in box.skipped)}
    unseen = [line for number, line in enumerate(lines, 1) if line and number not in seen]
    assert unseen == (["3 3"] if box.size else [])


asides = st.text("ab 019,;:=[](){}'\"#-", max_size=12)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.sampled_from(["[]", "()", "{}"]),
    st.sampled_from(["", "p = ", "const p2 = ", "int[4][4] p = ", "p: list[list[int]] = "]),
    st.sampled_from([" # {}\n", " // {}\n", " /* {} */ ", "\n/* {}\n*/\n"]),
    st.lists(asides, min_size=5, max_size=5),
    st.sampled_from(["", ","]),
)
def test_comments_change_nothing_whatever_they_hold(brackets, before, comment, remarks, trailing):
    opening, closing = brackets
    above, *after = map(comment.format, remarks)
    rows = (
        f"{opening}{str(sides)[1:-1]}{trailing}{closing},{remark}"
        for sides, remark in zip(PIECES, after, strict=True)
    )
    box = read(f"{above}{before}{opening}{''.join(rows)}{closing};")
    assert (box.names, list(box.sides), box.size) == (list("1234"), SIDES, None)
