"""Builds dist/: the page, the worker, Python and the data, under names that change with their contents."""

import base64
import hashlib
import json
import shutil
import subprocess
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory

from pysolvers.core.files import LEXICON
from tools.paths import DIST, NODE_MODULES, ROOT, SCRATCH, WEB, program
from tools.site import data, notices, python, typescript


class Site:
    """The files of a site, by their paths within it."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def asset(self, name: str, contents: bytes) -> str:
        """Add a file under a hashed name, and give that name."""
        stem, suffix = name.rsplit("/", 1)[-1].rsplit(".", 1)
        hashed = f"{stem}-{hashlib.sha256(contents).hexdigest()[:10]}.{suffix}"
        self.files[f"assets/{hashed}"] = contents
        return hashed

    def download(self, name: str, contents: bytes) -> dict[str, object]:
        """Add a file that the worker downloads, and give its `Asset`."""
        return {"url": self.asset(name, contents), "bytes": len(contents)}

    def precache_list(self) -> list[dict[str, str | None]]:
        entries = []
        for path, contents in sorted(self.files.items()):
            digest = base64.b64encode(hashlib.sha256(contents).digest()).decode()
            revision = None if path.startswith("assets/") else digest[:12]
            entries.append({"url": path, "revision": revision, "integrity": f"sha256-{digest}"})
        return entries

    def write(self, folder: Path) -> None:
        shutil.rmtree(folder, ignore_errors=True)
        (folder / "assets").mkdir(parents=True)
        for path, contents in self.files.items():
            (folder / path).write_bytes(contents)


def bundle(entry: str, module: bool = False, **constants: object) -> bytes:
    """One of web/'s entry points, bundled and minified, with its declared constants filled in."""
    job = {"entry": entry, "module": module, "constants": constants}
    command = [program("node"), str(Path(__file__).with_name("bundle.mjs"))]
    return subprocess.run(command, input=json.dumps(job).encode(), stdout=subprocess.PIPE, check=True).stdout


def assemble(wheel: Path, bytecode: dict[str, bytes], word_list: str | None = None) -> Site:
    site = Site()
    assets = {
        # As .js, because common servers know no type for .mjs.
        "runtime": site.download("pyodide.js", (NODE_MODULES / "pyodide/pyodide.asm.mjs").read_bytes()),
        "wasm": site.download("pyodide.wasm", (NODE_MODULES / "pyodide/pyodide.asm.wasm").read_bytes()),
        "stdlib": site.download("stdlib.zip", bytecode["stdlib.zip"]),
        "solvers": site.download("solvers.zip", bytecode["solvers.zip"]),
        "data": {name: site.download(name, part) for name, part in data.files(wheel, word_list).items()},
        "libraries": {
            name.removesuffix(".bin"): site.download(name, contents)
            for name, contents in bytecode.items()
            if name.endswith(".bin")
        },
        "lexicon": LEXICON,
    }
    worker = site.asset("worker.js", bundle("worker/main.ts", module=True, ASSETS=assets))
    page = Template((WEB / "index.html").read_text(encoding="utf-8")).substitute(
        script=site.asset("page.js", bundle("page/main.tsx", WORKER=f"assets/{worker}")),
        style=site.asset("page.css", bundle("page/style.css")),
    )
    site.files["index.html"] = page.encode()
    site.files |= {path.name: path.read_bytes() for path in (WEB / "static").iterdir()}
    site.files["THIRD-PARTY-NOTICES.txt"] = notices.text().encode()
    site.files["LICENSE.txt"] = (ROOT / "LICENSE").read_bytes()
    site.files["sw.js"] = bundle("offline/service-worker.ts", PRECACHE=site.precache_list())
    # These are for other sites, and for GitHub Pages, so they stay out of the precache.
    site.files |= {"embed.js": bundle("embed.ts"), wheel.name: wheel.read_bytes(), ".nojekyll": b""}
    return site


def build(word_list: str | None = None, folder: Path = DIST) -> None:
    SCRATCH.mkdir(exist_ok=True)
    typescript.write()
    with TemporaryDirectory(dir=SCRATCH) as scratch:
        wheel = python.build_wheel(Path(scratch))
        assemble(wheel, python.compile_for_pyodide(wheel), word_list).write(folder)
