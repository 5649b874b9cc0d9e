"""Names for the arrays that pictures become, and the arithmetic that every stage shares."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating]
Ints = NDArray[np.integer]
Mask = NDArray[np.bool_]

Picture = NDArray[np.uint8]
"""Rows, columns and channels: red, green and blue, or grey alone."""


def channels_last(planes: Sequence[NDArray[Any]]) -> NDArray[Any]:
    """One array with a channel for each plane. The planes stay whole in memory, because numpy is several
    times slower when its innermost loop is over three channels."""
    return np.moveaxis(np.stack(planes), 0, -1)


def product(left: Floats, right: Floats) -> Floats:
    """`left @ right`. In the page numpy has no BLAS, and there `einsum` is several times faster."""
    result: Floats = np.einsum("ij,jk->ik", left, right)
    return result


def quantile(values: Floats, share: float, axis: int = 0) -> Floats:
    """The value that such a share lies below. `np.median` would import `numpy.ma`, which is slow."""
    at = round(share * (values.shape[axis] - 1))
    found: Floats = np.sort(values, axis).take(at, axis)
    return found


def median(values: Floats, axis: int = 0) -> Floats:
    return quantile(values, 0.5, axis)


def spread(mask: Mask, reach: int) -> Mask:
    """The places within so many rows and columns of one that is set, over the last two axes."""
    for _ in range(2):
        wider = mask.copy()
        for step in range(1, reach + 1):
            wider[..., step:] |= mask[..., :-step]
            wider[..., :-step] |= mask[..., step:]
        mask = wider.swapaxes(-1, -2)
    return mask


def extent(mask: Mask | np.bool_) -> tuple[int, int]:
    """The first place that is set and the one after the last, or (0, 0).

    >>> extent(np.array([False, True, False, True, False]))
    (1, 4)
    """
    places = np.flatnonzero(mask)
    return (int(places[0]), int(places[-1]) + 1) if len(places) else (0, 0)
