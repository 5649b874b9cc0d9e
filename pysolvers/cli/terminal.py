"""What both commands share: exit statuses, and output that suits any terminal."""

import io
import signal
import sys
from collections.abc import Iterable

BAD_INPUT = 2
INTERRUPTED = 130


def prepare_output() -> None:
    """No traceback from a closed pipe, or from a terminal that lacks a character."""
    if hasattr(signal, "SIGPIPE"):
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")


def lines(parts: Iterable[str]) -> str:
    """The parts that are not empty, one a line."""
    return "\n".join(filter(None, parts))
