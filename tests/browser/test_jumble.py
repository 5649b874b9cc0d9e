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
    app.button("thing").first.click()
    app.wait()
    assert "good luck" not in phrases(app)
    expect(app.reload().button("✓ thing")).to_be_visible()


def test_loose_letters_with_a_pinned_name(app):
    app.open("jumble?letters=zorbakculdoog&lengths=[4,4,5]&known=zorba")
    assert phrases(app)[0] == "good luck zorba"
    expect(app.field("lengths")).to_have_value("4 4 5")


def test_damaged_clues_are_an_error(app):
    assert "cut off" in app.open('jumble?clues=[{"scramble":"ab', "error").alert


def test_an_error_in_one_field_leaves_the_other_words(app):
    app.open("jumble", "idle").tap("Example").wait().unfold("More help")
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
    app.open("jumble?letters=emitkcin&lengths=4+4").unfold("More help")
    for key in "in the 4 of 4":
        app.field("answer").press_sequentially(key)
        app.wait("done")
    assert phrases(app)[0] == "nick time"


def test_choosing_a_reading_moves_none_of_them(app):
    def places():
        return app.values(".readings button", "[it.textContent, it.offsetLeft, it.offsetTop]")

    app.open("jumble", "idle").field("scramble").first.fill("aelst")
    before = app.wait() and places()
    app.page.locator(".readings button", has_text="steal").dblclick()
    expect(app.wait().button("✓ steal")).to_be_visible()
    assert places() == before


def test_an_emptied_row_stays(app):
    app.open("jumble", "idle").tap("Six words").field("scramble").last.fill("dolbo")
    app.wait().reload().field("scramble").last.fill("")
    expect(app.field("scramble")).to_have_count(6)


def test_solve_goes_on_after_stop(app):
    app.open("jumble?letters=everycloudhasasilverliningtoyou&lengths=5+5+3+1+6+6+2+3&seconds=60", "working")
    app.tap("Stop").wait().shows("Stopped early").tap("Solve").wait("working").shows("Searching")
