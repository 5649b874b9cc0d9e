"""How English a phrase sounds: the words, pairs and triples in pairs.bin.

A phrase costs the sum of its words' costs, less a gain for each pair and triple that is known to go
together. The file is split by word length, so a puzzle unpacks only the tables of its own lengths.
"""

import sys
from array import array
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import accumulate, count

from pysolvers.core.files import PAIRS, data_path
from pysolvers.words.archive import Archive
from pysolvers.words.table import EVERYDAY, RARE

Cost = int
"""Minus the logarithm of a likelihood, in eighths of a nat, so that costs add and each fits a byte."""

Token = int
"""A word's place among the model's words of its length, commonest first."""

NAT: Cost = 8
UNKNOWN: Token = -1

CLOSING: Cost = 5 * NAT
"""What an average word costs more in last place. "The" costs far more there, and "up" less."""

_UNHEARD_EVERYDAY, _UNHEARD, _UNHEARD_RARE = 11 * NAT, 12 * NAT, 14 * NAT
"""What a word that the model lacks costs: about as much as its rarest words, and more as the level rises."""

_TABLES_KEPT = 48
"""Enough for every pair and triple of one long answer, so that typing on does not unpack them again."""


class Vocabulary:
    """The model's words of one length, and what they cost."""

    def __init__(self, length: int) -> None:
        self.text = _archive().read(f"words {length}").decode()
        self.tokens: dict[str, Token] = dict(zip(self.text.split(), count()))
        costs = _archive().read(f"costs {length}")
        self._costs, self._closing = costs[: len(self.tokens)], costs[len(self.tokens) :]

    def cost(self, word: str, level: int, last: bool = False) -> Cost:
        token = self.tokens.get(word)
        if token is None:
            cost = _UNHEARD_EVERYDAY if level <= EVERYDAY else _UNHEARD if level < RARE else _UNHEARD_RARE
            return cost + last * CLOSING
        return self._costs[token] + last * self._closing[token]


class Table:
    """The words that follow each context, and their gains.

    A pair's context is its first word's token; a triple's is its first pair's place in that pair's table.
    Stored are the number of contexts, each one's number of words, the steps between tokens, and the gains.
    """

    def __init__(self, stored: bytes) -> None:
        steps_at = 4 + 2 * int.from_bytes(stored[:4], "little")
        self._starts = array("I", accumulate(_numbers(stored[4:steps_at]), initial=0))
        gains_at = steps_at + 2 * self._starts[-1]
        self._steps = _numbers(stored[steps_at:gains_at])
        self.gains = stored[gains_at:]

    def after(self, context: int) -> Iterator[tuple[int, Token]]:
        """The place in the table, and the token, of each word that follows."""
        if not 0 <= context < len(self._starts) - 1:
            return iter(())
        start = self._starts[context]
        return enumerate(accumulate(self._steps[start : self._starts[context + 1]]), start)


@cache
def vocabulary(length: int) -> Vocabulary:
    return Vocabulary(length)


@lru_cache(maxsize=_TABLES_KEPT)
def table(*lengths: int) -> Table:
    """The pairs or triples whose words have these lengths."""
    return Table(_archive().read(table_name(lengths)))


def table_name(lengths: tuple[int, ...]) -> str:
    return " ".join(map(str, lengths))


@cache
def _archive() -> Archive:
    return Archive(data_path(PAIRS))


def _numbers(stored: bytes) -> "array[int]":
    """Two-byte numbers, stored as all the low bytes and then all the high ones, which compresses better."""
    half, woven = len(stored) // 2, bytearray(len(stored))
    low = int(sys.byteorder == "big")
    woven[low::2], woven[1 - low :: 2] = stored[:half], stored[half:]
    return array("H", woven)
