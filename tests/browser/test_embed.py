import re

import pytest
from app import BOARD
from playwright.sync_api import expect

from tools.host import Host, read_folder
from tools.paths import DIST, ROOT
from tools.stock import pyodide_files


@pytest.fixture
def visit(make_app, host):
    """Opens a page of HTML on another site."""
    with Host({}) as other:

        def open_page(html, files=None):
            other.files = {"/index.html": f"<!doctype html>{html}".encode(), **(files or {})}
            page = make_app(offline=True).page
            page.goto(other.origin.replace("127.0.0.1", "localhost"))
            return page

        yield open_page


def loaded_python(host):
    return any("worker-" in path for path, _ in host.sent)


def test_two_embeds_wait_to_be_wanted_and_leave_the_host_alone(visit, host):
    page = visit(
        f'<input autofocus><script src="{host.url}embed.js" data-theme="dark"></script>'
        '<div style="height:3000px"></div>'
        f'<script src="{host.url}embed.js" data-puzzle="rack?letters=cmal"></script>'
    )
    whole, preset = (page.frame_locator("iframe").nth(at) for at in (0, 1))
    expect(whole.locator("html")).to_have_attribute("data-theme", "dark")
    expect(preset.locator("main")).to_have_attribute("data-state", "working")
    before = page.url, page.evaluate("history.length")
    page.wait_for_timeout(500)
    assert not loaded_python(host)

    page.locator("iframe").last.scroll_into_view_if_needed()
    expect(preset.locator("[data-word=calm]")).to_be_visible(timeout=30_000)
    expect(preset.get_by_role("tab")).to_have_count(0)
    assert page.evaluate("document.activeElement.tagName") == "INPUT"

    whole.get_by_role("tab", name="Rack").click()
    whole.locator("[name=letters]").fill("aestnlr")
    expect(whole.locator("[data-word=antlers]")).to_be_visible(timeout=30_000)
    page.wait_for_function("document.querySelector('iframe').offsetHeight > 1500")
    whole.get_by_role("button", name="Clear").click()
    page.wait_for_function("document.querySelector('iframe').offsetHeight < 600")
    assert (page.url, page.evaluate("history.length")) == before
    assert page.evaluate("document.styleSheets.length") == 0
    assert not any(path.endswith("sw.js") for path, _ in host.sent)


def test_the_copied_code_works(app, visit):
    code = app.open("rack?letters=cmal&starts=c").tap("Share or embed").tap("Copy embed code").copied()
    expect(visit(f"<p>{code}").frame_locator("iframe").locator("[data-word]")).to_have_count(
        app.page.locator("[data-word]").count(), timeout=30_000
    )


def test_an_embeds_notice_is_on_the_readers_screen_and_it_promises_no_storage(visit, host):
    page = visit(
        f'<script src="{host.url}embed.js" data-puzzle="quartiles?tiles={",".join(BOARD)}"></script>'
    )
    frame = page.frame_locator("iframe")
    frame.locator("[data-word=mat] button").click(timeout=30_000)
    frame.get_by_role("button", name="The game refused mat").click()
    undo = frame.get_by_role("button", name="Undo")
    for scroll in 0, -500:
        page.evaluate("by => scrollBy(0, by)", scroll)
        expect(undo).to_be_in_viewport(ratio=1)
    undo.click()
    expect(frame.locator("[data-word=mat]")).to_have_count(1)
    frame.get_by_role("button", name="Settings").click()
    expect(frame.get_by_role("dialog")).to_contain_text("may forget it")


def documented(marker):
    blocks = re.findall(r"```html\n(.*?)```", (ROOT / "docs/publishing.md").read_text(encoding="utf-8"), re.S)
    return next(block for block in blocks if marker in block)


@pytest.mark.parametrize("marker", ["embed.js", "<iframe"])
def test_the_documented_embeds(visit, host, marker):
    page = visit(documented(marker).replace("https://example.com/solver/", host.url))
    expect(page.frame_locator("iframe").locator("[data-word=calm]")).to_be_visible(timeout=30_000)


def test_the_wheel_in_someones_own_pyodide_page(visit):
    page = visit(
        documented("micropip"),
        pyodide_files("/pyodide/")
        | {path: body for path, body in read_folder(DIST).items() if path.endswith(".whl")},
    )
    expect(page.locator("output")).to_have_text("calm", timeout=90_000)


def test_next_in_an_embed_goes_to_the_top_of_the_new_page(visit, host):
    page = visit(f'<script src="{host.url}embed.js" data-puzzle="rack?letters=aestnl%3F"></script>')
    frame = page.frame_locator("iframe")
    frame.get_by_role("button", name="Next").click(timeout=30_000)
    expect(frame.locator("nav")).to_contain_text("Page 2")
    expect(frame.locator("[data-word]").first).to_be_in_viewport()
