import json
import random
from pathlib import Path
from urllib.parse import quote
from xml.etree import ElementTree

from app import App
from playwright.sync_api import expect

from pysolvers.jigsaw import assemble, make_puzzle

SQUARE = "d -3 -4 0 0\na 0 0 1 2\nc 0 -2 3 0\nb -1 0 0 4"
ROW = "a 0 0 1 0\nb -1 0 2 0\nc -2 0 1 0\nd -1 0 3 0\ne -3 0 1 0\nf -1 0 0 0"


def names(pieces):
    return [piece["name"] for row in assemble(pieces)["rows"] for piece in row if piece]


def typing(app):
    app.open("jigsaw", "idle").field("pieces").click()
    expect(app.button("Add a piece")).to_be_visible()
    return app


def chips(app):
    return app.values(".in-force span", "it.textContent")


def hints_only(app):
    app.settings().page.get_by_label("Hints only").check()
    return app.close()


def summary(app):
    return app.page.locator(".summary")


def revealed(app):
    return app.page.locator("[data-piece]:visible")


def view(app):
    return app.page.locator(".board svg").get_attribute("viewBox")


def hard_puzzle():
    """Colours on 14 by 14, which no search finishes."""
    rng, size = random.Random(1), 14
    across, down = (
        [[rng.randint(1, 19) * (0 < n < size) for n in range(size + 1)] for _ in range(size)] for _ in "ad"
    )
    rows = [
        f"{across[r][c]} {down[c][r]} {across[r][c + 1]} {down[c][r + 1]}"
        for r in range(size)
        for c in range(size)
    ]
    turned = [" ".join((row.split() * 2)[(turn := rng.randrange(4)) : turn + 4]) for row in rows]
    return "\n".join(rng.sample(turned, len(turned)))


def test_typed_pieces_interlock_and_are_named_in_order(app):
    app.open("jigsaw", "idle").fill("pieces", SQUARE).wait()
    assert app.pieces == ["a", "b", "c", "d"]
    expect(app.field("pieces")).to_be_focused()
    expect(app.field("find")).to_have_count(0)
    assert app.tap("Export").wait().tap("Copy").copied() == "a b\nc d\n"
    covers = app.page.evaluate(
        """() => {
          const paths = [...document.querySelectorAll("[data-piece] > path")], counts = new Set();
          for (let x = 1.37; x < 200; x += 2.9) for (let y = 1.61; y < 200; y += 2.9)
            if (!paths.some(path => path.isPointInStroke({x, y})))
              counts.add(paths.filter(path => path.isPointInFill({x, y})).length);
          return [[...counts], paths[0].getBBox().width > 115];
        }"""
    )
    assert covers == [[1], True]


def test_a_missing_piece_leaves_a_gap(app):
    app.open(f"jigsaw?pieces={quote(SQUARE.rpartition(chr(10))[0])}").shows("missing")
    assert sorted(app.pieces) == ["a", "c", "d"]
    expect(app.page.locator("[data-hole]")).to_have_count(1)


def test_an_error_points_at_its_line(app):
    assert "Line 3" in app.open("jigsaw", "idle").fill("pieces", SQUARE.replace("-2 3", "-2")).alert
    app.tap("Go to line 3")
    assert app.values("[name=pieces]", "it.value.slice(it.selectionStart, it.selectionEnd)") == ["c 0 -2 0"]


def test_a_large_file_survives_a_reload(app):
    pieces = make_puzzle((60, 50), seed=1)["pieces"]
    app.open("jigsaw", "idle").upload("pieces_file", pieces).shows("Solved").wait()
    assert app.reload().pieces == names(pieces)
    app.fill("find", name := app.pieces[1234]).shows(f"{name}, at row 21, column 35")
    expect(app.page.locator(".board text").get_by_text(name, exact=True)).to_be_visible()


def test_the_maker(app):
    typing(app).tap("Random puzzle").fill("columns", "7").fill("rows", "3").tap("Make")
    assert len(app.shows("7 across").wait().pieces) == 21


def test_entering_a_piece_with_no_minus_key(app):
    app.open("jigsaw", "idle").fill("pieces", "name,top,right,bottom,left\na,0,1,0,0").wait().tap(
        "Add a piece"
    )
    app.fill("left", "1").tap("Tab or blank, left side").fill("name", "b c").tap("Add").shows("Added b c")
    expect(summary(app)).to_be_empty()
    assert app.close().shows("2 across").wait().pieces == ["a", "b c"]


def test_names_stay_text(app):
    app.open("jigsaw", "idle").fill("pieces", "<b>&,0,0,1,0\n=1+1,-1,0,0,0").wait()
    assert app.pieces == ["<b>&", "=1+1"]
    assert app.tap("Export").saved("Save CSV").strip() == "<b>&,'=1+1"
    svg = ElementTree.fromstring(app.saved("Save picture"))
    assert [text.text for text in svg.iter("{http://www.w3.org/2000/svg}text")] == ["<b>&", "=1+1"]


def test_hints_reveal_one_piece_at_a_time(app):
    hints_only(typing(app)).fill("pieces", SQUARE).wait().tap("Reveal a piece").tap("Reveal a piece")
    expect(app.page.locator("[data-piece]:visible")).to_have_count(2)
    expect(app.button("Export")).to_have_count(0)


def test_tap_zoom_and_pan(app):
    box = app.open(f"jigsaw?pieces={quote(SQUARE)}").page.locator(".board").bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    app.page.mouse.move(x, y)
    app.page.keyboard.down("Control")
    for _ in range(3):
        app.page.mouse.wheel(0, -100)
    app.page.keyboard.up("Control")
    app.page.mouse.down()
    app.page.mouse.move(x - 60, y - 60, steps=4)
    app.page.mouse.up()
    app.page.mouse.click(x - 20, y - 20)
    app.shows("d, at row 2, column 2: left -3, top -4, right 0, bottom 0")


def test_stepping_through_solutions(app):
    app.open(f"jigsaw?count=true&pieces={quote(ROW)}")
    first = app.shows("1 of 2 solutions").pieces
    assert {"".join(first), "".join(app.tap("Next").wait().pieces)} == {"abcdef", "adebcf"}
    assert app.shows("2 of 2 solutions").shows("There are 2 solutions").tap("Previous").wait().pieces == first


def test_a_long_search_holds_nothing_up_and_can_be_stopped(app):
    app.open(f"jigsaw?seconds=300&pieces={quote(hard_puzzle())}", "working").shows("Searching")
    assert "calm" in app.tab("Rack").fill("letters", "cmal").wait().words
    app.tab("Jigsaw").tap("Stop").wait().shows("Stopped early")
    assert app.pieces
    app.tap("Keep searching").wait("working").shows("Searching").fill("pieces", SQUARE)
    assert app.pieces in ([], list("abcd"))
    assert app.wait().pieces == list("abcd")


def test_a_file_that_is_not_text_leaves_the_pieces_as_they_were(app):
    app.open(f"jigsaw?pieces={quote(SQUARE)}").upload("pieces_file", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\x81\0")
    assert app.alert
    assert app.field("pieces").input_value() == SQUARE


def test_another_puzzle_gets_its_own_rules_and_an_edit_keeps_them(app):
    def backspace():
        app.field("pieces").press("ControlOrMeta+End")
        for _ in ROW.split():
            app.page.keyboard.press("Control+Backspace")
        app.fill("pieces", SQUARE)

    link = f"jigsaw?size=6x1&rotate=false&count=true&solution=1&pieces={quote(ROW)}"
    for replace in (
        lambda: app.fill("pieces", SQUARE),
        lambda: app.fill("pieces", "").fill("pieces", SQUARE),
        lambda: app.upload("pieces_file", SQUARE),
        backspace,
    ):
        app.open(link).shows("2 of 2 solutions")
        replace()
        expect(summary(app)).to_have_text("Solved: 2 across, 2 down.")
        assert chips(app) == []
    app.open(link)
    for text in ROW.replace("a", "first"), "\n".join(reversed(ROW.split("\n"))), "", ROW.replace(" ", ","):
        app.fill("pieces", text)
    assert chips(app.wait().shows("2 of 2 solutions")) == ["Pieces do not turn", "6 × 1", "Count solutions"]
    assert app.fill("pieces", "").tap("Undo").field("pieces").input_value() == ROW.replace(" ", ",")


def test_a_size_that_is_set_first_is_for_the_pieces_to_come(app):
    typing(app).settings().fill("size", "3x2").close().fill("pieces", "x").fill("pieces", "")
    assert chips(app.fill("pieces", SQUARE).wait()) == ["3 × 2"]
    app.tap("Remove: 3 × 2").shows("Solved")


def test_a_solution_that_an_edit_removes_gives_way_to_the_first(app):
    app.open(f"jigsaw?count=true&solution=1&pieces={quote(ROW)}")
    app.fill("pieces", ROW.replace("1 0\nd -1", "7 0\nd -7")).shows("this is the first")
    assert app.wait().pieces == list("abcdef")


def test_add_adds_one_piece_and_stays_under_the_finger(app):
    typing(app).tap("Add a piece").tap("Add").field("name").press("Enter")
    place = app.button("Add").bounding_box()
    app.fill("right", "1").button("Add").dblclick(delay=60)
    expect(app.field("right")).to_have_value("", timeout=40_000)
    app.tap("Add").field("left").press("Enter")
    assert app.wait("idle").field("pieces").input_value() == "P1 0 0 1 0\n"
    assert app.button("Add").bounding_box() == place
    expect(app.fill("left", "-1").reload().tap("Add a piece").field("left")).to_have_value("-1")


def test_hints_belong_to_the_puzzle(app):
    hints_only(app.open(f"jigsaw?pieces={quote(SQUARE)}")).button("Reveal a piece").dblclick()
    expect(revealed(app.tab("Rack").tab("Jigsaw").reload())).to_have_count(1)
    other = (
        App(app.page.context.new_page(), app.url).open(f"jigsaw?pieces={quote(SQUARE)}").tap("Reveal a piece")
    )
    expect(revealed(other)).to_have_count(2)
    expect(revealed(app)).to_have_count(2)
    text = SQUARE
    for name in "abcd":
        app.fill("pieces", text := text.replace(name, f"{name}{name}"))
    expect(revealed(app.wait().tap("Reveal a piece"))).to_have_count(3)
    expect(revealed(app.fill("pieces", ROW).shows("6 across").wait())).to_have_count(0)
    expect(revealed(app.fill("pieces", text).shows("2 across").wait())).to_have_count(3)


def test_a_running_search_keeps_the_zoom_and_the_piece_that_was_found(app):
    app.open(f"jigsaw?seconds=300&pieces={quote(hard_puzzle())}", "working")
    expect(app.page.locator("[data-piece]").first).to_be_visible(timeout=40_000)
    app.fill("find", name := app.pieces[0]).tap("Zoom in").page.wait_for_timeout(300)
    width = view(app).split()[2]
    app.page.evaluate("document.querySelector('.board svg > g').id = 'old'")
    app.settings().field("seconds").select_option("60")
    app.close()
    expect(app.page.locator("#old")).to_have_count(0, timeout=40_000)
    assert "Stopped" not in summary(app).inner_text()
    app.tap("Stop").wait()
    assert view(app).split()[2] == width
    app.shows(f"{name}, at row" if name in app.pieces else f"{name} is ")


def test_find_says_where_a_piece_is_that_is_off_the_board(app):
    pieces = make_puzzle((7, 2), seed=1)["pieces"] + "spare 77 88 99 66"
    app.open(f"jigsaw?pieces={quote(pieces)}").fill("find", "SPA").shows("spare is a spare piece")
    app.fill("find", "q").shows("No piece has")


def test_a_stopped_count_waits_and_then_goes_on(app):
    pieces = make_puzzle((6, 6), shapes=2, rotate=True, seed=1)["pieces"]
    app.open(f"jigsaw?count=true&pieces={quote(pieces)}", "working")
    expect(app.button("Next")).to_be_enabled(timeout=40_000)
    assert "stopped" not in summary(app).inner_text()
    total = app.tap("Stop").wait().page.locator(".solutions span").inner_text().removeprefix("1")
    first = app.pieces
    assert app.tap("Next").wait().shows(f"2{total}").pieces != first
    app.page.evaluate(
        """() => {
          const span = document.querySelector(".solutions span");
          window.totals = [];
          const note = () => totals.push(Number(span.textContent.replace(/^2|\\D/g, "")));
          new MutationObserver(note).observe(span, { subtree: true, characterData: true });
          note();
        }"""
    )
    app.tap("Keep searching").shows("Searching")
    expect(app.page.locator(".solutions span")).not_to_have_text(f"2{total}", timeout=20_000)
    totals = app.page.evaluate("totals")
    assert totals[0] < totals[1]


def test_the_search_goes_on_for_longer_once_time_has_run_out(app):
    app.open(f"jigsaw?seconds=0.2&pieces={quote(hard_puzzle())}").tap("Keep searching").shows("Searching")
    assert chips(app) == ["Up to 10 seconds"]


def test_a_slip_leads_to_its_line_and_a_title_is_noted(app):
    app.open("jigsaw?pieces=" + quote("Mine\n" + SQUARE.replace("0 -2", "0 2"))).shows(
        'Skipped line 1: "Mine"'
    )
    app.page.get_by_role("button", name="Line 4 (c), top: is it -2, not 2?").click()
    assert app.values("[name=pieces]", "it.value.slice(it.selectionStart, it.selectionEnd)") == ["c 0 2 3 0"]


CARDS = [
    ["ant head", "bee head", "cat head", "ant head"],
    ["bee tail", "dog head", "dog head", "eel head"],
    ["cat tail", "fox head", "ant head", "ant head"],
    ["dog head", "dog head", "fox tail", "eel tail"],
]


def test_cards_are_tapped_in_corrected_and_solved(app):
    app.open("jigsaw", "idle").tap("Tap in picture cards").tap("Add a picture").tap("Add a picture")
    app.field("picture").first.focus()
    app.page.keyboard.type("Ant\nbee\ncat\ndog\neel\nant\n")
    assert 'Two pictures are called "ant"' in app.alert
    app.field("picture").last.fill("fox")
    app.tap("Next").button("ant head").dblclick(delay=60)
    expect(app.button("right side: empty")).to_have_attribute("aria-pressed", "true")
    app.tap("Back")
    place = app.button("ant head").bounding_box()
    for key in [*CARDS[0], *["fox head"] * 4, *CARDS[1], *CARDS[2][:2]]:
        app.button(key).press("Enter")
    assert app.shows("Added card 3").button("ant head").bounding_box() == place
    app.reload("idle").tap("Card 2").tap("Remove").tap("Done").shows("Card 3, bottom side")
    for key in [*CARDS[2][2:], *CARDS[3][:3], "bee head"]:
        app.button(key).press("Enter")
    expect(summary(app.shows("Added card 4"))).to_be_empty()

    app.tap("Done").wait().tap("Edit cards").tap("Card 4").tap("left side: bee head").tap("eel tail")
    app.shows("Changed card 4").tap("Done").shows("Solved: 2 across, 2 down.").reload()
    card = app.page.locator("[data-piece='2'] text").all_text_contents()
    assert card == ["2", "left", "bee", "tail", "dog", "head", "dog", "head", "eel", "head"]
    assert app.tap("Export").saved("Save CSV") == "1,2+3\n3,4+1\n"
    app.close().tap("Clear").tap("4 cards: ant, bee, cat, dog, eel, fox").wait().tap("Edit cards")
    expect(app.button("Card 4")).to_be_visible()


def test_stored_cards_open_whole_and_two_browser_tabs_share_them(app, host):
    """The fixture is what a build really stored. Change nothing in it."""
    records = json.loads(Path(__file__).with_name("stored-cards.json").read_text(encoding="utf-8"))["records"]
    app.page.goto(f"{app.url}LICENSE.txt")
    for name, record in records.items():
        item = [f"pysolvers {host.folder} {name}", json.dumps(record)]
        app.page.evaluate("item => localStorage.setItem(...item)", item)
    app.open("jigsaw", "idle").tap("Tap in picture cards").shows("Card 2, bottom side")
    other = App(app.page.context.new_page(), app.url).open("jigsaw", "idle").tap("Tap in picture cards")
    other.tap("red")
    app.shows("Card 2, left side").tap("navy").tap("Done").shows("Solved").tap("Clear").tap("2 cards: cat")
    expect(app.shows("Solved: 2 across").tap("Edit cards").button("dog tail")).to_be_visible()
