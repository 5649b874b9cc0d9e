"""The usual rack script: read the list, map the anagrams, look up each subset of the rack."""

import os
import sys
from collections import defaultdict
from itertools import combinations

WORDS = os.path.join(os.path.dirname(__file__), "words.txt")


def solve(path: str, rack: str) -> list[str]:
    anagrams = defaultdict(list)
    with open(path, encoding="utf-8") as file:
        for word in file.read().split():
            anagrams["".join(sorted(word))].append(word)
    subsets = {"".join(some) for size in range(2, len(rack) + 1) for some in combinations(sorted(rack), size)}
    return sorted(word for subset in subsets for word in anagrams.get(subset, ()))


if __name__ == "__main__":
    print("\n".join(solve(*sys.argv[1:])))
