import re

import pytest
from playwright.sync_api import expect

from pysolvers.rack import find_words


def listed(letters, **options):
    return [
        play["word"] for play in find_words(letters, **{"limit": 60, "sort": "points"} | options)["words"]
    ]


def test_results_follow_the_typing(app):
    app.open().tab("Rack").field("letters").press_sequentially("C M A L")
    assert app.wait().words == listed("cmal", language="en-us")
    assert app.values(".tray [data-points]", "it.dataset.points") == ["3", "3", "1", "1"]
    assert app.tap("Blank").wait().words == listed("cmal?", language="en-us")


def test_blanks_and_bingos_are_marked(app):
    chip = app.open("rack?letters=aestnl%3F").page.locator("[data-word=antlers]")
    assert chip.text_content() == "antlers 6 +50"
    assert chip.locator("u").inner_text() == "r"


def test_a_link_carries_every_option(app):
    app.open("rack?letters=aestnlr&game=wwf&starts=s&length=5&through=e&everyday=true&sort=alphabet")
    options = {
        "game": "wwf",
        "starts": "s",
        "length": 5,
        "through": "e",
        "everyday": True,
        "sort": "alphabet",
    }
    assert app.words == listed("aestnlr", **options) != []


def test_a_long_list_is_paged_and_copied_whole(app):
    app.open("rack?letters=aestnl%3F").tap("Next").wait()
    assert app.words == listed("aestnl?", offset=60)
    lines = app.tap("Copy").copied().splitlines()
    assert [re.sub(r"\W", "", line.split("\t")[0]) for line in lines] == listed("aestnl?", limit=None)
    assert "antle[r]s\t6\t+50 bingo" in lines
    assert app.fill("letters", "aestnlr").wait().words == listed("aestnlr")


def test_a_tapped_word_has_a_meaning_hooks_and_a_leave(app):
    app.open("rack?letters=clamsx").page.locator("[data-word=clams]").click()
    sheet = app.page.get_by_role("dialog")
    expect(sheet).to_contain_text("mollusk")
    expect(sheet).to_contain_text("Leavesx")


def test_an_error_in_a_setting_leads_to_it_and_a_chip_removes_it(app):
    assert '"4" is not a letter' in app.open("rack?letters=cmal&ends=4", "error").alert
    expect(app.tap("Open settings").field("ends")).to_have_value("4")
    expect(app.page.get_by_role("dialog").get_by_role("alert")).to_contain_text("not a letter")
    assert app.fill("ends", "m").close().wait().words == listed("cmal", ends="m")
    assert app.tap("Remove: Ends with M").wait().words == listed("cmal")


def test_clear_keeps_the_game(app):
    app.open("rack?letters=cmal&game=wwf&ends=m").tap("Clear").fill("letters", "cmal").wait()
    assert app.words == listed("cmal", game="wwf")
    assert app.tap("Clear").tap("CMAL").wait().words == listed("cmal", game="wwf")


def test_is_this_a_word(app):
    app.open("rack", "idle").tap("Check a word").fill("word", "qi").shows(
        "Yes, QI is in the North American list"
    )
    app.fill("word", "qz").shows("No, QZ is not")


def test_an_own_list_is_kept_and_a_bad_file_does_not_replace_it(app):
    app.open("rack?letters=cmal").settings()
    app.upload("word_list_file", "My club list\r\nCLAM\r\nCLAM\r\nMLAC\r\n", "club.txt").shows(
        "From club.txt"
    ).shows("Skipped 2 lines")
    assert "no words" in app.upload("word_list_file", "123", "club.txt").alert
    assert app.close().fill("letters", "cmalx").wait().words == ["clam", "mlac"]
    assert app.reload().words == ["clam", "mlac"]
    app.settings().upload("word_list_file", "calm", "club.txt").shows("1 word in club.txt")
    expect(app.page.locator("[data-word]")).to_have_count(1)
    assert app.tap("Remove this list").wait().words == listed("cmalx")


def test_a_link_to_a_list_that_is_not_here(app):
    assert "not on this device" in app.open("rack?letters=cmal&word_list=theirs.txt", "error").alert
    app.tap("Remove: theirs.txt")
    assert app.wait().words == listed("cmal")


def test_a_bingo_comes_before_a_higher_score(app):
    words = app.open("rack?letters=aestnlrqz").words
    assert words.index("antlers") < words.index("qats")


def test_board_letters_and_rare_words_are_marked(app):
    page = app.open("rack?letters=aestnl&through=r").page
    assert page.locator("[data-word=antlers] mark").inner_text() == "r"
    styles = app.values("[data-word=antlers] b, [data-word=saltern] b", "getComputedStyle(it).fontWeight")
    assert len(set(styles)) == 2


def test_words_are_grouped_by_length_across_pages(app):
    counts = {group["length"]: group["count"] for group in find_words("aestnlr")["lengths"]}
    app.open("rack?letters=aestnlr&sort=length").tap("Next").wait()
    for title, words in app.values(".results h2", "[it.textContent, it.nextSibling.innerText]"):
        length = int(title[0])
        assert title == f"{length} letters · {counts[length]} words"
        assert set(map(len, re.findall("[a-z]+", words))) == {length}
    assert len(app.words) == 60


def test_a_wordle_needs_no_rack(app):
    app.open("rack", "idle").tap("Crossword or Wordle?").page.keyboard.type("cr...")
    words = app.fill("has", "e").fill("without", "st").wait().words
    assert words == listed("", pattern="cr...", has="e", without="st", language="en-us", sort="common")
    assert "crime" in words[:5]


@pytest.mark.parametrize(("locale", "language"), [("en-GB", "en"), ("fr-CA", "fr"), ("de-DE", "en")])
def test_the_page_starts_with_the_list_that_fits_the_locale(make_app, locale, language):
    app = make_app(locale=locale).open("rack", "idle").fill("letters", "maison").wait()
    assert app.words == listed("maison", language=language)
    app.shows(find_words("ab", language=language)["word_list"])
    assert app.open("rack?letters=cmal").shows("12 words").words == listed("cmal")


def test_a_game_brings_its_list_and_a_chosen_language_is_kept(make_app):
    app = make_app(locale="en-GB").open("rack", "idle").fill("letters", "carro")
    app.settings().field("game").select_option("wwf")
    app.shows("North American list").field("game").select_option("scrabble")
    app.field("language").select_option("es")
    assert app.shows("Spanish list").wait().words[0] == "carro"
    assert app.values(".tray [data-points]", "it.dataset.points") == ["3", "1", "8", "1"]
    assert "Spanish has no K tile" in app.close().tap("Clear").reload("idle").fill("letters", "kilo").alert
