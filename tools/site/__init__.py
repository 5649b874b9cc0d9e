"""Builds dist/: the page, the worker, Python and the data, under names that change with their contents."""

import hashlib
import json
import shutil
from pathlib import Path, PurePosixPath
from string import Template
from tempfile import TemporaryDirectory

from pysolvers.api import NUMPY
from pysolvers.core.files import LEXICON
from tools.paths import DIST, NODE_MODULES, ROOT, SCRATCH, WEB
from tools.site import data, notices, python, typescript
from tools.site.scripts import add_page, bundle

HASH_DIGITS = 10
"""Forty bits: enough to tell any two versions of a file, or a damaged copy, apart."""

Asset = dict[str, object]
"""As in web/worker/downloads.ts."""


def digest(contents: bytes) -> str:
    return hashlib.sha256(contents).hexdigest()[:HASH_DIGITS]


class Site:
    """The files of a site, by their paths within it."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        self.extras: set[str] = set()
        """The paths that are left out of the offline copy until they are first wanted."""

    def asset(self, name: str, contents: bytes) -> str:
        """Add a file under a hashed name, and give that name."""
        path = PurePosixPath(name)
        hashed = f"{path.stem}-{digest(contents)}{path.suffix}"
        self.files[f"assets/{hashed}"] = contents
        return hashed

    def download(self, name: str, contents: bytes, extra: str | None = None) -> Asset:
        """Add a file that the worker downloads."""
        url = self.asset(name, contents)
        if extra:
            self.extras.add(f"assets/{url}")
        return {"url": url, "bytes": len(contents)} | ({"extra": extra} if extra else {})

    def page(self, name: str, **values: str) -> None:
        """Add one of web/'s pages, with its $names filled in."""
        self.files[name] = Template((WEB / name).read_text(encoding="utf-8")).substitute(values).encode()

    def precache_entries(self, paths: set[str]) -> list[dict[str, str | None]]:
        """As Workbox takes them. A file whose name has no hash needs a revision."""
        return [
            {"url": path, "revision": None if path.startswith("assets/") else digest(self.files[path])}
            for path in sorted(paths)
        ]

    def write(self, folder: Path) -> None:
        shutil.rmtree(folder, ignore_errors=True)
        (folder / "assets").mkdir(parents=True)
        for path, contents in self.files.items():
            (folder / path).write_bytes(contents)


def add_worker(site: Site, bytecode: dict[str, bytes], data_files: dict[str, bytes]) -> str:
    """Add the worker and all that it downloads, and give its path."""

    def from_pyodide(source: str, name: str, extra: str | None = None) -> Asset:
        return site.download(name, (NODE_MODULES / "pyodide" / source).read_bytes(), extra)

    def language_of(name: str) -> str | None:
        path = PurePosixPath(name)
        return path.stem if path.parent.name == "languages" else None

    libraries = {name.removesuffix(".bin"): code for name, code in bytecode.items() if name.endswith(".bin")}
    data_files = data_files | {"pictures.zip": bytecode["pictures.zip"]}
    # Modules go out as .js, because common servers know no type for .mjs.
    assets = {
        "glue": from_pyodide("pyodide.asm.mjs", "pyodide.js"),
        "wasm": from_pyodide("pyodide.asm.wasm", "pyodide.wasm"),
        "stdlib": site.download("stdlib.zip", bytecode["stdlib.zip"]),
        "solvers": site.download("solvers.zz", bytecode["solvers.zz"]),
        "stock": {
            "loader": from_pyodide("pyodide.mjs", "stock-loader.js", "stock"),
            "stdlib": from_pyodide("python_stdlib.zip", "stock-library.zip", "stock"),
            "lock": from_pyodide("pyodide-lock.json", "stock-lock.json", "stock"),
        },
        "data": {name: site.download(name, part, language_of(name)) for name, part in data_files.items()},
        "libraries": {
            name: site.download(f"{name}.bin", code, name if name == NUMPY else None)
            for name, code in libraries.items()
        },
        "lexicon": LEXICON,
    }
    return f"assets/{site.asset('worker.js', bundle('worker/main.ts', module=True, ASSETS=assets))}"


def assemble(wheel: Path, bytecode: dict[str, bytes], word_list: str | None = None) -> Site:
    site = Site()
    worker = add_worker(site, bytecode, data.files(wheel, word_list))
    script, style = add_page(site.asset, WORKER=worker, OWN_LIST=bool(word_list))
    site.page("credits.html", style=site.asset("credits.css", bundle("credits.css")), notices=notices.html())
    site.files |= {path.name: path.read_bytes() for path in (WEB / "static").iterdir()}
    release = digest(
        json.dumps(site.precache_entries(set(site.files))).encode() + (WEB / "index.html").read_bytes()
    )
    site.page("index.html", script=script, style=style, release=release)

    files, extras = site.precache_entries(site.files.keys() - site.extras), site.precache_entries(site.extras)
    site.files["sw.js"] = bundle(
        "offline/service-worker.ts", RELEASE={"name": release, "files": files, "extras": extras}
    )
    # These are for other sites, and for GitHub Pages, so they stay out of the offline copy.
    site.files |= {"embed.js": bundle("embed.ts"), wheel.name: wheel.read_bytes(), ".nojekyll": b""}
    site.files["LICENSE.txt"] = (ROOT / "LICENSE").read_bytes()
    return site


def build(word_list: str | None = None, folder: Path = DIST) -> None:
    SCRATCH.mkdir(exist_ok=True)
    typescript.write()
    with TemporaryDirectory(dir=SCRATCH) as scratch:
        wheel = python.build_wheel(Path(scratch))
        assemble(wheel, python.compile_for_pyodide(wheel), word_list).write(folder)
