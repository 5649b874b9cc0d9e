import numpy as np
import pytest

from pysolvers.board.screenshot.kept import find_game, updated
from pysolvers.board.screenshot.reading import Reading
from pysolvers.board.screenshot.state import state_of

MIDDLE = 7 * 15


def game(row, letters="abc", **more):
    """A game whose tiles are all in the middle row."""
    return {"board": ["." * 15] * 7 + [row.ljust(15, ".")] + ["." * 15] * 7, "letters": letters} | more


def pictured(written, doubtful=()):
    state = state_of(written)
    return Reading(state, {MIDDLE + at: [state.squares[MIDDLE + at]] for at in doubtful}, np.zeros(0), False)


def merged(mine, old, new, doubtful=(), **more):
    """The middle row after an update, and its doubtful columns."""
    reading = pictured(game(new), doubtful)
    kept = game(mine, **more) | ({"read": game(old)} if old else {})
    state, doubts, *_ = updated(reading, find_game(reading, [kept]))
    return state.board_rows[7].rstrip("."), [at - MIDDLE for at in doubts]


@pytest.mark.parametrize(
    ("mine", "old", "new", "doubtful", "result", "marked"),
    [
        pytest.param("...HOUSE", "...HQUSE", "...HQUSES", [], "...HOUSES", [], id="a correction"),
        pytest.param("...HOUSE", "...HQUSE", "...HDUSES", [4], "...HOUSES", [], id="another misreading"),
        pytest.param("...HOUSE", "...HOUSE", "...HOUSES", [4], "...HOUSES", [], id="a confirmed tile"),
        pytest.param("...HOUSE", "...HOUSE", "...H.USES", [4], "...HOUSES", [], id="a tile now hidden"),
        pytest.param("...HOUSE", "...H.USE", "...H.USES", [4], "...HOUSES", [], id="a tile still hidden"),
        pytest.param("...HoUSE", None, "...HOUSES", [], "...HoUSES", [], id="a blank that is not shown"),
        pytest.param("...HOUSW", None, "...HOUSES", [], "...HOUSES", [], id="a slip in typing"),
        pytest.param("...HOUSE", "...HOUSEI", "...HOUSEI", [8], "...HOUSE", [], id="an imagined tile"),
        pytest.param("...HOUSEBOAT", "...HOUSE", "...HOUSED", [], "...HOUSED", [], id="another move"),
        pytest.param("...HOUSEBOAT", "...HOUSE", "...HOUSE", [], "...HOUSE", [], id="a move not played"),
        pytest.param("...HOUSES", "...HOUSE", "...HOUSE", [], "...HOUSES", [8], id="one tile added"),
        pytest.param(
            "...HOUSE", "...HOUSEBOAT", "...HOUSEBOAT", [], "...HOUSEBOAT", [], id="an undone update"
        ),
        pytest.param("...HOUSE", "...HOUSES", "...HOUSES", [], "...HOUSE", [8], id="one tile taken off"),
    ],
)
def test_what_holds_of_a_kept_game(mine, old, new, doubtful, result, marked):
    assert merged(mine, old, new, doubtful) == (result, marked)


def test_a_square_that_was_never_checked_takes_the_new_reading():
    kept = game("...HQUSE", read=game("...HQUSE"), doubtful=[[7, 4]])
    reading = pictured(game("...HOUSES"), [4])
    state, doubts, *_ = updated(reading, find_game(reading, [kept]))
    assert (state.board_rows[7], [*doubts]) == ("...HOUSES......", [MIDDLE + 4])


def test_a_tile_that_the_pictures_language_lacks_is_not_kept():
    assert merged("...HOÑSE", None, "...HOUSES", [5], language="es") == ("...HOUSES", [5])


def test_a_corrected_rack_lasts_for_its_turn_and_a_corrected_game_for_good():
    kept = game("...HOUSE", "abo", game="wordfeud", read=game("...HOUSE", "abq"))
    for row, letters in ("...HOUSE", "abo"), ("...HOUSES", "abq"):
        reading = pictured(game(row, "abq"))
        state = updated(reading, find_game(reading, [kept])).state
        assert (state.letters, state.game.name) == (letters, "wordfeud")


@pytest.mark.parametrize(
    ("kept", "at"),
    [
        pytest.param([game("...MOUNT"), game("...HOUSE"), game("......SE")], 1, id="the fullest"),
        pytest.param([game("...MOUNT"), game("....HOUSE"), game(".......E")], None, id="other games"),
        pytest.param([game("...HOUSESITTING"), game("")], None, id="an older picture"),
        pytest.param([game("", "xyz"), game("", "sesuohk")], 1, id="before the first move"),
    ],
)
def test_which_game_a_picture_is_of(kept, at):
    match = find_game(pictured(game("...HOUSES")), kept)
    assert (match and match.at) == at
