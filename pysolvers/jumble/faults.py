"""What is wrong with a request. A program is refused; someone who is typing keeps what is solved so far."""

from collections.abc import Callable
from typing import TypeVar

from pysolvers.core.errors import InputError

T = TypeVar("T")


class Faults:
    """Raises each fault or, if lenient, keeps the first of each kind."""

    def __init__(self, lenient: bool) -> None:
        self._lenient = lenient
        self.error: InputError | None = None
        """Something that has to be taken out."""
        self.unfinished = ""
        """Something that more typing may mend, and so needs only a quiet message."""

    def refuse(self, error: InputError) -> None:
        if not self._lenient:
            raise error from None
        self.error = self.error or error

    def wait_for(self, message: str, field: str) -> None:
        if not self._lenient:
            raise InputError(message, field)
        self.unfinished = self.unfinished or message

    def attempt(self, read: Callable[[], T], otherwise: T) -> T:
        """What is read or, if that is refused, a stand-in."""
        try:
            return read()
        except InputError as error:
            self.refuse(error)
            return otherwise
