"""Outlines and sides as arrays of complex numbers, so that a turn and a move are `a * z + b`.

A point is `x + yj` with y downward, and a pixel's middle is at its column and row. Outlines run clockwise.
"""

from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from pysolvers.vision.arrays import Floats, Picture

Points = NDArray[np.complexfloating]
"""The last axis runs along a curve."""

T = TypeVar("T", bound=np.inexact)

TINY = 1e-9
"""Added to a divisor that may be zero."""


def unit(vectors: Points) -> Points:
    scaled: Points = vectors * (1 / (np.abs(vectors) + TINY))
    return scaled


def dot(one: Points, other: Points) -> Floats:
    return one.real * other.real + one.imag * other.imag


def area_of(outline: Points) -> Floats:
    """The area within each closed outline.

    >>> float(area_of(np.array([0, 2, 2 + 3j, 3j])))
    6.0
    """
    area: Floats = (outline.conj() * np.roll(outline, -1, -1)).imag.sum(-1) / 2
    return area


def resampled(curve: Points, count: int) -> Points:
    """So many points at equal steps along an open curve, with both its ends."""
    along = np.concatenate([[0], np.cumsum(np.abs(np.diff(curve)))])
    return np.asarray(np.interp(np.linspace(0, along[-1], count), along, curve))


def resampled_loop(outline: Points, count: int) -> Points:
    return resampled(np.append(outline, outline[0]), count + 1)[:-1]


def smoothed(loop: NDArray[T], reach: int) -> NDArray[T]:
    """Values round a loop, each averaged with those within reach on the first axis, the nearest most."""
    total = np.concatenate([loop[len(loop) - reach :], loop, loop[:reach]])
    for _ in range(2 * reach):
        total = total[1:] + total[:-1]
    return np.asarray(total * 0.25**reach, loop.dtype)


def outward_of_loop(outline: Points) -> Points:
    """The direction out of the piece at each point of its outline."""
    return unit(np.roll(outline, -2) - np.roll(outline, 2)) * -1j


def outward(sides: Points) -> Points:
    """The direction out of the piece at each point of its sides."""
    return unit(np.gradient(sides, axis=-1)) * -1j


def colours_at(picture: Picture, points: Points) -> Floats:
    """The picture's colour at each point, blended from the four pixels round it. Channels come first.

    The picture's planes should each be whole in memory, as `open_picture` leaves them, or they are copied.
    """
    height, width = picture.shape[:2]
    x = np.clip(points.real, 0, width - 1.001).astype(np.float32)
    y = np.clip(points.imag, 0, height - 1.001).astype(np.float32)
    left, top = np.floor(x), np.floor(y)
    across, down = x - left, y - top
    first = top.astype(np.intp) * width + left.astype(np.intp)
    planes = np.moveaxis(picture, -1, 0).reshape(-1, height * width)

    def blended(at: NDArray[np.intp]) -> Floats:
        one, other = (planes.take(place, 1).astype(np.float32) for place in (at, at + 1))
        return np.asarray(one + (other - one) * across)

    upper = blended(first)
    return np.asarray(upper + (blended(first + width) - upper) * down)


def as_pairs(points: Points) -> list[Any]:
    """Nested lists with [x, y] for each point, to a part in ten thousand."""
    return list(np.stack([points.real, points.imag], -1).astype(float).round(4).tolist())
