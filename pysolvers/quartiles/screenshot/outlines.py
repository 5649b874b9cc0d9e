"""Finds the quartiles that the player has made, by the coloured outline that the game gives their tiles."""

from functools import reduce

import numpy as np

from pysolvers.quartiles.rules import COLUMNS, QUARTILE, TILES, Board, without
from pysolvers.quartiles.sets import sets_of
from pysolvers.quartiles.vocabulary import Levels
from pysolvers.vision.arrays import Floats, Mask, Picture, median
from pysolvers.vision.grid import Grid

_OUTWARD = np.linspace(0.36, 0.5, 15)
"""Where a tile's side is looked for, in cells from its middle. An outline is about three steps thick."""
_ALONG = np.linspace(-0.2, 0.2, 5)
"""Where along a side it is looked for, keeping clear of the rounded corners."""
_LEAST_TINT = 9
"""How many shades an outline's tint is from the tile's and the page's. Grey shadows give a few."""
_LEAST_SHARE = 0.35
"""Its share of the strongest outline's tint. JPEG smears some of that onto the tiles beside it."""
_FEWEST_SIDES = 2
"""A tight crop leaves a corner tile only so many."""


def outlined_quartiles(picture: Picture, grid: Grid, board: Board, levels: Levels) -> set[str]:
    """The words that outlined tiles spell along a row, or that they must spell if they are shuffled."""
    outlined = [tile if has else "" for tile, has in zip(board, _outlined(picture, grid), strict=True)]
    rows = [tuple(outlined[at : at + COLUMNS]) for at in range(0, TILES, COLUMNS)]
    in_rows = [row for row in rows if row in levels]
    rest = reduce(without, in_rows, outlined)
    size, extra = divmod(sum(map(bool, rest)), QUARTILE)
    spellable = {each: level for each, level in levels.items() if set(each) <= set(rest)}
    ways = [set(map("".join, way)) for way in sets_of(size, rest, spellable)] if size and not extra else []
    return set(map("".join, in_rows)).union(set.intersection(*ways) if ways else ())


def _outlined(picture: Picture, grid: Grid) -> Mask:
    """Whether each tile has, on every side that shows, a tint that neither it nor the page has."""
    left_to_right = np.stack(np.meshgrid(_OUTWARD, _ALONG), -1)
    sides = np.array([left_to_right, -left_to_right, left_to_right[..., ::-1], -left_to_right[..., ::-1]])
    # By tile, side, place along it and step outward.
    tints, inside = _tints(picture, grid.points_at(grid.places[:, None, None, None] + sides))
    faces = median(tints[:, :, :, 0].reshape(TILES, -1, tints.shape[-1]), 1)[:, None, None, None]
    page = median(_tints(picture, grid.points_at(grid.places + 0.5))[0])
    # A tile's soft edge is a mixture of the two, so the distance is to the nearest mixture.
    span = page - faces
    share = ((tints - faces) * span).sum(-1) / np.maximum((span * span).sum(-1), 1)
    apart = np.linalg.norm(tints - faces - np.clip(share, 0, 1)[..., None] * span, axis=-1)
    strengths = median((apart * inside).max(-1), 2)
    tinted = strengths > max(_LEAST_TINT, _LEAST_SHARE * strengths.max())
    outlined: Mask = (tinted | ~inside.all((2, 3))).all(1) & (tinted.sum(1) >= _FEWEST_SIDES)
    return outlined


def _tints(picture: Picture, points: Floats) -> tuple[Floats, Mask]:
    """The colour at each point less its grey, and whether the picture reaches there."""
    pixels = np.floor(points).astype(np.intp)
    nearest = np.clip(pixels, 0, (picture.shape[1] - 1, picture.shape[0] - 1))
    colours = picture[nearest[..., 1], nearest[..., 0]].astype(np.float32)
    return colours - colours.mean(-1, keepdims=True), (nearest == pixels).all(-1)
