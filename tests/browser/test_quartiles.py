import io

import pytest
from app import BOARD, QUARTILES
from PIL import Image
from playwright.sync_api import expect

from pysolvers.quartiles import find_words
from tools.pictures import Card, draw_screen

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
    app.fill("tiles", " ".join(BOARD)).wait().tap("Done")
    expect(app.field("tiles")).to_have_count(0)
    assert app.tiles == BOARD


def test_a_few_pasted_tiles_go_in_as_the_library_reads_them(app):
    app.open().field("tile").nth(1).click()
    app.paste("azz;th,ss")
    expect(app.field("tile").nth(4)).to_be_focused()
    assert app.tiles[:5] == ["", "azz", "th", "ss", ""]


def test_a_paste_that_is_no_board_leaves_the_board(app):
    app.open(LINK).field("tile").first.click()
    assert "web address" in app.paste("https://bit.ly/abc").alert
    app.page.evaluate("navigator.clipboard.writeText('see you at the pub')")
    assert app.tap("Paste").shows("not a whole board").tiles == BOARD
    assert app.tap("Use as a new board").shows("5 of the 20").tiles[:2] == ["see", "you"]


@pytest.mark.parametrize(
    "script",
    ["", "delete Navigator.prototype.clipboard;"],
    ids=["denied", "absent"],
)
def test_with_the_clipboard_closed_there_is_a_box_to_paste_into(make_app, script):
    app = make_app(permissions=[], script=script).open("rack", "idle").fill("letters", " ".join(BOARD))
    for key in "ControlOrMeta+a", "ControlOrMeta+c":
        app.page.keyboard.press(key)
    assert "Paste into this box" in app.tab("Quartiles").tap("Paste").alert
    app.page.keyboard.press("ControlOrMeta+v")
    assert app.shows("all five").tiles == BOARD
    expect(app.field("pasted")).to_have_count(0)


def test_a_tapped_tile_is_retyped_whole(app):
    app.open("quartiles?tiles=tab,le").field("tile").first.click()
    app.page.keyboard.type("tub")
    assert app.tiles[:2] == ["tub", "le"]


def test_the_shortest_way_follows_the_ticks_and_survives_a_reload(app):
    app.open(LINK).page.get_by_label("Shortest way").check()
    *most, last = app.words
    for word in most:
        app.page.get_by_label(f"Entered {word}", exact=True).check()
    assert app.reload().words == [*most, last]


def test_a_refused_quartile_can_be_taken_back(app):
    app.open(LINK).refuse("nihilistic").shows("marked as refused would finish")
    app.tap("Take nihilistic off my refused words").shows("all five")


def test_the_list_stays_through_a_slow_solve(make_app):
    slow = """const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (it) { setTimeout(() => post.call(this, it), 400); };"""
    app = make_app(script=slow).open(LINK)
    app.page.get_by_role("button", name="rare word").click()
    words = app.words
    assert app.refuse("mat").wait().words == [word for word in words if word != "mat"]


def test_ticks_survive_filling_a_tile_and_mending_two(app):
    app.open(LINK.replace("nih", "").replace("ment", "mint").replace("lly", "lli"))
    app.page.get_by_label("Entered crosswords").check()
    for tile in "nih", "ment", "lly":
        app.field("tile").nth(BOARD.index(tile)).fill(tile)
    app.shows("all five").shows("8 of 100")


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
    app.open(LINK).refuse("mat").wait().settings().fill("added", "Thil").tap("Add").shows("1 added").close()
    assert "mat" not in app.reload().words
    assert "thil" in app.words
    other = make_app().open(LINK).settings()
    other.upload("my_words_file", app.settings().saved("Save to a file")).shows("1 refused, 1 added").wait()
    assert other.words == app.words
    assert "mat" in other.tap("Remove mat").wait().words


def test_a_typo_is_offered_and_not_made(app):
    app.open(LINK.replace("nih", "nib"))
    assert "nib" in app.tiles
    app.page.get_by_label("Entered crosswords").check()
    assert app.tap("Change nib to nih, for nihilistic").wait().shows("8 of 100").tiles == BOARD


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


def test_a_game_under_way_is_ticked_from_screenshots_and_hints_skip_what_is_found(app):
    card = Card({"crosswords": 8, "cross": 2})
    app.open().upload("screenshot", png(draw_screen(BOARD, card=card))).shows("10 of 100").wait()
    assert app.values(".ticked", "it.dataset.word") == ["crosswords", "cross"]
    fifth, tabs = (app.page.locator(part).bounding_box() for part in ("[data-word=truthfully]", ".tabs"))
    assert app.page.evaluate("scrollY") == 0
    assert fifth["y"] + fifth["height"] <= tabs["y"]

    app.page.get_by_label("Hints only").check()
    assert app.words == ["crosswords"]
    expect(app.page.get_by_role("button", name="First tile")).to_have_count(4)

    later = {word["word"]: word["score"] for word in find_words(BOARD)["words"][2:22]} | {"crosswords": 8}
    app.upload("screenshot", png(draw_screen(BOARD, card=Card(later))))
    app.shows(f"{len(later.keys() | card.words)} found")
    assert (app.tiles, app.words) == (BOARD, ["crosswords", *QUARTILES[2:]])


def test_filling_in_a_hidden_tile_ends_the_doubts(app):
    app.open().upload("screenshot", png(draw_screen([*BOARD[:7], "", *BOARD[8:]]))).shows("19 of the 20")
    expect(app.reload().page.locator(".doubtful")).not_to_have_count(0)
    app.field("tile").nth(7).fill(BOARD[7])
    expect(app.shows("all five").page.locator(".doubtful, .inputs > .note")).to_have_count(0)


def test_the_paste_button_reads_a_picture(app):
    app.open().page.evaluate(
        """bytes => navigator.clipboard.write([
          new ClipboardItem({"image/png": new Blob([new Uint8Array(bytes)], {type: "image/png"})})
        ])""",
        list(png(draw_screen(BOARD))),
    )
    assert app.tap("Paste").shows("all five").tiles == BOARD
