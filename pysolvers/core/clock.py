"""The one clock that cuts long work into slices, so that a caller can show progress or stop."""

import gc
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager
from functools import wraps
from time import perf_counter
from typing import ParamSpec, TypeVar

T = TypeVar("T")
P = ParamSpec("P")

Work = Generator[None, None, T]
"""Long work is a generator that pauses every millisecond or so, and returns a T."""

SLICE = 0.02
"""The seconds of work between two responses: about a frame, so a key or Stop is heard at once."""

NEARLY_DONE = 0.99
"""The most progress before the last response, which alone has a progress of 1."""


class Clock:
    """The time spent on one request, against its limit. It stands still between slices."""

    def __init__(self, limit: float) -> None:
        self.limit = limit
        self._started = perf_counter()
        self._paused: float | None = None

    @property
    def spent(self) -> float:
        return (self._paused or perf_counter()) - self._started

    @property
    def expired(self) -> bool:
        return self.spent >= self.limit

    def progress(self, work_done: float = 0) -> float:
        """The share of the time that is used, or of the work if that is more."""
        return min(max(self.spent / self.limit, work_done), NEARLY_DONE)

    def slices(self, work: Iterator[object]) -> Iterator[None]:
        """Does the work, and yields after each slice that leaves some to do."""
        while self._do_slice(work):
            self._paused = paused = perf_counter()
            yield
            self._started += perf_counter() - paused
            self._paused = None

    @staticmethod
    def _do_slice(work: Iterator[object]) -> bool:
        due = perf_counter() + SLICE
        with no_collection():
            return any(perf_counter() >= due for _ in work)


@contextmanager
def no_collection() -> Iterator[None]:
    """For work that makes many small lists and next to no cycles, where looking for those is time lost."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


def finish(work: Work[T]) -> T:
    """The result of the work, done without a pause."""
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: T = end.value
            return result


def last(responses: Iterable[T]) -> T:
    """The final response. The others are let go as they come."""
    return deque(responses, maxlen=1)[0]


def last_of(steps: Callable[P, Iterator[T]]) -> Callable[P, T]:
    """The twin of a function named `..._steps`: the same arguments, and only the last response."""

    @wraps(steps, assigned=("__module__",))
    def twin(*arguments: P.args, **fields: P.kwargs) -> T:
        return last(steps(*arguments, **fields))

    twin.__name__ = twin.__qualname__ = steps.__name__.removesuffix("_steps")
    twin.__doc__ = f"The last response of `{steps.__name__}`."
    return twin
