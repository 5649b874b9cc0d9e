"""Quartiles: how fast the library is, and how often it is right on real boards and pictures."""

import json
import statistics
from collections.abc import Iterator
from functools import cache, partial
from itertools import combinations, pairwise
from pathlib import Path
from random import Random
from string import ascii_lowercase as alphabet

from pysolvers import solve
from pysolvers.quartiles import Found, find_words
from pysolvers.quartiles.rules import EXPERT, LONGEST_TILE, QUARTILE, QUARTILES, TILES
from pysolvers.words import load
from tools.bench import quartiles_found, quartiles_pictures
from tools.bench.report import Figure, seconds, share, timing
from tools.pictures import LAYOUTS, draw_screen, request_for

_COMMON = 35
_PLAYED_BOARDS = 30
_TYPOS_A_BOARD = 10


def random_board(rng: Random) -> list[str]:
    """Five long common words, each cut into four tiles of two to four letters, shuffled."""
    while True:
        tiles = [tile for word in rng.sample(_long_words(), QUARTILES) for tile in _cut(word, rng)]
        if len(set(tiles)) == TILES:
            return rng.sample(tiles, TILES)


def mistyped(board: list[str], rng: Random) -> tuple[list[str], int]:
    """The board with one wrong letter, and the position of the tile that has it."""
    at = rng.randrange(TILES)
    tile = list(board[at])
    place = rng.randrange(len(tile))
    tile[place] = rng.choice(alphabet.replace(tile[place], ""))
    return [*board[:at], "".join(tile), *board[at + 1 :]], at


def speed() -> Iterator[Figure]:
    rng = Random()
    boards = [random_board(rng) for _ in range(100)]
    requests: dict[str, list[object]] = {
        "a board": [{"puzzle": "quartiles", "tiles": board} for board in boards],
        "a board with a typo": [
            {"puzzle": "quartiles", "tiles": mistyped(board, rng)[0]} for board in boards
        ],
        "twenty one-letter tiles": [
            {"puzzle": "quartiles", "tiles": rng.sample(alphabet, TILES)} for _ in range(5)
        ],
    }
    for device in LAYOUTS:
        screens = [draw_screen(board, dark=rng.random() < 0.5, device=device) for board in boards[:5]]
        requests[f"reading a whole {device} screen"] = list(map(request_for, screens))
    for name, each in requests.items():
        solve(each[0])
        yield timing(f"Quartiles, {name}", statistics.median(seconds(partial(solve, one), 1) for one in each))


def real(folder: Path) -> Iterator[Figure]:
    lines = (folder / "quartiles/boards.jsonl").read_text(encoding="utf-8").splitlines()
    boards = [(find_words(row["tiles"]), set(row["accepted"])) for row in map(json.loads, lines)]
    yield from _words(boards)
    yield from _typos([found["tiles"] for found, _ in boards])
    yield from quartiles_pictures.real(folder / "quartiles/screenshots")
    yield from quartiles_found.accuracy([found["tiles"] for found, _ in boards[:_PLAYED_BOARDS]])


def _words(boards: list[tuple[Found, set[str]]]) -> Iterator[Figure]:
    five = sum(len(taken.intersection(found["quartiles"])) == QUARTILES for found, taken in boards)
    yield share("Quartiles, boards with all five right", five, len(boards), 98)
    tried = [
        (word["likelihood"], word["word"] in taken) for found, taken in boards for word in found["words"]
    ]
    for likelihood, target in ("likely", 97.5), ("possible", None), ("unlikely", None):
        verdicts = [took for each, took in tried if each == likelihood]
        yield share(f"Quartiles, {likelihood} words accepted", sum(verdicts), len(verdicts), target)
    accepted = sum(len(taken) for _, taken in boards)
    yield share("Quartiles, accepted words listed", sum(took for _, took in tried), accepted, 99.7)
    experts = sum(_earned(found, taken) >= EXPERT for found, taken in boards)
    yield share("Quartiles, Expert from likely words alone", experts, len(boards), 98)
    ways = sum(bool(way := found["expert"]["words"]) and taken.issuperset(way) for found, taken in boards)
    yield share("Quartiles, shortest way to Expert accepted whole", ways, len(boards))


def _earned(found: Found, taken: set[str]) -> int:
    """What the game pays for the likely words."""
    words = [word for word in found["words"] if word["likelihood"] == "likely" and word["word"] in taken]
    return sum(word["score"] for word in words) + found["bonus"] * taken.issuperset(found["quartiles"])


def _typos(boards: list[list[str]]) -> Iterator[Figure]:
    rng, ranks = Random(0), []
    for board in boards * _TYPOS_A_BOARD:
        typed, at = mistyped(board, rng)
        offers = [(repair["tile"], repair["to"]) for repair in find_words(typed)["repairs"]]
        right = [typed[tile] == typed[at] and to == board[at] for tile, to in offers]
        ranks.append(right.index(True) if any(right) else TILES)
    yield share("Quartiles, true tile in the first three repairs", sum(r < 3 for r in ranks), len(ranks), 95)
    yield share("Quartiles, true tile the first repair", ranks.count(0), len(ranks))


@cache
def _long_words() -> list[str]:
    lexicon = load()
    tables = map(lexicon.table, range(2 * QUARTILE + 1, 14))
    return [
        word
        for table in tables
        for word in table.members(table.everyday_words)
        if lexicon.level(word) <= _COMMON
    ]


def _cut(word: str, rng: Random) -> list[str]:
    cuts = combinations(range(1, len(word)), QUARTILE - 1)
    ways = [[word[start:end] for start, end in pairwise((0, *each, len(word)))] for each in cuts]
    return rng.choice([tiles for tiles in ways if all(2 <= len(tile) <= LONGEST_TILE for tile in tiles)])
