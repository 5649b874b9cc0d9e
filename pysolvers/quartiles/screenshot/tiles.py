"""Cuts each tile's text out of a picture, and judges whether all of it can be seen.

Lengths are in x-heights unless they are said to be in cells.
"""

from typing import NamedTuple

import numpy as np

from pysolvers.quartiles.screenshot.grid import FEWEST_SEEN
from pysolvers.vision.arrays import Floats, Mask, Picture, extent, median, quantile, spread
from pysolvers.vision.grid import Grid, cut_cells
from pysolvers.vision.ink import INK, ink_of
from pysolvers.vision.letters import Strip, to_strip
from pysolvers.vision.marks import islands

_SPAN = (0.92, 0.62)
"""The part of a cell that is cut out, in cells: all of a tile's face but its top and bottom edges."""
_COLUMNS = 120
"""Enough for an x-height of ten in the Mac's small letters."""
_FACE = 0.39
"""How far from its middle a tile is plain, in cells. Its outline begins a little further out."""
_FITS = 6
_FAINTEST = 20
"""The least difference between ink and paper, in shades."""
_HEAVY_ROW = 0.45
"""The rows of small letters have over this share of the ink of the heaviest row."""
_ASCENT, _DESCENT = 1.5, 0.45
"""How far letters reach above and below the baseline."""
_CLEARANCE = 0.6
"""The paper that must show beside text, or a letter could be hidden there. Above and below, half of it."""
_HALO = 0.25
"""How far a letter's soft edge reaches."""
_STAIN = 0.09
"""A shade this far from the paper's, as a share of the ink's, is something lying on the tile."""
_STAIN_OVER_USUAL = 2.5
"""Blur and JPEG stain every tile a little, so a stain must also be so many times the median tile's."""
_OFF_CENTRE = 0.17
"""The game centres its text. Hiding the narrowest letter moves the middle by 0.25."""
_WIDEST_FACE = 18
"""The Mac's faces, the widest beside their letters, are 11."""
_SMALLEST = 2.5
"""Text with a lower x-height than this, in the picture's pixels, is not read."""
_SMALL = 5.5
"""And below this, it is not trusted unless a word vouches for it."""


class TileText(NamedTuple):
    strip: Strip
    cut: bool
    """It runs into the picture's edge."""
    whole: bool
    """Nothing cuts it or lies on it."""
    small: bool


class _Face(NamedTuple):
    """A tile's face: 0 is its paper and 1 its ink."""

    ink: Floats
    text: Mask
    """Strong ink that stands clear of the edges, as outlines, banners and most scribbles do not."""
    inside: Mask


class _Box(NamedTuple):
    """Where a tile's text is in its face: its sides, and the rows of its small letters."""

    left: int
    right: int
    top: float
    baseline: float


def cut_tiles(picture: Picture, grid: Grid) -> list[TileText]:
    """The twenty tiles' text, or none if there is too little to be a board."""
    # Marks give the grid roughly. The text's own middles and baselines give it exactly.
    for exact in False, True:
        width, height = grid.pitch
        size = _COLUMNS, round(_COLUMNS * height * _SPAN[1] / (width * _SPAN[0]))
        if not _COLUMNS / 4 < size[1] < _COLUMNS:
            return []
        faces = _faces(picture, grid, size)
        boxes = {at: box for at, face in enumerate(faces) if (box := _box(face))}
        if len(boxes) < FEWEST_SEEN:
            return []
        x_height = float(median(np.array([box.baseline - box.top for box in boxes.values()])))
        if not exact:
            middles = np.array(
                [((box.left + box.right) / 2, box.baseline - x_height / 2) for box in boxes.values()]
            )
            places = grid.places[list(boxes)]
            grid = grid.fitted(places, grid.points_at(places + (middles / size - 0.5) * _SPAN), _FITS)

    pixel = _COLUMNS / (width * _SPAN[0])
    if not max(_SMALLEST * pixel, _COLUMNS / _WIDEST_FACE) <= x_height <= size[1] / 2:
        return []
    baseline = (size[1] + x_height) / 2
    letters = slice(max(round(baseline - _ASCENT * x_height), 0), round(baseline + _DESCENT * x_height))
    sides = [extent(face.text[letters].any(0)) for face in faces]
    stains = np.array(
        [_stain(face, letters, *side, x_height, pixel) for face, side in zip(faces, sides, strict=True)]
    )
    clean = stains < max(_STAIN, _STAIN_OVER_USUAL * float(quantile(stains, 0.3)))
    tiles = []
    for face, (left, right), is_clean in zip(faces, sides, clean.tolist(), strict=True):
        halo, room = round(_HALO * x_height), round(pixel + 0.5)
        strip = to_strip(face.ink[:, max(left - halo, 0) : right + halo], baseline, x_height)
        cut = right > left and not face.inside[letters, max(left - room, 0) : right + room].all()
        centred = abs(left + right - _COLUMNS) / 2 < _OFF_CENTRE * x_height + pixel / 4
        tiles.append(TileText(strip, cut, is_clean and centred and not cut, x_height < _SMALL * pixel))
    return tiles


def _faces(picture: Picture, grid: Grid, size: tuple[int, int]) -> list[_Face]:
    """Each tile has its own paper and ink, since a chosen tile has other colours."""
    cells = cut_cells(picture, grid, size, _SPAN)
    middle = np.s_[size[1] // 3 : -size[1] // 3, size[0] // 3 : -size[0] // 3]
    pixels = zip(cells.shades[:, ::2, ::2], cells.inside[:, ::2, ::2], strict=True)
    papers = np.array([median(shades[inside]) if inside.any() else shades[0, 0] for shades, inside in pixels])
    shades = np.where(cells.inside[..., None], cells.shades, papers[:, None, None])
    inks = ink_of(shades, papers, middle, _FAINTEST)
    return list(map(_Face, inks, islands(inks > INK), cells.inside))


def _box(face: _Face) -> _Box | None:
    """Where a face's text is, unless there is none or the picture's edge cuts it."""
    near = spread(face.text, 2)
    if not face.inside[near].all():
        return None
    rows = body_rows(face.ink * near)
    return rows and _Box(*extent(face.text.any(0)), *rows)


def body_rows(ink: Floats) -> tuple[float, float] | None:
    """The top of the small letters in a line of text, and their baseline."""
    rows = np.pad(np.clip(ink - _STAIN, 0, 1).sum(1), 1)
    heavy = _HEAVY_ROW * rows.max()
    first, end = extent(rows > heavy)
    if not end:
        return None
    # Between rows, the edge is where a straight line from one's ink to the other's passes the threshold.
    top = first - (rows[first] - heavy) / (rows[first] - rows[first - 1])
    baseline = end - 1 + (rows[end - 1] - heavy) / (rows[end - 1] - rows[end])
    return top - 0.5, baseline - 0.5


def _stain(face: _Face, letters: slice, left: int, right: int, x_height: float, pixel: float) -> float:
    """How far from plain paper a tile is, in and around its text."""
    beside, above = round(_CLEARANCE * x_height), round(_CLEARANCE / 2 * x_height)
    edge = round(_COLUMNS * (0.5 - _FACE / _SPAN[0]))
    around = np.s_[
        max(letters.start - above, 0) : letters.stop + above,
        max(left - beside, edge) : min(right + beside, _COLUMNS - edge),
    ]
    text, slack = np.zeros_like(face.text), round(pixel / 2 + 0.5)
    rows = slice(max(letters.start - slack, 0), letters.stop + slack)
    text[rows] = face.text[rows]
    if ((face.ink > INK) & ~text)[around].any():
        return np.inf
    paper = np.abs(face.ink[around][~spread(text, round(_HALO * x_height + pixel))[around]])
    # A speck of half a stroke's width is noise.
    speck = round((x_height / 4) ** 2)
    return float(np.sort(paper)[-speck - 1]) if len(paper) > speck else np.inf
