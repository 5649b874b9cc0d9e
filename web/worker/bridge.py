"""The Python half of the worker. JSON comes and goes through one file, so there are no proxies to leak."""

import gc
import importlib
import json
import marshal
import os
import sys
import zlib
from collections.abc import Iterator

from pysolvers import api, words
from pysolvers.core import files

MAILBOX = "/mailbox"
LIBRARY_FOLDER = "/libraries"

files.DATA_FOLDER = "/data"
sys.path.append(LIBRARY_FOLDER)
words.load()
_requests: dict[int, object] = {}
_jobs: dict[int, Iterator[api.Response]] = {}
_latest: dict[int, api.Response] = {}


def warm_up() -> None:
    """Do now, for the snapshot, what each puzzle's first request would have to do."""
    for puzzle in "quartiles", "rack", "jumble", "jigsaw":
        api.resolve(api.KINDS[puzzle].function)
    api.solve({"puzzle": "rack", "letters": "warmup", "limit": 1})
    gc.freeze()


def _receive() -> bytes:
    with open(MAILBOX, "rb", buffering=0) as mailbox:
        return mailbox.read()


def _send(value: object) -> None:
    with open(MAILBOX, "wb", buffering=0) as mailbox:
        mailbox.write(json.dumps(value, separators=(",", ":")).encode())


def install(library: str) -> None:
    """Unpack and import a library, which is in the mailbox as tools/site/bytecode.py packed it."""
    for name, packed in marshal.loads(_receive()).items():
        path = f"{LIBRARY_FOLDER}/{name}"
        os.makedirs(os.path.dirname(path), exist_ok=True)
        with open(path, "wb") as file:
            file.write(zlib.decompress(packed))
    sys.path_importer_cache.pop(LIBRARY_FOLDER, None)
    importlib.import_module(library)
    _send(None)


def take(job: int) -> None:
    """Take the request in the mailbox, and leave the names of the libraries that it needs."""
    _requests[job] = json.loads(_receive())
    _send(api.libraries_needed(_requests[job]))


def begin(job: int) -> None:
    """Leave the names of the data files that the job needs."""
    _jobs[job] = api.steps(_requests[job])
    _send(api.files_needed(_requests[job]))


def advance(job: int) -> None:
    """Work for one slice, and leave whether the job is done."""
    _latest[job] = next(_jobs[job])
    _send(_latest[job].get("progress", 1) == 1)


def report(job: int) -> None:
    """Leave the job's latest response."""
    _send(_latest[job])


def end(job: int) -> None:
    for table in _requests, _jobs, _latest:
        table.pop(job, None)
    _send(None)
