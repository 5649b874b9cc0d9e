"""Builds the sets behind a lexicon, a column of letters at a time and never a word at a time.

The sets are named: `e2` has at least two e's, `>6` is longer than six letters, `everyday` and `tile`.
"""

from itertools import repeat
from string import ascii_lowercase as alphabet

from pysolvers.words.lexicon import EVERYDAY, Lexicon
from pysolvers.words.wordset import WordSet, from_digits

Index = dict[str, WordSet]

LONGEST_WORD = 45

# The low five bits of "a" to "z" are 1 to 26, and those of a space are 0.
_DIGIT_OF_BIT = [bytes(b"01"[byte >> bit & 1] for byte in range(256)) for bit in range(5)]
_DIGIT_OF_EVERYDAY = bytes(b"01"[level <= EVERYDAY] for level in range(256))


def build_index(words: list[str], levels: bytes) -> Index:
    """The sets for sorted lower-case words, of which tile games take all."""
    everything = (1 << len(words)) - 1
    index = {"tile": everything, "everyday": from_digits(levels.translate(_DIGIT_OF_EVERYDAY))}
    width = max(map(len, words), default=0)
    table = "".join(map(str.ljust, words, repeat(width))).encode()
    for column in range(width):
        ended, *by_letter = _split_by_letter(table[column::width], everything)
        index[f">{column}"] = everything ^ ended
        for letter, carry in zip(alphabet, by_letter, strict=False):
            count = 1
            while carry:
                before = index.get(name := f"{letter}{count}", 0)
                index[name], carry = before | carry, before & carry
                count += 1
    return index


def _split_by_letter(column: bytes, everything: WordSet) -> list[WordSet]:
    """Item n is the words that have letter n in this column; item 0, those that have ended."""
    groups = [everything]
    for digit_of_bit in _DIGIT_OF_BIT:
        high = from_digits(column.translate(digit_of_bit))
        low = everything ^ high
        groups = [group & half for half in (low, high) for group in groups]
    return groups


def build_lexicon(name: str, words: list[str], levels: bytes) -> Lexicon:
    """A lexicon of sorted lower-case words."""
    index = build_index(words, levels)
    return Lexicon(name, words, levels, lambda key: index.get(key, 0))
