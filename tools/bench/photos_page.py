"""A jigsaw from photographs, through the page: from picking the files until the layout is drawn."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

from playwright.sync_api import Browser, sync_playwright

from tools.bench.photos import made_shots
from tools.bench.probes import WATCH_PAGE, watch_memory, worker_megabytes
from tools.bench.report import Figure, size, timing
from tools.browsers import launch_chromium
from tools.host import Host, read_folder
from tools.paths import DIST

MADE_SETS = (10, 5, 1, 12, 5), (10, 5, 1, 50, 5), *((20, 15, count, 12, 30) for count in (1, 6, 12))
"""Columns, rows, photographs, their megapixels, and the seconds allowed. Most phones save 12 megapixels."""
SETTLING_MS = 1000
"""Python's start leaves garbage, and the pieces' pictures are decoded only after they are in the page."""
MOST_MEGABYTES = 300
REAL_SETS = {"phone-49-fronts": 5, "phone-54-fronts": 5, "scan-49-backs": 5, "scan-208-backs": 30}
"""The seconds that each may take."""

WATCH_PICKER = """() => {
  window.drawn = new Promise(done => addEventListener("change", () => {
    const start = performance.now();
    longestTask = 0;
    new MutationObserver((_, watcher) => {
      if (!document.querySelector("main[data-state=done], main[data-state=error]")) return;
      watcher.disconnect();
      requestAnimationFrame(() => setTimeout(() => done((performance.now() - start) / 1000)));
    }).observe(document, {subtree: true, childList: true, attributeFilter: ["data-state"]});
  }, {capture: true, once: true}));
}"""
"""Keeps `drawn`: the seconds from the next pick until the page has finished with it."""


def speed() -> Iterator[Figure]:
    for columns, rows, count, megapixels, within in MADE_SETS:
        with TemporaryDirectory() as folder:
            for at, (image, _) in enumerate(made_shots(columns, rows, columns * rows // count)):
                scale = (megapixels * 1e6 / (image.width * image.height)) ** 0.5
                larger = image.resize((int(image.width * scale), int(image.height * scale)))
                larger.save(Path(folder, f"{at:02}.jpg"), quality=90)
            name = f"{columns * rows} pieces in {count} of {megapixels} megapixels"
            yield from _through_page(name, sorted(Path(folder).iterdir()), False, within)


def real(folder: Path) -> Iterator[Figure]:
    for name, within in REAL_SETS.items():
        paths = sorted((folder / "photos" / name).glob("[0-9]*.jpg"))
        yield from _through_page(name, paths, "backs" in name, within)


def _through_page(name: str, paths: Sequence[Path], backs: bool, within: float) -> Iterator[Figure]:
    with sync_playwright() as playwright, Host(read_folder(DIST)) as host:
        watch_memory(host)
        browser = launch_chromium(playwright)
        page = browser.new_page(viewport={"width": 390, "height": 664}, service_workers="block")
        page.add_init_script(WATCH_PAGE)
        page.goto(f"{host.origin}/#jigsaw")
        page.set_checked("[name=backs]", backs)
        page.wait_for_selector(".loading", state="detached")
        page.wait_for_timeout(SETTLING_MS)
        idle = _tab_megabytes(browser, "VmRSS")
        # numpy loads while a person takes the photograph.
        with (
            page.expect_request_finished(lambda it: "/numpy-" in it.url),
            page.expect_file_chooser() as chooser,
        ):
            page.click("[name=pictures]")
        page.wait_for_selector(".loading", state="detached")
        page.evaluate(WATCH_PICKER)
        chooser.value.set_files(paths)
        yield timing(f"{name}, file to drawing", page.evaluate("drawn"), within)
        yield timing(f"{name}, longest task on the main thread", page.evaluate("longestTask"))
        yield size(f"{name}, worker's memory", worker_megabytes(page), "MB", MOST_MEGABYTES)
        page.wait_for_timeout(SETTLING_MS)
        if idle:
            added = _tab_megabytes(browser, "VmHWM") - idle
            yield size(f"{name}, most added to the idle tab's {idle:.0f} MB", added, "MB", MOST_MEGABYTES)
        message = page.inner_text(".summary")
        drawn = page.locator("[data-piece][href]").count()
        yield Figure(name, f"{drawn} pieces drawn. {message}", "solved", message.startswith("Solved"))


def _tab_megabytes(browser: Browser, measure: Literal["VmRSS", "VmHWM"]) -> float:
    """The tab's resident memory, now or at its peak. Only Linux tells; elsewhere it is 0."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    statuses = [Path(f"/proc/{each['id']}/status") for each in processes if each["type"] == "renderer"]
    lines = [line for status in statuses if status.exists() for line in status.read_text().splitlines()]
    return max((int(line.split()[1]) * 1024 / 1e6 for line in lines if line.startswith(measure)), default=0)
