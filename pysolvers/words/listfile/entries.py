"""Sorts a list's entries into words, in tiles, and those that are skipped, with the cause."""

import re
from collections import Counter

from pysolvers.core.errors import InputError, listed
from pysolvers.words.alphabet import Alphabet
from pysolvers.words.games import languages_with
from pysolvers.words.lexicon import LONGEST_WORD, Rows, WordCollector
from pysolvers.words.typed import plain

MOST_ENTRIES = 1_000_000


def too_long() -> InputError:
    message = f"That list is over the limit of {MOST_ENTRIES:,} lines or words. Use a shorter one."
    return InputError(message, "word_list")


class Entries:
    def __init__(self, alphabet: Alphabet, skipped: Counter[str]) -> None:
        self.skipped = skipped
        self._alphabet = alphabet
        self._words = WordCollector()
        self._seen = 0
        self._accented = False
        self._allowed = f"{alphabet.letters}\n".encode("latin-1")
        self._unfit_line = f"(?m)^([{alphabet.letters}]*[^{alphabet.letters}\n].*)"

    def add(self, typed: str) -> None:
        """Takes many entries, one a line, as one text, so that good words are never looked at one by one."""
        text = plain(typed, self._alphabet.kept_accents, look_alikes=False)
        self._accented |= not typed.isascii() and text != typed.lower()
        if text.encode("latin-1", "replace").translate(None, self._allowed):
            parts = re.split(self._unfit_line, text)
            text, unfit = "".join(parts[::2]), parts[1::2]
            self.skipped.update(map(self._why_no_word, unfit))
            self._seen += len(unfit)
        words = self._alphabet.tiles_of(text).split()
        self._seen += len(words)
        if self._seen > MOST_ENTRIES:
            raise too_long()
        self._words.add(words)

    def _why_no_word(self, entry: str) -> str:
        if " " in entry:
            return "of several words"
        stray = entry.lstrip(self._alphabet.letters)[0]
        if entry.isalpha() and (others := languages_with(stray)):
            return f"with {stray.upper()} (a tile in {listed(others)}, not in {self._alphabet.name})"
        return "not a word in the letters A to Z"

    def finish(self) -> Rows:
        """The words, each once."""
        by_length = self._words.by_length
        for length in sorted(by_length.keys() - range(2, LONGEST_WORD + 1)):
            cause = "of one letter" if length == 1 else f"over {LONGEST_WORD} letters"
            self.skipped[cause] += len(by_length.pop(length))
        cause = "repeated, or the same but for accents" if self._accented else "repeated"
        rows, self.skipped[cause] = self._words.finish()
        return rows
