"""A table that fills itself."""

from collections.abc import Callable
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Memo(dict[K, V]):
    """A function's results, each worked out when first looked up.

    `functools.cache` does the same, but takes longer to set up than a search of a few spans takes to run.

    >>> Memo(len)["word"]
    4
    """

    def __init__(self, function: Callable[[K], V]) -> None:
        self.function = function

    def __missing__(self, key: K) -> V:
        self[key] = value = self.function(key)
        return value
