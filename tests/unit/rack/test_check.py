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
