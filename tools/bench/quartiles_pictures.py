"""How often the screenshot reader is right: on real pictures, and on worse and larger ones made from them."""

import json
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from time import perf_counter

from PIL import Image, ImageStat

from pysolvers import solve
from pysolvers.api import Response
from tools.bench.report import Figure, share, timing
from tools.pictures import LAYOUTS, as_jpeg, request_for, scaled, screen_around

Labelled = list[tuple[Image.Image, list[str]]]

TARGET = 95


def real(folder: Path) -> Iterator[Figure]:
    labels = json.loads((folder / "tiles.json").read_text(encoding="utf-8"))
    pictures: Labelled = [(Image.open(folder / name), label["tiles"]) for name, label in labels.items()]
    crops = [(image, tiles) for image, tiles in pictures if image.height < 1.2 * image.width]
    screens = [(image, tiles) for image, tiles in pictures if image.height >= 1.2 * image.width]
    rng, times = Random(0), []

    def read(image: Image.Image) -> Response:
        request = request_for(image)
        start = perf_counter()
        response = solve(request)
        times.append(perf_counter() - start)
        return response

    def score(name: str, labelled: Labelled, change: Callable[[Image.Image, Random], Image.Image]) -> Figure:
        right = sum(read(change(image, rng)).get("tiles") == tiles for image, tiles in labelled)
        return share(f"Screenshots, all 20 tiles right, {name}", right, len(labelled), TARGET)

    yield score("real crops", crops, lambda image, _: image)
    yield score("real whole screens", screens, lambda image, _: image)
    yield score("crops rescaled, as JPEG", crops, worn)
    yield score("whole screens made from crops", crops * 2, in_a_screen)
    refused = sum("error" in read(image.transpose(Image.Transpose.ROTATE_180)) for image, _ in pictures)
    yield share("Screenshots, no board found upside down", refused, len(pictures))
    yield timing("Screenshots, the slowest of these in the library", max(times), 1)


def worn(image: Image.Image, rng: Random) -> Image.Image:
    """A picture after it has been through a chat app."""
    return as_jpeg(scaled(image, rng.uniform(0.65, 1.5)), rng.randint(40, 90))


def in_a_screen(crop: Image.Image, rng: Random) -> Image.Image:
    dark = ImageStat.Stat(crop.convert("L")).median[0] < 128
    screen = screen_around(crop, dark, rng.choice(list(LAYOUTS)))
    return rng.choice([screen, as_jpeg(scaled(screen, rng.uniform(0.6, 1)), rng.randint(50, 90))])
