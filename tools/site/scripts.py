"""Bundles web/'s TypeScript and CSS. The page is one script, and each puzzle's view is another."""

import json
import re
import subprocess
from collections.abc import Callable
from pathlib import Path

from tools.paths import WEB, program


def _esbuild(**job: object) -> bytes:
    command = [program("node"), str(Path(__file__).with_name("bundle.mjs"))]
    return subprocess.run(command, input=json.dumps(job).encode(), stdout=subprocess.PIPE, check=True).stdout


def bundle(entry: str, module: bool = False, **constants: object) -> bytes:
    """One of web/'s entry points, bundled and minified, with its declared constants filled in."""
    return _esbuild(entry=entry, format="esm" if module else "iife", constants=constants)


def add_page_scripts(add_asset: Callable[[str, bytes], str], **constants: object) -> str:
    """Add each view's script, then the page's, which holds all that they import. Give the page's name."""
    views, shared = {}, set()
    for entry in sorted(WEB.glob("page/*/View.tsx")):
        kind = entry.parent.name
        code = _esbuild(entry=f"page/{kind}/View.tsx", format="cjs", constants=constants)
        views[kind] = f"assets/{add_asset(f'view-{kind}.js', code)}"
        shared.update(re.findall(r'\brequire\("([^"]+)"\)', code.decode()))
    constants["VIEWS"] = views
    page = _esbuild(entry="page/main.tsx", format="iife", constants=constants, shared=sorted(shared))
    return add_asset("page.js", page)
