"""Bundles web/'s TypeScript and CSS."""

import json
import subprocess
from collections.abc import Callable
from pathlib import Path

from tools.paths import WEB, program


def _node(script: str, **job: object) -> bytes:
    command = [program("node"), str(Path(__file__).with_name(script))]
    return subprocess.run(command, input=json.dumps(job).encode(), stdout=subprocess.PIPE, check=True).stdout


def bundle(entry: str, module: bool = False, **constants: object) -> bytes:
    """One of web/'s entry points, bundled and minified, with its declared constants filled in."""
    return _node("bundle.mjs", entry=entry, module=module, constants=constants)


def add_page(add_asset: Callable[[str, bytes], str], **constants: object) -> tuple[str, str]:
    """Add the page's scripts and style sheets. Give the names of the two that index.html loads."""
    views = sorted(path.relative_to(WEB).as_posix() for path in WEB.glob("page/*/View.tsx"))
    split = json.loads(_node("split-page.mjs", views=views, constants=constants))
    files = {
        key: [
            add_asset(f"{made['name']}.{kind}", made[kind].encode()) for kind in ("css", "js") if made[kind]
        ]
        for key, made in split["scripts"].items()
    }
    needed = {entry: [file for key in keys for file in files[key]] for entry, keys in split["needed"].items()}
    script = f"{{const FILES={json.dumps(needed, separators=(',', ':'))};{split['page']['js']}}}"
    styles = bundle("page/style.css") + split["page"]["css"].encode()
    return add_asset("page.js", script.encode()), add_asset("page.css", styles)
