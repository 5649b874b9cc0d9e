"""The cloth that the pieces lie on: its colour under uneven light, and how far each pixel is from it."""

from typing import NamedTuple

import numpy as np

from pysolvers.core.clock import Work
from pysolvers.jigsaw.photos.curves import Points
from pysolvers.vision.arrays import Floats, Mask, Picture, median, quantile
from pysolvers.vision.marks import contrast, find_marks
from pysolvers.vision.picture import shrunk

CELLS = 130_000
"""The cloth is judged in about so many square cells: enough to see between pieces, too few to see a weave."""
CALM, ROUGHEST = 9, 30
"""The range of shades round a cell that always counts as plain, and the range that never does."""
CANDIDATES = 4
"""How many of the largest plain regions are weighed: the others may be a table, a floor or a border."""
SMALLEST_HOLE = 30
"""In cells. A smaller hole in a plain region is a crumb or a fleck."""
LARGEST_HOLE = 0.25
"""As a share of the picture. A larger hole is not a piece, but the cloth itself, in the table round it."""
SAME_SHADE = 12
"""How near to the cloth's colour a plain cell must be to count as cloth, when pieces wall it off."""

LEAST_HUE, LEAST_LIGHT = 6.0, 12.0
"""The least changes of hue and of brightness, in shades of 255, that are more than a JPEG's noise."""
GRAINS = 6.0
"""A change must also be so many times the cloth's own middling change."""
SHADOW = 0.1
"""The share of its brightness that the cloth may lose in a soft shadow. A deeper one is trimmed off later."""
RIM = 1.8
"""The least change across a piece's rim, against the least that tells a pixel from the cloth."""
UNLIKE = 16
"""In a map of unlikeness, the value at which a pixel is just too far from the cloth to be part of it."""


class Cloth(NamedTuple):
    colours: Floats
    """Channels, rows and columns of cells: what the picture would show with no pieces."""
    cell: int
    """A cell's side, in pixels."""
    seen: float
    """The share of the picture in which plain cloth shows."""
    hue: float = LEAST_HUE
    light: float = LEAST_LIGHT
    """With `hue`, the change that is too much for the cloth's grain to explain."""

    def under(self, points: Points) -> Floats:
        _, rows, columns = self.colours.shape
        row = np.clip(points.imag // self.cell, 0, rows - 1).astype(np.intp)
        return self.colours[:, row, np.clip(points.real // self.cell, 0, columns - 1).astype(np.intp)]

    def unlikeness(self, colours: Floats, cloth: Floats) -> Floats:
        """How far colours are from the cloth's, where 1 is just too far. A shadow counts for little."""
        hue, light, brightness = changes(colours, cloth)
        allowed = self.light + (light < 0) * (np.float32(SHADOW) * brightness)
        return np.asarray(np.sqrt((hue / self.hue) ** 2 + (light / allowed) ** 2))


def changes(colours: Floats, cloth: Floats) -> tuple[Floats, Floats, Floats]:
    """The change from the cloth that more or less light cannot explain, that which it can, and the
    cloth's brightness. Channels come first."""
    # Without a little grey, a black cloth would have a hue that is only noise.
    tint = cloth + 8
    brightness = np.sqrt((tint * tint).sum(0) / 3)
    change = colours - cloth
    light = (change * tint).sum(0) / (3 * brightness)
    return np.sqrt(np.maximum((change * change).sum(0) / 3 - light * light, 0)), light, brightness


def find_cloth(picture: Picture) -> Work[Cloth]:
    """The plain region that surrounds the most things, carried on beneath them."""
    cell = max(round((picture.shape[0] * picture.shape[1] / CELLS) ** 0.5), 1)
    small = shrunk(picture, min(cell, *picture.shape[:2]))
    yield
    ranges = contrast(np.pad(small, ((1, 1), (1, 1), (0, 0)), "edge"))
    rough = np.maximum(np.maximum(ranges[..., 0], ranges[..., 1]), ranges[..., 2])
    usual = float(quantile(rough.ravel()[::7].astype(np.float32), 0.25))
    plain = rough <= min(max(CALM, 2 * usual), ROUGHEST)
    colours = np.moveaxis(small, -1, 0).astype(np.float32, order="C")
    if not plain.any():
        return Cloth(colours, cell, 0)
    known = yield from _surrounding(plain)
    for _ in range(2):
        # Judged against a wide average, a piece's plain print that the region leaked into drops out again.
        expected = _filled(colours, known, blur=4)
        near = plain & (np.abs(colours - expected).max(0) < SAME_SHADE)
        known = near if near.any() else known
        yield
    cloth = Cloth(_filled(colours, known, blur=2), cell, float(known.mean()))
    rows, columns = (places[:: len(places) // 5000 + 1] for places in np.nonzero(known))
    pixels = picture[rows * cell, columns * cell].T.astype(np.float32)
    hue, light, _ = changes(pixels, cloth.colours[:, rows, columns])
    return cloth._replace(
        hue=max(LEAST_HUE, GRAINS * float(median(hue))),
        light=max(LEAST_LIGHT, GRAINS * float(median(np.abs(light)))),
    )


def unlikeness_map(picture: Picture, cloth: Cloth) -> Work[Picture]:
    """Each pixel's unlikeness to the cloth, in steps of one `UNLIKE`th."""
    height, width = picture.shape[:2]
    _, rows, columns = cloth.colours.shape
    across = np.minimum(np.arange(width) // cloth.cell, columns - 1)
    found = np.empty((height, width), np.uint8)
    # A row of cells at a time: its rows of pixels share what is worked out about the cloth beneath them.
    for row, top in enumerate(range(0, height, cloth.cell)):
        band = slice(top, top + cloth.cell)
        pixels = np.moveaxis(picture[band], -1, 0).astype(np.float32, order="C")
        beneath = cloth.colours[:, min(row, rows - 1), None].take(across, 2)
        found[band] = np.minimum(cloth.unlikeness(pixels, beneath) * UNLIKE, 255)
        yield
    return found


def sharp_map(picture: Picture, cloth: Cloth) -> Mask:
    """The pixels at sharp changes. Where a piece's print is the cloth's colour, only its rim shows."""
    return contrast(np.pad(picture[..., 1], 1, "edge")) > RIM * cloth.light


def _surrounding(plain: Mask) -> Work[Mask]:
    regions = find_marks(plain)
    labels = regions.labels(plain)
    best, most = plain, -1.0
    for region in np.argsort(-regions.area)[:CANDIDATES]:
        if regions.area[region] * 10 < regions.area.max():
            break
        mask = labels == region
        # The first patch is all that reaches the picture's edge. Roots favour many holes over one large one.
        holes = find_marks(np.pad(~mask, 1, constant_values=True)).area[1:]
        surrounded = float(
            np.cbrt(holes[(holes >= SMALLEST_HOLE) & (holes < LARGEST_HOLE * mask.size)]).sum()
        )
        if surrounded > most:
            best, most = mask, surrounded
        yield
    return best


def _filled(colours: Floats, known: Mask, blur: int) -> Floats:
    """The known colours, halved in size `blur` times and enlarged again, with the rest filled in smoothly."""
    levels = [np.concatenate([colours * known, known[None]], dtype=np.float32)]
    while max(levels[-1].shape[1:]) > 1:
        _, rows, columns = levels[-1].shape
        even = np.pad(levels[-1], ((0, 0), (0, rows % 2), (0, columns % 2)))
        pairs = even[:, ::2] + even[:, 1::2]
        levels.append(pairs[..., ::2] + pairs[..., 1::2])
    filled = levels[-1][:3] / levels[-1][3]
    for depth in reversed(range(len(levels) - 1)):
        level = levels[depth]
        filled = _doubled(filled)[:, : level.shape[1], : level.shape[2]]
        if depth >= blur:
            guess = 4**depth / 16
            filled = (level[:3] + guess * filled) / (level[3] + guess)
    return np.ascontiguousarray(filled)


def _doubled(colours: Floats) -> Floats:
    for _ in range(2):
        wide = np.concatenate([colours[:, :1], colours.repeat(2, 1), colours[:, -1:]], 1)
        colours = ((wide[:, :-2] + wide[:, 2:] + 2 * wide[:, 1:-1]) / 4).swapaxes(1, 2)
    return colours
