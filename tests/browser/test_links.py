"""Links, history and the drafts that they must not lose."""

import re

import pytest
from app import TABS, App
from playwright.sync_api import expect


@pytest.mark.parametrize("tab", TABS)
def test_the_example_is_a_link_and_survives_a_reload_and_a_change_of_tab(app, make_app, tab):
    answer = app.open().tab(tab).tap("Example").wait().words + app.pieces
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
    expect(visitor.fill("letters", "edited").tap("Earlier").field("letters")).to_have_value("mine")
    expect(visitor.tap("Earlier").field("letters")).to_have_value("edited")


@pytest.mark.parametrize(
    ("link", "message"),
    [
        ("rak?letters=ab", "names no puzzle"),
        ("rack?lett", "names no puzzle"),
        ("rack?letters=%E0%A4%A", "not a letter"),
        ("rack?letters=ab&length=[", '"length" must be'),
    ],
)
def test_a_damaged_link_gives_a_message_and_loses_nothing(app, link, message):
    app.open().field("tile").first.fill("ab")
    app.page.goto(f"{app.url}#{link}")
    app.shows(message)
    assert app.tab("Quartiles").tiles[0] == "ab"


def test_the_address_does_not_change_on_every_key(make_app):
    count_writes = """window.writes = 0;
      const write = history.replaceState;
      history.replaceState = (...all) => [writes++, write.apply(history, all)];"""
    app = make_app(script=count_writes)
    app.open("rack", "idle").field("letters").press_sequentially("abcdefghijklmn")
    expect(app.page).to_have_url(re.compile("letters=abcdefghijklmn$"))
    assert app.page.evaluate("writes") < 14
