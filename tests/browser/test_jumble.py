import json

from playwright.sync_api import expect


def phrases(app):
    return app.values("[data-phrase]", "it.dataset.phrase")


def test_from_scrambles_to_the_answer(app):
    app.open("jumble", "idle")
    for at, (scramble, circles) in enumerate([("dolbo", [3, 4, 5]), ("kculp", [2, 3, 4, 5]), ("thgin", [3])]):
        app.field("scramble").nth(at).fill(scramble)
        for place in circles:
            app.wait().page.locator(".clue").nth(at).get_by_label(f"Circle place {place}").click()
    assert {"blood", "pluck", "night"} <= set(app.wait().words)
    assert phrases(app.fill("lengths", "4 4").wait())[0] == "good luck"
    app.tap("Choose word 3").page.get_by_role("dialog").get_by_role("button", name="thing").dblclick()
    assert "good luck" not in phrases(app.wait())
    app.reload().tap("Choose word 3, now thing").fill("word", "thinq").tap("Use it").shows("does not use")
    app.fill("word", " Ginth").tap("Use it").tap("Choose word 3, now ginth").tap("Not sure")
    assert phrases(app.wait())[0] == "good luck"


def test_with_six_words_the_phrase_is_on_the_first_screen_and_the_rest_are_behind_more(app):
    app.open("jumble", "idle").tap("Example").wait().tap("Six words")
    app.field("scramble").nth(4).fill("aelst")
    app.field("scramble").nth(5).fill("dolbo")
    assert len(phrases(app.wait())) == 6
    best, tabs = (app.page.locator(part).first.bounding_box() for part in ("[data-phrase]", ".tabs"))
    assert app.page.evaluate("scrollY") == 0
    assert best["y"] + best["height"] <= tabs["y"]
    assert len(phrases(app.tap("More"))) == 30
    expect(app.page.locator("[data-phrase]").nth(6).get_by_role("button").first).to_be_focused()


def test_hints_give_a_letter_at_a_time(app):
    app.open("jumble", "idle").page.get_by_label("Hints only").check()
    app.tap("Example").wait()
    assert not any(word in app.page.locator("main").inner_html() for word in ("perch", "piece", "1, p"))
    app.tap("Hint for word 1").tap("Hint for word 1").tap("Show the circled letters")
    for _ in range(4):
        app.tap("Place a letter")
    assert app.reload().values(".boxes", "it.textContent") == ["pe", "", "", ""]
    assert app.values(".hinted > span", "it.textContent") == ["pi", "o", "c"]


STORED_HINTS = {
    "jumble hints": {"version": 2, "value": True},
    "jumble hints taken": {
        "version": 2,
        "value": [{"about": "nifek", "count": 3}, {"about": "piece of cake.", "count": 12}],
    },
}
"""As first released. It never changes."""


def test_stored_hints_open(make_app, host):
    script = "".join(
        f"localStorage[{json.dumps(f'pysolvers {host.folder} {name}')}] = {json.dumps(json.dumps(record))};"
        for name, record in STORED_HINTS.items()
    )
    app = make_app(script=f"if (location.host) {{ {script} }}").open("jumble", "idle").tap("Example").wait()
    assert app.values(".boxes", "it.textContent") == ["", "kni", "", ""]
    assert phrases(app) == ["piece of cake"]


def test_loose_letters_with_a_pinned_name(app):
    app.open("jumble?letters=zorbakculdoog&lengths=[4,4,5]&known=zorba")
    assert phrases(app)[0] == "good luck zorba"
    expect(app.field("lengths")).to_have_value("4 4 5")


def test_the_circled_letters_can_stand_in_for_the_words(app):
    app.open("jumble", "idle").tap("I have the circled letters").fill("letters", "kculdoog")
    assert phrases(app.fill("lengths", "4 4").wait())[0] == "good luck"
    expect(app.fill("letters", "").field("letters")).to_be_focused()


def test_damaged_clues_are_an_error(app):
    assert "cut off" in app.open('jumble?clues=[{"scramble":"ab', "error").alert


def test_an_error_in_one_field_leaves_the_other_words(app):
    app.open("jumble", "idle").tap("Example").wait()
    for name, text, cause in (
        ("scramble", "hc3", "Word 1"),
        ("lengths", "5 x", '"x"'),
        ("known", "2", "digits"),
    ):
        field = app.field(name).first
        before = field.input_value()
        field.fill(text)
        assert cause in app.alert
        assert {"knife", "office", "arctic"} <= set(app.words)
        field.fill(before)
    assert phrases(app.wait())[0] == "piece of cake"


def test_a_deleted_letter_keeps_its_circle(app):
    second = app.open("jumble", "idle").tap("Example").wait().field("scramble").nth(1)
    second.fill("nife")
    assert "perch" in app.shows("Word 2 has no 5th letter").wait().words
    second.fill("nifek")
    assert phrases(app.wait())[0] == "piece of cake"


def test_printed_words_give_no_error_while_they_are_typed(app):
    app.open("jumble?letters=emitkcin&lengths=4+4")
    for key in "in the 4 of 4":
        app.field("answer").press_sequentially(key)
        app.wait("done")
    assert phrases(app)[0] == "nick time"


def test_an_emptied_row_stays(app):
    app.open("jumble", "idle").tap("Six words").field("scramble").last.fill("dolbo")
    app.wait().reload().field("scramble").last.fill("")
    expect(app.field("scramble")).to_have_count(6)


def test_a_search_goes_on_after_stop(app):
    app.open("jumble?letters=everycloudhasasilverliningtoyou&lengths=5+5+3+1+6+6+2+3&seconds=60", "working")
    app.tap("Stop").wait().shows("Stopped early").tap("Keep searching").wait("working").shows("Searching")
