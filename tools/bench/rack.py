"""The rack solver and word lists, through the library."""

import random
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from string import ascii_lowercase
from tempfile import TemporaryDirectory

from pysolvers import solve
from pysolvers.words import load
from tools.bench.report import Figure, seconds, speedup, timing

TILE_COUNTS = (9, 2, 2, 4, 12, 2, 3, 2, 9, 1, 1, 4, 2, 6, 8, 2, 1, 6, 4, 6, 4, 2, 2, 1, 2, 1)
RACKS = 100


def random_rack(rng: random.Random, tiles: int, blanks: int = 0) -> str:
    """Tiles drawn from a Scrabble bag."""
    return "".join(rng.sample(ascii_lowercase, tiles - blanks, counts=TILE_COUNTS)) + "?" * blanks


def tile_words() -> list[str]:
    return sorted(load().all_tile_words())


def list_file(count: int) -> str:
    """A word list as a publisher gives it, with a title and definitions."""
    words = [word + ending for ending in ("", "zz", "qq", "xx") for word in load().words][:count]
    return "A word list, for timing\n\n" + "".join(
        f"{word.upper()}\tits meaning [n -S]\r\n" for word in words
    )


def speed() -> Iterator[Figure]:
    import kjxqz

    kjxqz.load()
    rng = random.Random()

    def mean_time(racks: list[str], **options: object) -> float:
        requests = [{"puzzle": "rack", "letters": rack, **options} for rack in racks]
        return sum(seconds(partial(solve, request), 3) for request in requests) / len(racks)

    for blanks in range(3):
        racks = [random_rack(rng, 7, blanks) for _ in range(RACKS)]
        theirs = sum(seconds(partial(kjxqz.search, rack), 3) for rack in racks) / RACKS
        yield speedup(f"7 tiles with {blanks} blank, against kjxqz", mean_time(racks), theirs, 2)
    yield timing("3 tiles", mean_time([random_rack(rng, 3) for _ in range(RACKS)]))
    racks = [random_rack(rng, 15, 3) for _ in range(5)]
    yield timing("15 tiles with 3 blank, every word", mean_time(racks))
    yield timing("15 tiles with 3 blank, the first 100", mean_time(racks, limit=100))

    with TemporaryDirectory() as folder:
        for count, within in (2_800, None), (280_000, 2), (999_000, None):
            (path := Path(folder, f"{count}.txt")).write_text(list_file(count))
            yield timing(f"a list of {count:,} words", seconds(partial(load, str(path)), 1), within)
