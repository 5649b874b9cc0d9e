"""From opening a link to the first word on screen, beside Pyodide's stock recipe."""

import statistics
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import BrowserContext, Playwright, sync_playwright

from tools.bench.probes import WATCH_PAGE
from tools.bench.rack import tile_words
from tools.bench.report import Figure, size, speedup, timing
from tools.browsers import QUIET, chromium_path
from tools.host import Host, Network, read_folder
from tools.paths import DIST
from tools.stock import pyodide_files, zipped

SLOW_PHONE = Network(bytes_a_second=1_600_000 / 8, round_trip=0.15)
RETURN_VISITS = 5
BASELINES = Path(__file__).with_name("baselines")

STOCK_PAGE = b"""<!doctype html><script>
new Worker("assets/stock-worker.js", {type: "module"}).onmessage = ({data}) => {
  document.body.innerHTML = `<p data-word>${data}`;
};</script><body>"""


class Visits(NamedTuple):
    first: float
    again: float
    longest_task: float
    sent: int
    """The bytes of the first visit."""


def stock_site() -> dict[str, bytes]:
    """Under assets/, so that the browser may keep it just as it keeps ours."""
    wheel = {
        "stock/__init__.py": (BASELINES / "anagrams.py").read_bytes(),
        "stock/words.txt": "\n".join(tile_words()).encode(),
        "stock-1.dist-info/METADATA": b"Metadata-Version: 2.1\nName: stock\nVersion: 1\n",
    }
    return pyodide_files("/assets/") | {
        "/index.html": STOCK_PAGE,
        "/assets/stock-worker.js": (BASELINES / "stock-worker.js").read_bytes(),
        "/assets/stock-1-py3-none-any.whl": zipped(wheel),
    }


def visit(profile: BrowserContext, host: Host, offline: bool) -> tuple[float, float]:
    """The seconds to the first word, and those of the longest task on the main thread."""
    page = profile.new_page()
    page.goto(f"{host.origin}/#rack?letters=aestnlr")
    first_word = page.evaluate("firstWord")
    longest_task = page.evaluate("longestTask")
    if offline:
        page.wait_for_selector("html[data-offline=ready]", timeout=300_000)
    page.close()
    return first_word, longest_task


def measure(playwright: Playwright, files: dict[str, bytes], network: Network | None) -> Visits:
    with Host(files, compress=True, network=network) as host, TemporaryDirectory() as folder:
        profile = playwright.chromium.launch_persistent_context(
            folder, executable_path=chromium_path(), args=QUIET
        )
        profile.add_init_script(WATCH_PAGE)
        times = [visit(profile, host, "/sw.js" in files)]
        sent = sum(count for _, count in host.sent)
        times += [visit(profile, host, "/sw.js" in files) for _ in range(RETURN_VISITS)]
        profile.close()
    again = statistics.median(first_word for first_word, _ in times[1:])
    return Visits(times[0][0], again, max(task for _, task in times), sent)


def speed() -> Iterator[Figure]:
    with sync_playwright() as playwright:
        for name, network in ("no delay", None), ("1.6 Mbit/s", SLOW_PHONE):
            ours, stock = (measure(playwright, files, network) for files in (read_folder(DIST), stock_site()))
            yield speedup(f"return visit, {name}", ours.again, stock.again, 5)
            yield speedup(f"first visit, {name}", ours.first, stock.first)
            yield timing(f"longest task on the main thread, {name}", ours.longest_task, 0.05)
    yield size("gzipped, the stock recipe", stock.sent / 1e6, "MB")
