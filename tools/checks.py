"""Runs the linters, the type checkers and the tests."""

import subprocess
import sys

from tools import browsers
from tools.paths import ROOT, program


def check(all_browsers: bool) -> None:
    """Run every check, even after one fails, and exit with the names of those that did."""
    browsers.chromium_path()
    if all_browsers:
        browsers.require_other_engines()
    python = [sys.executable, "-m"]
    checks = {
        "ruff": [*python, "ruff", "check"],
        "ruff format": [*python, "ruff", "format", "--check"],
        "biome": [program("biome"), "ci", "--error-on-warnings"],
        "mypy": [*python, "mypy"],
        "tsc, page": [program("tsc"), "-p", "web/tsconfig.json"],
        "tsc, workers": [program("tsc"), "-p", "web/tsconfig.workers.json"],
        "vitest": [program("vitest"), "run", "--root", "web"],
        "pytest": [*python, "pytest", "-q", *(["--all-browsers"] if all_browsers else [])],
    }
    failed = []
    for name, command in checks.items():
        print(f"== {name}", flush=True)
        if subprocess.run(command, cwd=ROOT, check=False).returncode:
            failed.append(name)
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")
