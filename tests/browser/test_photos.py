"""A jigsaw from photographs, at the table."""

import base64
import json
import re
from functools import partial
from pathlib import Path

import numpy as np
from app import App
from PIL import Image
from playwright.sync_api import expect
from test_access import AXE, audit
from test_engines import engine, until_true

from tools.photographs import made_pieces, sheets, waves
from tools.pictures import on_its_side, saved, scaled

FIRST, SECOND = sheets(made_pieces(4, 3, seed=0), 6, paint=waves(0))

FILES = """(pictures => {
  const files = new DataTransfer();
  for (const text of pictures) {
    const bytes = Uint8Array.from(atob(text), (it) => it.charCodeAt(0));
    files.items.add(new File([bytes], "picture", {type: bytes[0] == 255 ? "image/jpeg" : "image/png"}));
  }
  return files;
})"""
GIVE = {
    "drop": f"pictures => dispatchEvent(new DragEvent('drop', {{dataTransfer: {FILES}(pictures)}}))",
    "paste": f"pictures => dispatchEvent(new ClipboardEvent('paste', {{clipboardData: {FILES}(pictures)}}))",
    "pick": f"""pictures => Object.assign(document.querySelector("[name=pictures]"),
      {{files: {FILES}(pictures).files}}).dispatchEvent(new Event("change"))""",
}
DROP_TEXT = """text => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "pieces.txt", {type: "text/plain"}));
  dispatchEvent(new DragEvent("drop", {dataTransfer}));
}"""
WITH_FILES = """(async (mode, use) => {
  const opening = indexedDB.open(`pysolvers ${new URL("./", location).pathname}`);
  opening.onupgradeneeded = () => opening.result.createObjectStore("files");
  await new Promise(done => opening.onsuccess = done);
  const transaction = opening.result.transaction("files", mode);
  const request = use(transaction.objectStore("files"));
  await new Promise(done => transaction.oncomplete = done);
  opening.result.close();
  return request?.result;
})"""
STORED = f"{WITH_FILES}('readonly', files => files.getAllKeys())"
PUT = f"""(({{records, files, bytes}}) => {WITH_FILES}("readwrite", store => {{
  for (const [name, record] of Object.entries(records))
    localStorage.setItem(`pysolvers ${{new URL("./", location).pathname}} ${{name}}`, JSON.stringify(record));
  for (const [name, record] of Object.entries(files)) store.put(record, name);
  for (const [name, {{version, base64}}] of Object.entries(bytes))
    store.put({{version, value: Uint8Array.from(atob(base64), (it) => it.charCodeAt(0)).buffer}}, name);
}}))"""
STOP_AT_ONCE = """new MutationObserver((_, watcher) => {
  const stop = document.querySelector(".results .searching button");
  if (stop) [watcher.disconnect(), stop.click()];
}).observe(document, {childList: true, subtree: true})"""
PHOTOGRAPH_IS_DRAWN = """[...document.querySelectorAll(".photograph canvas")].some(it =>
  it.width && it.getContext("2d").getImageData(it.width / 2, it.height / 2, 1, 1).data[3])"""


def encoded(*pictures):
    return [base64.b64encode(each if isinstance(each, bytes) else saved(each)).decode() for each in pictures]


def give(app, how, *pictures):
    app.page.evaluate(GIVE[how], encoded(*pictures))
    return app


def tap_piece(app, name):
    box = app.page.locator(f"[data-piece={name}]").bounding_box()
    app.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def middle_of(app, selector):
    box = app.page.locator(selector).evaluate("it => ['x', 'y', 'width', 'height'].map(n => it.getBBox()[n])")
    return complex(box[0] + box[2] / 2, box[1] + box[3] / 2)


def instruction(app):
    return app.wait().page.locator(".summary").inner_text()


def test_from_photographs_to_the_last_piece(make_app):
    app = make_app(script=AXE, has_touch=True).open("jigsaw", "idle")
    expect(app.page.locator(".tips li")).to_have_count(3)
    width, height = FIRST.image.size
    rightmost = max(at.real for at in FIRST.places) * width
    app.upload("pictures", saved(FIRST.image.crop((0, 0, rightmost, height)))).shows("is cut off").wait()
    cut_off = app.page.locator("[data-problem=cut_off]").count()
    assert cut_off and cut_off + app.page.locator("[data-seen]").count() == 6
    audit(app)
    app.upload("retake", saved(FIRST.image)).shows("6 pieces found").wait()
    assert app.values("[data-seen]", "it.dataset.seen") == [f"A{number}" for number in range(1, 7)]
    assert not app.page.locator("[data-problem]").count()

    assert "same pieces as photograph A" in give(app, "paste", FIRST.image).shows("same pieces").alert
    give(app, "drop", SECOND.image).shows("Solved: 4 across, 3 down.").wait()
    expect(app.button("Step by step")).to_be_in_viewport(ratio=1)
    assert len(app.values("[data-piece][href^=blob]", "it.dataset.piece")) == 12
    tap_piece(app, "B2")
    expect(app.page.locator("[data-ringed=B2]")).to_be_attached()
    assert abs(middle_of(app, "[data-ringed] .ring") - middle_of(app, "[data-seen=B2] path")) < 15
    audit(app)

    assert instruction(app.tap("Step by step")).startswith("Start with")
    place = app.button("Next").bounding_box()["y"]
    app.button("Next").dblclick()
    second = instruction(app.shows("1 of 12 laid"))
    assert re.fullmatch(r"Take \w+\. (Turn|Keep) it .*\. It goes .* \w+\.", second)
    assert app.button("It fits").bounding_box()["y"] == place
    audit(app.tap("It fits").shows("2 of 12 laid"))
    refused = instruction(app)
    assert instruction(app.tap("It doesn't fit")) != refused
    assert instruction(app.tap("Back")) == refused

    assert instruction(app.reload()) == refused
    other = App(app.page.context.new_page(), app.url).open("jigsaw")
    assert instruction(other.shows("2 of 12 laid")) == refused
    app.button("It fits").focus()
    for laid in range(3, 13):
        app.page.keyboard.press("Enter")
        assert app.page.locator("main").get_attribute("data-state") == "done"
        app.shows(f"{laid} of 12 laid")
    other.shows("That was the last piece")
    assert app.page.url.endswith("#jigsaw")

    assert len(app.page.evaluate(STORED)) == 4
    app.settings().tap("Delete 2 photographs").wait("idle")
    app.page.wait_for_timeout(300)
    assert app.page.evaluate(STORED) == []
    assert not other.shows("no longer on this device").page.locator("[data-piece], [data-seen]").count()
    app.page.locator(".notices").get_by_role("button", name="Undo").click()
    app.shows("12 of 12 laid").wait()
    expect(other.page.locator("[data-piece][href^=blob]")).to_have_count(12)
    assert len(app.page.evaluate(STORED)) == 4


def test_refusals_backs_gaps_stop_and_the_example(app):
    app.open("jigsaw", "idle").upload("pictures", saved(FIRST.image)).tap("Stop").wait("idle")
    noise = Image.fromarray(np.random.default_rng(0).integers(0, 256, (30, 40, 3), np.uint8))
    bad = Image.new("RGB", (400, 300), "navy"), noise.resize((800, 600), 0), Image.new("1", (8000, 8000))
    lines = give(app, "pick", *bad, b"words").shows("not a picture").alert.splitlines()
    for line, cause in zip(lines, ["No pieces", "too busy", "50 megapixels", "not a picture"], strict=True):
        assert cause in line

    app.field("backs").check()
    app.page.evaluate(STOP_AT_ONCE)
    all_but_a_sheet = sheets(made_pieces(6, 4, seed=1), 7)[:-1]
    give(app, "pick", *(shot.image for shot in all_but_a_sheet)).shows("Stopped early")
    app.tap("Keep searching").shows("Joined 21 of 21 pieces").tap("Show the layout").shows("turned face up")
    assert len(app.values("[data-hole]", "it.dataset.hole")) == 3
    assert "Turn it over" in instruction(app.tap("Step by step"))

    app.tap("Clear").tap("Example").shows("Solved: 6 across, 4 down.").wait()
    assert len(app.pieces) == 24
    assert len(app.page.evaluate(STORED)) == 6
    app.page.evaluate(DROP_TEXT, "c 0 0 1 0\nd -1 0 0 0")
    assert app.shows("2 across").wait().pieces == ["c", "d"]
    give(app, "drop", bad[0]).shows("No pieces were found")
    assert app.wait().pieces == ["c", "d"]
    app.page.locator(".notices button").click()
    app.tap("Clear").page.get_by_role("button", name="3 photographs").click()
    assert len(app.shows("Joined 21 of 21").wait().pieces) == 21


def test_photographs_outlast_visits(engine_name, playwright, make_app, monkeypatch, host):
    """The fixture is frozen: what a person stored must open in every later release."""
    stored = Path(__file__).with_name("stored-photos.json").read_text()
    assert "pieces-1:" in stored
    with engine(engine_name, playwright, make_app, monkeypatch) as (go, evaluate):
        until = partial(until_true, evaluate)

        def shows(text, pieces):
            until(f"document.querySelector('[data-state=done]')?.innerText.includes({json.dumps(text)})")
            until(f"document.querySelectorAll('[data-piece][href^=blob]').length == {pieces}")
            until(PHOTOGRAPH_IS_DRAWN)

        def tap(label):
            button = f"[...document.querySelectorAll('button')].find(it => it.textContent == '{label}')"
            until(button)
            evaluate(f"{button}.click()")

        def new_visit():
            go(f"{host.url}LICENSE.txt")
            evaluate("sessionStorage.clear()")
            go(f"{host.url}#jigsaw")

        go(f"{host.url}LICENSE.txt")
        evaluate(f"void {PUT}({stored}).then(() => window.put = true)")
        until("window.put")
        new_visit()
        shows("3 of 6 laid", pieces=4)
        shows("Take A1. Keep it as it lies. It goes below A3.", pieces=4)

        tap("Clear")
        until("document.querySelector('.tips')")
        # One as large as a camera's is decoded in another way.
        large = scaled(FIRST.image, (12e6 / (FIRST.image.width * FIRST.image.height)) ** 0.5)
        pictures = encoded(on_its_side(large), SECOND.image)
        evaluate(f"void ({GIVE['pick']})({json.dumps(pictures)})")
        shows("Solved: 4 across, 3 down.", pieces=12)
        new_visit()
        shows("Solved: 4 across, 3 down.", pieces=12)
        outlined = "document.querySelector('.photograph svg > g').getBBox()"
        assert evaluate(f"{outlined}.width > {outlined}.height") == (FIRST.image.width > FIRST.image.height)
