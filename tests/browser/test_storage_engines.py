"""Storage in each browser engine: an older format, reloads, a large puzzle, a word list and a second tab."""

import json
from functools import partial
from pathlib import Path

from test_engines import engine, until_true
from test_storage import PUT

TYPE = """(([name, text], field = document.querySelector(`[name=${name}]`)) => {
  field.value = text;
  field.dispatchEvent(new Event("input", {bubbles: true}));
})"""
UPLOAD = """(([name, text], files = new DataTransfer(), field = document.querySelector(`[name=${name}]`)) => {
  files.items.add(new File([text], "club.txt"));
  field.files = files.files;
  field.dispatchEvent(new Event("change", {bubbles: true}));
})"""
TAP = "(label => [...document.querySelectorAll('button')].find(it => it.textContent == label).click())"


def test_work_outlasts_visits(engine_name, playwright, make_app, monkeypatch, host):
    with engine(engine_name, playwright, make_app, monkeypatch) as (go, evaluate):
        until = partial(until_true, evaluate)

        def shows(selector):
            until(f"document.querySelector('{selector}')")

        def run(function, argument):
            evaluate(f"void {function}({json.dumps(argument)})")

        def new_visit(link):
            """As a new browser tab would, which has the device's records and none of its own."""
            go(f"{host.url}LICENSE.txt")
            evaluate("sessionStorage.clear()")
            go(f"{host.url}#{link}")

        go(f"{host.url}LICENSE.txt")
        stored = json.loads(Path(__file__).with_name("stored-v1-used.json").read_text())
        run(f"(given => ({PUT})(given).then(() => window.put = true))", [f"pysolvers {host.folder}", stored])
        until("window.put")

        new_visit("rack")
        shows("[data-word=mlac]")
        evaluate("document.querySelector('[aria-label=Settings]').click()")
        shows("[name=word_list_file]")
        run(UPLOAD, ["word_list_file", "lamc\ndog"])
        shows("[data-word=lamc]")
        run(TYPE, ["letters", "god"])
        shows("[data-word=dog]")

        new_visit("jigsaw")
        shows("[data-piece=b]")
        run(TYPE, ["pieces", "d -1 0 0 0\nc 0 0 1 0" + " " * 9000])
        shows("[data-piece=d]")

        new_visit("rack?letters=cmal")
        shows("[data-word=lamc]")
        run(TAP, "Back to mine")
        shows("[data-word=dog]")
        evaluate("document.querySelector('#tab-jigsaw').click()")
        shows("[data-piece=d]")
