"""Made lines of text for the letter reader to learn from: many fonts, badly placed, cluttered and worn.

Lengths are in the pixels that lines are drawn at, where the body of the text is `_BODY` high.
"""

from functools import cache
from random import Random
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from pysolvers.vision.arrays import Floats
from pysolvers.vision.network import BLOT, BODY, CAPITALS, DIGITS, HEIGHT, MARGIN, SMALL, TOP
from tools.fonts import LEARNED, SANS, font
from tools.pictures import as_jpeg

WIDTH = 128
"""A line's columns, with its margins."""
_FINER = 3
_BODY, _BASELINE, _HEIGHT = (_FINER * rows for rows in (BODY, TOP + BODY, HEIGHT))


class Script(NamedTuple):
    """Symbols that are told apart. A reader knows which it expects, so o, O and 0 need not be."""

    symbols: str
    share: float
    lengths: tuple[int, ...]
    """How many stand together."""
    unlike_upside_down: str


SCRIPTS = (
    Script(SMALL, 0.48, (2, 3, 4), "efhkrt"),
    # Premium squares are labelled 2L or 3W.
    Script(CAPITALS + "23", 0.42, (1, 1, 1, 2), "ABEFGKPRTY"),
    Script(DIGITS, 0.1, (1, 1, 2), "47"),
)
_NARROW = "filrtjnm"
"""Letters that run together into others, as rn does into m. They get extra practice."""
_SIGNS = "*+#@&%=<>«»¤§¶×÷±©®•"


class Style(NamedTuple):
    family: str
    weight: int
    body: str
    """The symbol whose height is the body's."""


class Line(NamedTuple):
    ink: Floats
    script: Script
    letters: list[tuple[str, float]]
    """Each symbol, and the column of its middle."""


def made_line(rng: Random) -> Line:
    script = rng.choices(SCRIPTS, [script.share for script in SCRIPTS])[0]
    small = script.symbols == SMALL
    family = rng.choice(rng.choice([SANS[:3] if small else SANS, LEARNED, LEARNED]))
    style = Style(family, rng.choice([400, 500, 600, 700, 700, 800]), "x" if small else "H")
    image = Image.new("L", (_FINER * WIDTH, _HEIGHT))
    letters: list[tuple[str, float]] = []
    left = _FINER * MARGIN - _BODY // 2 + rng.randrange(2 * _FINER)
    while left < image.width - _FINER * MARGIN:
        run, middles = _run(script, style, rng)
        image.paste(255, (left, 0), run)
        letters += [(symbol, (left + x) / _FINER) for symbol, x in middles]
        left += run.width + rng.randrange(-_BODY // 3, _BODY // 4)
    return Line(_worn(image, rng), script, letters)


@cache
def _glyph(symbol: str, style: Style) -> tuple[Image.Image, float]:
    """A symbol drawn half a body from the left, and its advance."""
    trial = font(100, style.weight, style.family)
    face = font(100 * _BODY / -trial.getbbox(style.body, anchor="ls")[1], style.weight, style.family)
    advance = face.getlength(symbol)
    image = Image.new("L", (round(advance) + _BODY, _HEIGHT))
    ImageDraw.Draw(image).text((_BODY // 2, _BASELINE), symbol, 255, face, anchor="ls")
    return image, advance


def _run(script: Script, style: Style, rng: Random) -> tuple[Image.Image, list[tuple[str, float]]]:
    """A tile's worth of symbols, with half a body of room on each side, and where their middles are."""
    pool = script.symbols + _NARROW * (script.symbols == SMALL)
    image, middles = Image.new("L", (10 * _BODY, _HEIGHT)), []
    x, tracking = 0.0, rng.uniform(-0.1, 0.1) * _BODY
    for symbol in rng.choices(pool, k=rng.choice(script.lengths)):
        glyph, advance = _glyph(symbol, style)
        if rng.random() < 0.06:
            symbol, (glyph, advance) = BLOT, _blot(symbol, script, style, rng)
        image.paste(255, (round(x), 0), glyph)
        middles.append((symbol, x + (_BODY + advance) / 2))
        x += advance + tracking
    image = image.crop((0, 0, round(x) + _BODY, _HEIGHT))
    alone = len(middles) == 1
    if alone:
        _clutter(image, style, rng)

    scale = rng.uniform(0.86, 1.16)
    stretch = scale * rng.uniform(0.82, 1.15)
    # Some apps tip a blank's letter.
    turn = rng.uniform(-0.3, 0.3) if alone and rng.random() < 0.2 else rng.gauss(0, 0.015)
    width, middle = round(image.width * stretch), _HEIGHT / 2
    drop = rng.gauss(0, 0.065 * _BODY)
    matrix = (
        1 / stretch,
        turn,
        -turn * middle,
        -turn,
        1 / scale,
        middle - middle / scale + turn * width / 2 + drop,
    )
    placed = image.transform((width, _HEIGHT), Image.Transform.AFFINE, matrix, Image.Resampling.BILINEAR)
    return placed, [(symbol, x * stretch) for symbol, x in middles]


def _blot(symbol: str, script: Script, style: Style, rng: Random) -> tuple[Image.Image, float]:
    """Something that is no letter: a sign, a shape, or a letter upside down, scribbled on or half gone."""
    kind = rng.choice(["sign", "shape", "upside down", "scribbled", "scribbled", "half"])
    if kind == "sign":
        return _glyph(rng.choice(_SIGNS), style._replace(body="H"))
    if kind == "upside down":
        glyph, advance = _glyph(rng.choice(script.unlike_upside_down), style)
        return glyph.rotate(180), advance
    glyph, advance = _glyph("H" if kind == "shape" else symbol, style)
    glyph = Image.new("L", glyph.size) if kind == "shape" else glyph.copy()
    pen, x, y = ImageDraw.Draw(glyph), glyph.width / 2, _HEIGHT / 2
    if kind == "shape":
        points, hollow = rng.choice([3, 4, 5, 5, 8]), rng.choice([0.4, 0.5, 1])
        angles = np.arange(2 * points) * np.pi / points
        reach = 0.55 * _BODY * np.resize([1, hollow], 2 * points)
        pen.polygon(list(zip(x + reach * np.sin(angles), y - reach * np.cos(angles), strict=True)), 255)
    elif kind == "half":
        top = rng.choice([y - _HEIGHT + rng.uniform(-2, 6), y - rng.uniform(-2, 6)])
        pen.rectangle((0, top, glyph.width, top + _HEIGHT), 0)
    else:
        sideways = [x + rng.choice([-1, 1]) * rng.uniform(0.2, 0.7) * _BODY]
        sideways.append(2 * x - sideways[0])
        rise = rng.uniform(-0.8, 0.8) * _BODY
        ends = [(sideways[0], y - rise), (sideways[1], y + rise)]
        pen.line(ends, 255, rng.randint(_BODY // 5, _BODY // 2))
    return glyph, advance


def _clutter(image: Image.Image, style: Style, rng: Random) -> None:
    """What shares a tile with its letter: a value in a corner, a label that shows through, a badge."""
    letter = image.copy()
    if rng.random() < 0.35:
        digit = _glyph(rng.choice(DIGITS), style)[0].reduce(rng.choice([2, 3]))
        x = image.width - _BODY // 2 - digit.width // 4 + rng.randint(-5, 3)
        y = rng.choice([_BASELINE - _BODY - rng.randint(0, 8), _BASELINE + rng.randint(-2, 6)])
        image.paste(255, (x, y - digit.height // 2), digit)
    if rng.random() < 0.2:
        faint = rng.uniform(0.1, 0.45)
        for left in -_BODY // 3, _BODY // 3:
            ghost = _glyph(rng.choice("23DTLW"), style)[0].reduce((1, 2))
            image.paste(round(255 * faint), (left, rng.randint(8, 16)), ghost)
        image.paste(255, mask=letter)
    if rng.random() < 0.15:
        radius = rng.uniform(0.4, 0.6) * _BODY
        middle = image.width / 2 + rng.uniform(0.6, 1.1) * _BODY, _BASELINE + rng.uniform(-0.2, 0.3) * _BODY
        pen = ImageDraw.Draw(image)
        pen.circle(middle, radius, rng.choice([0, 0, 0, 140]), rng.choice([0, 255]), 2)
        score = font(_BODY * 2 // 3, style.weight, style.family)
        pen.text(middle, str(rng.randrange(2, 60)), rng.choice([0, 255]), score, anchor="mm")


def _worn(image: Image.Image, rng: Random) -> Floats:
    """A line as it is after a small screen, a chat app and being brought to the reader's size."""
    if rng.random() < 0.25:
        image = image.filter(ImageFilter.BoxBlur(rng.uniform(0.5, 0.13 * _BODY)))
    body = rng.choice([rng.uniform(4, 7), rng.uniform(6, 12), rng.uniform(10, 20)])
    size = round(image.width * body / _BODY), round(image.height * body / _BODY)
    image = image.resize(size, rng.choice([Image.Resampling.BOX, Image.Resampling.BILINEAR]))
    if rng.random() < 0.25:
        image = as_jpeg(image, rng.randint(25, 80)).convert("L")
    ink: Floats = np.asarray(image.resize((WIDTH, HEIGHT), Image.Resampling.BILINEAR), np.float32)
    ink = (ink / max(ink.max(), 1)) ** rng.uniform(0.75, 1.4)
    worn: Floats = np.clip(ink * rng.uniform(0.85, 1.25) + rng.uniform(-0.08, 0.04), 0, 1)
    return worn
