"""The Jumble's speed on random puzzles, and its accuracy on newspaper ones."""

import json
import os
import random
import statistics
import time
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from pysolvers import solve, steps
from pysolvers.core.files import PAIRS, data_path
from pysolvers.jumble import model
from pysolvers.words import load
from tools.bench.report import Figure, seconds, share, timing

Request = dict[str, Any]

# A newspaper's scrambles, then the lengths of the answers that it might have.
SMALL = (5, 5, 6, 6), [(7,), (4, 3), (2, 5)]
USUAL = (5, 5, 6, 6), [(5, 5), (4, 7), (6, 6), (4, 2, 5), (5, 3, 4), (1, 5, 4), (3, 2, 3, 4)]
LONG = (6, 6, 6, 6, 6, 6), [(6, 2, 3, 6), (5, 5, 7), (4, 3, 2, 1, 7)]
LONGEST = (7, 7, 7, 7, 7, 7), [(5, 5, 3, 1, 6, 6), (7, 5, 6, 4, 5)]

IN_THE_BROWSER = 0.2
BROWSER_SLOWDOWN = 3


def random_puzzle(rng: random.Random, size: tuple[tuple[int, ...], list[Any]] = USUAL) -> Request:
    """A request whose answer is some common words, and whose scrambles are common words that hold it."""
    scramble_lengths, shapes = size
    lengths = rng.choice(shapes)
    while True:
        letters = [letter for length in lengths for letter in rng.choice(_common(length, 10))]
        rng.shuffle(letters)
        count = len(scramble_lengths)
        clues = [_clue(rng, length, letters[at::count]) for at, length in enumerate(scramble_lengths)]
        if all(clues):
            return {"puzzle": "jumble", "clues": clues, "lengths": list(lengths)}


def speed() -> Iterator[Figure]:
    rng = random.Random()
    size = os.path.getsize(data_path(PAIRS))
    yield Figure("Jumble: word pairs", f"{size:,} bytes", "at most 2,000,000", size <= 2_000_000)

    budget = IN_THE_BROWSER / BROWSER_SLOWDOWN
    yield timing("Jumble: usual puzzle, no pairs unpacked yet", _median(rng, USUAL, 20, cold=True), budget)
    yield timing("Jumble: small puzzle", _median(rng, SMALL, 50))
    yield timing("Jumble: usual puzzle", _median(rng, USUAL, 100), budget)
    yield timing("Jumble: 17 letters", _median(rng, LONG, 9))

    waits = [_until_first_phrase(random_puzzle(rng, LONGEST)) for _ in range(7)]
    yield timing("Jumble: 26 letters or more, first phrases", statistics.median(waits))


def real(folder: Path) -> Iterator[Figure]:
    """The ranking's weights were fitted on the even-numbered puzzles, so the odd ones are shown apart."""
    lines = (folder / "jumble/puzzles.jsonl").read_text(encoding="utf-8").splitlines()
    first, top_ten, readings, lone_readings, times = [], [], [], [], []
    for puzzle in map(json.loads, lines):
        clues = [{"scramble": clue["scramble"], "circles": clue["circles"]} for clue in puzzle["clues"]]
        start = time.perf_counter()
        found = solve(
            {"puzzle": "jumble", "clues": clues, "lengths": list(map(len, puzzle["final"].split()))}
        )
        times.append(time.perf_counter() - start)
        first.append(puzzle["final"] in found["phrases"][:1])
        top_ten.append(puzzle["final"] in found["phrases"][:10])
        for clue, read in zip(puzzle["clues"], found["clues"], strict=True):
            readings.append(read["words"][:1] == [clue["answer"]])
            [alone] = solve({"puzzle": "jumble", "clues": [{"scramble": clue["scramble"]}]})["clues"]
            lone_readings.append(alone["words"][:1] == [clue["answer"]])

    for name, hits in ("in a whole puzzle", readings), ("alone", lone_readings):
        yield share(f"Jumble: clue's first reading, {name}", sum(hits), len(hits), 99.5)
    for name, hits, target in ("first", first, 70), ("in the top ten", top_ten, 87):
        yield share(f"Jumble: answer {name}", sum(hits), len(hits), target)
        yield share(f"Jumble: answer {name}, puzzles not fitted on", sum(hits[1::2]), len(hits[1::2]), target)
    yield timing("Jumble: newspaper puzzle, median", statistics.median(times))
    yield timing("Jumble: newspaper puzzle, 90th percentile", statistics.quantiles(times, n=10)[-1])


@cache
def _common(length: int, level: int) -> list[str]:
    lexicon = load()
    words = (table := lexicon.table(length)).members(table.everyday_words)
    return ["a", "i"] if length == 1 else [word for word in words if lexicon.level(word) <= level]


def _clue(rng: random.Random, length: int, letters: list[str]) -> dict[str, object] | None:
    """A scrambled word with these letters circled, if there is one."""
    words = _common(length, 35)
    for letter in letters:
        words = [word for word in words if word.count(letter) >= letters.count(letter)]
    if not words:
        return None
    word, circles = rng.choice(words), list[int]()
    for letter in letters:
        circles.append(next(at for at in range(length) if word[at] == letter and at not in circles))
    return {"scramble": "".join(rng.sample(word, length)), "circles": sorted(circles)}


def _median(rng: random.Random, size: Any, count: int, cold: bool = False) -> float:
    requests = [random_puzzle(rng, size) for _ in range(count)]

    def solve_next() -> None:
        if cold:
            model.vocabulary.cache_clear()
            model.table.cache_clear()
        solve(requests.pop())

    return seconds(solve_next, runs=count)


def _until_first_phrase(request: Request) -> float:
    return seconds(lambda: any(response["phrases"] for response in steps(request)), runs=1)
