"""What a visit downloads from a host that compresses. Nothing here is timed."""

import re
from collections.abc import Iterator

from playwright.sync_api import Browser, sync_playwright

from tools.bench.report import Figure, size
from tools.browsers import launch_light_chromium
from tools.host import Host, gzipped, read_folder
from tools.paths import DIST, WEB

FORM_KB = 45
FIRST_ANSWER_MB = 5.5
AT_REST_MS = 500
"""Long enough for the page to ask for any part that it loads unbidden."""

TABS = sorted(path.parent.name for path in WEB.glob("page/*/View.tsx"))
EXTRAS = re.compile(r"/assets/(numpy|[a-z]{2})-")
"""What is fetched only when it is wanted: numpy, and each language by its code."""

NO_PYTHON = "window.Worker = class { constructor(_, { type }) {} postMessage() {} };"
NOT_OFFLINE = "delete Navigator.prototype.serviceWorker;"


def _downloaded(browser: Browser, link: str, until: str, script: str = "") -> int:
    """The bytes that a new device has fetched by the time that its page matches a selector and is at rest.
    A file counts once, though this private window, with its small cache, fetches Python twice."""
    with Host(read_folder(DIST)) as host, browser.new_context() as device:
        device.add_init_script(script)
        page = device.new_page()
        page.goto(f"{host.origin}/#{link}")
        page.wait_for_selector(until, timeout=60_000)
        page.wait_for_timeout(AT_REST_MS)
        return sum(len(gzipped(host.files[path])) for path in {path for path, _ in host.sent})


def to_the_form(browser: Browser, tab: str) -> int:
    return _downloaded(browser, tab, "main[data-state=idle]", NO_PYTHON)


def to_the_first_answer(browser: Browser) -> int:
    """It counts the rest of the page too, which is fetched just after the answer."""
    return _downloaded(browser, "quartiles?tiles=ra,zz,mat,azz", "[data-word]", NOT_OFFLINE)


def speed() -> Iterator[Figure]:
    with sync_playwright() as playwright, launch_light_chromium(playwright) as browser:
        for tab in TABS:
            yield size(f"to a usable form, {tab}", to_the_form(browser, tab) / 1e3, "KB", FORM_KB)
        yield size("to a first Quartiles answer", to_the_first_answer(browser) / 1e6, "MB", FIRST_ANSWER_MB)
        offline = _downloaded(browser, "", "html[data-offline=ready]")
    yield size("the whole first visit, ready to work offline", offline / 1e6, "MB")
    extras = sum(len(gzipped(body)) for path, body in read_folder(DIST).items() if EXTRAS.search(path))
    yield size("the whole offline download, with pictures and every language", (offline + extras) / 1e6, "MB")
