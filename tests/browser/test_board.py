from urllib.parse import quote

from app import App
from playwright.sync_api import expect

from pysolvers.board import find_moves

FIRM = "15/15/15/15/15/15/15/6FIRM5/15/15/15/15/15/15/15"
ROWS = ["." * 15] * 7 + ["......FIRM....."] + ["." * 15] * 7


def link(letters="lyaeinu", board=FIRM, more=""):
    return f"board?board={quote(board)}&letters={quote(letters)}{more}"


def square(app, row, column):
    return app.page.locator(f'main > .inputs > * > table [data-square="{row},{column}"]')


def laid(app, kind=".laid:not(.offered)"):
    """The tiles on the board in reading order, with blanks in small letters."""
    return "".join(app.values(kind, "it.matches('.blank') ? it.textContent : it.textContent.toUpperCase()"))


def bottom(part):
    box = part.bounding_box()
    return box["y"] + box["height"]


def moves(app):
    return app.wait().values("[data-move]", "it.dataset.move")


def test_the_board_the_rack_and_the_best_move_fit_a_phone(make_app):
    app = make_app(viewport={"width": 390, "height": 664}).open(link())
    assert moves(app) == [move["word"] for move in find_moves(FIRM, "lyaeinu")["moves"]]
    for part in app.field("letters"), square(app, 14, 14), app.button("Play it"), app.field("screenshot"):
        assert 0 < bottom(part) <= app.page.get_by_role("tablist").bounding_box()["y"]


def test_a_game_of_several_turns_by_touch(make_app):
    app = make_app(has_touch=True).open("board", "idle").tap("Type the board")
    for key in "h", "e", "l", "l", "Mark blank", "x", "Erase", "o":
        app.button(key).tap()
    assert laid(app) == "HELlO"
    square(app, 7, 7).tap()
    square(app, 7, 7).tap()
    for key in "h", "i":
        app.button(key).tap()
    expect(square(app, 8, 7)).to_have_text("i")
    assert bottom(square(app, 14, 14)) <= app.page.locator(".keypad").bounding_box()["y"]
    assert laid(app.tap("Undo")) == "HELlO"
    assert laid(app.reload()) == "HELlO"

    app.fill("letters", "quizzed").wait().tap("Play it").shows("Played")
    leave = app.field("letters").input_value()
    square(app, 7, 12).tap()
    app.tap("s").tap("Done").page.keyboard.type("at")
    expect(app.field("letters")).to_have_value(f"{leave}at")
    assert moves(app)


def test_typing_by_keyboard(app):
    app.open(link(""))
    square(app, 7, 5).click()
    keys = app.page.keyboard
    keys.type("af")
    keys.press("Backspace")
    keys.press("Backspace")
    assert laid(app) == "FIRM"
    for key in "ArrowRight", "ArrowUp", " ", "o", "f", "f", "?", "Enter":
        keys.press(key)
    assert laid(app) == "OFIRMf"
    app.fill("letters", "s")
    assert "offs" in moves(app)


def test_a_whole_turn_and_undo(app):
    app.open(link(more="&sort=score"))
    third = find_moves(FIRM, "lyaeinu", sort="score")["moves"][2]
    app.page.locator("[data-move]").nth(2).click()
    assert laid(app, ".offered") == "".join(tile["letter"] for tile in third["tiles"]).upper()
    app.button("Play it").dblclick()
    app.shows(f"Played {third['word'].upper()} for {third['score']}")
    expect(app.page.get_by_role("grid")).to_be_focused()
    assert len(laid(app)) == 4 + len(third["tiles"])
    expect(app.field("letters")).to_have_value(third["leave"])
    assert laid(app.reload().tap("Undo")) == "FIRM"
    expect(app.field("letters")).to_have_value("lyaeinu")


def test_a_move_has_its_words_and_their_meanings(app):
    app.open(link("ly", more="&sort=score")).page.locator(".strip .quiet").click()
    expect(app.page.get_by_role("dialog")).to_contain_text("FIRMLYadverb")


def test_hints_give_the_place_then_the_length_then_the_word(app):
    app.open(link("ly", more="&sort=score")).settings().page.get_by_label("Hints only").click()
    app.close().tap("Show where").shows("row 8, column 7, across")
    assert (moves(app), app.page.locator(".hinted").count()) == ([], 1)
    app.tap("Show length").reload().shows("6 letters")
    assert "firmly" not in app.page.locator("main").inner_text().lower()
    assert laid(app.tap("Show word"), ".offered") == "LY"


def test_a_bad_paste_names_its_place_and_loses_nothing(app):
    app.open(link()).tap("Paste").fill("board", "\n".join([*ROWS[:3], "..CAT", *ROWS[4:]])).tap(
        "Use this board"
    )
    expect(app.page.get_by_role("alert")).to_contain_text("Row 4")
    assert laid(app.close()) == "FIRM"
    assert "..CAT" in app.tap("Paste").field("board").input_value()
    app.close().paste(FIRM.replace("FIRM", "QUIz") + " AEIRST?/ 0/0 0")
    expect(app.field("letters")).to_have_value("aeirst?")
    assert laid(app) == "QUIz"
    assert laid(app.tap("Undo")) == "FIRM"


def test_a_link_in_any_form_opens_and_a_bad_one_can_be_mended(app):
    assert laid(app.open(link(board="\n".join(ROWS).lower().replace(".", "-")))) == "FIRM"
    assert "14 rows" in app.open(link(board="\n".join(ROWS[1:])), "error").alert
    assert laid(app.fill("board", "\n".join(ROWS)).wait()) == "FIRM"


def test_a_run_that_the_list_lacks_is_marked(app):
    assert moves(app.open(link(board=FIRM.replace("FIRM", "FIRX"))))
    assert laid(app, ".unknown") == "FIRX"


def test_several_games_are_kept_across_browser_tabs(app):
    app.open(link()).fill("letters", "ly").wait()
    other = App(app.page.context.new_page(), app.url).open("board").tap("Games").tap("New game")
    expect(other.tap("Type the board").page.get_by_role("grid")).to_be_focused()
    other.page.keyboard.type("zebra\n")
    app.fill("letters", "lye").tap("Games").shows("New game")
    assert app.values(".games b", "it.textContent") == ["FIRM", "ZEBRA"]
    assert "board=" in app.tap("Copy the link to ZEBRA").copied()
    app.tap("Games").tap("Delete ZEBRA").page.locator(".notices").get_by_text("Undo").click()
    expect(square(app, 7, 7)).to_have_text("z")


def test_another_size_and_layout(app):
    app.open(link("ly", more="&sort=score")).settings().field("size").select_option("11")
    app.page.get_by_role("dialog").locator('[data-square="5,9"]').click()
    app.close().shows("firmly 18")
    assert app.page.locator("[data-square]").count() == 121
    assert app.page.locator(".dl").count() == 1


def test_spanish_tiles_are_typed_as_two_letters(app):
    app.open("board?language=es&letters=s")
    square(app, 7, 7).click()
    app.page.keyboard.type("carro\n")
    assert app.values(".laid:not(.offered)", "it.textContent") == ["c", "a", "rr", "o"]
    assert "carros" in moves(app)
