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
    assert '"clues" must be' in app.open('jumble?clues=[{"scramble":"ab', "error").alert
