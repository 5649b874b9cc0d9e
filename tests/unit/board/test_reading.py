"""Boards as people type and paste them."""

import json
from random import Random

import pytest

from pysolvers import solve
from pysolvers.board import find_moves
from pysolvers.board.premiums import usual_premiums
from pysolvers.cli import main

CGP = "Q14/15/15/7V7/7A7/7R7/7Y7/6FIRM5/7N7/7G7/15/15/15/15/14Z"
ROWS = ["".join(square or "." for square in row) for row in find_moves(CGP)["squares"]]
COLUMNS = "ABCDEFGHIJKLMNO"


def text(rows, end="\n"):
    return end.join(rows) + end


def numbered(rows, form="{number:>2} {row}"):
    return [form.format(number=number, row=row) for number, row in enumerate(rows, 1)]


def parted(separator, empty="."):
    return [separator.join(row).replace(".", empty) for row in ROWS]


FORMS = {
    "list": ROWS,
    "grid": [[square.strip(".") for square in row] for row in ROWS],
    "text": text(ROWS),
    "small": text(ROWS).lower(),
    "dashes": text(ROWS).replace(".", "-"),
    "long dashes": text(ROWS).replace(".", "-").replace("--", "—"),
    "ellipses": text(ROWS).replace("...", "…"),
    "underscores": text(ROWS).replace(".", "_"),
    "middle dots": text(parted(" ", "·")),
    "spaced": text(parted(" ")),
    "spaced dashes": text(parted(" ", "-")),
    "in fives": text(f"{row[:5]} {row[5:10]} {row[10:]}" for row in ROWS),
    "numbered": text(numbered(ROWS)),
    "numbered tight": text(numbered(ROWS, "{number}{row}")),
    "numbered with stops": text(numbered(parted(" "), "{number}. {row}")),
    "numbered twice": text(numbered(parted(" "), "{number:02}: {row} {number}")),
    "lettered rows": text(f"{name} {row}" for name, row in zip(COLUMNS, parted(" "), strict=True)),
    "headed": text(["   " + " ".join(COLUMNS), *numbered(parted(" ")), "   " + " ".join(COLUMNS)]),
    "headed in numbers": text([" ".join(map(str, range(1, 16))), *ROWS]),
    "framed": text(
        [COLUMNS.lower(), "  " + "-" * 31, *numbered(parted(" "), "{number:>2}|{row}|"), "-" * 31]
    ),
    "tight frame": text(["-" * 17, *numbered(ROWS, "|{row}|"), "-" * 17]),
    "boxes": text(line for row in parted(" | ", " ") for line in ("+---" * 15 + "+", f"| {row} |")),
    "markdown": text(
        ["| |" + "|".join(COLUMNS) + "|", "|---" * 16 + "|", *numbered(parted("|", ""), "|{number}|{row}|")]
    ),
    "bars between": text(parted("|")),
    "csv": text(parted(",", "")),
    "csv with a title": text(["Game with Alice" + "," * 14, *parted(",", "")]),
    "tabs": text(["\t" + "\t".join(COLUMNS), *numbered(parted("\t", ""), "{number}\t{row}")]),
    "trailing separators": text(row + ",," for row in parted(",", "")),
    "a sheet's empty rows": text([*parted(";", ""), ";" * 14, ";" * 14]),
    "a sheet's title": text(["Game with Alice" + "," * 14, "," * 14, *parted(",", "")]),
    "a sheet's lettered rows": text(
        f"{name},{row}," for name, row in zip(COLUMNS, parted(",", ""), strict=True)
    ),
    "a sheet's notes": text(row + ",,Alice 24" for row in parted(",", "")),
    "a whole sheet": text(
        [
            "Tuesday" + "," * 16,
            "," * 16,
            "," + ",".join(COLUMNS) + ",Notes",
            *numbered(parted(",", ""), "{number}.0,{row},"),
            "," * 16,
        ]
    ),
    "bare tabs": text(parted("\t", "")),
    "crlf": "\ufeff" + text(ROWS, "\r\n"),
    "empty lines": "\n\n" + text(ROWS, "  \n\n"),
    "title": text(["My game with Alice", "2027-01-02", "", *ROWS, "Alice: 24, me: 18"]),
    "underlined title": text(["Tuesday's game", "==============", *ROWS]),
    "fenced": text(["```", *ROWS, "```"]),
    "json": json.dumps(ROWS),
    "json, laid out": json.dumps(ROWS, indent=2),
    "json grid": json.dumps([[square.strip(".") for square in row] for row in ROWS]),
    "python": repr(ROWS),
    "one line": " ".join(ROWS),
    "commas": ",".join(ROWS),
    "slashes": "/".join(ROWS),
    "cgp": CGP + " AEINRST/ 18/24 0 lex CSW21;",
    "small cgp": CGP.lower(),
    "cgp with a title": f"Position 3\ncgp {CGP} /ABC 0/0 0\n",
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_is_the_same_board(form):
    assert solve({"puzzle": "board", "board": FORMS[form]}).get("board") == CGP


def test_a_cgp_position_has_the_rack_unless_one_is_given():
    position = CGP + " AEINRS?/QU 18/24 0"
    assert (find_moves(position)["letters"], find_moves(position, "a, B _")["letters"]) == ("aeinrs?", "ab?")


def test_a_small_letter_among_capitals_is_a_blank():
    assert find_moves([row.replace("F", "f") for row in ROWS])["board"] == CGP.replace("F", "f")


def test_a_lone_blank_survives_the_link():
    link = "15/15/15/15/15/15/15/7a7/15/15/15/15/15/15/15"
    assert find_moves(find_moves(link)["squares"])["board"] == link


@pytest.mark.parametrize(
    "row",
    [
        ".....[CH]O[RR]O......",
        ".....CHORRO......",
        ". . . . . CH O RR O . . . . . .",
        "_____Chórro______".upper(),
    ],
)
def test_spanish_tiles_of_two_letters(row):
    response = find_moves([*["." * 15] * 7, row, *["." * 15] * 7], language="es")
    assert (response["squares"][7][5:9], response["unknown"]) == (["CH", "O", "RR", "O"], [])
    assert "/5[CH]O[RR]O6/" in response["board"]
    assert find_moves(response["board"], language="es") == response


@pytest.mark.parametrize("word", ["AÑO", "AN\u0303O", "ÁÑO"])
def test_accents(word):
    rows = [*["." * 15] * 7, f"......{word}......", *["." * 15] * 7]
    for board in rows, json.dumps(rows):
        assert find_moves(board, language="es")["squares"][7][6:9] == ["A", "Ñ", "O"]


def test_premiums_whole_or_a_quarter():
    whole = list(usual_premiums("wwf"))
    quarter = [row[:8] for row in whole[:8]]
    for given in whole, quarter, "/".join(whole), text(map(" ".join, quarter)):
        assert find_moves(ROWS, premiums=given)["premiums"] == whole
    eleven = ["T" + "." * 10] * 11
    assert len(find_moves(["." * 11] * 11, premiums=eleven)["premiums"]) == 11
    assert len(find_moves(["." * 21] * 21, premiums=eleven)["premiums"]) == 21


def changed(row, to):
    return [*ROWS[: row - 1], to, *ROWS[row:]]


@pytest.mark.parametrize(
    ("fields", "field", "cause"),
    [
        ({"board": ROWS[1:]}, "board", "has 14 rows, not 15"),
        ({"board": [*ROWS, ROWS[1]]}, "board", "has 16 rows, not 15"),
        ({"board": [*ROWS, "..CAT........."]}, "board", "has 16 rows, not 15"),
        ({"board": CGP.removesuffix("/14Z")}, "board", "has 14 rows, not 15"),
        ({"board": text("," + row + "," for row in parted(",", "")[1:])}, "board", "not 15"),
        ({"board": text(row + ",X" for row in parted(",", ""))}, "board", "16 squares"),
        ({"board": "," + ",".join(COLUMNS)}, "board", "no rows"),
        ({"board": "hello"}, "board", "has 1 row, not 15"),
        ({"board": "-----"}, "board", "not 15"),
        ({"board": changed(1, "." * 14)}, "board", "Row 1 has 14 squares"),
        ({"board": changed(5, "-" * 12)}, "board", "Row 5 has 12 squares"),
        ({"board": changed(8, "......FIRM......")}, "board", "Row 8 has 16 squares"),
        ({"board": changed(8, "FIRM")}, "board", "Row 8 has 4 squares"),
        ({"board": CGP.replace("M5", "M4")}, "board", "Row 8 has 14 squares"),
        ({"board": changed(3, "...Ñ...........")}, "board", "Row 3, column 4: English has no Ñ tile"),
        ({"board": changed(3, "...K..........."), "language": "es"}, "board", "column 4: Spanish has no K"),
        ({"board": changed(15, "..?............")}, "board", 'Row 15, column 3: "?" is not a tile. Write a'),
        ({"board": changed(2, "..#............")}, "board", "Row 2, column 3"),
        ({"board": changed(2, "..5............")}, "board", "Row 2, column 3"),
        ({"board": "." * 30_000}, "board", "over 20,000 characters"),
        ({"letters": "abcdefgh"}, "letters", "8 tiles"),
        ({"letters": "ab3"}, "letters", '"3" is not a letter'),
        ({"premiums": ["." * 11] * 11}, "board", "15 rows, and its premiums have 11"),
        ({"premiums": ["." * 22] * 22}, "premiums", "22 rows"),
        ({"premiums": ["." * 15] * 14}, "premiums", "14 rows, and row 1 has 15"),
        ({"premiums": ["..x" + "." * 12] * 15}, "premiums", "row 1, column 3"),
        ({"limit": -1}, "limit", "too small"),
        ({"game": "wwf", "language": "fr"}, "language", "no French tiles"),
    ],
)
def test_errors_name_the_place(fields, field, cause):
    response = solve({"puzzle": "board", "board": ROWS, "letters": "a", **fields})
    assert (response.get("field"), cause in response.get("error", "")) == (field, True), response.get("error")


def test_damaged_text_is_read_or_refused_and_what_is_read_reads_back_the_same():
    rng, forms = Random(0), [form for form in FORMS.values() if isinstance(form, str)]
    for _ in range(600):
        damaged = list(rng.choice(forms))
        for _ in range(rng.randint(1, 4)):
            at = rng.randrange(len(damaged) + 1)
            damaged[at : at + rng.choice([0, 1, 1, 40])] = rng.choice(
                [*"09/[]\"',;|\t\n .-?aQßİ²\0", "", "\\ud800"]
            )
        field = rng.choice(["board", "board", "premiums"])
        response = solve({"puzzle": "board", field: "".join(damaged)})
        if "error" in response:
            assert response["field"] in (field, "letters") and response["error"].encode()
        else:
            assert (
                find_moves(response["board"], premiums=response["premiums"])["squares"] == response["squares"]
            )


def test_the_command_draws_the_first_move(tmp_path, capsys):
    (path := tmp_path / "board.txt").write_text("15/15/15/15/15/15/15/6FIrM5/15/15/15/15/15/15/15")
    assert main(["board", str(path), "--letters", "ly", "--sort", "score", "--limit", "1"]) == 0
    printed = capsys.readouterr().out.splitlines()
    assert printed[0] == "Play FIRMLY across from G8 for 17."
    assert " 8  .  .  .  .  .  .  F  I  r  M (L)(Y) .  .  ." in printed
    assert "  17  FIrMLY  G8  across" in printed
