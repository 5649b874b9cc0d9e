"""The recipe for pairs.bin: a speech recogniser's model of English, cut down to what ranks short phrases."""

import re
import shutil
from collections import defaultdict
from itertools import pairwise
from math import exp, log

from pysolvers.files import PAIRS
from pysolvers.jumble.model import NAT, table_name
from pysolvers.words.archive import pack
from tools.data.sphinx import END, START, Gram, Trigrams, package_file, read_trigrams
from tools.data.words import own_list, scowl
from tools.paths import LICENSES, PACKAGE

PAIRS_KEPT = 600_000
TRIPLES_KEPT = 150_000
SMALLEST_TABLE = 30
GAIN_STEP = NAT // 2
BACKOFF_WEIGHT = 0.7
END_WEIGHT = 0.5
NAME_COST = 2.0


def build() -> None:
    (PACKAGE / PAIRS).write_bytes(pack(parts(respell(read_trigrams()))))
    shutil.copyfile(package_file("/licenses/LICENSE"), LICENSES / "pocketsphinx.txt")


def respell(model: Trigrams) -> Trigrams:
    left_out = own_list("left-out")
    spelling = {START: START, END: END}
    for word, *more in model.chance:
        bare = word.replace("'", "")
        if not more and re.fullmatch("a|i|[a-z]{2,}", bare) and bare not in left_out:
            spelling[word] = bare
    joint: defaultdict[Gram, float] = defaultdict(float)
    unlisted: defaultdict[Gram, float] = defaultdict(float)
    for gram, chance in model.chance.items():
        if all(word in spelling for word in gram):
            share = exp(chance + sum(model.chance.get(gram[:end], -30) for end in range(1, len(gram))))
            joint[spelled := tuple(map(spelling.__getitem__, gram))] += share
            if len(gram) < 3:
                unlisted[spelled] += share * exp(model.backoff[gram])
    return Trigrams(
        {g: log(share / joint.get(g[:-1], 1)) for g, share in joint.items()},
        {g: log(share / joint[g]) for g, share in unlisted.items()},
    )


def parts(model: Trigrams) -> dict[str, bytes]:
    chance, backoff, level_of = model.chance, model.backoff, scowl()
    words = sorted(
        (g[0] for g in chance if len(g) == 1 and g[0].isalpha()), key=lambda w: (-round(chance[w,]), w)
    )
    by_length: defaultdict[int, list[str]] = defaultdict(list)
    place: dict[Gram, int] = {}
    for word in words:
        place[word,] = len(by_length[len(word)])
        by_length[len(word)].append(word)
    found = {}
    for length, group in sorted(by_length.items()):
        found[f"words {length}"] = f" {' '.join(group)} ".encode()
        costs = [-chance[w,] - BACKOFF_WEIGHT * backoff[w,] + NAME_COST * (w not in level_of) for w in group]
        closing = [
            3 + BACKOFF_WEIGHT * backoff[w,] - END_WEIGHT * chance.get((w, END), backoff[w,] + chance[END,])
            for w in group
        ]
        found[f"costs {length}"] = bytes(
            max(0, min(255, round(c * 2) * 4)) for c in costs + [3] * len(group) + closing
        )
    for size, kept in (2, PAIRS_KEPT), (3, TRIPLES_KEPT):
        ranked = []
        for g, value in chance.items():
            if len(g) == size and g[:-1] in place and g[-1:] in place:
                base = chance[g[1:]] + BACKOFF_WEIGHT * backoff[g[:1]] if size == 2 else chance.get(g[1:], 0)
                if (gain := value - base) > 0.5:
                    ranked.append((gain * exp(sum(chance[g[:e]] for e in range(1, size + 1))), g, gain))
        tables = defaultdict(list)
        for _, g, gain in sorted(ranked, reverse=True)[:kept]:
            tables[tuple(map(len, g))].append((place[g[:-1]], place[g[-1:]], g, gain))
        for lengths, rows in sorted(tables.items()):
            if len(rows) < SMALLEST_TABLE:
                continue
            rows.sort()
            counts = [0] * (rows[-1][0] + 1)
            for at, (context, _, g, _) in enumerate(rows):
                counts[context] += 1
                place[g] = at
            steps = [rows[0][1]] + [b[1] - a[1] * (a[0] == b[0]) for a, b in pairwise(rows)]
            gains = bytes(round(r[3] * NAT / GAIN_STEP) * GAIN_STEP for r in rows)
            found[table_name(lengths)] = (
                len(counts).to_bytes(4, "little") + planes(counts) + planes(steps) + gains
            )
    return found


def planes(numbers: list[int]) -> bytes:
    return bytes(n & 255 for n in numbers) + bytes(n >> 8 for n in numbers)
