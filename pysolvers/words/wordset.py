"""Sets of words as big integers, and sums over all the words of a set at once."""

from collections.abc import Iterable, Iterator
from functools import reduce
from operator import or_

WordSet = int
"""Bit i is set when word i belongs, so one `&` filters the whole list at C speed."""

Tally = list[WordSet]
"""A number for every word, in binary: item b is the set of the words whose number has bit b."""

_BITS = [tuple(bit for bit in range(8) if byte >> bit & 1) for byte in range(256)]
_ANY = bytes([0] + [1] * 255)


def to_bytes(chosen: WordSet) -> bytes:
    return chosen.to_bytes((chosen.bit_length() + 7) // 8, "little")


def positions(chosen: WordSet) -> Iterator[int]:
    """The set's bits, lowest first, with the gaps between them skipped in C."""
    packed = to_bytes(chosen)
    find = packed.translate(_ANY).find
    at = find(1)
    while at >= 0:
        for bit in _BITS[packed[at]]:
            yield at * 8 + bit
        at = find(1, at + 1)


def tally_of(numbers: bytes, bits: int) -> Tally:
    """The tally of each word's number, or of its lowest bits.

    >>> tally_of(bytes([1, 2, 3]), 2) == [0b101, 0b110]
    True
    """
    # Byte i of part k is the number of word 8i + k, so that bit k of a set's byte i comes from it.
    parts = [int.from_bytes(numbers[k::8], "little") for k in range(8)]
    ones = int.from_bytes(b"\x01" * len(numbers[::8]), "little")
    return [reduce(or_, ((part >> bit & ones) << k for k, part in enumerate(parts))) for bit in range(bits)]


def tally(awards: Iterable[tuple[WordSet, int]]) -> Tally:
    """Each word's total, when every (set, points) gives its points to the words of its set."""
    totals: Tally = []
    for chosen, points in awards:
        for bit in _BITS[points]:
            carry = chosen
            while carry and bit < len(totals):
                totals[bit], carry = totals[bit] ^ carry, totals[bit] & carry
                bit += 1
            if carry:
                totals += [0] * (bit - len(totals)) + [carry]
    return totals


def at_least(chosen: WordSet, totals: Tally, least: int) -> WordSet:
    """The words of the set whose total is so high."""
    if least <= 0 or least >> len(totals):
        return chosen if least <= 0 else 0
    # After each bit, `enough` is the words whose total is high enough in the bits so far.
    enough = chosen
    for bit, high in enumerate(totals):
        enough = enough & high if least >> bit & 1 else enough | high
    return chosen & enough


def tiers(chosen: WordSet, totals: Tally, base: int = 0) -> Iterator[tuple[int, WordSet]]:
    """Each total plus `base`, highest first, with the words of the set that have it."""
    if chosen and totals:
        *lower, top = totals
        high = chosen & top
        yield from tiers(high, lower, base + (1 << len(lower)))
        yield from tiers(chosen ^ high, lower, base)
    elif chosen:
        yield base, chosen
