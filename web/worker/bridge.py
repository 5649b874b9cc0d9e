"""The Python half of the worker. JSON comes and goes through one file, so there are no proxies to leak."""

import gc
import json
from collections.abc import Iterator

from pysolvers import api, words
from pysolvers.core import files

MAILBOX = "/mailbox"

files.DATA_FOLDER = "/data"
words.load()
_jobs: dict[int, Iterator[api.Response]] = {}
_latest: dict[int, api.Response] = {}


def warm_up() -> None:
    """Do now, for the snapshot, what each puzzle's first request would have to do."""
    for puzzle in "quartiles", "rack", "jumble", "jigsaw":
        api.resolve(api.KINDS[puzzle].function)
    api.solve({"puzzle": "rack", "letters": "warmup", "limit": 1})
    gc.freeze()


def _send(value: object) -> None:
    with open(MAILBOX, "wb", buffering=0) as mailbox:
        mailbox.write(json.dumps(value, separators=(",", ":")).encode())


def begin(job: int) -> None:
    """Take the request in the mailbox, and leave the names of the files that it needs."""
    with open(MAILBOX, "rb", buffering=0) as mailbox:
        request = json.loads(mailbox.read())
    _jobs[job] = api.steps(request)
    _send(api.files_needed(request))


def advance(job: int) -> None:
    """Work for one slice, and leave whether the job is done."""
    _latest[job] = next(_jobs[job])
    _send(_latest[job].get("progress", 1) == 1)


def report(job: int) -> None:
    """Leave the job's latest response."""
    _send(_latest[job])


def end(job: int) -> None:
    _jobs.pop(job, None)
    _latest.pop(job, None)
    _send(None)
