"""What is known of the final answer: its boxes, the words printed between them, and the pinned words."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pysolvers.core.errors import InputError, quoted
from pysolvers.jumble.faults import Faults
from pysolvers.words.typed import MOST_TYPED, plain

MOST_LETTERS = 32
"""Well past a newspaper's answers, and about where a search stops ending within its time."""
MOST_WORDS = 10
"""The most boxed words, the most printed words and the most pinned words."""

Layout = tuple[int | str, ...]
"""An answer from left to right: a word where it is settled, and a length where it is still to be found."""

_ITEM = re.compile(r"[0-9]+|[a-z]+(?:'[a-z]+)*")
_STRAY = re.compile(r"""[^a-z0-9\s,;:/|+.!?…'"“”()\[\]\-‐–—]""")


class Answer(NamedTuple):
    shape: Layout
    """The boxed words' lengths, and the printed words as they were typed."""
    pins: list[str]

    @property
    def lengths(self) -> list[int]:
        return [item for item in self.shape if isinstance(item, int)]

    def layouts(self) -> Iterator[Layout]:
        """Each different way to give every pin a box of its length."""
        shape = tuple(item if isinstance(item, int) else item.replace("'", "") for item in self.shape)
        return _placings(shape, sorted(self.pins), -1)

    def boxed(self, words: Sequence[str]) -> str:
        """The boxed words of a filled layout."""
        return " ".join(word for word, item in zip(words, self.shape, strict=True) if isinstance(item, int))

    def printed(self, phrase: str) -> str:
        """The boxed words with the printed ones in place."""
        words = iter(phrase.split())
        return " ".join(next(words) if isinstance(item, int) else item for item in self.shape)


def read_answer(lengths: list[int] | str, answer: str, known: str, faults: Faults) -> Answer:
    """The request's three fields about the answer.

    >>> read_answer("", "5 of the 4", "Bach", Faults(lenient=False))
    Answer(shape=(5, 'of', 'the', 4), pins=['bach'])
    """
    given: Layout = faults.attempt(lambda: _read_lengths(lengths), ())
    shape: Layout = faults.attempt(lambda: _checked(_items(answer, "answer"), "answer"), ())
    read = Answer(shape or given, faults.attempt(lambda: _read_pins(known), []))
    if given and read.lengths != list(given):
        numbers = " ".join(map(str, given))
        cure = 'Put each length in its place among the printed words, as in "4 of the 5".'
        faults.wait_for(f"The answer's numbers differ from the lengths, {numbers}. {cure}", "answer")
    return read


def _read_lengths(lengths: list[int] | str) -> Layout:
    items = _items(lengths, "lengths") if isinstance(lengths, str) else tuple(lengths)
    if word := next((item for item in items if isinstance(item, str)), None):
        raise InputError(f"{quoted(word)} is not a length. Use numbers, such as 5 4.", "lengths")
    return _checked(items, "lengths")


def _read_pins(known: str) -> list[str]:
    pins = _items(known, "known")
    if any(isinstance(pin, int) for pin in pins):
        raise InputError("A known word has no digits. Use A to Z.", "known")
    return [str(pin).replace("'", "") for pin in _checked(pins, "known")]


def _items(text: str, field: str) -> Layout:
    """The numbers and words in a text."""
    if len(text) > MOST_TYPED:
        raise InputError(f"That is over the limit of {MOST_TYPED} characters. Type fewer.", field)
    text = re.sub("[‘’]", "'", plain(text))
    if stray := _STRAY.search(text):
        raise InputError(f"{quoted(stray[0])} is neither a letter nor a digit. Take it out.", field)
    return tuple(int(item) if item.isdigit() else item for item in _ITEM.findall(text))


def _checked(items: Layout, field: str) -> Layout:
    lengths = [item for item in items if isinstance(item, int)]
    if max(len(lengths), len(items) - len(lengths)) > MOST_WORDS:
        raise InputError(f"That is over the limit of {MOST_WORDS} words. Give fewer.", field)
    if min(lengths, default=1) < 1:
        raise InputError("A word has at least one letter. Use lengths of 1 or more.", field)
    if sum(lengths) > MOST_LETTERS:
        raise InputError(
            f"That is over the limit of {MOST_LETTERS} letters. Put a space between lengths.", field
        )
    return items


def _placings(layout: Layout, pins: list[str], after: int) -> Iterator[Layout]:
    """Equal pins are placed from left to right, so that no layout comes twice."""
    if not pins:
        yield layout
        return
    pin, *others = pins
    for place in range(after + 1, len(layout)):
        if layout[place] == len(pin):
            placed = (*layout[:place], pin, *layout[place + 1 :])
            yield from _placings(placed, others, place if others[:1] == [pin] else -1)
