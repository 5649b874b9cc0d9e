"""Made puzzles: a cut from a seed, and a photograph of its pieces spread on a cloth."""

from collections.abc import Callable, Sequence
from math import ceil, pi
from random import Random

import numpy as np

from pysolvers.jigsaw.photos.curves import Points, resampled
from pysolvers.vision.arrays import Floats, Picture

Paint = Callable[[Points], Floats]
"""The puzzle's picture: red, green and blue, on a last axis, for places that are measured in cells."""

_TAB = np.array([0, 0.2, 0.46 - 0.05j, 0.41 + 0.07j, 0.33 + 0.18j, 0.4 + 0.3j])
"""Half of the points that a cut from 0 to 1 is drawn toward. The other half mirrors them."""
WOBBLE = 0.05
"""How far a corner, or a point of a tab, strays from the regular one, in cells."""
SPACING = 2.05
"""Between the middles of pieces on the cloth, in cells: enough for any turn."""
LINES = 4
"""How many lines through each row of pixels measure how much of it a piece covers."""


def cut(columns: int, rows: int, random: Random, shapes: int | None = None) -> list[Points]:
    """Each piece's outline in its place, row by row. Given `shapes`, only so many cuts differ."""
    wobble = 0 if shapes else WOBBLE
    stock = [_side(random) for _ in range(shapes or 0)]
    corners = {
        (row, column): complex(
            column + random.uniform(-wobble, wobble) * (0 < column < columns),
            row + random.uniform(-wobble, wobble) * (0 < row < rows),
        )
        for row in range(rows + 1)
        for column in range(columns + 1)
    }

    def line(start: tuple[int, int], end: tuple[int, int], straight: bool) -> Points:
        side = np.array([0j, 1]) if straight else random.choice(stock) if stock else _side(random)
        return corners[start] + side * (corners[end] - corners[start])

    across = {(r, c): line((r, c), (r, c + 1), r in (0, rows)) for r, c in corners if c < columns}
    down = {(r, c): line((r, c), (r + 1, c), c in (0, columns)) for r, c in corners if r < rows}
    return [
        np.concatenate([across[r, c], down[r, c + 1], across[r + 1, c][::-1], down[r, c][::-1]])
        for r in range(rows)
        for c in range(columns)
    ]


def photograph(
    outlines: Sequence[Points], paint: Paint, cloth: Sequence[int], side: int, random: Random
) -> tuple[Picture, list[complex]]:
    """The pieces in rows, each turned at random, at `side` pixels to a cell; and their middles."""
    columns = ceil((len(outlines) * 4 / 3) ** 0.5)
    rows, pitch = ceil(len(outlines) / columns), SPACING * side
    picture = np.empty((round((rows + 0.4) * pitch), round((columns + 0.4) * pitch), 3), np.uint8)
    picture[:] = cloth
    middles = []
    for at, outline in enumerate(outlines):
        middles.append(pitch * (complex(at % columns, at // columns) + 0.7 + 0.7j + _stray(random, 0.03)))
        draw_piece(picture, outline, paint, middles[-1], side * np.exp(2j * pi * random.random()))
    return picture, middles


def draw_piece(picture: Picture, outline: Points, paint: Paint, middle: complex, turn: complex) -> None:
    """Draws a piece about a middle, turned and scaled. What falls outside the picture is lost."""
    own_middle = complex(outline.real.min() + outline.real.max(), outline.imag.min() + outline.imag.max()) / 2
    lying = (outline - own_middle) * turn + middle
    left, top = max(int(lying.real.min()) - 1, 0), max(int(lying.imag.min()) - 1, 0)
    region = picture[top : int(lying.imag.max()) + 2, left : int(lying.real.max()) + 2]
    height, width = region.shape[:2]
    cover = _cover(lying - complex(left, top), height, width)[..., None]
    pixels = np.arange(left, left + width) + 1j * np.arange(top, top + height)[:, None]
    colours = paint((pixels - middle) / turn + own_middle)
    region[:] = np.clip(region + (colours - region) * cover + 0.5, 0, 255)


def _stray(random: Random, most: float) -> complex:
    return complex(random.uniform(-most, most), random.uniform(-most, most))


def _side(random: Random) -> Points:
    points = np.concatenate([_TAB, 1 - _TAB[::-1].conj()])
    points[1:-1] += [_stray(random, WOBBLE / 3) for _ in points[1:-1]]
    points[2:-2] += (
        _stray(random, WOBBLE)
        + random.uniform(-WOBBLE, WOBBLE)
        + random.uniform(-0.3, 0.3) * points[2:-2].imag
    )
    # Cutting every corner off, again and again, leaves a smooth curve.
    for _ in range(4):
        inner = np.stack([3 * points[:-1] + points[1:], points[:-1] + 3 * points[1:]], 1).ravel() / 4
        points = np.concatenate([points[:1], inner, points[-1:]])
    return resampled(points.conj() if random.random() < 0.5 else points, 80)


def _cover(outline: Points, height: int, width: int) -> Floats:
    """The share of each pixel that lies within an outline."""
    start, end = outline + 0.5 + 0.5j, np.roll(outline, -1) + 0.5 + 0.5j
    levels = (np.arange(height * LINES) + 0.5) / LINES
    line, edge = np.nonzero((start.imag <= levels[:, None]) != (end.imag <= levels[:, None]))
    step = (end - start)[edge]
    x = np.clip(start.real[edge] + (levels[line] - start.imag[edge]) * step.real / step.imag, 0, width)
    column, sign = x.astype(np.intp), np.sign(step.imag) / LINES
    changes = np.zeros((height, width + 2))
    np.add.at(changes, (line // LINES, column), sign * (column + 1 - x))
    np.add.at(changes, (line // LINES, column + 1), sign * (x - column))
    return np.asarray(np.abs(changes.cumsum(1))[:, :width])
