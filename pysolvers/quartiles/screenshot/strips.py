"""Cuts each tile's text out of a picture and brings it to one size, as white ink on black."""

from pysolvers.quartiles.rules import COLUMNS, ROWS
from pysolvers.quartiles.screenshot.grid import Grid
from pysolvers.quartiles.screenshot.picture import Picture, crop, resample_rows, transpose

Strip = list[bytes]
"""Text as columns of HEIGHT pixels, left to right."""

X_HEIGHT = 10
BASELINE = 15
HEIGHT = 20
X_WIDTH = 16
"""The columns in one x-height. They are finer than the rows, since letters must be lined up along them."""

_FAINTEST = 48
_INK = 110
_SMALLEST_X_HEIGHT = 4
_MOST_COLUMNS = 8 * X_WIDTH


def cut_strips(picture: Picture, grid: Grid) -> list[Strip]:
    """The twenty tiles' text. A tile with nothing legible has no columns."""
    rows = [[_ink(_cell(picture, grid, column, row)) for column in range(COLUMNS)] for row in range(ROWS)]
    bands = [_band(cells) for cells in rows]
    x_height = sorted(baseline - top for top, baseline in bands)[ROWS // 2]
    legible = _SMALLEST_X_HEIGHT <= x_height <= 0.3 * grid.down
    return [
        to_strip(cell, baseline, x_height) if cell and legible else []
        for cells, (_, baseline) in zip(rows, bands, strict=True)
        for cell in cells
    ]


def to_strip(text: Picture, baseline: float, x_height: float) -> Strip:
    down, across = x_height / X_HEIGHT, x_height / X_WIDTH
    count = round(len(text[0]) / across)
    if not 0 < count <= _MOST_COLUMNS:
        return []
    rows = resample_rows(text, baseline - BASELINE * down, down, HEIGHT)
    return resample_rows(transpose(rows), 0, across, count)


def _cell(picture: Picture, grid: Grid, column: int, row: int) -> Picture:
    x, y = grid.x + column * grid.across, grid.y + row * grid.down
    return crop(
        picture, x - 0.44 * grid.across, y - 0.27 * grid.down, x + 0.44 * grid.across, y + 0.27 * grid.down
    )


def _ink(cell: Picture) -> Picture:
    """A cell's text, from 0 for the tile's own shade to 255, without the margins at its sides."""
    if not cell or not cell[0]:
        return []
    width = len(cell[0])
    middle = b"".join(row[width // 5 : width - width // 5] for row in cell)
    paper = sorted(cell[0] + cell[-1])[width]
    shades = sorted(middle[:: len(middle) // 3000 * 2 + 1])
    spare = len(shades) // 150
    ink = max(shades[spare], shades[-1 - spare], key=lambda shade: abs(shade - paper))
    if abs(ink - paper) < _FAINTEST:
        return []
    scale = bytes(min(max(255 * (shade - paper) // (ink - paper), 0), 255) for shade in range(256))
    columns = transpose([row.translate(scale) for row in cell])
    # A tile's sides, unlike its letters, run the whole height of the cell.
    sides = (
        [x for x, column in enumerate(columns) if min(column[1], column[-2]) > _INK // 2]
        if len(cell) > 2
        else []
    )
    left = max((x + 2 for x in sides if x < width // 4), default=0)
    right = min((x - 1 for x in sides if x > width - width // 4), default=width)
    inked = [x for x in range(left, right) if max(columns[x]) > _INK]
    return transpose(columns[max(inked[0] - 1, 0) : inked[-1] + 2]) if inked else []


def _band(cells: list[Picture]) -> tuple[float, float]:
    """The top of the small letters in a row of cells, and their baseline: most of the ink lies between."""
    ink = [0, *map(sum, zip(*(map(sum, cell) for cell in cells if cell), strict=True)), 0]
    half = 0.45 * max(ink)
    heavy = [y for y, amount in enumerate(ink) if amount > half]
    if not heavy:
        return 0, 0
    first, last = heavy[0], heavy[-1]
    top = first - (ink[first] - half) / (ink[first] - ink[first - 1])
    bottom = last + (ink[last] - half) / (ink[last] - ink[last + 1])
    return top - 0.5, bottom - 0.5
