import json
from pathlib import Path

import pytest
from app import BOARD, App
from playwright.sync_api import expect

from pysolvers.jigsaw import make_puzzle

PUT = """async ([namespace, {records, texts = {}, bytes, files: whole = {}}]) => {
  for (const [name, record] of Object.entries(records))
    localStorage.setItem(`${namespace} ${name}`, record.version ? JSON.stringify(record) : record);
  const opening = indexedDB.open(namespace);
  opening.onupgradeneeded = () => {
    const files = opening.result.createObjectStore("files");
    for (const [name, value] of Object.entries(texts)) files.put({version: 1, value}, name);
    for (const [name, record] of Object.entries(whole)) files.put(record, name);
    for (const [name, text] of Object.entries(bytes))
      files.put({version: 1, value: new TextEncoder().encode(text).buffer}, name);
  };
  await new Promise(done => opening.onsuccess = done);
}"""

BLOCKED = """for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"])
  Object.defineProperty(window, name, {get() { throw new DOMException("", "SecurityError"); }});"""
FULL = """Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
  throw new DOMException("", "QuotaExceededError"); };"""


def visit_with(app, host, fixture="stored-v1.json", **damage):
    """Every later release must open what the fixtures hold. Add a fixture for a new format; change none."""
    stored = json.loads(Path(__file__).with_name(fixture).read_text())
    stored["records"] |= {name.replace("_", " "): record for name, record in damage.items()}
    app.page.goto(f"{app.url}LICENSE.txt")
    app.page.evaluate(PUT, [f"pysolvers {host.folder}", stored])
    app.page.goto(app.url)
    return app.wait()


def test_version_1_opens_whole(app, host):
    assert visit_with(app, host).words == ["clam", "mlac"]
    expect(app.tap("Clear").tap("OLDER").field("letters")).to_have_value("older")
    assert {"atc", "sat"} & set(app.tab("Quartiles").wait().words) == {"atc"}
    app.shows("4 of 100").page.get_by_label("Hints only").check()
    app.shows("cr…")
    expect(app.tab("Jumble").wait().button("Choose word 1, now cat")).to_be_visible()
    assert app.tab("Jigsaw").wait().pieces == ["a", "b"]
    expect(app.button("Reveal a piece")).to_be_visible()


@pytest.mark.parametrize("fixture", ["stored-v1-used.json", "stored-v2.json"])
def test_what_each_format_really_wrote_opens_whole(app, host, fixture):
    """Each fixture is a dump of storage after the same work, done in a build of that format."""
    assert visit_with(app, host, fixture).reload().words == ["clam", "mlac"]
    expect(app.tap("Clear").tap("OLDER").field("letters")).to_have_value("older")
    app.tap("Clear").shows("Words With Friends")
    assert "mat" not in app.tab("Quartiles").wait().words
    app.shows("8 of 100").page.get_by_label("Hints only").check()
    app.shows("nih…")
    expect(app.tab("Jumble").wait().button("Choose word 1, now cat")).to_be_visible()
    assert app.tab("Jigsaw").wait().pieces == ["a", "b"]
    expect(app.button("Reveal a piece")).to_be_visible()


@pytest.mark.parametrize(
    "record", ['{"version":1,"val', '{"version":1,"value":{"refused":5}}', '{"version":99}']
)
def test_a_damaged_record_is_set_aside_and_the_rest_opens(app, host, record):
    assert visit_with(app, host, quartiles_words=record).shows("could not be read").words == ["clam", "mlac"]
    assert record in app.page.evaluate("Object.values(localStorage)")


@pytest.mark.parametrize("script", [BLOCKED, FULL], ids=["blocked", "full"])
def test_it_solves_without_storage(make_app, script):
    app = make_app(script=script)
    app.page.goto(f"{app.url}#rack?letters=cmal")
    app.shows("blocked or full").wait()
    assert app.settings().upload("word_list_file", "clam", "club.txt").shows(
        "From club.txt"
    ).wait().words == ["clam"]
    assert "calm" in app.reload().words


def another_tab(app):
    return App(app.page.context.new_page(), app.url)


def test_back_to_mine_finds_the_board_that_another_tab_finished(app):
    app.open().field("tile").first.click()
    app.page.keyboard.type("azz th ss ")
    second = another_tab(app).open("quartiles?tiles=c,at")
    app.field("tile").nth(3).click()
    app.page.keyboard.type(" ".join(BOARD[3:]))
    app.page.close()
    assert second.tap("Back to mine").shows("all five").tiles == BOARD
    assert another_tab(second).open("quartiles").tiles == BOARD


def test_a_list_loaded_again_changes_every_answer_in_every_tab(app):
    def load(words):
        app.upload("word_list_file", words, "club.txt")

    app.open("jumble?letters=cmal&lengths=4").settings()
    load("clam")
    app.shows("1 word in club.txt")
    second = another_tab(app).open("rack?letters=cmal&word_list=club.txt")
    second.tap("Check a word").fill("word", "calm").shows("No, CALM")
    load("calm")
    expect(app.page.locator("[data-phrase=calm]")).to_be_visible()
    assert second.shows("Yes, CALM").wait().words == ["calm"]


def test_a_list_asks_for_lasting_storage_and_its_removal_can_be_undone(make_app):
    app = make_app(
        script="if (navigator.storage) navigator.storage.persist = async () => (window.asked = true);"
    )
    app.open("quartiles?tiles=c,at,s").settings().upload("word_list_file", "cats", "club.txt")
    expect(app.page.locator("[data-word]")).to_have_count(1)
    assert app.page.evaluate("window.asked")
    assert "cat" in app.tap("Remove this list").shows("is removed").wait().words
    app.tap("Undo")
    expect(app.page.locator("[data-word]")).to_have_count(1)
    assert app.reload().words == ["cats"]


def test_two_browser_tabs_keep_their_own_large_jigsaws(app):
    tabs = [app.open("jigsaw", "idle"), another_tab(app).open("jigsaw", "idle")]
    for tab, columns in zip(tabs, (30, 31), strict=True):
        tab.upload("pieces_file", make_puzzle((columns, 20))["pieces"]).shows("Solved").wait()
    assert [len(tab.reload().pieces) for tab in tabs] == [600, 620]
