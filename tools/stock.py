"""Pyodide as it comes, with micropip: for the baseline, and for testing the wheel in someone else's page."""

import hashlib
import io
import json
from zipfile import ZIP_DEFLATED, ZipFile

from tools.host import read_folder
from tools.paths import NODE_MODULES
from tools.site.python import pyodide_tools


def pyodide_files(prefix: str) -> dict[str, bytes]:
    """npm's package lacks micropip's wheel, so the build's own copy is zipped up again as one."""
    files = read_folder(NODE_MODULES / "pyodide", prefix)
    wheel = io.BytesIO()
    with ZipFile(wheel, "w", ZIP_DEFLATED) as archive:
        for folder in pyodide_tools().glob("micropip*"):
            for name, contents in read_folder(folder, f"{folder.name}/").items():
                archive.writestr(name, contents)
    lock = json.loads(files[f"{prefix}pyodide-lock.json"])
    micropip = lock["packages"]["micropip"]
    micropip["sha256"] = hashlib.sha256(wheel.getvalue()).hexdigest()
    files[f"{prefix}pyodide-lock.json"] = json.dumps(lock).encode()
    return files | {prefix + micropip["file_name"]: wheel.getvalue()}
