"""The project's folders."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = ROOT / "pysolvers"
WEB = ROOT / "web"
NODE_MODULES = WEB / "node_modules"
LICENSES = ROOT / "licenses"
SCRATCH = ROOT / ".build"
DIST = ROOT / "dist"
