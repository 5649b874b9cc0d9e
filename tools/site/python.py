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
LIBRARIES = ("charset-normalizer==3.5.3", "numpy==2.6.0")
"""The wheel's dependencies, as the site ships them."""
FOR_PYODIDE = "--python-version 3.14 --platform pyemscripten_2026_0_wasm32 --only-binary :all:"


def build_wheel(folder: Path) -> Path:
    command = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", str(folder)]
    subprocess.run(command, cwd=ROOT, check=True, capture_output=True)
    return next(folder.glob("*.whl"))


def pyodide_packages() -> Path:
    """A folder with the tools and the libraries in it, installed when first wanted."""
    folder, pins = SCRATCH / "pyodide-tools", [*PYODIDE_TOOLS, *LIBRARIES]
    stamp = folder / "installed"
    if not stamp.exists() or stamp.read_text().split() != pins:
        shutil.rmtree(folder, ignore_errors=True)
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-compile", "--target", str(folder)]
        subprocess.run(
            [*pip, "--no-deps", "--ignore-requires-python", *FOR_PYODIDE.split(), *pins], check=True
        )
        stamp.write_text(" ".join(pins))
    return folder


def compile_for_pyodide(wheel: Path) -> dict[str, bytes]:
    """The files that bytecode.py makes, by name."""
    folder, here = wheel.parent / "pyodide", Path(__file__).parent
    (made := folder / "made").mkdir(parents=True)
    stdlib = NODE_MODULES / "pyodide/python_stdlib.zip"
    for source in wheel, WEB / "worker/bridge.py", stdlib, here / "bytecode.py":
        shutil.copy(source, folder)
    subprocess.run([program("node"), here / "in-pyodide.mjs", folder, pyodide_packages()], check=True)
    return {path.name: path.read_bytes() for path in sorted(made.iterdir())}
