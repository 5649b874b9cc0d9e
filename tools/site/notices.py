"""The site's Credits: the summary of other people's work, then every licence in full."""

from html import escape
from pathlib import Path

from markdown_it import MarkdownIt

from tools.paths import LICENSES, NODE_MODULES, ROOT
from tools.site.python import LIBRARIES, pyodide_packages

BUNDLED = ("preact", "@preact/signals", "@preact/signals-core", "idb-keyval", "workbox-precaching")


def licences() -> dict[str, list[Path]]:
    """The files of each licence that the site must carry, by the name of what it covers."""
    found = {"pysolvers": [ROOT / "LICENSE"]}
    found |= {path.stem: [path] for path in sorted(LICENSES.rglob("*.txt"))}
    found |= {name: [next((NODE_MODULES / name).glob("LICEN[CS]E"))] for name in BUNDLED}
    for name, version in (pin.split("==") for pin in LIBRARIES):
        folder = pyodide_packages() / f"{name.replace('-', '_')}-{version}.dist-info/licenses"
        found[name] = sorted(path for path in folder.rglob("*") if path.is_file())
    return found


def html() -> str:
    summary = (ROOT / "THIRD-PARTY-NOTICES.md").read_text(encoding="utf-8")
    parts = [MarkdownIt().enable("table").render(summary), "<h2>The licences in full</h2>"]
    for name, paths in licences().items():
        text = "\n\n".join(path.read_text(encoding="utf-8") for path in paths)
        parts.append(f"<details><summary>{name}</summary><pre>{escape(text)}</pre></details>")
    return "\n".join(parts)
