"""What searches share when they give better and better responses, a slice of work apart."""

from collections import deque
from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")

SLICE = 0.02
"""The seconds of work between two responses."""


def last(responses: Iterable[T]) -> T:
    """The final response. The others are let go as they come."""
    return deque(responses, maxlen=1)[0]
