"""The exception that bad input raises, and help with wording it."""

from collections.abc import Sequence


class InputError(ValueError):
    """Bad input: a sentence naming the cause and the cure, the field it is in and, for text, the line."""

    def __init__(self, message: str, field: str, line: int | None = None) -> None:
        super().__init__(message)
        self.field = field
        self.line = line


class NoPuzzleError(InputError):
    """A picture does not show this puzzle. It may show another."""


def quoted(text: str, most: int = 30) -> str:
    """Someone's text, made short and printable enough to show in an error."""
    shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text[:most])
    return f'"{shown}…"' if len(text) > most else f'"{shown}"'


def listed(items: Sequence[str], last: str = "and") -> str:
    """Items as a sentence has them.

    >>> listed(["French", "German", "Dutch"])
    'French, German and Dutch'
    """
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)
