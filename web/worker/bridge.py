"""The Python half of the worker. Only text comes and goes, so there are no proxies to leak."""

import gc
import importlib
import json
import marshal
import os
import sys
import zlib
from collections.abc import Iterator
from zipimport import zipimporter

from pysolvers import api, words
from pysolvers.core import files

DOWNLOADS = "/downloads"
LIBRARIES = "/libraries"
PICTURE_CODE = "pictures.zip"
"""The modules of pysolvers that need numpy."""

WARM_UP = {"puzzle": "rack", "letters": "warmups", "limit": 1}
"""It unpacks the short words, which nearly every puzzle needs."""


class PictureCodeFinder:
    """Finds those modules, though the packages that they belong to are in another zip file."""

    def find_spec(self, name: str, *_: object) -> object:
        package, archive = name.rpartition(".")[0], f"{DOWNLOADS}/{PICTURE_CODE}"
        if package.startswith("pysolvers") and os.path.exists(archive):
            return zipimporter(f"{archive}/{package.replace('.', '/')}").find_spec(name)
        return None


files.DATA_FOLDER = DOWNLOADS
sys.meta_path.append(PictureCodeFinder())
sys.path.append(LIBRARIES)
words.load()
_requests: dict[str, object] = {}
_steps: dict[str, Iterator[api.Response]] = {}
_latest: dict[str, api.Response] = {}


def answer(message: str) -> str:
    """Call the function below that the message's first word names, and give its result as JSON."""
    verb, *arguments = message.split(" ", 2)
    return json.dumps(globals()[verb](*arguments), separators=(",", ":"))


def warm_up() -> None:
    """Do now, for the snapshot, what each puzzle's first request would have to do."""
    for kind in api.KINDS.values():
        if not kind.libraries:
            api.resolve(kind.function)
    api.solve(WARM_UP)
    gc.freeze()


def install(library: str) -> None:
    """Unpack and import a library, as tools/site/bytecode.py packed it."""
    with open(f"{DOWNLOADS}/{library}", "rb") as file:
        packed = marshal.loads(file.read())
    for name, contents in packed.items():
        os.makedirs(os.path.dirname(path := f"{LIBRARIES}/{name}"), exist_ok=True)
        with open(path, "wb") as unpacked:
            unpacked.write(zlib.decompress(contents))
    sys.path_importer_cache.pop(LIBRARIES, None)
    importlib.import_module(library)


def take(job: str, request: str) -> list[str]:
    """Take a request, and give the libraries and code that it needs."""
    _requests[job] = json.loads(request)
    libraries = api.libraries_needed(_requests[job])
    return [*libraries, PICTURE_CODE] if api.NUMPY in libraries else libraries


def begin(job: str) -> list[str]:
    """Give the data files that the job needs. Finding those out imports its solver."""
    _steps[job] = api.steps(_requests[job])
    return api.files_needed(_requests[job])


def advance(job: str) -> bool:
    """Work for one slice, and give whether the job is finished."""
    _latest[job] = next(_steps[job])
    return bool(_latest[job].get("progress", 1) == 1)


def report(job: str) -> api.Response:
    return _latest[job]


def end(job: str) -> None:
    for table in _requests, _steps, _latest:
        table.pop(job, None)
