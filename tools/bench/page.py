"""Each feature through the page, once Python has started."""

import io
import json
import random
import re
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

from pysolvers.jigsaw import make_puzzle
from pysolvers.quartiles import find_words
from tools.bench.board import hard_requests
from tools.bench.jumble import random_puzzle
from tools.bench.probes import RACE, TYPE_AND_WAIT, WATCH_PAGE, watch_memory, worker_megabytes
from tools.bench.quartiles import random_board
from tools.bench.rack import list_file, random_rack, tile_words
from tools.bench.report import Figure, size, speedup, timing
from tools.bench.start import BASELINES
from tools.browsers import launch_chromium
from tools.host import Host, read_folder
from tools.paths import DIST
from tools.pictures import Card, draw_screen

OPEN_LINK = """(link) => new Promise(done => {
  const start = performance.now();
  const watcher = new MutationObserver(() => {
    if (document.querySelector("main").dataset.state !== "done") return;
    watcher.disconnect();
    requestAnimationFrame(() => setTimeout(() => done((performance.now() - start) / 1000)));
  });
  watcher.observe(document, {subtree: true, attributeFilter: ["data-state"]});
  location.hash = link;
})"""

FRAME_TIMES = """async () => {
  const board = document.querySelector(".board"), {x, y} = board.getBoundingClientRect(), times = [];
  const wheel = {ctrlKey: true, deltaY: -3, clientX: x + 99, clientY: y + 99};
  for (let last = performance.now(); times.length < 60; last = performance.now()) {
    board.dispatchEvent(new WheelEvent("wheel", wheel));
    await new Promise(requestAnimationFrame);
    times.push((performance.now() - last) / 1000);
  }
  return times;
}"""


def open_link(page: Page, puzzle: str, **fields: object) -> float:
    query = "&".join(f"{name}={v if isinstance(v, str) else json.dumps(v)}" for name, v in fields.items())
    return float(page.evaluate(OPEN_LINK, f"{puzzle}?{query}"))


def pick_file(page: Page, name: str, contents: bytes, until: str, within: str = "[data-state=done]") -> float:
    """The seconds from picking a file until the answer, `within` that part of the page, says `until`."""
    picker = page.locator(f"[name={name}]")
    picker.evaluate(
        "input => input.addEventListener('change', () => window.picked = performance.now(), true)"
    )
    with TemporaryDirectory() as folder:
        (path := Path(folder, "picked.txt")).write_bytes(contents)
        picker.set_input_files(path)
        page.wait_for_function(
            "([part, text]) => document.querySelector(`${part} .results`)?.textContent.includes(text)",
            arg=[within, until],
            timeout=120_000,
        )
    return float(page.evaluate("(performance.now() - picked) / 1000"))


def longest_task(page: Page, name: str, within: float | None = 0.05) -> Figure:
    time = page.evaluate("[longestTask, longestTask = 0][0]")
    return timing(f"longest task on the main thread, {name}", time, within)


def races(page: Page, host: Host, rng: random.Random) -> Iterator[Figure]:
    page.evaluate(f"() => {{ {(BASELINES / 'solvers.js').read_text()} }}")
    page.evaluate("text => { window.rivals = baselines(text.split(' ')); }", " ".join(tile_words()))
    script = next(path for path in host.files if "/worker-" in path)
    boards = [{"puzzle": "quartiles", "tiles": random_board(rng)} for _ in range(200)]
    racks = [{"puzzle": "rack", "letters": random_rack(rng, 15, 2), "limit": 100} for _ in range(40)]
    for name, requests, at_least in [
        ("quartiles, against all orders in JavaScript", boards, 10),
        ("rack of 13 and 2 blanks, against a JavaScript trie", racks, 2),
        ("the same, of the commonest letters", [racks[0] | {"letters": "aeioustnrlcdp??"}] * 20, 2),
    ]:
        ours, theirs = page.evaluate(RACE, [script, requests])
        yield speedup(name, median(ours), median(theirs), at_least)


def word_puzzles(page: Page, rng: random.Random) -> Iterator[Figure]:
    for tiles, blanks in (3, 0), (7, 0), (7, 2), (15, 3):
        racks = [random_rack(rng, tiles, blanks) for _ in range(20)]
        times = page.evaluate(TYPE_AND_WAIT, ["letters", list(dict.fromkeys(racks)), True])
        name = f"rack of {tiles} with {blanks} blank, key to screen"
        yield timing(f"{name}, median", median(times), 0.05)
        yield timing(f"{name}, slowest of 20", max(times), 0.05)
    times = [open_link(page, "quartiles", tiles=",".join(random_board(rng))) for _ in range(20)]
    yield timing("quartiles, link to screen", median(times))
    page.click("text=Clear")
    board = random_board(rng)
    card = Card({word["word"]: word["score"] for word in find_words(board)["words"][3:10]})
    draw_screen(board, card=card).save(picture := io.BytesIO(), "PNG")
    took = pick_file(page, "screenshot", picture.getvalue(), "Found", "main")
    yield timing("a whole screenshot, file to answer", took, 1)
    page.wait_for_function("() => document.querySelector('[data-state=done] .ticked')")
    yield timing(
        "the same, to its seven found words ticked", page.evaluate("performance.now() - picked") / 1000
    )
    jumbles = [random_puzzle(rng) for _ in range(20)]
    times = [open_link(page, "jumble", clues=each["clues"], lengths=each["lengths"]) for each in jumbles]
    yield timing("jumble, link to screen", median(times), 0.2)
    yield longest_task(page, "word puzzles")
    yield size("worker's memory after the word puzzles", worker_megabytes(page), "MB", 100)
    open_link(page, "rack", letters="cmal")
    page.get_by_role("button", name="Settings", exact=True).click()
    took = pick_file(page, "word_list_file", list_file(280_000).encode(), ".txt")
    yield timing("a list of 280,000 words with definitions, file to answer", took, 2)
    yield size("worker's memory with that list too", worker_megabytes(page), "MB", 100)


def languages(page: Page, rng: random.Random) -> Iterator[Figure]:
    racks = list(dict.fromkeys(re.sub("[kw]", "e", random_rack(rng, 7, 1)) for _ in range(20)))
    for language in "en", "fr", "es", "nl":
        first = open_link(page, "rack", letters="maisons", language=language)
        yield timing(f"rack in {language}, link to screen when first chosen", first)
        times = page.evaluate(TYPE_AND_WAIT, ["letters", racks, True])
        yield timing(f"rack in {language}, key to screen, median", median(times), 0.05)


def boards(page: Page) -> Iterator[Figure]:
    """Whole games' positions with up to three blanks. The tab is opened first, as a person would."""
    page.evaluate("location.hash = 'board?game=crossplay&language=en'")
    page.wait_for_timeout(1000)
    times = []
    for request in hard_requests(games=1):
        fields = {name: value for name, value in request.items() if name != "puzzle"}
        times.append(open_link(page, "board", **fields))
    yield timing("board, the first position a second after opening the tab", times[0], 0.1)
    yield timing("board, link to screen, median", median(times[1:]), 0.1)
    yield timing(f"board, link to screen, slowest of {len(times) - 1}", max(times[1:]), 0.1)
    yield size("worker's memory after those boards", worker_megabytes(page), "MB", 100)


def jigsaws(page: Page) -> Iterator[Figure]:
    page.click("#tab-jigsaw")
    for columns, rows in (4, 3), (40, 25), (100, 100), (400, 250):
        count = columns * rows
        page.evaluate("longestTask = 0")
        took = pick_file(
            page, "pieces_file", make_puzzle((columns, rows))["pieces"].encode(), f"{columns} across"
        )
        yield timing(f"jigsaw of {count:,}, file to drawing", took)
        yield longest_task(page, f"jigsaw of {count:,}")
        if count == 10_000:
            yield timing("a frame while zooming 10,000 pieces", median(page.evaluate(FRAME_TIMES)), 1 / 30)
    yield size("worker's memory after 100,000 pieces", worker_megabytes(page), "MB", 400)


def speed() -> Iterator[Figure]:
    rng = random.Random()
    with sync_playwright() as playwright, Host(read_folder(DIST)) as host:
        watch_memory(host)
        browser = launch_chromium(playwright)

        def started() -> Page:
            page = browser.new_page(viewport={"width": 390, "height": 844}, service_workers="block")
            page.add_init_script(WATCH_PAGE)
            page.goto(f"{host.origin}/#rack?letters=ab")
            page.evaluate("firstWord.then(() => longestTask = 0)")
            return page

        with started() as page:
            yield from races(page, host, rng)
        with started() as page:
            yield from word_puzzles(page, rng)
        with started() as page:
            yield from languages(page, rng)
        with started() as page:
            yield from boards(page)
        with started() as page:
            yield from jigsaws(page)
