"""How often the screenshot reader is right: on real pictures, and on worse and larger ones made from them."""

import json
from collections.abc import Iterator
from pathlib import Path
from random import Random
from time import perf_counter
from typing import NamedTuple

from PIL import Image, ImageStat

from pysolvers import solve
from tools.bench.report import Figure, share, timing
from tools.damage import HIDING, WEARING, Damage
from tools.pictures import LAYOUTS, as_jpeg, request_for, scaled, screen_around

Labelled = list[tuple[Image.Image, list[str]]]

TARGET = 95
VARIANTS = 3
"""Of each real crop, for each kind of damage."""


class Outcome(NamedTuple):
    right: bool
    marked: bool
    honest: bool
    """It was refused, or every wrong tile is marked."""
    seconds: float


def real(folder: Path) -> Iterator[Figure]:
    labels = json.loads((folder / "tiles.json").read_text(encoding="utf-8"))
    pictures = [(Image.open(folder / name).convert("RGB"), label["tiles"]) for name, label in labels.items()]
    crops = [(image, tiles) for image, tiles in pictures if image.height < 1.2 * image.width]
    screens = [(image, tiles) for image, tiles in pictures if image.height >= 1.2 * image.width]
    rng = Random(0)

    def outcomes(labelled: Labelled, change: Damage) -> list[Outcome]:
        return [_read(change(image, rng), tiles) for image, tiles in labelled]

    clear = {
        "real crops": outcomes(crops, lambda image, _: image),
        "real whole screens": outcomes(screens, lambda image, _: image),
        "crops rescaled, as JPEG": outcomes(crops, worn),
        "whole screens made from crops": outcomes(crops * 2, in_a_screen),
    }
    for name, each in clear.items():
        yield share(
            f"Screenshots, all 20 tiles right, {name}", sum(it.right for it in each), len(each), TARGET
        )
    every = [outcome for each in clear.values() for outcome in each]
    yield share(
        "Screenshots, those with no tile marked", sum(not it.marked for it in every), len(every), TARGET
    )
    yield timing("Screenshots, the slowest of those in the library", max(it.seconds for it in every), 1)

    for damage in HIDING + WEARING:
        name, each = damage.__name__.replace("_", " "), outcomes(crops * VARIANTS, damage)
        yield share(
            f"Screenshots {name}, no wrong tile unmarked", sum(it.honest for it in each), len(each), 100
        )
        if damage in WEARING:
            yield share(f"Screenshots {name}, all 20 tiles right", sum(it.right for it in each), len(each))


def _read(image: Image.Image, tiles: list[str]) -> Outcome:
    request = request_for(image)
    start = perf_counter()
    seen = solve(request)
    seconds = perf_counter() - start
    wrong = {at for at, tile in enumerate(seen.get("tiles", ())) if tile != tiles[at]}
    doubtful = seen.get("doubtful", ())
    return Outcome(seen.get("tiles") == tiles, bool(doubtful), wrong.issubset(doubtful), seconds)


def worn(image: Image.Image, rng: Random) -> Image.Image:
    """A picture after it has been through a chat app."""
    return as_jpeg(scaled(image, rng.uniform(0.65, 1.5)), rng.randint(40, 90))


def in_a_screen(crop: Image.Image, rng: Random) -> Image.Image:
    dark = ImageStat.Stat(crop.convert("L")).median[0] < 128
    screen = screen_around(crop, dark, rng.choice(list(LAYOUTS)))
    return rng.choice([screen, as_jpeg(scaled(screen, rng.uniform(0.6, 1)), rng.randint(50, 90))])
