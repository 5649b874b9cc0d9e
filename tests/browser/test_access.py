import pytest
from app import TABS
from playwright.sync_api import expect

from tools.paths import NODE_MODULES

AXE = (NODE_MODULES / "axe-core/axe.min.js").read_text(encoding="utf-8")
SMALL_TARGETS = """[...document.querySelectorAll("button, input, select, summary, textarea, a")]
.filter(it => {
  const {width, height} = it.getBoundingClientRect();
  return it.checkVisibility() && Math.min(width, height) < 43.9;
}).map(it => it.outerHTML)"""


def audit(app):
    violations = app.page.evaluate("axe.run()")["violations"]
    assert [(found["id"], found["nodes"][0]["html"]) for found in violations] == []
    assert app.page.evaluate(SMALL_TARGETS) == []
    assert app.page.evaluate("document.documentElement.scrollWidth - innerWidth") <= 0


@pytest.mark.parametrize(
    ("width", "scheme"), [(320, "light"), (390, "dark"), (1280, "light"), (1280, "dark")]
)
def test_every_state_passes_axe_and_fits(make_app, width, scheme):
    app = make_app(script=AXE, viewport={"width": width, "height": 800}, color_scheme=scheme).open()
    for tab in TABS:
        audit(app.tab(tab))
        app.tap("Example").wait().page.evaluate(
            "for (const it of document.querySelectorAll('details')) it.open = true"
        )
        audit(app)
    audit(app.open("rack?letters=a4", "error"))
    audit(app.open("rack?letters=abcdefghistnr??"))
    app.page.locator("[data-word]").first.click()
    audit(app.shows("Front hooks"))
    audit(app.tap("Close").tap("Share or embed"))


def test_by_keyboard_alone(app):
    press = app.open().page.keyboard.press
    for key in "Tab", "ArrowRight", "Tab":
        press(key)
    expect(app.field("letters")).to_be_visible()
    press("Tab")
    app.page.keyboard.type("cmal")
    expect(app.wait().page.get_by_role("status")).to_have_text("11 words")
    for _ in range(8):
        press("Tab")
    press("Enter")
    expect(app.page.get_by_role("dialog")).to_contain_text("calm")
    press("Escape")
    expect(app.page.locator("[data-word=calm]")).to_be_focused()
