import random
import string

from playwright.sync_api import expect

from pysolvers.rack import find_words
from tools.bench.probes import TYPE_AND_WAIT, watch_memory, worker_megabytes


def test_a_thousand_solves_leave_memory_flat(app, host):
    watch_memory(host)
    rng = random.Random(1)
    racks = [
        "".join(rng.choices(string.ascii_lowercase + "aeiost", k=7)) + "?" * (n % 2) for n in range(1200)
    ]
    app.open("rack?letters=cmal")
    sizes = []
    for some in racks[:200], racks[200:]:
        app.page.evaluate(TYPE_AND_WAIT, ["letters", some, False])
        sizes.append(worker_megabytes(app.page))
    assert sizes[0] == sizes[1] < 100


def test_fast_typing_ends_on_the_last_answer(app):
    app.open("rack?letters=ab").fill("letters", "").field("letters").press_sequentially("??aestnlroicdm")
    for _ in range(9):
        app.page.keyboard.press("Backspace")
    assert app.wait().words == [
        play["word"] for play in find_words("??aes", limit=60, sort="points", language="en-us")["words"]
    ]


def test_a_killed_worker_comes_back_and_one_that_keeps_dying_is_reported(app):
    def kill():
        app.page.workers[-1].evaluate("navigator.locks.query().then(() => setTimeout(close, 50))")

    app.open("rack?letters=cmal")
    expect(app.page.locator("progress")).to_have_count(0)
    with app.page.expect_worker():
        kill()
    assert "dog" in app.fill("letters", "god").wait().words
    with app.page.expect_worker():
        kill()
    expect(app.page.locator("progress")).to_have_count(0, timeout=20_000)
    kill()
    assert "crashed" in app.alert
    assert "cat" in app.fill("letters", "tac").tap("Retry").wait().words


def test_a_request_that_crashes_python_spoils_only_itself(app, host):
    del host.files[next(path for path in host.files if "pairs-" in path)]
    [worker] = (path for path in host.files if "/worker-" in path)
    host.files[worker] = host.files[worker].replace(b'"words/data/pairs.bin"', b'"unknown.bin"')
    app.open("rack?letters=cmal")
    assert "crashed" in app.open("jumble?letters=kculdoog&lengths=[4,4]", "error").alert
    assert "dog" in app.open("rack?letters=god").words
