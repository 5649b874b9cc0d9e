"""Runs inside Pyodide: installs the wheel, cuts the standard library to what it imports, compiles both."""

import ast
import importlib
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import micropip
from pyodide_build.cli.py_compile import main as py_compile

TERMINAL_ONLY = {"__main__.py", "cli"}

# CPython imports these by name, when it first needs them.
IMPORTED_LATE = [
    "encodings",
    "encodings.aliases",
    "encodings.utf_8",
    "encodings.utf_8_sig",
    "encodings.cp437",
]
IMPORTED_LATE += ["encodings.ascii", "encodings.latin_1", "warnings"]


async def main() -> None:
    await micropip.install(f"emfs:{next(Path.cwd().glob('*.whl'))}")
    package = Path(importlib.import_module("pysolvers").__path__[0])
    solvers = {
        path.relative_to(package.parent).as_posix(): path.read_bytes()
        for path in package.rglob("*.py")
        if path.relative_to(package).parts[0] not in TERMINAL_ONLY
    }
    solvers["bridge.py"] = Path("bridge.py").read_bytes()
    used = files_loaded_by([*IMPORTED_LATE, *(name for code in solvers.values() for name in imports(code))])
    with ZipFile("python_stdlib.zip") as whole:
        stdlib = {name: whole.read(name) for name in whole.namelist() if name in used}
    write_compiled("stdlib.zip", stdlib)
    write_compiled("solvers.zip", solvers)


def imports(source: bytes) -> Iterator[str]:
    """Every module that the source imports, inside functions too."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module


def files_loaded_by(names: Iterable[str]) -> set[str]:
    """The standard library's files that a bare interpreter reads to import the modules."""
    before = dict(sys.modules)
    for name, module in before.items():
        if getattr(getattr(module, "__spec__", None), "origin", None) not in ("built-in", "frozen"):
            del sys.modules[name]
    for name in names:
        importlib.import_module(name)
    origins = [getattr(module.__spec__, "origin", None) or "" for module in sys.modules.values()]
    sys.modules.update(before)
    return {origin.partition(".zip/")[2] for origin in origins}


def write_compiled(path: str, sources: dict[str, bytes]) -> None:
    write_zip(path, sources)
    py_compile([path, "--silent"], standalone_mode=False)
    with ZipFile(path) as compiled:
        # Bytes 8 to 12 are the time of compiling. With them blank, unchanged code keeps its file name.
        timeless = {
            name: (code := compiled.read(name))[:8] + bytes(4) + code[12:] for name in compiled.namelist()
        }
    write_zip(path, timeless)


def write_zip(path: str, files: dict[str, bytes]) -> None:
    with ZipFile(path, "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name], ZIP_DEFLATED, 9)
