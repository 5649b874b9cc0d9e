"""Starting Python, and every way in which that can fail."""

import re
import threading

import pytest
from playwright.sync_api import expect
from releases import rewrite, until

from tools.bench import sizes
from tools.paths import DIST


def test_the_form_works_while_python_loads(app, host):
    gate = threading.Event()
    host.tamper = lambda path, reply: gate.wait(30) and reply if path.endswith(".wasm") else reply
    app.open("rack", "idle").fill("letters", "dog").fill("letters", "cmal").wait("working")
    expect(app.page.locator("progress")).to_have_attribute("value", re.compile(r"^0\.\d+"))
    gate.set()
    assert app.wait().words[:2] == ["calm", "clam"]


def test_the_first_answer_stays_within_its_bytes(browser):
    assert 5e6 < sizes.to_the_first_answer(browser) <= sizes.FIRST_ANSWER_MB * 1e6


@pytest.mark.parametrize("tab", sizes.TABS)
def test_a_form_stays_within_its_bytes(browser, tab):
    assert 25e3 < sizes.to_the_form(browser, tab) <= sizes.FORM_KB * 1e3


FAULTS = {
    "missing": (lambda reply: reply._replace(status=404), "did not download"),
    "cut off": (lambda reply: reply._replace(cut_at=len(reply.body) // 2), "did not download"),
    "short": (lambda reply: reply._replace(body=reply.body[:-999]), "did not download"),
    "garbled": (lambda reply: reply._replace(body=reply.body[::-1]), "did not download"),
    "mistyped": (lambda reply: reply._replace(type="application/octet-stream"), "MIME type"),
    "forbidden": (
        lambda reply: reply._replace(headers=(("Content-Security-Policy", "default-src 'self'"),)),
        "'wasm-unsafe-eval'",
    ),
}


@pytest.mark.parametrize(
    ("file", "fault"),
    [(r"\.wasm", fault) for fault in ("missing", "cut off", "garbled")]
    + [(r"pyodide-\w+\.js", fault) for fault in ("missing", "short", "mistyped")]
    + [("worker-", fault) for fault in ("missing", "cut off", "mistyped", "forbidden")]
    + [("stdlib-", "cut off"), ("lexicon-", "garbled")],
)
def test_a_bad_download_is_explained_and_can_be_retried(app, host, file, fault):
    spoil, message = FAULTS[fault]
    host.tamper = lambda path, reply: spoil(reply) if re.search(file, path) else reply
    assert message in app.open("rack?letters=cmal", "error").alert
    host.tamper = lambda _, reply: reply
    assert "calm" in app.tap("Retry").wait().words


@pytest.mark.parametrize("kind", ["application/wasm; charset=utf-8", "application/octet-stream"])
def test_any_type_will_do_for_wasm(app, host, kind):
    host.tamper = lambda path, reply: reply._replace(type=kind) if path.endswith(".wasm") else reply
    assert "calm" in app.open("rack?letters=cmal").words
    assert sum(path.endswith(".wasm") for path, _ in host.sent) == 1


def test_when_pyodides_private_parts_change_its_own_loader_takes_over(make_app, host):
    rewrite(host, r"pyodide-\w+\.js", lambda glue: glue.replace(b'Module["GOT"]=', b'Module["GUT"]='))
    app = make_app(offline=True).open("rack?letters=cmal").offline_ready()
    assert "calm" in app.words
    assert any("stock-loader" in path for path, _ in host.sent)
    host.stop()
    app.page.context.new_cdp_session(app.page).send("Network.clearBrowserCache")
    assert "calm" in app.reload().words


def test_a_library_that_cannot_be_linked_is_loaded_by_pyodides_own_loader(app, host):
    """The table of addresses goes on saying that it has everything, so each of them is null."""
    rewrite(host, "worker-", lambda worker: re.sub(rb"Object\.setPrototypeOf\(\w+\.GOT,null\)", b"0", worker))
    app.open("rack?letters=cmal")
    assert not any("stock-" in path for path, _ in host.sent)
    app.open("jigsaw", "idle").upload("pieces_file", "é 0 0 1 0\nb -1 0 0 0".encode("cp1252"))
    assert app.shows("Solved").pieces == ["é", "b"]
    assert any("stock-" in path for path, _ in host.sent)


def test_optional_data_that_fails_stops_only_its_own_puzzle(app, host):
    host.tamper = lambda path, reply: reply._replace(status=404) if "pairs-" in path else reply
    app.open("rack?letters=cmal")
    assert "did not download" in app.open("jumble?letters=kculdoog&lengths=[4,4]", "error").alert
    assert "dog" in app.open("rack?letters=god").words
    host.tamper = lambda _, reply: reply
    assert "luck" in app.tab("Jumble").tap("Retry").wait().words


def test_a_stalled_download_is_not_an_endless_wait(app, host):
    gate = threading.Event()
    host.tamper = lambda path, reply: gate.wait(30) and reply if "worker-" in path else reply
    app.page.clock.install()
    app.open("rack?letters=cmal", "working").page.clock.run_for(31_000)
    assert "stopped responding" in app.alert
    gate.set()


def test_an_old_browser(make_app):
    app = make_app(script="delete window.WebAssembly").open("rack?letters=cmal", "error")
    assert "too old" in app.alert
    expect(app.button("Retry")).to_have_count(0)


def test_a_page_opened_as_a_file(app):
    app.page.goto((DIST / "index.html").as_uri())
    assert "python3 build.py serve" in app.alert


SNAPSHOT = """async (spoil) => {
  const name = (await caches.keys()).find(name => name.includes("snapshot"));
  const cache = name && await caches.open(name), [key] = await cache?.keys() ?? [];
  if (!key) return false;
  const kept = await cache.match(key), bytes = new Uint8Array(await kept.arrayBuffer());
  if (spoil === "one bit") bytes[bytes.length >> 1] ^= 1;
  if (spoil) await cache.put(key, new Response(spoil === "cut" ? bytes.slice(9) : bytes, kept));
  return true;
}"""


@pytest.mark.parametrize("spoil", [None, "cut", "one bit"])
def test_a_return_visit_uses_the_snapshot_unless_it_is_damaged(app, host, spoil):
    app.open("rack?letters=cmal")
    until(app, SNAPSHOT, spoil)
    app.page.context.new_cdp_session(app.page).send("Network.clearBrowserCache")
    host.sent.clear()
    assert "dog" in app.reload().fill("letters", "god").wait().words
    assert any("lexicon" in path for path, _ in host.sent) == bool(spoil)


def test_random_puzzles_differ_from_one_restored_visit_to_the_next(app):
    made = set()
    until(app.open("rack?letters=cmal"), SNAPSHOT)
    for _ in range(2):
        app.open("rack?letters=cmal").reload().tab("Jigsaw")
        (app.tap("Clear") if made else app).field("pieces").click()
        app.tap("Random puzzle").tap("Make")
        made.add(app.shows("Solved").field("pieces").input_value())
    assert len(made) == 2
