"""A grid of tiles on a picture, at any angle, and its cells cut out upright at one size."""

from typing import NamedTuple

import numpy as np

from pysolvers.vision.arrays import Floats, Mask, Picture, channels_last, median
from pysolvers.vision.picture import shrunk

_CLOSE_FIT = 0.004
"""A miss of less than this share of a cell's height is as good as none."""


class Grid(NamedTuple):
    """The x and y of the first cell's middle, and of the steps to the next cell across and the next down.

    A *place* is a column and a row, which may be fractions. A *point* is an x and a y in the picture.
    """

    origin: Floats
    across: Floats
    down: Floats
    columns: int
    rows: int

    @property
    def pitch(self) -> tuple[float, float]:
        """A cell's width and height in pixels."""
        return float(np.hypot(*self.across)), float(np.hypot(*self.down))

    @property
    def places(self) -> Floats:
        """Every cell's, in reading order."""
        return np.indices((self.rows, self.columns), float)[::-1].reshape(2, -1).T

    def points_at(self, places: Floats) -> Floats:
        return self.origin + places[..., :1] * self.across + places[..., 1:] * self.down

    def places_at(self, points: Floats) -> Floats:
        return (points - self.origin) @ np.linalg.inv([self.across, self.down])

    def moved(self, columns: float, rows: float) -> "Grid":
        return self._replace(origin=self.points_at(np.array([columns, rows])))

    def upside_down(self) -> "Grid":
        return self.moved(self.columns - 1, self.rows - 1)._replace(across=-self.across, down=-self.down)

    def fitted(self, places: Floats, points: Floats, rounds: int = 1) -> "Grid":
        """The grid that best puts these places at these points. Each further round heeds strays less."""
        terms = np.column_stack([np.ones(len(places)), places])
        weights, grid = np.ones((len(places), 1)), self
        for _ in range(rounds):
            steps, _, rank, _ = np.linalg.lstsq(terms * weights, points * weights)
            if rank < len(steps):
                break
            grid = Grid(steps[0], steps[1], steps[2], self.columns, self.rows)
            misses = np.hypot(*(grid.points_at(places) - points).T)
            weights = 1 / (misses[:, None] + median(misses) + _CLOSE_FIT * self.pitch[1])
        return grid


class Cells(NamedTuple):
    shades: Floats
    """By cell, row, column and channel."""
    inside: Mask
    """By cell, row and column: whether the picture reaches there."""


def cut_cells(
    picture: Picture, grid: Grid, size: tuple[int, int], span: tuple[float, float] = (1, 1)
) -> Cells:
    """The middle of each cell: `span` of its width and height, as `size` columns and rows."""
    columns, rows = (
        (np.arange(count) + 0.5 - count / 2) * part / count for count, part in zip(size, span, strict=True)
    )
    offsets = columns[:, None] * grid.across + rows[:, None, None] * grid.down
    middles = grid.points_at(grid.places)
    x, y = (
        middles[:, at, None, None].astype(np.float32) + offsets[..., at].astype(np.float32) for at in (0, 1)
    )
    inside = (x >= 0) & (x <= picture.shape[1]) & (y >= 0) & (y <= picture.shape[0])
    # Samples over two pixels apart would miss thin strokes, so the picture is shrunk first.
    factor = max(int(grid.pitch[0] * span[0] / size[0]), 1)
    return Cells(_sampled(shrunk(picture, factor), x / factor, y / factor), inside)


def _sampled(picture: Picture, x: Floats, y: Floats) -> Floats:
    """A picture's shades between its pixels. Beyond its edge, the edge goes on."""
    height, width, channels = picture.shape
    x, y = np.clip(x - 0.5, 0, width - 1.001), np.clip(y - 0.5, 0, height - 1.001)
    left, top = np.floor(x), np.floor(y)
    at = top.astype(np.intp) * width + left.astype(np.intp)
    across, down = x - left, y - top
    planes = []
    for channel in range(channels):
        flat = picture[..., channel].ravel()
        a, b, c, d = (
            flat[step:].take(at, mode="clip").astype(np.float32) for step in (0, 1, width, width + 1)
        )
        upper, lower = a + (b - a) * across, c + (d - c) * across
        planes.append(upper + (lower - upper) * down)
    return channels_last(planes)
