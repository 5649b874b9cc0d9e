import pytest

from pysolvers import InputError
from pysolvers.rack import check_word


def test_says_yes_or_no_and_names_the_list(tmp_path):
    assert check_word("QI")["message"].startswith("Yes, QI is in the built-in list (not an official")
    (path := tmp_path / "club.txt").write_text("cat\ncats\nscat\n")
    assert check_word("qi", word_list=str(path))["message"] == "No, QI is not in club.txt."


def test_hooks():
    checked = check_word("lam")
    assert {"c", "s"} <= set(checked["front"])
    assert {"b", "e", "p"} <= set(checked["back"])
    assert "z" not in checked["front"] + checked["back"]


def test_the_leave_keeps_tiles_that_the_board_supplies():
    assert check_word("claim", letters="cmali?", pattern="...i.")["leave"] == "i?"
    assert check_word("claim", letters="cmalx?")["leave"] == "x"
    assert check_word("claim", letters="cmal")["leave"] is None


@pytest.mark.parametrize(
    ("typed", "cause"), [("cañon", "no Ñ tile"), ("it's", "ITS"), ("I’d", "ID"), ("co-op", "COOP")]
)
def test_a_word_is_not_changed_into_another(typed, cause):
    with pytest.raises(InputError, match=cause):
        check_word(typed)


def test_a_dropped_accent_is_told():
    assert check_word("Café")["message"].endswith("On tiles, café is spelled CAFE.")
    assert check_word("C A L M")["message"].endswith("list).")


def test_spanish_hooks_and_leaves_are_tiles(tmp_path):
    (path := tmp_path / "es.txt").write_text("al\nchal\ncal")
    checked = check_word("al", letters="a l r r ch", language="es", word_list=str(path))
    assert (checked["front"], checked["leave"]) == (["c", "ch"], "ch r r")
