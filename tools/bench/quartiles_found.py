"""How many found words are read from made screens, and whether any is read that is not there."""

from collections.abc import Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PIL import Image

from pysolvers import solve
from pysolvers.quartiles import find_words
from tools.bench.report import Figure, share
from tools.damage import HIDING, Damage
from tools.fonts import UNSEEN
from tools.pictures import LAYOUTS, Card, as_jpeg, draw_screen, scaled

CLEAR_OF_THE_BOARD, OVER_THE_BOARD = range(1, 9), range(9, 25)
"""How many words a card lists."""


def played(tiles: list[str], counts: range, rng: Random) -> tuple[Image.Image, set[str]]:
    """A screen of a game under way, in a font that the reader never saw, and the words found in it."""
    solved = find_words(tiles)
    words = rng.sample(solved["words"], min(rng.choice(counts), len(solved["words"])))
    points = dict(sorted((word["word"], word["score"]) for word in words))
    outlined = [at for word in words if word["word"] in solved["quartiles"] for at in word["tiles"]]
    card = Card(points, rng.choice(UNSEEN), rng.choice([400, 500, 600]), rng.uniform(3.6, 5))
    device = rng.choice(list(LAYOUTS))
    return draw_screen(tiles, rng.random() < 0.5, outlined, device=device, card=card), set(points)


def found_in(image: Image.Image, tiles: list[str]) -> set[str]:
    with TemporaryDirectory() as folder:
        image.save(path := Path(folder, "screen.bmp"))
        return set(solve({"puzzle": "screenshot", "picture": str(path), "tiles": tiles}).get("found", ()))


def accuracy(boards: list[list[str]]) -> Iterator[Figure]:
    def shared(image: Image.Image, rng: Random) -> Image.Image:
        return as_jpeg(scaled(image, rng.uniform(0.45, 0.9)), rng.randint(40, 90))

    def hidden(image: Image.Image, rng: Random) -> Image.Image:
        return rng.choice(HIDING)(image, rng)

    kinds: dict[str, tuple[range, Damage, int | None]] = {
        "above the board": (CLEAR_OF_THE_BOARD, lambda image, _: image, 95),
        "covering the board": (OVER_THE_BOARD, lambda image, _: image, 95),
        "shrunk, as JPEG": (CLEAR_OF_THE_BOARD, shared, None),
        "cut or drawn on": (CLEAR_OF_THE_BOARD, hidden, None),
    }
    rng, honest = Random(0), []
    for name, (counts, change, target) in kinds.items():
        right = listed = 0
        for tiles in boards:
            screen, words = played(tiles, counts, rng)
            found = found_in(change(screen, rng), tiles)
            right, listed = right + len(found & words), listed + len(words)
            honest.append(found <= words)
        yield share(f"Found words read from made lists, {name}", right, listed, target)
    yield share("Made lists with no word read that is not there", sum(honest), len(honest), 100)
