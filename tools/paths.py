"""The project's folders, and the programs that the build runs."""

import shutil
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = ROOT / "pysolvers"
WEB = ROOT / "web"
NODE_MODULES = WEB / "node_modules"
LICENSES = ROOT / "licenses"
SCRATCH = ROOT / ".build"
VENV = ROOT / ".venv"
DIST = ROOT / "dist"


def program(name: str) -> str:
    """The path of `node`, `npm` or a tool that npm installed."""
    if found := shutil.which(name, path=NODE_MODULES / ".bin") or shutil.which(name):
        return found
    raise SystemExit(f"{name} was not found. Install Node 20 or later, from nodejs.org, and run this again.")
