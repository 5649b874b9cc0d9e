"""What both commands share: exit statuses, and output that suits any terminal."""

import atexit
import gc
import io
import os
import signal
import sys
from collections.abc import Callable, Iterable, Sequence
from functools import wraps

CANNOT_WRITE = 1
BAD_INPUT = 2
INTERRUPTED = 130

_OBJECTS_BETWEEN_COLLECTIONS = 100_000
"""More than any command's imports make."""


def command(run: Callable[[Sequence[str]], int]) -> Callable[..., int]:
    """Makes a command's `main`: no traceback from a closed pipe, a full disk or an odd character."""

    @wraps(run)
    def main(argv: Sequence[str] | None = None) -> int:
        # A program that passes arguments keeps its own collector and signals.
        if argv is None:
            _collect_seldom()
            if hasattr(signal, "SIGPIPE"):
                signal.signal(signal.SIGPIPE, signal.SIG_DFL)
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")
        try:
            try:
                return run(sys.argv[1:] if argv is None else argv)
            finally:
                print(end="", flush=True)
        except OSError as error:
            print(
                f"The output could not be written: {(error.strerror or str(error)).lower()}.", file=sys.stderr
            )
            # Python would try the unwritten part again as it exits.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return CANNOT_WRITE

    return main


def _collect_seldom() -> None:
    """Most of a short run is importing, which makes no garbage, and its end needs no tidying."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)


def lines(parts: Iterable[str]) -> str:
    """The parts that are not empty, one a line."""
    return "\n".join(filter(None, parts))
