"""What happens to a screenshot before it is read: cuts, covers, wear and turns, each by a seeded amount."""

from collections.abc import Callable
from random import Random

from PIL import Image, ImageDraw, ImageFilter

from pysolvers.quartiles.rules import COLUMNS, ROWS
from tools.fonts import font
from tools.pictures import as_jpeg, scaled

Damage = Callable[[Image.Image, Random], Image.Image]
"""Takes an RGB picture that a board nearly fills, and leaves it as it was."""

_COLOURS = ("black", "white", "#2c2c2e", "#808080", "#f2f1f7", "#ff3b30", "#007aff", "#34c759", "#e0ac8a")


def clipped(image: Image.Image, rng: Random) -> Image.Image:
    box = [0, 0, *image.size]
    for side in rng.sample(range(4), rng.choice([1, 1, 2])):
        box[side] += round(rng.uniform(0.03, 0.3) * image.size[side % 2]) * (1 if side < 2 else -1)
    return image.crop((box[0], box[1], box[2], box[3]))


def under_a_banner(image: Image.Image, rng: Random) -> Image.Image:
    image = image.copy()
    width, height = image.size
    left, top = rng.uniform(-0.2, 0.5) * width, rng.uniform(-0.1, 0.95) * height
    right, bottom = left + rng.uniform(0.4, 1.2) * width, top + rng.uniform(0.08, 0.25) * height
    pen, (paper, ink) = ImageDraw.Draw(image), rng.sample(_COLOURS, 2)
    pen.rounded_rectangle((left, top, right, bottom), width / 40, paper)
    pen.text(
        (left + width / 20, (top + bottom) / 2), "are you up yet", ink, font(width // 22, 500), anchor="lm"
    )
    return image


def under_a_finger(image: Image.Image, rng: Random) -> Image.Image:
    """A disc, solid or not, on or near a tile's text."""
    image = image.copy()
    cover = Image.new("L", image.size)
    ImageDraw.Draw(cover).circle(
        _near_text(image, rng), rng.uniform(0.025, 0.1) * image.width, rng.choice([255, 255, 200])
    )
    image.paste(rng.choice(_COLOURS), mask=cover.filter(ImageFilter.GaussianBlur(rng.choice([0, 0, 2]))))
    return image


def scribbled_on(image: Image.Image, rng: Random) -> Image.Image:
    image = image.copy()
    points = [_near_text(image, rng) for _ in range(rng.randint(2, 3))]
    ImageDraw.Draw(image).line(
        points, rng.choice(_COLOURS), round(rng.uniform(0.004, 0.03) * image.width), "curve"
    )
    return image


def highlighted(image: Image.Image, rng: Random) -> Image.Image:
    """A marker pen's strokes over some tiles, or parts of them."""
    image = image.copy()
    pen = ImageDraw.Draw(image, "RGBA")
    colour = rng.choice(["#ffe600", "#007aff", "#ff2d55", "#34c759"]) + rng.choice(["50", "80", "b0"])
    for _ in range(rng.randint(1, 4)):
        (x, y), reach = _near_text(image, rng), rng.uniform(0.05, 0.13) * image.width
        pen.rectangle((x - reach, y - 0.7 * reach, x + reach, y + 0.7 * reach), colour)
    return image


def tiny(image: Image.Image, rng: Random) -> Image.Image:
    return scaled(image, rng.choice([180, rng.uniform(140, 260)]) / image.width)


def blurred(image: Image.Image, rng: Random) -> Image.Image:
    return image.filter(ImageFilter.GaussianBlur(rng.uniform(0.002, 0.007) * image.width))


def compressed(image: Image.Image, rng: Random) -> Image.Image:
    return as_jpeg(scaled(image, rng.uniform(300, 600) / image.width), rng.randint(5, 30))


def tilted(image: Image.Image, rng: Random) -> Image.Image:
    angle = rng.choice([-1, 1]) * rng.choice([1, 2, 3, 5, rng.uniform(5, 45)])
    return image.rotate(angle, Image.Resampling.BICUBIC, expand=True, fillcolor=rng.choice(_COLOURS[:3]))


def turned(image: Image.Image, rng: Random) -> Image.Image:
    return image.rotate(rng.choice([90, 180, 180, 270]), expand=True)


def _near_text(image: Image.Image, rng: Random) -> tuple[float, float]:
    column, row = rng.randrange(COLUMNS) + rng.uniform(0.2, 0.8), rng.randrange(ROWS) + rng.uniform(0.3, 0.7)
    return column * image.width / COLUMNS, row * image.height / ROWS


HIDING: list[Damage] = [clipped, under_a_banner, under_a_finger, scribbled_on, highlighted]
WEARING: list[Damage] = [tiny, blurred, compressed, tilted, turned]
