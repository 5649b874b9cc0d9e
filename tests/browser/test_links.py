"""Links, history and the drafts that they must not lose."""

import re
from urllib.parse import parse_qs

import pytest
from app import TABS, App
from playwright.sync_api import expect

from pysolvers.jigsaw import make_puzzle


@pytest.mark.parametrize("tab", TABS)
def test_the_example_is_a_link_and_survives_a_reload_and_a_change_of_tab(app, make_app, tab):
    app.open().tab(tab)
    if tab == "Jigsaw":
        app.field("pieces").click()
    answer = app.tap("Example").wait().words + app.pieces
    assert answer
    link = app.tap("Share or embed").tap("Copy link").copied()
    expect(app.page).to_have_url(link)
    app.tab(TABS[TABS.index(tab) - 1]).reload("idle").tab(tab).wait()
    assert app.words + app.pieces == answer
    other = make_app().open(link.partition("#")[2])
    assert other.words + other.pieces == answer


def test_a_reload_straight_after_a_key_loses_nothing(app):
    app.open("rack?letters=ab").field("letters").press_sequentially("cde")
    assert len(app.reload().field("letters").input_value()) == 5


def test_back_and_forward_go_through_the_tabs_and_not_the_keys(app):
    app.open().tab("Rack").field("letters").press_sequentially("cmal", delay=150)
    app.tab("Jigsaw").page.go_back()
    expect(app.field("letters")).to_have_value("cmal")
    app.page.go_back()
    expect(app.field("tile")).to_have_count(20)
    app.page.go_forward()
    expect(app.field("letters")).to_have_value("cmal")


def test_clear_can_be_undone(app):
    app.open("rack", "idle").fill("letters", "cmal").tap("Clear").wait("idle").reload("idle")
    expect(app.tap("Undo").field("letters")).to_have_value("cmal")


def test_a_link_does_not_destroy_ones_own_puzzle(app):
    app.open("rack", "idle").fill("letters", "mine").wait()
    context = app.page.context
    app.page.close()
    visitor = App(context.new_page(), app.url).open("rack?letters=theirs").open("rack?letters=others")
    expect(App(context.new_page(), app.url).open("rack").field("letters")).to_have_value("mine")
    expect(visitor.fill("letters", "edited").tap("Clear").tap("MINE").field("letters")).to_have_value("mine")
    expect(visitor.tap("Clear").tap("EDITED").field("letters")).to_have_value("edited")


@pytest.mark.parametrize(
    ("link", "message"),
    [
        ("rak?letters=ab", "names no puzzle"),
        ("rack?lett", "names no puzzle"),
        ("rack?letters=%E0%A4%A", "not a letter"),
        ("rack?letters=ab&length=[", "cut off or damaged"),
        ("jumble?clues=%5B%7B%22scramble%22%3A%22ab", "cut off or damaged"),
        ("jigsaw?pieces=a+0+0+0+0&rotate=fal", "cut off or damaged"),
        ("rack?letters=ab&sta", "is cut off"),
    ],
)
def test_a_damaged_link_gives_a_message_and_loses_nothing(app, link, message):
    app.open().field("tile").first.fill("ab")
    app.page.goto(f"{app.url}#{link}")
    app.shows(message)
    assert app.tab("Quartiles").tiles[0] == "ab"


def test_a_link_has_no_mark_that_a_messenger_would_drop(app):
    app.open("rack?letters=cmal")
    for text in "c...", "c..,", "c*.*", "c. ":
        link = app.settings().fill("pattern", text).close().tap("Share or embed").tap("Copy link").copied()
        assert link[-1].isalnum() and "*" not in link
        assert parse_qs(link.partition("?")[2])["pattern"] == [text]


def test_a_copied_link_names_no_word_list(app):
    app.open("rack?letters=cmal&word_list=theirs.txt", "error")
    assert app.tap("Share or embed").tap("Copy link").copied().endswith("#rack?letters=cmal")


def test_a_puzzle_too_big_for_a_link_is_saved_as_a_file(app):
    pieces = make_puzzle((30, 20))["pieces"]
    app.open("jigsaw", "idle").upload("pieces_file", pieces).shows("Solved").tap("Share or embed")
    assert app.shows("too big to go with it").saved("Save as a file") == pieces


def test_back_to_a_tab_finds_ones_puzzle_as_it_is_now(app):
    app.open("rack", "idle").fill("letters", "old").tab("Jumble").tab("Rack").fill("letters", "new")
    app.page.go_back()
    app.page.go_back()
    expect(app.field("letters")).to_have_value("new")


def test_back_closes_a_sheet_and_only_that(app):
    sheet = app.open().tab("Rack").fill("letters", "cmal").wait().page.get_by_role("dialog")
    app.page.locator("[data-word=calm]").click()
    expect(sheet).to_be_visible()
    app.page.go_back()
    expect(sheet).to_have_count(0)
    expect(app.page).to_have_url(re.compile("letters=cmal$"))
    expect(app.field("letters")).to_have_value("cmal")

    with app.page.expect_event("framenavigated"):
        app.tap("Share or embed")
    with app.page.expect_event("framenavigated"):
        app.close()
    app.page.wait_for_timeout(200)
    app.page.go_back()
    expect(app.field("tile")).to_have_count(20)


def test_a_link_waits_for_a_view_that_failed_to_download(app, host):
    host.tamper = lambda path, reply: reply._replace(status=404) if "view-rack" in path else reply
    assert "did not download" in app.open("rack?letters=cmal", "error").alert
    host.tamper = lambda _, reply: reply
    assert "calm" in app.tap("Retry").wait().words


def test_the_address_does_not_change_on_every_key(make_app):
    count_writes = """window.writes = 0;
      const write = history.replaceState;
      history.replaceState = (...all) => [writes++, write.apply(history, all)];"""
    app = make_app(script=count_writes)
    app.open("rack", "idle").field("letters").press_sequentially("abcdefghijklmn")
    expect(app.page).to_have_url(re.compile("letters=abcdefghijklmn$"))
    assert app.page.evaluate("writes") < 14
