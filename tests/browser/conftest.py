import pytest
from app import PHONE, App
from playwright.sync_api import sync_playwright

from tools.browsers import launch_light_chromium
from tools.host import Host, read_folder
from tools.paths import DIST

FOLDER = "/some/folder/"


def pytest_generate_tests(metafunc):
    if "engine_name" in metafunc.fixturenames:
        others = ["firefox", "webkit"] if metafunc.config.getoption("--all-browsers") else []
        metafunc.parametrize("engine_name", ["chromium", "chromium-iphone", *others])


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    return launch_light_chromium(playwright)


@pytest.fixture(scope="session")
def site_files():
    assert DIST.exists(), "Build the site first: python3 build.py"
    return read_folder(DIST, FOLDER)


@pytest.fixture
def host(site_files):
    with Host(dict(site_files)) as started:
        started.url = started.origin + FOLDER
        started.folder = FOLDER
        yield started


@pytest.fixture
def make_app(browser, host):
    """Each app is a fresh device. None may throw, break its security policy or call another origin."""
    contexts, faults = [], []

    def make(offline=False, script="", **options):
        context = browser.new_context(
            **{"viewport": PHONE, "permissions": ["clipboard-read", "clipboard-write"]} | options
        )
        contexts.append(context)
        # Precaching would only slow down the tests that are not about it.
        context.add_init_script(("" if offline else "delete Navigator.prototype.serviceWorker;") + script)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on(
            "console", lambda line: "Content Security Policy" in line.text and faults.append(line.text)
        )
        context.on(
            "request",
            lambda it: (
                it.url.startswith("http")
                and "//127.0.0.1:" not in it.url
                and "//localhost:" not in it.url
                and faults.append(it.url)
            ),
        )
        context.set_default_timeout(15_000)
        return App(context.new_page(), host.url)

    yield make
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def app(make_app):
    return make_app()
