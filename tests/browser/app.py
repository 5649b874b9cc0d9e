"""The page, as a person handles it."""

from playwright.sync_api import expect

TYPED = "azz th ss tru ref fu ra nih cro mat wo sh re rds tic il lly zz is ment"
BOARD = TYPED.split()
QUARTILES = ["crosswords", "nihilistic", "razzmatazz", "refreshment", "truthfully"]
TABS = ["Quartiles", "Rack", "Board", "Jumble", "Jigsaw"]
PHONE = {"width": 390, "height": 664}


class App:
    def __init__(self, page, url):
        self.page, self.url = page, url

    def open(self, link="", state="done"):
        self.page.goto(f"{self.url}#{link}" if link else self.url)
        return self.wait(state if link else "idle")

    def wait(self, state="done"):
        expect(self.page.locator("main")).to_have_attribute("data-state", state, timeout=40_000)
        return self

    def reload(self, state="done"):
        self.page.reload()
        return self.wait(state)

    def offline_ready(self):
        expect(self.page.locator("html")).to_have_attribute("data-offline", "ready", timeout=60_000)
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def tap(self, name):
        self.button(name).click()
        return self

    def tab(self, name):
        self.page.get_by_role("tab", name=name).click()
        return self

    def settings(self):
        return self.tap("Settings")

    def close(self):
        self.tap("Close")
        expect(self.page.locator("dialog")).to_have_count(0)
        return self

    def refuse(self, word):
        self.page.locator(f"[data-word={word}] button").click()
        return self.tap(f"The game refused {word}")

    def field(self, name):
        return self.page.locator(f"main [name={name}]")

    def fill(self, name, text):
        self.field(name).fill(text)
        return self

    def upload(self, name, contents, file_name="file.txt"):
        contents = contents.encode() if isinstance(contents, str) else contents
        self.field(name).set_input_files({"name": file_name, "mimeType": "text/plain", "buffer": contents})
        return self

    def saved(self, button):
        with self.page.expect_download() as download:
            self.tap(button)
        return download.value.path().read_text(encoding="utf-8")

    def paste(self, text):
        self.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        self.page.keyboard.press("ControlOrMeta+v")
        return self

    def copied(self):
        expect(self.page.locator(".notices p", has_text="copied")).to_be_visible()
        return self.page.evaluate("navigator.clipboard.readText()")

    def values(self, selector, expression):
        return self.page.eval_on_selector_all(selector, f"all => all.map(it => {expression})")

    def shows(self, text):
        expect(self.page.locator("body")).to_contain_text(text, timeout=20_000)
        return self

    @property
    def words(self):
        return self.values("[data-word], [data-move]", "it.dataset.word ?? it.dataset.move")

    @property
    def pieces(self):
        return self.values("[data-piece]", "it.dataset.piece")

    @property
    def tiles(self):
        return self.values("[name=tile]", "it.value")

    @property
    def alert(self):
        return self.wait("error").page.get_by_role("alert").inner_text()
