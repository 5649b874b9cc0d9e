import pytest
from app import TABS
from playwright.sync_api import expect

from tools.paths import NODE_MODULES

AXE = (NODE_MODULES / "axe-core/axe.min.js").read_text(encoding="utf-8")
# Six letter boxes must share a row with their scramble, and a phrase's words are part of a sentence.
SMALL_TARGETS = """[...document.querySelectorAll("button, input, select, summary, textarea, a")]
.filter(it => {
  const {width, height} = it.getBoundingClientRect();
  const narrowest = it.matches(".boxes button, .phrases button") ? 0 : 43.9;
  return it.checkVisibility() && (width < narrowest || height < 43.9);
}).map(it => it.outerHTML)"""


def audit(app):
    violations = app.page.evaluate("axe.run()")["violations"]
    assert [(found["id"], found["nodes"][0]["html"]) for found in violations] == []
    assert app.page.evaluate(SMALL_TARGETS) == []
    assert app.page.evaluate("document.documentElement.scrollWidth - innerWidth") <= 0


@pytest.mark.parametrize(("width", "scheme"), [(320, "light"), (390, "dark"), (1280, "light")])
def test_every_state_passes_axe_and_fits(make_app, width, scheme):
    app = make_app(script=AXE, viewport={"width": width, "height": 664}, color_scheme=scheme).open()
    for tab in TABS:
        audit(app.tab(tab).wait("idle"))
        audit(app.tap("Example").wait())
        audit(app.settings())
        app.close()
    audit(app.open("jigsaw?pieces=A+0+0+1+0%0AB+-1+0+0+0"))
    audit(app.settings())
    app.close()
    audit(app.open("rack?letters=a4", "error"))
    audit(app.open("rack?letters=abcdefghistnr??"))
    app.page.locator("[data-word]").first.click()
    audit(app.shows("Front hooks"))
    audit(app.close().tap("Share or embed"))


@pytest.mark.parametrize(
    ("tab", "answer", "count"),
    [
        ("Quartiles", "[data-word]", 5),
        ("Rack", "[data-word]", 10),
        ("Board", "button:text-is('Play it')", 1),
        ("Jumble", "[data-phrase]", 1),
    ],
)
def test_the_answer_is_on_a_phones_first_screen(app, tab, answer, count):
    page = app.open().tab(tab).tap("Example").wait().page
    box = page.locator(answer).nth(count - 1).bounding_box()
    assert page.evaluate("scrollY") == 0
    assert box["y"] + box["height"] <= page.get_by_role("tablist").bounding_box()["y"]


def test_by_keyboard_alone(app):
    press = app.open().page.keyboard.press
    for key in "Tab", "ArrowRight":
        press(key)
    expect(app.field("letters")).to_be_visible()
    for _ in "Settings", "Share", "the rack":
        press("Tab")
    app.page.keyboard.type("cmal")
    expect(app.wait().page.get_by_role("status")).to_have_text("11 words")
    for _ in "Blank", "the game", "the list", "Sort", "Check a word", "the first word":
        press("Tab")
    press("Enter")
    expect(app.page.get_by_role("dialog")).to_contain_text("calm")
    press("Escape")
    expect(app.page.locator("[data-word=calm]")).to_be_focused()
