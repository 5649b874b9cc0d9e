import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pysolvers import InputError, solve
from pysolvers.quartiles import find_words


def in_rows(tiles, across=" ", down="\n"):
    return down.join(across.join(tiles[at : at + 4]) for at in range(0, len(tiles), 4))


CLEAN = {
    "rows": in_rows,
    "capitals": lambda tiles: " ".join(tiles).upper(),
    "title case": lambda tiles: "\n".join(tiles).title(),
    "spreadsheet": lambda tiles: "\ufeff" + in_rows(tiles, "\t", "\r\n") + "\r\n",
    "padded csv": lambda tiles: in_rows(tiles, ",", ",,\n"),
    "json": lambda tiles: str(tiles),
    "bullets": lambda tiles: "".join(f"• {tile}\n" for tile in tiles),
    "emoji": lambda tiles: "".join(f"🔹{tile}" for tile in tiles),
    "table": lambda tiles: "| " + in_rows(tiles, " | ", " |\n|---|\n| "),
    "cyrillic": lambda tiles: " ".join(tiles).translate(str.maketrans("aeoc", "аеос")),
    "invisible": lambda tiles: "\xa0".join("\u200b".join(tile) for tile in tiles),
}
AROUND = [
    ("9:41\nNews+ Quartiles\n34\nNext Rank\nArtisan\nQuartiles\n", ""),
    ("9:41 Thu Apr 11\n100%\n0\nNovice\nWords you find appear here\nSelect a tile to get started\n", ""),
    ("4 Words Found\ncrosswords 8 is 1\nfully 2 this 2\nwoth\n", "\nShuffle"),
    ("5G\nX\n", "\nDone"),
    ("here is the board for today\n", "\nhave fun"),
    ("Rank ", ""),
    ("Quartiles\n", "\nScore: 12 pts"),
]


@pytest.mark.parametrize("form", CLEAN)
def test_a_board_in_any_plain_form_is_read_without_guessing(board, form):
    found = find_words(CLEAN[form](board))
    assert (found["tiles"], found["preview"]) == (board, False)


@pytest.mark.parametrize(("before", "after"), AROUND)
def test_the_games_labels_are_passed_over(board, before, after):
    found = find_words(before + in_rows(board) + after)
    assert (found["tiles"], found["preview"]) == (board, True)
    assert "check them" in found["message"]


@pytest.mark.parametrize(
    ("right", "copied"),
    [
        ("cro", "cr0"),
        ("lly", "11y"),
        ("ref fu", "reffu"),
        ("wo sh", "wo\nNext Rank\nsh"),
        ("azz", "1. azz 2."),
    ],
)
def test_misreadings_give_a_preview(board, right, copied):
    found = find_words(" ".join(board).replace(right, copied))
    assert (found["tiles"], found["preview"]) == (board, True)


def test_a_copy_that_lost_tiles_gives_the_rest(board):
    found = find_words("Puzzles 34\n" + in_rows(board[:18]))
    assert (found["tiles"], found["preview"]) == ([*board[:18], "", ""], True)


@pytest.mark.parametrize(
    "tiles", ["a,,b", "A , ,b" + "," * 30, [" a", "", "B "], ["a", " ", "b", *[""] * 30]]
)
def test_empty_tiles_keep_their_places(tiles):
    assert find_words(tiles)["tiles"] == ["a", "", "b", *[""] * 17]


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (lambda tiles: " ".join([*tiles, "ab"]), 'Tile 21, "ab": a board has 20 tiles, and this has 21'),
        (lambda tiles: [*tiles, "ab"], 'Tile 21, "ab"'),
        (lambda tiles: " ".join([*tiles[:19], "ments"]), 'Tile 20, "ments": it has 5 letters'),
        (lambda tiles: " ".join(["a7z", *tiles[1:]]), 'Tile 1, "a7z": "7" is not a letter'),
        (lambda tiles: ["az0", *tiles[1:]], 'Tile 1, "az0": "0" is not a letter'),
        (lambda tiles: "ab crosswords", 'Tile 2, "crosswords"'),
        (lambda tiles: "it was the best of times and it was the worst of times " * 4, 'Tile 6, "times"'),
        (lambda tiles: "ab " * 2000, "limit of 5,000"),
    ],
)
def test_a_wrong_board_is_refused_by_tile_and_cause(board, change, said):
    with pytest.raises(InputError) as raised:
        find_words(change(board))
    assert said in str(raised.value)
    assert raised.value.field == "tiles"


PIECES = st.sampled_from(["re", "ing", "a", "Done", "12", "score", "wo0", "reffu", ",", "\n", "é", "ß", "?"])


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.text() | st.lists(st.text(max_size=5)) | st.lists(PIECES, min_size=15, max_size=50).map(" ".join))
def test_anything_gives_a_board_that_reads_back_or_an_error(tiles):
    response = solve({"puzzle": "quartiles", "tiles": tiles})
    if "error" in response:
        assert response["field"] == "tiles"
    else:
        assert len(response["tiles"]) == 20
        assert find_words(",".join(response["tiles"]))["tiles"] == response["tiles"]
