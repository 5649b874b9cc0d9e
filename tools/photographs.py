"""Photographs of jigsaw pieces whose places are known, for tests and benchmarks."""

from collections.abc import Sequence
from math import cos, pi, radians, sin
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np
from PIL import Image, ImageFilter

from pysolvers.jigsaw.photos.curves import Points
from pysolvers.jigsaw.photos.made import Paint, cut, photograph
from pysolvers.vision.arrays import Floats

Place = tuple[int, int]
"""Row and column."""

DARK, WHITE, BLUE, CARD = (40, 38, 44), (236, 232, 226), (70, 170, 225), (176, 160, 136)
FOCAL_LENGTH = 0.75
"""A phone's, in picture diagonals."""


class Shot(NamedTuple):
    image: Image.Image
    places: dict[complex, Place]
    """By where each piece's middle is, as `x + yj` in shares of the picture."""


class Tally(NamedTuple):
    """Counts of joins."""

    true: int
    found: int
    wrong: int
    sure: int
    sure_and_wrong: int


def cardboard(places: Points) -> Floats:
    return np.broadcast_to(np.array(CARD, float), (*places.shape, 3))


def waves(seed: int) -> Paint:
    """A bright picture that is different everywhere."""
    paces, phases = np.random.default_rng(seed).uniform(-5, 5, (2, 2, 3, 3))

    def paint(places: Points) -> Floats:
        x, y = places.real[..., None, None], places.imag[..., None, None]
        return np.asarray(150 + 30 * np.sin(x * paces[0] + y * paces[1] + phases[0]).sum(-1))

    return paint


def made_pieces(columns: int, rows: int, seed: int, shapes: int | None = None) -> dict[Place, Points]:
    return {
        divmod(at, columns): outline for at, outline in enumerate(cut(columns, rows, Random(seed), shapes))
    }


def sheets(
    pieces: dict[Place, Points],
    each: int,
    seed: int = 0,
    paint: Paint | None = None,
    cloth: Sequence[int] = DARK,
    side: int = 64,
) -> list[Shot]:
    """The pieces shuffled onto sheets, seen from straight above. With no paint, they lie face down."""
    random = Random(seed)
    places = random.sample(list(pieces), len(pieces))
    shots = []
    for start in range(0, len(places), each):
        some = places[start : start + each]
        outlines = [pieces[place] if paint else -pieces[place].conj() for place in some]
        picture, middles = photograph(outlines, paint or cardboard, cloth, side, random)
        height, width = picture.shape[:2]
        shares = [complex(middle.real / width, middle.imag / height) for middle in middles]
        shots.append(Shot(Image.fromarray(picture), dict(zip(shares, some, strict=True))))
    return shots


def hand_held(shot: Shot, seed: int, most_tilt: float = 10) -> Shot:
    """As a phone would see it: tilted, a little turned, from its own distance, unevenly lit, and grainy."""
    random = Random(seed)
    width, height = shot.image.size
    tilt, toward = radians(random.uniform(most_tilt / 2, most_tilt)), random.uniform(0, 2 * pi)
    focal = FOCAL_LENGTH * abs(complex(width, height))
    leaning = np.array([[cos(tilt), 0, 0], [0, 1, 0], [sin(tilt) / focal, 0, 1]])
    view = (
        _turning(toward + random.uniform(-0.1, 0.1))
        @ leaning
        @ _turning(-toward)
        @ _moving(-width / 2, -height / 2)
    )
    view = np.diag([*[random.uniform(0.65, 1)] * 2, 1]) @ view
    corners = _seen(view, np.array([0, width, height * 1j, width + height * 1j]))
    view = _moving(-corners.real.min(), -corners.imag.min()) @ view
    size = round(np.ptp(corners.real)), round(np.ptp(corners.imag))
    back = np.linalg.inv(view)
    pixels = np.asarray(shot.image)
    cloth = np.median(np.concatenate([pixels[[5, -5]].reshape(-1, 3), pixels[:, [5, -5]].reshape(-1, 3)]), 0)
    image = shot.image.transform(
        size,
        Image.Transform.PERSPECTIVE,
        (back / back[2, 2]).ravel()[:8].tolist(),
        Image.Resampling.BICUBIC,
        fillcolor=tuple(cloth.astype(int).tolist()),
    ).filter(ImageFilter.GaussianBlur(0.7))

    across, down = (np.linspace(0, 1, length, dtype=np.float32) for length in size)
    from_lamp = (across - random.random()) ** 2 + (down[:, None] - random.random()) ** 2
    tint = np.array([random.uniform(0.94, 1.06) for _ in range(3)], np.float32)
    lit = np.asarray(image) * (random.uniform(0.85, 1.05) / (1 + 0.5 * from_lamp))[..., None] * tint
    lit += 2.5 * np.random.default_rng(seed).standard_normal(lit.shape, np.float32)
    middles = _seen(view, np.array([complex(at.real * width, at.imag * height) for at in shot.places]))
    shares = [complex(at.real / size[0], at.imag / size[1]) for at in middles]
    return Shot(
        Image.fromarray(lit.clip(0, 255).astype(np.uint8)),
        dict(zip(shares, shot.places.values(), strict=True)),
    )


def saved(shots: Sequence[Shot], folder: Path) -> list[str]:
    paths = [str(folder / f"{at}.jpg") for at in range(len(shots))]
    for shot, path in zip(shots, paths, strict=True):
        shot.image.save(path, quality=90)
    return paths


def true_places(response: dict[str, Any], shots: Sequence[Shot]) -> dict[str, Place]:
    """Where each piece of a response belongs, by its name."""

    def place(piece: dict[str, Any]) -> Place:
        places = shots[int(piece["picture"])].places
        return places[min(places, key=lambda middle: abs(middle - complex(*piece["center"])))]

    return {piece["name"]: place(piece) for piece in response["pieces"]}


def tally(response: dict[str, Any], shots: Sequence[Shot]) -> Tally:
    """A join is right if its two pieces are neighbours in the puzzle."""
    there = {place for shot in shots for place in shot.places.values()}
    true = sum(((row + 1, column) in there) + ((row, column + 1) in there) for row, column in there)
    places = {name: complex(*place) for name, place in true_places(response, shots).items()}
    joins = [
        (abs(places[step["name"]] - places[join["name"]]) == 1, join["sure"])
        for step in response["steps"]
        for join in step["joins"]
    ]
    found = sum(right for right, _ in joins)
    return Tally(true, found, len(joins) - found, sum(sure for _, sure in joins), joins.count((False, True)))


def _turning(angle: float) -> Floats:
    return np.array([[cos(angle), -sin(angle), 0], [sin(angle), cos(angle), 0], [0, 0, 1]])


def _moving(x: float, y: float) -> Floats:
    return np.array([[1, 0, x], [0, 1, y], [0, 0, 1]])


def _seen(view: Floats, points: Points) -> Points:
    x, y, depth = view @ np.stack([points.real, points.imag, np.ones(len(points))])
    return np.asarray((x + 1j * y) / depth)
