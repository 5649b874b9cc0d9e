"""Pyodide as it comes, with micropip: for the baseline, and for testing the wheel in someone else's page."""

import hashlib
import io
import json
from zipfile import ZIP_DEFLATED, ZipFile

from tools.host import read_folder
from tools.paths import NODE_MODULES
from tools.site.python import pyodide_packages


def zipped(files: dict[str, bytes]) -> bytes:
    with ZipFile(contents := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, body in files.items():
            archive.writestr(name, body)
    return contents.getvalue()


def pyodide_files(prefix: str) -> dict[str, bytes]:
    """npm's package has no wheels, so the build's own copies stand in for those of a full distribution."""
    files = read_folder(NODE_MODULES / "pyodide", prefix)
    lock = json.loads(files[f"{prefix}pyodide-lock.json"])
    for name in "micropip", "numpy", "charset-normalizer":
        folders = pyodide_packages().glob(f"{name.replace('-', '_')}*")
        parts = [read_folder(folder, f"{folder.name}/") for folder in folders]
        wheel = zipped({path: body for part in parts for path, body in part.items()})
        lock["packages"][name]["sha256"] = hashlib.sha256(wheel).hexdigest()
        files[prefix + lock["packages"][name]["file_name"]] = wheel
    return files | {f"{prefix}pyodide-lock.json": json.dumps(lock).encode()}
