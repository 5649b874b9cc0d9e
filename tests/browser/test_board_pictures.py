"""A board from a screenshot, in the page."""

import base64
import json
from functools import partial
from random import Random

from app import BOARD
from PIL import Image, ImageDraw
from playwright.sync_api import expect
from test_board import laid, moves, square
from test_engines import engine, until_shown

from tools.board_pictures import DEVICES, draw_game, played, random_skin
from tools.pictures import draw_screen, saved

PHONE = DEVICES["phone"]
PITCH = PHONE.width / 15
SKIN = random_skin(Random(3))._replace(labels=("2L", "3L", "2W", "3W"), blanks="no value")

GIVE = """(() => {
  const files = new DataTransfer();
  files.items.add(new File([Uint8Array.from(atob("%s"), (it) => it.charCodeAt(0))], "picture"));
  %s;
})()"""
WAYS = {
    "pick": """const input = document.querySelector("input[name=screenshot]");
      input.files = files.files;
      input.dispatchEvent(new Event("change", { bubbles: true }))""",
    "drop": 'dispatchEvent(new DragEvent("drop", { dataTransfer: files }))',
    "paste": 'dispatchEvent(new ClipboardEvent("paste", { clipboardData: files }))',
}


def giving(image, way="pick"):
    return GIVE % (base64.b64encode(saved(image)).decode(), WAYS[way])


def tiles_of(position):
    return "".join(position.rows).replace(".", "")


def jockey(word="JOCKEY", rack="aeiqrst"):
    """A game whose K is hidden."""
    position = played(Random(0), "scrabble", 0)._replace(rack=list(rack))
    position.squares[7][5 : 5 + len(word)] = word
    middle = PHONE.corner[0] + 8.5 * PITCH, PHONE.corner[1] + 7.5 * PITCH
    ImageDraw.Draw(image := draw_game(position, SKIN)).circle(middle, 0.5 * PITCH, "grey")
    return image


def test_a_screenshot_gives_the_best_move_in_each_engine(
    engine_name, playwright, make_app, monkeypatch, host
):
    position = played(Random(1), "crossplay", 8)
    with engine(engine_name, playwright, make_app, monkeypatch) as (go, evaluate):
        until = partial(until_shown, evaluate)

        go(f"{host.url}#board")
        until("input[name=screenshot]")
        evaluate(giving(draw_game(position, SKIN)))
        until("[data-move]")
        shown = evaluate("[...document.querySelectorAll('.laid:not(.offered)')].map((it) => it.textContent)")
        assert "".join(shown) == tiles_of(position).lower()
        assert evaluate("document.querySelector('[name=letters]').value") == "".join(position.rack)
        assert "Crossplay" in evaluate("document.querySelector('.in-force').textContent")


def test_a_game_is_followed_by_screenshots_and_keeps_its_corrections(make_app, host):
    app = make_app(offline=True, has_touch=True).open("board", "idle").offline_ready()
    with app.page.expect_file_chooser():
        app.field("screenshot").tap()
    app.page.evaluate(giving(jockey()))
    expect(square(app, 7, 8)).to_contain_class("doubted", timeout=40_000)
    assert moves(app)
    host.stop()

    app.reload()
    while app.page.locator(".doubted").count():
        asked = app.page.locator(".asked").get_attribute("data-square")
        app.page.locator(f".checks [data-choice={'JOCKEY'[int(asked[2:]) - 5]}]").tap()
    assert laid(app) == "JOCKEY"

    other = played(Random(1), "wwf", 4)
    app.page.evaluate(giving(draw_game(other, SKIN), "drop"))
    assert laid(app.shows("Read a Words With Friends board")) == tiles_of(other)

    app.page.evaluate(giving(jockey("JOCKEYS", "aeiqrtu"), "paste"))
    assert laid(app.shows("Updated your Scrabble game with 1 new tile")) == "JOCKEYS"
    expect(app.field("letters")).to_have_value("aeiqrtu")
    expect(app.page.locator(".doubted")).to_have_count(0)

    for image, cure in (
        (jockey().crop((0, 0, 828, 1230)), "Only part"),
        (Image.new("RGB", (99, 99)), "No board"),
    ):
        app.page.evaluate(giving(image))
        assert laid(app.shows(cure)) == "JOCKEYS"
    assert laid(app.tap("Undo")) == "JOCKEY"
    app.tap("Clear")
    expect(app.page.locator(".recent li")).to_have_count(2)


def test_a_doubtful_rack_tile_and_the_other_puzzles_picture(app):
    position = played(Random(1), "scrabble", 3)._replace(rack=list("oax"))
    app.open("quartiles", "idle").page.evaluate(giving(draw_game(position, SKIN)))
    assert laid(app.tap("Open in Board").shows("may be hidden")) == tiles_of(position)
    expect(app.page.locator(".tray .doubted")).to_have_count(3)
    app.tap("It is blank").tap("Yes, it is A").tap("Other").page.keyboard.type("k")
    expect(app.field("letters")).to_have_value("?ak")
    expect(app.page.locator(".doubted")).to_have_count(0)

    app.page.evaluate(giving(draw_screen(BOARD)))
    expect(app.tap("Open in Quartiles").page.locator("[data-word=razzmatazz]")).to_be_visible(timeout=20_000)


STORED = {
    "board puzzles": [
        {
            "id": "1-2",
            "revision": "3-4",
            "fields": {"board": "15/" * 7 + "5HQUSE5" + "/15" * 7, "letters": "ab"},
        }
    ],
    "board opens on": "1-2",
    "board pictures": [
        {
            "id": "1-2",
            "read": {"game": "scrabble", "language": "en", "board": "15/" * 7 + "5HQUSE5" + "/15" * 7},
            "letters": "ab",
            "checks": [
                {"place": [7, 6], "choices": ["Q", "O", ""], "box": [0.4, 0.5, 0.06, 0.03]},
                {"place": [1], "choices": ["b", "r", "?"], "box": [0.2, 0.8, 0.12, 0.06]},
            ],
        }
    ],
}
"""As the first release with these records wrote them. It must never change."""


def test_stored_checks_open_in_every_later_release(app, host):
    records = {
        f"pysolvers {host.folder} {name}": json.dumps({"version": 2, "value": it})
        for name, it in STORED.items()
    }
    app.page.add_init_script(f"Object.assign(localStorage, {json.dumps(records)})")
    assert laid(app.open("board").tap("It is O").tap("It is R")) == "HOUSE"
    expect(app.field("letters")).to_have_value("ar")
