"""Pyodide as it comes, with micropip: for the baseline, and for testing the wheel in someone else's page."""

import hashlib
import io
import json
from zipfile import ZIP_DEFLATED, ZipFile

from tools.host import read_folder
from tools.paths import NODE_MODULES
from tools.site.python import pyodide_tools


def zipped(files: dict[str, bytes]) -> bytes:
    with ZipFile(contents := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, body in files.items():
            archive.writestr(name, body)
    return contents.getvalue()


def pyodide_files(prefix: str) -> dict[str, bytes]:
    """npm's package lacks micropip's wheel, so the build's own copy is zipped up again as one."""
    files = read_folder(NODE_MODULES / "pyodide", prefix)
    parts = [read_folder(folder, f"{folder.name}/") for folder in pyodide_tools().glob("micropip*")]
    wheel = zipped({name: body for part in parts for name, body in part.items()})
    lock = json.loads(files[f"{prefix}pyodide-lock.json"])
    micropip = lock["packages"]["micropip"]
    micropip["sha256"] = hashlib.sha256(wheel).hexdigest()
    files[f"{prefix}pyodide-lock.json"] = json.dumps(lock).encode()
    return files | {prefix + micropip["file_name"]: wheel}
