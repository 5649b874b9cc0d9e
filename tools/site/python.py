"""The site's Python: the wheel, and it and the standard library as bytecode for Pyodide."""

import shutil
import subprocess
import sys
from hashlib import sha256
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
    """The files that bytecode.py makes, by name. They are kept until what they are made from changes."""
    here, tools = Path(__file__).parent, pyodide_packages()
    sources = (
        wheel,
        WEB / "worker/bridge.py",
        NODE_MODULES / "pyodide/python_stdlib.zip",
        here / "bytecode.py",
    )
    runner = here / "in-pyodide.mjs"
    version = sha256(b"".join(path.read_bytes() for path in (*sources, runner, tools / "installed")))
    kept = SCRATCH / "bytecode" / version.hexdigest()
    if not kept.exists():
        (made := wheel.parent / "pyodide/made").mkdir(parents=True)
        for source in sources:
            shutil.copy(source, made.parent)
        subprocess.run([program("node"), runner, made.parent, tools], check=True)
        shutil.rmtree(kept.parent, ignore_errors=True)
        kept.parent.mkdir()
        made.rename(kept)
    return {path.name: path.read_bytes() for path in sorted(kept.iterdir())}
