"""A jigsaw from photographs, through the page: from picking the files until the layout is drawn."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tools.bench.photos import made_shots
from tools.bench.probes import WATCH_PAGE, watch_memory, worker_megabytes
from tools.bench.report import Figure, size, timing
from tools.browsers import launch_chromium
from tools.host import Host, read_folder
from tools.paths import DIST

CAMERA_PIXELS = 12e6
"""What most phones save."""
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
    for columns, rows, within in (10, 5, 5), (20, 15, 30):
        with TemporaryDirectory() as folder:
            for at, (image, _) in enumerate(made_shots(columns, rows)):
                scale = (CAMERA_PIXELS / (image.width * image.height)) ** 0.5
                larger = image.resize((int(image.width * scale), int(image.height * scale)))
                larger.save(Path(folder, f"{at}.jpg"), quality=90)
            yield from _through_page(
                f"{columns * rows} pieces", sorted(Path(folder).iterdir()), False, within
            )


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
        # Python and numpy load while a person takes the photograph.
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
        processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
        peaks = [_peak_megabytes(each["id"]) for each in processes if each["type"] == "renderer"]
        if max(peaks):
            yield size(f"{name}, the browser tab's peak, with the browser's own code", max(peaks), "MB")
        message = page.inner_text(".summary")
        drawn = page.locator("[data-piece][href]").count()
        yield Figure(name, f"{drawn} pieces drawn. {message}", "solved", message.startswith("Solved"))


def _peak_megabytes(process: int) -> float:
    """The most memory that a process has had resident. Only Linux tells; elsewhere it is 0."""
    status = Path(f"/proc/{process}/status")
    lines = status.read_text().splitlines() if status.exists() else []
    return next((int(line.split()[1]) * 1024 / 1e6 for line in lines if line.startswith("VmHWM")), 0)
