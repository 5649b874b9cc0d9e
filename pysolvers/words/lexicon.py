"""A word list, and the questions that can be asked of all its words at once."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator
from functools import cached_property
from string import ascii_lowercase as alphabet

from pysolvers.words.wordset import WordSet, from_digits, positions

RARE = 99
"""The level of a word that SCOWL lacks. Its own levels run from 10, the commonest words, to 70."""

EVERYDAY = 50
"""The highest level that most readers know."""


class Lexicon:
    """Words from A to Z, so that bisection finds a prefix, with sets that describe them (see index.py)."""

    def __init__(
        self, name: str, words: list[str], find_levels: Callable[[], bytes], index: Callable[[str], WordSet]
    ) -> None:
        self.name = name
        self.words = words
        self._find_levels = find_levels
        self.index = index
        self.everything: WordSet = (1 << len(words)) - 1

    @cached_property
    def levels(self) -> bytes:
        """How uncommon each word is."""
        return self._find_levels()

    def position(self, word: str) -> int | None:
        """Where a word is in the list, if it is there."""
        at = bisect_left(self.words, word)
        return at if at < len(self.words) and self.words[at] == word else None

    def __contains__(self, word: str) -> bool:
        return self.position(word) is not None

    def level(self, word: str) -> int:
        """How uncommon a word is."""
        at = self.position(word)
        return RARE if at is None else self.levels[at]

    def members(self, chosen: WordSet) -> Iterator[str]:
        """The words of a set, from A to Z."""
        return map(self.words.__getitem__, positions(chosen))

    @property
    def tile_words(self) -> WordSet:
        """The words that tile games take. The built-in list holds others too, for Quartiles."""
        return self.index("tile")

    @cached_property
    def everyday_words(self) -> WordSet:
        return from_digits(self.levels.translate(bytes(b"01"[level <= EVERYDAY] for level in range(256))))

    def having(self, letter: str, at_least: int) -> WordSet:
        return self.index(f"{letter}{at_least}")

    def longer_than(self, length: int) -> WordSet:
        return self.index(f">{length}")

    def of_length(self, length: int) -> WordSet:
        return self.longer_than(length - 1) ^ self.longer_than(length)

    def spelled_by(self, letters: str, blanks: int = 0) -> WordSet:
        """The words that some of the letters spell, with blanks standing in for missing ones."""
        # short[n] is the words that need more than n blanks for the letters seen so far.
        short = [0] * (blanks + 1)
        for letter in alphabet:
            held = letters.count(letter)
            for extra in range(blanks + 1):
                needy = self.having(letter, held + extra + 1)
                for n in range(blanks, max(extra - 1, 0), -1):
                    short[n] |= short[n - 1] & needy
                if not extra:
                    short[0] |= needy
        return self.everything ^ short[blanks]

    def starting(self, prefix: str) -> WordSet:
        return (1 << bisect_left(self.words, prefix + "~")) - (1 << bisect_left(self.words, prefix))

    def containing(self, run: str) -> WordSet:
        return self._marked(self._lines.replace(run.encode(), b"!"))

    def ending(self, suffix: str) -> WordSet:
        return self._marked(self._lines.replace(suffix.encode() + b"\n", b"!\n"))

    def matching(self, patterns: list[str]) -> WordSet:
        """The words that fit one of the patterns whole, where `.` is any letter."""
        return self._marked(re.sub(f"\n(?:{'|'.join(patterns)})(?=\n)".encode(), b"\n!", self._lines))

    @cached_property
    def _lines(self) -> bytes:
        return "\n".join(["", *self.words, ""]).encode()

    @staticmethod
    def _marked(lines: bytes) -> WordSet:
        """The set of the lines that hold a `!`."""
        marks = lines[1:].translate(None, alphabet.encode())
        return from_digits(marks.replace(b"!\n", b"1").translate(bytes.maketrans(b"\n", b"0"), b"!"))
