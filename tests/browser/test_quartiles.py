import io

import pytest
from app import BOARD, QUARTILES
from PIL import Image
from playwright.sync_api import expect

from tools.pictures import draw_screen

LINK = f"quartiles?tiles={','.join(BOARD)}"


def png(image):
    image.save(saved := io.BytesIO(), "PNG")
    return saved.getvalue()


@pytest.mark.parametrize("gap", [" ", "\n", "  "])
def test_typing_moves_on_and_a_habit_skips_nothing(app, gap):
    app.open().field("tile").first.click()
    app.page.keyboard.type(gap.join(["MENT", *BOARD[:-1]]))
    assert app.wait().tiles == ["ment", *BOARD[:-1]]
    assert app.words[:5] == QUARTILES
    assert "ra•zz•mat•azz" in app.page.locator("[data-word=razzmatazz]").inner_text()


def test_a_keyboard_that_names_no_keys(app):
    app.open().field("tile").first.click()
    for character in "ment azz  th":
        app.page.keyboard.insert_text(character)
    assert app.tiles[:4] == ["ment", "azz", "th", ""]


def test_backspace_in_an_empty_tile_goes_back(app):
    app.open().field("tile").first.click()
    app.page.keyboard.type("abc ")
    for key in "Backspace", "Backspace":
        app.page.keyboard.press(key)
    assert app.tiles[:2] == ["ab", ""]


@pytest.mark.parametrize(
    "text",
    [" ".join(BOARD).upper(), "\r\n".join(f"• {tile}" for tile in BOARD), ", ".join(BOARD).replace("a", "а")],
)
def test_pasting_a_board_fills_the_grid(app, text):
    app.open().field("tile").nth(7).click()
    app.paste(text).shows("all five")
    expect(app.field("tile").last).to_have_value("ment")
    assert app.tiles == BOARD


def test_a_bad_paste_is_kept_for_mending(app):
    app.open().field("tile").first.click()
    assert "21" in app.paste(text := " ".join([*BOARD, "ab"])).alert
    assert app.field("tiles").input_value() == text
    app.fill("tiles", " ".join(BOARD)).wait().tap("Solve")
    expect(app.field("tiles")).to_have_count(0)
    assert app.tiles == BOARD


def test_a_link_keeps_its_empty_tiles(app):
    assert app.open("quartiles?tiles=ca,,t").tiles[:4] == ["ca", "", "t", ""]
    assert "cat" in app.words


def test_ticks_survive_a_reload_and_a_shuffle(app):
    app.open(LINK)
    for word in QUARTILES:
        app.page.get_by_label(f"Entered {word}").check()
    app.shows("80 of 100").reload().shows("80 of 100")
    app.open(f"quartiles?tiles={','.join(reversed(BOARD))}")
    assert app.tiles == BOARD[::-1]
    app.shows("80 of 100")


def test_my_words_count_later_and_travel_as_a_file(app, make_app):
    app.open(LINK).tap("The game refused mat").wait().unfold("My words").fill("added", "Thil").tap(
        "Add"
    ).shows("1 added")
    assert "mat" not in app.reload().words
    assert "thil" in app.words
    other = make_app().open(LINK).unfold("My words")
    other.upload("my_words_file", app.unfold("My words").saved("Save to a file")).shows(
        "1 refused, 1 added"
    ).wait()
    assert other.words == app.words
    assert "mat" in other.tap("Remove mat").wait().words


def test_a_typo_is_offered_and_not_made(app):
    app.open(LINK.replace("nih", "nib"))
    assert "nib" in app.tiles
    app.page.get_by_label("Entered crosswords").check()
    assert app.tap("Change nib to nih").wait().shows("8 of 100").tiles == BOARD


def test_hints_give_one_step_at_a_time(app):
    app.open().page.get_by_label("Hints only").check()
    app.open(LINK)
    assert not app.words
    assert not app.values("[data-quartile].tile", "1")
    hint = app.page.locator(".hints li").first
    for shown in "cro…", "10 letters", "cro•ss…", "cro•ss•wo•rds":
        hint.get_by_role("button").click()
        expect(hint).to_contain_text(shown)
    assert app.reload().words == ["crosswords"]


def test_a_screenshot_fills_the_board_and_another_picture_leaves_it(app):
    app.open().upload("screenshot", png(draw_screen(BOARD, dark=True))).shows("all five")
    assert app.tiles == BOARD
    assert "board" in app.upload("screenshot", png(Image.new("RGB", (400, 800), "white"))).alert
    app.upload("screenshot", b"words").shows("not a picture")
    assert app.tiles == BOARD


def test_the_paste_button_reads_a_picture(app):
    app.open().page.evaluate(
        """bytes => navigator.clipboard.write([
          new ClipboardItem({"image/png": new Blob([new Uint8Array(bytes)], {type: "image/png"})})
        ])""",
        list(png(draw_screen(BOARD))),
    )
    assert app.tap("Paste").shows("all five").tiles == BOARD
