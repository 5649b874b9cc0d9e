"""Builds the sets behind a lexicon, a column of letters at a time and never a word at a time.

The sets are named: `e2` has at least two e's, `>6` is longer than six letters, and `tile` is playable.
"""

from collections.abc import Callable
from functools import reduce
from itertools import repeat
from operator import or_
from string import ascii_lowercase as alphabet

from pysolvers.words.lexicon import RARE, Lexicon
from pysolvers.words.wordset import WordSet

Index = dict[str, WordSet]

LONGEST_WORD = 45
_BATCH = 4096


def build_index(words: list[str]) -> Index:
    """The sets for lower-case words, of which tile games take all."""
    everything = (1 << len(words)) - 1
    width = max(map(len, words), default=0)
    table = bytearray(len(words) * width)
    for start in range(0, len(words), _BATCH):
        padded = "".join(map(str.ljust, words[start : start + _BATCH], repeat(width))).encode()
        table[start * width : start * width + len(padded)] = padded
    index = {"tile": everything}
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


def _split_by_letter(column: bytearray, everything: WordSet) -> list[WordSet]:
    """Item n is the words that have letter n in this column; item 0, those that have ended."""
    # Byte i of lane k is the letter of word 8i + k, so that bit k of a set's byte i comes from it.
    lanes = [int.from_bytes(column[lane::8], "little") for lane in range(8)]
    ones = int.from_bytes(b"\x01" * len(column[::8]), "little")
    groups = [everything]
    # The low five bits of "a" to "z" are 1 to 26, and those of a space are 0.
    for bit in range(5):
        high = reduce(or_, ((letters >> bit & ones) << lane for lane, letters in enumerate(lanes)))
        groups = [group & half for half in (everything ^ high, high) for group in groups]
    return groups


def build_lexicon(name: str, words: list[str], find_levels: Callable[[], bytes] | None = None) -> Lexicon:
    """A lexicon of sorted lower-case words, which are all rare unless `find_levels` knows better."""
    index = build_index(words)
    return Lexicon(
        name, words, find_levels or (lambda: bytes([RARE]) * len(words)), lambda key: index.get(key, 0)
    )
