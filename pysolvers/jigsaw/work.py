"""Long work is a generator that pauses every millisecond or so, which lets its caller stop or share time."""

from collections.abc import Callable, Generator, Iterator, Sequence
from typing import Any, ParamSpec, TypeVar

from pysolvers.core.clock import Work

T = TypeVar("T")
P = ParamSpec("P")


def batches(items: Sequence[T], length: int = 2048) -> Iterator[Sequence[T]]:
    """The items in runs short enough to handle between two pauses."""
    return (items[start : start + length] for start in range(0, len(items), length))


def for_pauses(work: Iterator[T | None], pauses: int) -> Generator[T | None, None, bool]:
    """Passes on what the work yields, for so many pauses. Returns whether the work came to its end."""
    for item in work:
        yield item
        if item is None and (pauses := pauses - 1) <= 0:
            return False
    return True


def shared(work: Callable[P, Work[T]]) -> Callable[P, Work[T]]:
    """Work that is done once, by whichever callers want it. The result is kept on its first argument."""

    def sharing(*arguments: P.args, **_: P.kwargs) -> Work[T]:
        kept = vars(arguments[0]).setdefault("_shared", {})
        job: dict[str, Any] = kept.setdefault((work, *arguments[1:]), {"steps": work(*arguments, **_)})
        while "result" not in job:
            try:
                yield next(job["steps"])
            except StopIteration as end:
                job["result"] = end.value
        result: T = job["result"]
        return result

    return sharing
