"""Sorts a list's entries into words, in tiles, and those that are skipped, with the cause."""

import re
from collections import Counter

from pysolvers.core.errors import InputError, listed
from pysolvers.words.alphabet import Alphabet
from pysolvers.words.games import languages_with
from pysolvers.words.lexicon import LONGEST_WORD
from pysolvers.words.typed import plain

MOST_ENTRIES = 1_000_000


def too_long() -> InputError:
    message = f"That list is over the limit of {MOST_ENTRIES:,} lines or words. Use a shorter one."
    return InputError(message, "word_list")


class Entries:
    def __init__(self, alphabet: Alphabet, skipped: Counter[str]) -> None:
        self.skipped = skipped
        self._alphabet = alphabet
        self._words: list[str] = []
        self._seen = 0
        self._accented = False
        self._stray = re.compile(f"[^{alphabet.letters}\n]")

    def add(self, entries: list[str]) -> None:
        """Takes a batch as one text, so that the usual batch of good words is never looked at one by one."""
        self._seen += len(entries)
        if self._seen > MOST_ENTRIES:
            raise too_long()
        typed = "\n".join(entries)
        text = plain(typed, self._alphabet.kept_accents, look_alikes=False)
        self._accented |= not typed.isascii() and text != typed.lower()
        if self._stray.search(text):
            causes = {entry: self._why_no_word(entry) for entry in text.split("\n")}
            self.skipped.update(causes[entry] for entry in text.split("\n") if causes[entry])
            text = "\n".join(entry for entry in text.split("\n") if not causes[entry])
        words = self._alphabet.tiles_of(text).split()
        if lengths := set(map(len, words)) - set(range(2, LONGEST_WORD + 1)):
            unfit = (word for word in words if len(word) in lengths)
            self.skipped.update(
                f"over {LONGEST_WORD} letters" if word[1:] else "of one letter" for word in unfit
            )
            words = [word for word in words if len(word) not in lengths]
        self._words += words

    def _why_no_word(self, entry: str) -> str:
        if not (stray := self._stray.search(entry)):
            return ""
        if " " in entry:
            return "of several words"
        if entry.isalpha() and (others := languages_with(stray[0])):
            return f"with {stray[0].upper()} (a tile in {listed(others)}, not in {self._alphabet.name})"
        return "not a word in the letters A to Z"

    def different_words(self) -> list[str]:
        words = list(dict.fromkeys(self._words))
        cause = "repeated, or the same but for accents" if self._accented else "repeated"
        self.skipped[cause] = len(self._words) - len(words)
        return words
