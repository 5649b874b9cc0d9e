"""The site's Python: the wheel, and it and the standard library as bytecode for Pyodide."""

import shutil
import subprocess
import sys
from pathlib import Path

from tools.paths import NODE_MODULES, ROOT, SCRATCH, WEB, program

# They run inside Pyodide, where bytecode for Pyodide has to be made.
PYODIDE_TOOLS = (
    "click==8.5.1",
    "micropip==0.11.1",
    "packaging==26.4",
    "platformdirs==4.16.0",
    "pyodide-build==0.39.2",
    "rich==15.0.0",
)
FOR_PYODIDE = ("--no-deps", "--ignore-requires-python", "--python-version", "3.14", "--only-binary", ":all:")


def build_wheel(folder: Path) -> Path:
    command = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", str(folder)]
    subprocess.run(command, cwd=ROOT, check=True, capture_output=True)
    return next(folder.glob("*.whl"))


def pyodide_tools() -> Path:
    """A folder with the tools in it, installed when first wanted."""
    folder, wanted = SCRATCH / "pyodide-tools", " ".join(PYODIDE_TOOLS)
    stamp = folder / "installed"
    if not stamp.exists() or stamp.read_text() != wanted:
        shutil.rmtree(folder, ignore_errors=True)
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-compile", "--target", str(folder)]
        subprocess.run([*pip, *FOR_PYODIDE, *PYODIDE_TOOLS], check=True)
        stamp.write_text(wanted)
    return folder


def compile_for_pyodide(wheel: Path) -> tuple[bytes, bytes]:
    """Two zip files of bytecode: the part of the standard library that the solvers use, and the solvers."""
    folder, here = wheel.parent / "pyodide", Path(__file__).parent
    folder.mkdir()
    for source in (
        wheel,
        WEB / "worker/bridge.py",
        NODE_MODULES / "pyodide/python_stdlib.zip",
        here / "bytecode.py",
    ):
        shutil.copy(source, folder)
    subprocess.run([program("node"), here / "in-pyodide.mjs", folder, pyodide_tools()], check=True)
    return (folder / "stdlib.zip").read_bytes(), (folder / "solvers.zip").read_bytes()
