"""Sets up the virtual environment and node_modules, and skips what is already there."""

import os
import subprocess
import sys
import tomllib
from collections.abc import Sequence
from pathlib import Path

from tools.paths import NODE_MODULES, ROOT, VENV, WEB, program

PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def is_active() -> bool:
    return Path(sys.prefix).resolve() == VENV.resolve()


def prepare(groups: Sequence[str]) -> None:
    """Install the named dependency groups of pyproject.toml, and everything in package-lock.json."""
    if not (VENV / "made").exists():
        if subprocess.run([sys.executable, "-m", "venv", VENV], check=False).returncode:
            raise SystemExit("Python could not make a virtual environment. On Debian, install python3-venv.")
        (VENV / "made").touch()
    pins = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["dependency-groups"]
    for group in groups:
        pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *pins[group]]
        _once(f"Python packages for {group}", pip, VENV / f"{group}.installed", " ".join(pins[group]))
    lock = (WEB / "package-lock.json").read_text(encoding="utf-8")
    npm = [program("npm"), "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]
    _once("npm packages", npm, NODE_MODULES / ".installed", lock)


def _once(what: str, command: list[str], stamp: Path, wanted: str) -> None:
    if not stamp.exists() or stamp.read_text(encoding="utf-8") != wanted:
        print(f"Installing {what}...", flush=True)
        subprocess.run(command, cwd=WEB, check=True)
        stamp.write_text(wanted, encoding="utf-8")


def rerun_inside() -> None:
    """Hand this command over to the virtual environment's Python."""
    command = [str(PYTHON), *sys.argv]
    sys.stdout.flush()
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)
