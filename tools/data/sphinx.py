"""Reads the English trigram model inside `pocketsphinx`, whose own export stops short of the trigrams.

The file is a trie that runs backwards: a word, then the words before it. Its records are packed bit by bit.
"""

import math
import struct
from collections.abc import Iterator
from importlib.metadata import distribution
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

Gram = tuple[str, ...]

END = "</s>"

_MAGIC = b"Trie Language Model\x03"
_NAT = math.log(1.0001)
_CODE_BITS = 16


class Trigrams(NamedTuple):
    """Natural logarithms: of a gram's last word after the others, and of a word's back-off weight."""

    chance: dict[Gram, float]
    backoff: dict[Gram, float]


def package_file(ending: str) -> Path:
    files = distribution("pocketsphinx").files or ()
    return next(Path(file.locate()) for file in files if file.as_posix().endswith(ending))


def read_trigrams() -> Trigrams:
    data = package_file("/en-us.lm.bin").read_bytes()
    assert data.startswith(_MAGIC), "pocketsphinx has changed its model's format"
    counts = struct.unpack_from("<3I", data, len(_MAGIC))
    at = len(_MAGIC) + 16
    codes = []
    for _ in range(3):
        codes.append([value * _NAT for value in struct.unpack_from(f"<{1 << _CODE_BITS}f", data, at)])
        at += 4 << _CODE_BITS
    pair_chance, _, triple_chance = codes
    singles = list(struct.iter_unpack("<ffI", data[at : (at := at + 12 * (counts[0] + 1))]))
    word_bits = counts[0].bit_length()
    pairs, at = _records(data, at, counts[1], (word_bits, _CODE_BITS, _CODE_BITS, counts[2].bit_length()))
    triples, at = _records(data, at, counts[2], (word_bits, _CODE_BITS))
    words = data[at + 4 :].decode().split("\0")

    model = Trigrams({}, {})
    for last, ((chance, backoff, first_pair), (*_, end)) in zip(words, pairwise(singles), strict=False):
        model.chance[last,], model.backoff[last,] = chance * _NAT, backoff * _NAT
        for (word, _, chance, start), (*_, stop) in pairwise(pairs[first_pair : end + 1]):
            pair = words[word], last
            model.chance[pair] = pair_chance[chance]
            for word, chance in triples[start:stop]:
                model.chance[words[word], *pair] = triple_chance[chance]
    return model


def _records(data: bytes, at: int, count: int, widths: tuple[int, ...]) -> tuple[list[tuple[int, ...]], int]:
    """A table's records, of which one more than `count` closes the last, and where the table ends."""
    size = sum(widths)

    def column(offset: int, width: int) -> Iterator[int]:
        for bit in range(at * 8 + offset, at * 8 + (count + 1) * size, size):
            yield int.from_bytes(data[bit >> 3 : (bit >> 3) + 4], "little") >> (bit & 7) & (1 << width) - 1

    columns = [column(sum(widths[:index]), width) for index, width in enumerate(widths)]
    return list(zip(*columns, strict=True)), at + ((count + 1) * size + 7) // 8 + 8
