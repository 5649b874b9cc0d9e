"""Runs inside Pyodide: installs the wheel, and compiles it with no more of its libraries than it imports.

It makes solvers.zz and stdlib.zip, which every start needs; pictures.zip, the part of the wheel that needs
numpy; and a file for each library, which holds the standard modules that are needed only with it.
"""

import ast
import importlib
import marshal
import sys
import zlib
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

import micropip
from pyodide_build.cli.py_compile import main as py_compile

Files = dict[str, bytes]

PACKAGES = Path("/tools")
MADE = Path("made")
TERMINAL_ONLY = {"__main__.py", "cli"}

IMPORTED_LATE = [
    *("warnings", "encodings", "encodings.aliases"),
    *(
        f"encodings.{name}"
        for name in ("ascii", "cp437", "cp1252", "latin_1", "utf_8", "utf_8_sig", "utf_16")
    ),
]
"""CPython imports these by name, when it first needs them."""

LIBRARIES = {
    "charset_normalizer": [],
    "numpy": ["numpy.fft", "numpy.ma", "numpy.rec"],
}
"""Each library, and the parts that it imports only when they are first used: `median` uses `numpy.ma`."""

UNWANTED = ["ctypes"]
"""numpy imports this if it can, for calling C."""


async def main() -> None:
    await micropip.install(f"emfs:{next(Path.cwd().glob('*.whl'))}", deps=False)
    package = Path(importlib.import_module("pysolvers").__path__[0])
    solvers = {
        path.relative_to(package.parent).as_posix(): path.read_bytes()
        for path in package.rglob("*.py")
        if path.relative_to(package).parts[0] not in TERMINAL_ONLY
    }
    picture_code = {name: solvers.pop(name) for name in list(solvers) if needs_numpy(name)}
    solvers["bridge.py"] = Path("bridge.py").read_bytes()
    imported = sorted({*IMPORTED_LATE, *imports(solvers)})
    stdlib = files_loaded_by(imported, absent=[*LIBRARIES, "PIL"])

    for library, parts in LIBRARIES.items():
        wanted = [library, *parts, *(name for name in imported if top(name) == library)]
        wanted += sorted(imports(picture_code)) if library == "numpy" else []
        files = files_loaded_by(wanted, absent=[*UNWANTED, "PIL"])
        # A package is found in one place only, so one that every start needs has all its parts there.
        started = set(map(top, stdlib))
        stdlib |= {name: files.pop(name) for name in list(files) if top(name) in started}
        packed = {name: zlib.compress(code, 9) for name, code in sorted(compiled(files).items())}
        # Later versions of the format depend on reference counts, and so differ from build to build.
        (MADE / f"{library}.bin").write_bytes(marshal.dumps(packed, 2))
    (MADE / "stdlib.zip").write_bytes(zipped(compiled(stdlib)))
    (MADE / "pictures.zip").write_bytes(zipped(compiled(picture_code)))
    # Our modules share so many names that they are a quarter smaller when compressed as one.
    (MADE / "solvers.zz").write_bytes(zlib.compress(zipped(compiled(solvers), ZIP_STORED), 9))


def needs_numpy(file: str) -> bool:
    """Whether a module of the wheel cannot be imported without numpy."""
    sys.modules["numpy"] = None  # type: ignore[assignment]
    try:
        importlib.import_module(file.removesuffix(".py").removesuffix("/__init__").replace("/", "."))
    except ModuleNotFoundError as error:
        return top(error.name or "") == "numpy"
    finally:
        del sys.modules["numpy"]
    return False


def top(name: str) -> str:
    """The top-level package of a module or its file."""
    return name.replace("/", ".").partition(".")[0]


def imports(sources: Files) -> Iterator[str]:
    """Every module that the sources import, inside functions too, or reach as `np.name`."""
    for node in (node for source in sources.values() for node in ast.walk(ast.parse(source))):
        match node:
            case ast.Import(names):
                yield from (alias.name for alias in names)
            case ast.ImportFrom(str(module), _, 0):
                yield module
            case ast.Attribute(ast.Name("np"), name) if (PACKAGES / "numpy" / name).is_dir():
                yield f"numpy.{name}"


def files_loaded_by(names: list[str], absent: list[str]) -> Files:
    """The files that a bare interpreter reads to import the modules, each by its path within sys.path."""
    before = dict(sys.modules)
    for name, module in before.items():
        if origin(module) not in ("built-in", "frozen"):
            del sys.modules[name]
    sys.modules.update(dict.fromkeys(absent))  # type: ignore[arg-type]
    for name in names:
        try:
            importlib.import_module(name)
        except ModuleNotFoundError as error:
            if top(error.name or "") not in absent:
                raise
    origins = [origin(module) for module in sys.modules.values()]
    sys.modules.clear()
    sys.modules.update(before)
    with ZipFile("python_stdlib.zip") as stdlib:
        files = {name: stdlib.read(name) for path in origins if (name := path.partition(".zip/")[2])}
    installed = [path for path in map(Path, origins) if path.is_relative_to(PACKAGES)]
    return files | {str(path.relative_to(PACKAGES)): path.read_bytes() for path in installed}


def origin(module: object) -> str:
    return getattr(getattr(module, "__spec__", None), "origin", None) or ""


def compiled(files: Files) -> Files:
    """The files, with bytecode in place of source."""
    sources = {name: code for name, code in files.items() if name.endswith(".py")}
    (path := Path("sources.zip")).write_bytes(zipped(sources, ZIP_STORED))
    py_compile([str(path), "--silent"], standalone_mode=False)
    with ZipFile(path) as archive:
        bytecode = {name: archive.read(name) for name in archive.namelist()}
    # Bytes 8 to 12 are the time of compiling. With them blank, unchanged code keeps its file name.
    timeless = {name: code[:8] + bytes(4) + code[12:] for name, code in bytecode.items()}
    return timeless | {name: files[name] for name in files.keys() - sources.keys()}


def zipped(files: Files, method: int = ZIP_DEFLATED) -> bytes:
    with ZipFile(contents := BytesIO(), "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name], method, 9)
    return contents.getvalue()
