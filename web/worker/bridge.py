"""The Python half of the worker. JSON comes and goes through one file, so there are no proxies to leak."""

import json
import time
from collections.abc import Iterator

from pysolvers import api, files

MAILBOX = "/mailbox"
SLICE_SECONDS = 0.02

files.DATA_FOLDER = "/data"
_jobs: dict[int, Iterator[api.Response]] = {}
_latest: dict[int, api.Response] = {}


def _send(value: object) -> None:
    with open(MAILBOX, "wb") as mailbox:
        mailbox.write(json.dumps(value, separators=(",", ":")).encode())


def begin(job: int) -> None:
    """Take the request in the mailbox, and leave the names of the files that it needs."""
    with open(MAILBOX, "rb") as mailbox:
        request = json.loads(mailbox.read())
    _jobs[job] = api.steps(request)
    _send(api.files_needed(request))


def advance(job: int) -> None:
    """Work for one slice, and leave whether the job is done."""
    deadline = time.monotonic() + SLICE_SECONDS
    for response in _jobs[job]:
        _latest[job] = response
        if response.get("progress", 1) < 1 and time.monotonic() > deadline:
            return _send(False)
    return _send(True)


def report(job: int) -> None:
    """Leave the job's latest response."""
    _send(_latest[job])


def end(job: int) -> None:
    _jobs.pop(job, None)
    _latest.pop(job, None)
    _send(None)
