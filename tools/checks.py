"""Runs the linters, the type checkers and the tests."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from tools import browsers
from tools.paths import ROOT, program

PYTHON = [sys.executable, "-m"]
MOST_WORKERS = 8
"""Each of pytest's workers has a browser, and needs about a gigabyte."""


def _captured(command: list[str]) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False)


def check(all_browsers: bool) -> None:
    """Run every check, even after one fails, and exit with the names of those that did."""
    browsers.light_chromium_path()
    if all_browsers:
        browsers.require_other_engines()
    cores = min(os.cpu_count() or 1, MOST_WORKERS)
    quick = {
        "mypy": [*PYTHON, "mypy"],
        "ruff": [*PYTHON, "ruff", "check"],
        "ruff format": [*PYTHON, "ruff", "format", "--check"],
        "biome": [program("biome"), "ci", "--error-on-warnings"],
        "tsc, page": [program("tsc"), "-p", "web/tsconfig.json"],
        "tsc, workers": [program("tsc"), "-p", "web/tsconfig.workers.json"],
        "vitest": [program("vitest"), "run", "--root", "web"],
    }
    failed = []
    with ThreadPoolExecutor(cores) as pool:
        for name, ran in zip(quick, pool.map(_captured, quick.values()), strict=True):
            print(f"== {name}", flush=True)
            sys.stdout.buffer.write(ran.stdout)
            failed += [name] if ran.returncode else []

    print("== pytest", flush=True)
    pytest = [*PYTHON, "pytest", "-q", f"--numprocesses={cores}", "--dist=worksteal", "--durations=10"]
    if subprocess.run(
        [*pytest, *(["--all-browsers"] if all_browsers else [])], cwd=ROOT, check=False
    ).returncode:
        failed.append("pytest")
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")
