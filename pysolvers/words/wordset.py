"""Sets of words as big integers."""

from collections.abc import Iterable, Iterator

WordSet = int
"""Bit i is set when word i belongs, so one `&` filters the whole list at C speed."""

Tally = list[WordSet]
"""A number for every word, in binary: item b is the set of the words whose number has bit b."""

_BITS = [tuple(bit for bit in range(8) if byte >> bit & 1) for byte in range(256)]
_ANY = bytes([0] + [1] * 255)


def from_digits(digits: bytes) -> WordSet:
    """The set whose word i belongs when digit i is 1."""
    return int(digits[::-1] or b"0", 2)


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


def tally(awards: Iterable[tuple[WordSet, int]]) -> Tally:
    """Each word's total, when every (set, points) gives its points to the words of its set."""
    totals: Tally = []
    for chosen, points in awards:
        for bit in _BITS[points]:
            carry = chosen
            while carry:
                totals += [0] * (bit + 1 - len(totals))
                totals[bit], carry = totals[bit] ^ carry, totals[bit] & carry
                bit += 1
    return totals


def tiers(chosen: WordSet, totals: Tally) -> Iterator[WordSet]:
    """The set, split into the words that share a total, highest first."""
    if chosen and totals:
        high = chosen & totals[-1]
        yield from tiers(high, totals[:-1])
        yield from tiers(chosen ^ high, totals[:-1])
    elif chosen:
        yield chosen
