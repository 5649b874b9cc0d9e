"""Finds, or installs, the browsers that tests and benchmarks drive."""

import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

from playwright.sync_api import Browser, Playwright

CHROMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)
QUIET = ["--disable-background-networking"]
HEADLESS_SHELL = "chromium-headless-shell"
UNOPTIMISED = "--js-flags=--liftoff-only --wasm-enforce-bounds-checks"
"""Optimising Python's WebAssembly takes as long as starting it, and a short visit never earns that back.
Without the second flag, a stray pointer crashes the shell's whole page, where a browser throws an error."""
OTHER_ENGINES = {"firefox-esr": "firefox-esr", "WebKitWebDriver": "webkit2gtk-driver", "Xvfb": "xvfb"}
"""Each program, and the Debian package that has it."""


def _apt_install(*packages: str) -> bool:
    """Install Debian packages, if this is root on a machine that has them."""
    if not (hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get")):
        return False
    quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    subprocess.run(["apt-get", "update", "-qq"], check=False)
    install = ["apt-get", "install", "-y", "-qq", *packages]
    return subprocess.run(install, env=quiet, stdout=subprocess.DEVNULL, check=False).returncode == 0


def _installed_chrome() -> str | None:
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, CHROMES)), None)


@cache
def chromium_path() -> str | None:
    """A Chromium or Chrome. None stands for Playwright's own."""
    if not _installed_chrome() and not _apt_install("chromium"):
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
    return _installed_chrome()


def launch_chromium(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(executable_path=chromium_path(), args=QUIET)


@cache
def light_chromium_path() -> str | None:
    """Chromium without its windows, where there is one. It opens a page with a third of the work."""
    if "CHROMIUM" not in os.environ and not shutil.which(HEADLESS_SHELL):
        _apt_install(HEADLESS_SHELL)
    return os.environ.get("CHROMIUM") or shutil.which(HEADLESS_SHELL) or chromium_path()


def launch_light_chromium(playwright: Playwright) -> Browser:
    """For tests, which start Python hundreds of times and give it little to do."""
    return playwright.chromium.launch(executable_path=light_chromium_path(), args=[*QUIET, UNOPTIMISED])


def require_other_engines() -> None:
    missing = [package for name, package in OTHER_ENGINES.items() if not shutil.which(name)]
    if missing and not _apt_install(*missing):
        raise SystemExit(f"--all-browsers needs these Debian packages: {' '.join(missing)}")


def mini_browser() -> str:
    """WebKitGTK's own browser."""
    return str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
