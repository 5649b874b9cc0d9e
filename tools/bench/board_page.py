"""Screenshots of board games, given to the page as a person would give them."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from pysolvers.api import Response
from tools.bench.report import Figure, timing
from tools.browsers import launch_chromium
from tools.host import Host, read_folder
from tools.paths import DIST

WITHIN = 1.5

CHOOSING_MS = 3000
"""How long a person takes to find a picture. The reader loads meanwhile."""

_TIME_THE_NEXT_FILE = """() => { window.took = new Promise(done => addEventListener("change", () => {
  const start = performance.now();
  const watcher = new MutationObserver(() => {
    if (!document.querySelector("main:is([data-state=done], [data-state=error])")) return;
    watcher.disconnect();
    requestAnimationFrame(() => setTimeout(() => done((performance.now() - start) / 1000)));
  });
  watcher.observe(document, {subtree: true, attributeFilter: ["data-state"]});
}, {once: true, capture: true})); }"""

_ON_SCREEN = """() => {
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const error = document.querySelector("[role=alert]")?.textContent;
  const written = (square) => !square.matches(".laid:not(.offered)") ? "."
    : square.matches(".blank") ? square.textContent : square.textContent.toUpperCase();
  return error ? {error} : {
    board: all(".squares tr").map(row => all("td", row).map(written).join("")),
    letters: document.querySelector("[name=letters]").value,
    doubtful: all("td.doubted").map(square => square.dataset.square.split(",").map(Number)),
    title: document.querySelector(".in-force").textContent,
  };
}"""


def read_in_the_page(pictures: Iterable[Path]) -> list[tuple[Response, float]]:
    """For each picture, what the page then shows, and the seconds from the file to the best move."""
    results = []
    with (
        sync_playwright() as playwright,
        Host(read_folder(DIST)) as host,
        launch_chromium(playwright) as browser,
    ):
        page = browser.new_page(viewport={"width": 390, "height": 664}, service_workers="block")
        page.goto(f"{host.origin}/#board")
        picker = page.locator("[name=screenshot]")
        with page.expect_file_chooser():
            picker.click()
        page.wait_for_timeout(CHOOSING_MS)
        for picture in pictures:
            page.evaluate(_TIME_THE_NEXT_FILE)
            picker.set_input_files(picture)
            took = float(page.evaluate("took"))
            results.append((page.evaluate(_ON_SCREEN), took))
    return results


def timings(name: str, times: list[float]) -> Iterator[Figure]:
    yield timing(f"{name}, file to best move, the first", times[0], WITHIN)
    yield timing(f"{name}, file to best move, median", median(times), WITHIN)
    yield timing(f"{name}, file to best move, slowest of {len(times)}", max(times), WITHIN)
