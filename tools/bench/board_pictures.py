"""How often the board reader is right: on real screenshots, worse ones, and made ones in other skins."""

import json
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageOps

from pysolvers import solve
from pysolvers.api import Response
from pysolvers.words.games import RULES
from tools.bench.board_page import read_in_the_page, timings
from tools.bench.report import Figure, share, timing
from tools.board_pictures import random_game
from tools.damage import clipped, under_a_banner
from tools.pictures import as_jpeg, scaled

TARGET = 95
MADE, MADE_FOR_THE_PAGE = 100, 10


class Truth(NamedTuple):
    game: str
    rows: list[str]
    rack: str
    blanks_known: bool = True


class Outcome(NamedTuple):
    whole: bool
    honest: bool
    """It was refused, or every wrong square is marked."""
    marks: int


def read(image: Image.Image) -> Response:
    with TemporaryDirectory() as folder:
        image.save(path := Path(folder, "picture.bmp"))
        return solve({"puzzle": "board_screenshot", "picture": str(path)})


def judge(seen: Response, truth: Truth) -> Outcome:
    if "error" in seen:
        return Outcome(False, True, 0)
    if len(seen["board"]) != len(truth.rows):
        return Outcome(False, False, 0)
    fold = str if truth.blanks_known else str.upper
    wrong = {
        (row, column)
        for row, pair in enumerate(zip(seen["board"], truth.rows, strict=True))
        for column, (ours, true) in enumerate(zip(*pair, strict=True))
        if fold(ours) != fold(true)
    }
    whole = not wrong and sorted(seen["letters"]) == sorted(truth.rack.lower()) and seen["game"] == truth.game
    return Outcome(whole, wrong.issubset(map(tuple, seen["doubtful"])), len(seen["doubtful"]))


def _figures(name: str, outcomes: list[Outcome], target: float | None) -> Iterator[Figure]:
    if target:
        yield share(
            f"{name}, board, rack and game right", sum(it.whole for it in outcomes), len(outcomes), target
        )
        yield Figure(
            f"{name}, squares marked in each", f"{sum(it.marks for it in outcomes) / len(outcomes):.2f}"
        )
    yield share(f"{name}, no wrong square unmarked", sum(it.honest for it in outcomes), len(outcomes), 100)


def speed() -> Iterator[Figure]:
    outcomes, times = [], []
    for seed in range(MADE):
        position, image = random_game(Random(f"bench {seed}"))
        start = perf_counter()
        seen = read(image)
        times.append(perf_counter() - start)
        outcomes.append(judge(seen, Truth(position.game, position.rows, "".join(position.rack))))
    yield from _figures("Made boards in unseen fonts and colours", outcomes, TARGET)
    yield timing("The slowest of those in the library", max(times), 1)
    with TemporaryDirectory() as folder:
        paths = [Path(folder, f"{seed}.png") for seed in range(MADE_FOR_THE_PAGE)]
        for path in paths:
            random_game(Random(f"bench {path.stem}"))[1].save(path)
        yield from timings("Made boards in the page", [took for _, took in read_in_the_page(paths)])


def real(folder: Path) -> Iterator[Figure]:
    folder /= "board/screenshots"
    labels = json.loads((folder / "truth.json").read_text(encoding="utf-8"))
    pictures = {name: Image.open(folder / name) for name in labels}
    # The sources' labels have the letters right, but not the blanks.
    truths = {
        name: Truth(it["game"], it["board"], it["rack"], False)
        for name, it in labels.items()
        if "board" in it
    }
    rng = Random(0)

    def outcomes(change: Callable[[Image.Image, Random], Image.Image]) -> list[Outcome]:
        return [judge(read(change(pictures[name], rng)), truth) for name, truth in truths.items()]

    yield from _figures("Real screenshots", outcomes(lambda image, _: image), TARGET)
    yield from _figures("Real ones rescaled, as JPEG", outcomes(worn), TARGET)
    yield from _figures("Real ones in other colours", outcomes(recoloured), TARGET)
    yield from _figures("Real ones clipped", outcomes(clipped), None)
    yield from _figures("Real ones under a banner", outcomes(under_a_banner), None)
    yield from _figures("Real ones under a disc", outcomes(under_a_disc), None)

    unlabelled = [(read(pictures[name]), it["game"]) for name, it in labels.items() if name not in truths]
    sound = sum(seen.get("game") == game and _is_all_words(seen) for seen, game in unlabelled)
    yield share("Real ones with no labels, game right and every run a word", sound, len(unlabelled), TARGET)
    yield from _real_in_the_page(folder, list(labels), truths)


def _real_in_the_page(folder: Path, names: list[str], truths: dict[str, Truth]) -> Iterator[Figure]:
    """All go to one page in turn, so each is also told from the games before it."""
    results = read_in_the_page(folder / name for name in names)
    shown = {
        name: seen | {"game": _game_titled(seen)} for name, (seen, _) in zip(names, results, strict=True)
    }
    yield from _figures(
        "Real ones in the page", [judge(shown[name], it) for name, it in truths.items()], TARGET
    )
    alone = {name: solve({"puzzle": "board_screenshot", "picture": str(folder / name)}) for name in names}
    same = sum(
        all(shown[it].get(part) == alone[it].get(part) for part in ("board", "letters", "game"))
        for it in names
    )
    yield share("Real ones that the page and the library read alike", same, len(names), TARGET)
    yield from timings("Real ones in the page", [took for _, took in results])


def _game_titled(shown: Response) -> str | None:
    return next((name for name, rules in RULES.items() if rules.title in shown.get("title", "")), None)


def under_a_disc(image: Image.Image, rng: Random) -> Image.Image:
    """A pointer, or the mark of a touch, near the middle. It has one of the picture's own colours."""
    image = image.convert("RGB")
    x, y, *sample = (round(rng.uniform(0.35, 0.65) * side) for side in image.size * 2)
    radius = rng.uniform(0.02, 0.06) * min(image.size)
    ImageDraw.Draw(image).circle((x, y), radius, image.getpixel(sample))
    return image


def worn(image: Image.Image, rng: Random) -> Image.Image:
    """A picture after it has been through a chat app."""
    return as_jpeg(scaled(image, rng.uniform(0.7, 1.2)), rng.randint(60, 90))


def recoloured(image: Image.Image, rng: Random) -> Image.Image:
    swapped = Image.merge("RGB", rng.sample(image.split(), 3))
    return rng.choice([swapped, ImageOps.invert(swapped)])


def _is_all_words(seen: Response) -> bool:
    request = {name: seen[name] for name in ("board", "game", "premiums")}
    return solve(request | {"puzzle": "board", "language": "en"}).get("unknown") == []
