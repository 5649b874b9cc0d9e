"""Start, solve and offline in each browser engine, through the little that their drivers share."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager
from functools import partial

from selenium import webdriver

from tools.browsers import mini_browser

IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Version/18.3 Mobile/15E148 Safari/604.1"
)
# Sends Firefox's own background traffic to a closed port on this machine.
NO_NETWORK = {"network.proxy.type": 1} | {
    f"network.proxy.{scheme}{part}": value
    for scheme in ("http", "ssl")
    for part, value in (("", "127.0.0.1"), ("_port", 9))
}


@contextmanager
def webkit(monkeypatch):
    with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as screen:
        try:
            for name, value in (
                ("DISPLAY", f":{screen.stdout.readline().strip()}"),
                ("SE_OFFLINE", "true"),
                ("SE_AVOID_STATS", "true"),
            ):
                monkeypatch.setitem(os.environ, name, value)
            options = webdriver.WebKitGTKOptions()
            options.binary_location = mini_browser()
            options.add_argument("--automation")
            service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"))
            with webdriver.WebKitGTK(options=options, service=service) as driver:
                yield driver.get, lambda script: driver.execute_script(f"return {script}")
        finally:
            screen.terminate()


@contextmanager
def engine(name, playwright, make_app, monkeypatch):
    """Gives a way to open an address, and a way to evaluate an expression."""
    if name == "webkit":
        with webkit(monkeypatch) as driven:
            yield driven
    elif name == "firefox":
        path = shutil.which("firefox-esr")
        with playwright.firefox.launch(
            channel="moz-firefox", executable_path=path, firefox_user_prefs=NO_NETWORK
        ) as browser:
            page = browser.new_page()
            yield page.goto, page.evaluate
    else:
        page = make_app(offline=True, **({"user_agent": IPHONE} if "iphone" in name else {})).page
        yield page.goto, page.evaluate


def until_true(evaluate, expression):
    deadline = time.monotonic() + 60
    while not evaluate(f"!!({expression})"):
        assert time.monotonic() < deadline, (expression, evaluate("document.body.innerText"))
        time.sleep(0.1)


def until_shown(evaluate, selector):
    until_true(evaluate, f"document.querySelector('{selector}')")


def test_start_solve_and_offline(engine_name, playwright, make_app, monkeypatch, host):
    with engine(engine_name, playwright, make_app, monkeypatch) as (go, evaluate):
        until = partial(until_shown, evaluate)

        def example(tab, selector):
            evaluate(f"document.querySelector('#tab-{tab}').click()")
            until(f"main.{tab}")
            evaluate(
                "[...document.querySelectorAll('button')].find(it => it.textContent == 'Example').click()"
            )
            until(f"main[data-state=done] {selector}")

        go(f"{host.url}#rack?letters=cmal")
        until("[data-word=calm]")
        until("html[data-offline=ready]")
        host.stop()
        example("jumble", "[data-phrase]")
        go(f"{host.url}?again#rack?letters=god")
        until("[data-word=dog]")
        example("quartiles", "[data-word=razzmatazz]")
        go(f"{host.url}?once-more#jigsaw?pieces=A+0+0+1+0%0AB+-1+0+0+0")
        until("[data-piece=B]")
    assert not any("stock-" in path for path, _ in host.sent), "The quick start failed"
