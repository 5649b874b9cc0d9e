from playwright.sync_api import expect

from pysolvers.rack import find_words


def listed(letters, **options):
    return [play["word"] for play in find_words(letters, **{"limit": 60} | options)["words"]]


def test_results_follow_the_typing(app):
    app.open().tab("Rack").field("letters").press_sequentially("C M A L")
    assert app.wait().words == listed("cmal")
    assert app.tap("Blank").wait().words == listed("cmal?")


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
    assert [line.split("\t")[0] for line in app.tap("Copy").copied().splitlines()] == listed(
        "aestnl?", limit=None
    )
    assert app.fill("letters", "aestnlr").wait().words == listed("aestnlr")


def test_a_tapped_word_has_a_meaning_hooks_and_a_leave(app):
    app.open("rack?letters=clamsx").page.locator("[data-word=clams]").click()
    sheet = app.page.get_by_role("dialog")
    expect(sheet).to_contain_text("mollusk")
    expect(sheet).to_contain_text("Leavesx")


def test_an_error_opens_the_options_and_keeps_the_text(app):
    assert '"4" is not a letter' in app.open("rack?letters=cmal&ends=4", "error").alert
    expect(app.field("ends")).to_be_visible()
    expect(app.field("ends")).to_have_value("4")


def test_clear_keeps_the_game(app):
    app.open("rack?letters=cmal&game=wwf&ends=m").tap("Clear").fill("letters", "cmal").wait()
    assert app.words == listed("cmal", game="wwf")


def test_is_this_a_word(app):
    app.open("rack", "idle").unfold("Is this a word?").fill("word", "qi").shows(
        "Yes, QI is in the built-in list"
    )
    app.fill("word", "qz").shows("No, QZ is not")


def test_an_own_list_is_kept_and_a_bad_file_does_not_replace_it(app):
    app.open("rack?letters=cmal").unfold("Options").unfold("Game and")
    app.upload("word_list_file", "My club list\r\nCLAM\r\nCLAM\r\nMLAC\r\n", "club.txt").shows(
        "From club.txt"
    ).shows("Skipped 2 lines")
    assert "no words" in app.upload("word_list_file", "123", "club.txt").alert
    assert app.fill("letters", "cmalx").wait().words == ["clam", "mlac"]
    assert app.reload().words == ["clam", "mlac"]
    app.unfold("Options").unfold("Game and").upload("word_list_file", "calm", "club.txt").shows(
        "1 word in club.txt"
    )
    expect(app.page.locator("[data-word]")).to_have_count(1)
    assert app.tap("Remove this list").wait().words == listed("cmalx")


def test_a_link_to_a_list_that_is_not_here(app):
    assert "not on this device" in app.open("rack?letters=cmal&word_list=theirs.txt", "error").alert
    app.field("word_list").select_option("")
    assert app.wait().words == listed("cmal")
