"""The recipe for pairs.bin: the words of a speech model, and the pairs and triples that matter most."""

import shutil
from collections import defaultdict
from collections.abc import Iterator
from math import log

from pysolvers.core.files import PAIRS
from pysolvers.jumble.model import CLOSING, NAT, Cost, table_name
from pysolvers.words.archive import pack
from tools.data.phrasing import Phrasing, respell
from tools.data.sphinx import Gram, package_file, read_trigrams
from tools.paths import LICENSES, PACKAGE

PAIRS_KEPT = 650_000
TRIPLES_KEPT = 205_000
MOST_BYTES = 2_000_000
SMALLEST_TABLE = 30
"""A smaller one is not worth its line in the archive's index."""
COST_STEP, GAIN_STEP = NAT // 4, NAT * 3 // 4
GAIN_WORTH, LETTER_WORTH = 0.6, 0.45

Row = tuple[int, int, Cost]
"""A context, the token of a word that follows it, and the gain."""


def build() -> None:
    phrasing = Phrasing(respell(read_trigrams()))
    costs = phrasing.costs()
    closing = {word: phrasing.closing(word) for word in costs}
    packed = pack(dict(parts(costs, closing, phrasing.pair_gains(), phrasing.triple_gains())))
    assert len(packed) <= MOST_BYTES, f"{len(packed):,} bytes is too many: keep fewer pairs"
    (PACKAGE / PAIRS).write_bytes(packed)
    shutil.copyfile(package_file("/licenses/LICENSE"), LICENSES / "pocketsphinx.txt")


def parts(
    costs: dict[str, float], closing: dict[str, float], pairs: dict[Gram, float], triples: dict[Gram, float]
) -> Iterator[tuple[str, bytes]]:
    """The archive's parts, by name."""
    # Cheap words get small tokens, and so small steps; whole nats keep runs of words in A to Z order.
    by_length: defaultdict[int, list[str]] = defaultdict(list)
    place: dict[Gram, int] = {}
    for word in sorted(costs, key=lambda word: (round(costs[word]), word)):
        place[word,] = len(by_length[len(word)])
        by_length[len(word)].append(word)
    for length, words in sorted(by_length.items()):
        yield f"words {length}", f" {' '.join(words)} ".encode()
        nats = [costs[word] for word in words] + [CLOSING / NAT + closing[word] for word in words]
        yield f"costs {length}", bytes(_rounded(value, COST_STEP) for value in nats)

    def worthiest(gains: dict[Gram, float], most: int) -> set[Gram]:
        """The grams whose gain is large, and whose words are likely and short enough to come up."""
        worths = [
            2 * log(gain)
            + GAIN_WORTH * (gain + (pairs.get(gram[:2], 0) + pairs.get(gram[1:], 0) if gram[2:] else 0))
            - sum(map(costs.__getitem__, gram))
            - LETTER_WORTH * len("".join(gram))
            for gram, gain in gains.items()
        ]
        least = sorted(worths)[-most]
        return {gram for gram, worth in zip(gains, worths, strict=True) if worth >= least}

    # A triple is found through its first pair, which in an idiom may be worth little alone: "better late".
    kept_triples = worthiest(triples, TRIPLES_KEPT)
    kept_pairs = worthiest(pairs, PAIRS_KEPT) | {gram[:2] for gram in kept_triples}
    for gains, kept in (pairs, kept_pairs), (triples, kept_triples):
        tables = defaultdict(list)
        for gram in kept:
            if gram[:-1] in place:
                tables[tuple(map(len, gram))].append((place[gram[:-1]], place[gram[-1:]], gram))
        for lengths, entries in sorted(tables.items()):
            if len(entries) >= SMALLEST_TABLE:
                entries.sort()
                place.update((gram, at) for at, (*_, gram) in enumerate(entries))
                rows = [(at, token, _rounded(gains.get(gram, 0), GAIN_STEP)) for at, token, gram in entries]
                yield table_name(lengths), store_table(rows)


def store_table(rows: list[Row]) -> bytes:
    """Sorted rows in the form that `Table` reads."""
    counts, steps, previous = [0] * (rows[-1][0] + 1), [], 0
    for context, token, _ in rows:
        steps.append(token - previous if counts[context] else token)
        counts[context] += 1
        previous = token
    return (
        len(counts).to_bytes(4, "little") + _planes(counts) + _planes(steps) + bytes(row[2] for row in rows)
    )


def _planes(numbers: list[int]) -> bytes:
    return bytes(number & 255 for number in numbers) + bytes(number >> 8 for number in numbers)


def _rounded(nats: float, step: Cost) -> Cost:
    return max(0, min(255, round(nats * NAT / step) * step))
