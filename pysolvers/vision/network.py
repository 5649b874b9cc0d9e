"""The small convolutional network that scores each symbol at each place along a line of text."""

from functools import cache
from string import ascii_lowercase, ascii_uppercase, digits
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from pysolvers.core.files import LETTERS, data_path
from pysolvers.vision.arrays import Floats, product

GAP, BLOT = " ", "?"
"""What lies between letters, and ink that is no letter."""
SMALL = ascii_lowercase
CAPITALS = ascii_uppercase + "ÄÑÖÜ"
DIGITS = digits
SYMBOLS = GAP + BLOT + SMALL + CAPITALS + DIGITS

HEIGHT, TOP, BODY = 20, 5, 10
"""A line's rows. The body of its text, a small x or a capital, fills ten of them from the fifth down."""


class Layer(NamedTuple):
    """A convolution: its window and its strides, each as rows and columns, and the channels it makes."""

    window: tuple[int, int]
    stride: tuple[int, int]
    channels: int


LAYERS = (
    Layer((6, 6), (2, 2), 24),
    Layer((4, 3), (2, 1), 48),
    Layer((3, 3), (1, 1), 96),
    Layer((1, 5), (1, 1), 96),
    Layer((1, 1), (1, 1), len(SYMBOLS)),
)
STRIDE = 2
"""Columns from one frame, a place that is scored, to the next. The narrowest letter spans two frames."""
MARGIN = 10
"""Columns that a frame sees on each side of its own two: room for a whole m or W."""

Weights = list[Floats]
"""A matrix for each layer: a row for each number in its window, and a last row of biases."""


def shapes() -> list[tuple[int, int]]:
    inputs = [1, *(layer.channels for layer in LAYERS[:-1])]
    return [
        (layer.window[0] * layer.window[1] * channels + 1, layer.channels)
        for layer, channels in zip(LAYERS, inputs, strict=True)
    ]


def windows(values: Floats, layer: Layer) -> Floats:
    """From (line, row, column, channel) to the same, with a window's numbers in place of the channels."""
    down, across = layer.stride
    views = sliding_window_view(values, layer.window, (1, 2))[:, ::down, ::across]
    return views.transpose(0, 1, 2, 4, 5, 3).reshape(*views.shape[:3], -1)


def scores(line: Floats) -> Floats:
    """For each frame of a line that has its margins, each symbol's score: a log of odds."""
    values = line[None, :, :, None]
    for layer, matrix in zip(LAYERS, _weights(), strict=True):
        seen = windows(values, layer)
        # numpy's innermost loop is then over the places, which far outnumber the channels.
        by_place = np.ascontiguousarray(seen.reshape(-1, seen.shape[-1]).T)
        sums: Floats = product(np.ascontiguousarray(matrix[:-1].T), by_place).T + matrix[-1]
        values = np.maximum(sums, 0).reshape(*seen.shape[:3], -1)
    return sums


def pack(weights: Weights) -> bytes:
    """For each layer: a scale and a bias for each channel, as floats, then the rest as signed bytes."""
    parts = []
    for matrix in weights:
        scale = np.abs(matrix[:-1]).max(0) / 127
        parts += [np.array([scale, matrix[-1]], "<f4"), np.round(matrix[:-1] / scale).astype("i1")]
    return b"".join(part.tobytes() for part in parts)


@cache
def _weights() -> Weights:
    weights = []
    with open(data_path(LETTERS), "rb") as file:
        for rows, channels in shapes():
            scale, bias = np.frombuffer(file.read(8 * channels), "<f4").reshape(2, channels)
            steps = np.frombuffer(file.read((rows - 1) * channels), "i1").reshape(-1, channels)
            weights.append(np.vstack([steps * scale, bias]))
    return weights
