"""Long work is a generator that pauses every millisecond or so, which lets its caller stop or share time."""

from collections.abc import Generator, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")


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
