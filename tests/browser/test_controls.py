"""Double taps, the focus and Undo, which the shell looks after for every puzzle."""

import pytest
from app import BOARD
from playwright.sync_api import expect

LINK = f"quartiles?tiles={','.join(BOARD)}"


def double_tap(app, control):
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    for stray in 0, 6:
        app.page.touchscreen.tap(box["x"] + box["width"] / 2 + stray, box["y"] + box["height"] / 2)
        app.page.wait_for_timeout(100)


@pytest.mark.parametrize("twice", [double_tap, lambda _, control: control.dblclick()], ids=["touch", "mouse"])
def test_a_double_tap_does_one_thing(make_app, twice):
    app = make_app(has_touch=True).open(LINK)
    twice(app, app.page.locator("[data-word=mat] button"))
    twice(app, app.button("The game refused mat"))
    app.wait().settings().shows("1 refused, 0 added").close()
    app.page.get_by_label("Hints only").check()
    twice(app, app.page.get_by_text("First tile").first)
    expect(app.page.get_by_text("Length")).to_have_count(1)
    twice(app, app.button("Share or embed"))
    expect(app.page.get_by_role("dialog")).to_be_visible()


def test_the_focus_moves_to_the_next_row_and_undo_is_one_tab_away(app):
    words = app.open(LINK).words
    press = app.page.keyboard.press
    first, second = (app.page.locator(f"[data-word={word}] button") for word in words[7:9])
    first.press("Enter")
    app.button(f"The game refused {words[7]}").press("Enter")
    expect(second).to_be_focused()
    press("Tab")
    expect(app.button("Undo")).to_be_focused()
    press("Enter")
    expect(second).to_be_focused()
    assert app.wait().words == words

    press("Enter")
    app.button(f"The game refused {words[8]}").press("Enter")
    assert words[8] not in app.wait().words
    press("ControlOrMeta+z")
    assert app.wait().words == words


def test_the_focus_stays_near_a_button_that_goes(app):
    app.open("rack", "idle").fill("letters", "cmal").tap("Clear").button("Undo").press("Enter")
    expect(app.page.locator("main :focus")).to_have_count(1)


@pytest.mark.parametrize(
    ("tab", "name", "text"),
    [("quartiles", "tile", "cat"), ("rack", "letters", "cmal"), ("board", "letters", "cat")],
)
def test_the_first_field_stays_put_when_the_answer_comes(app, tab, name, text):
    field = app.open(tab, "idle").field(name).first
    before = field.bounding_box()["y"]
    field.press_sequentially(text)
    assert app.wait().words
    assert field.bounding_box()["y"] == before


def test_alt_and_an_arrow_are_left_to_the_browser(app):
    app.open().page.get_by_role("tab", name="Quartiles").press("Alt+ArrowRight")
    expect(app.field("tile")).to_have_count(20)
