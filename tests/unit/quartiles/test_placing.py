import pytest

from pysolvers.core.errors import InputError
from pysolvers.quartiles.placing import place_text

NO_BOARDS = [
    "https://example.com/a/b",
    "bit.ly/abc",
    "www.bbc.co.uk",
    "me@web.de",
    "see you at the pub",
    "ok",
    "Sure, see you tomorrow!",
    "ok so i will see you at the pub at ten or so if you can make it",
    "ok. so i will see you at the pub at ten or so if you can make it by then",
    "😀",
    "12 345",
]


@pytest.mark.parametrize("text", NO_BOARDS)
@pytest.mark.parametrize("filled", [3, 20])
def test_what_is_no_board_never_replaces_one(board, text, filled):
    with pytest.raises(InputError, match="was not pasted"):
        place_text(text, board[:filled])


@pytest.mark.parametrize("text", [text for text in NO_BOARDS if text != "ok"])
@pytest.mark.parametrize("at", [0, 7, 19])
def test_nor_does_it_when_pasted_into_a_tile(board, text, at):
    with pytest.raises(InputError, match="was not pasted"):
        place_text(text, board, at)


@pytest.mark.parametrize(
    "written",
    [
        " ".join,
        lambda tiles: "\r\n".join(tiles).upper(),
        lambda tiles: ". ".join(tiles),
        lambda tiles: f"Quartiles 9:41 AM Score 12\n{' '.join(tiles)}\nShuffle",
    ],
)
@pytest.mark.parametrize("at", [None, 7])
def test_a_board_replaces_a_board(board, written, at):
    placed = place_text(written(board), ["ab"] * 20, at)
    assert (placed["tiles"], placed["new_board"]) == (board, True)


def test_a_board_that_lacks_a_tile_is_still_a_board(board):
    assert place_text(" ".join(board[:19]), ["ab"] * 20)["tiles"] == [*board[:19], ""]


def test_a_few_tiles_replace_their_own_tile_and_fill_empty_ones():
    placed = place_text("azz;th,ss", ["a", "b", "", "", "c"], 1)
    assert (placed["tiles"][:6], placed["next"]) == (["a", "azz", "th", "ss", "c", ""], 4)
    assert not placed["new_board"]


@pytest.mark.parametrize("at", [None, 19])
def test_an_empty_board_takes_any_tiles(at):
    assert place_text("ab cd", [], at)["tiles"][:3] == ["ab", "cd", ""]
