"""Fits the letter reader's weights to made lines, by gradient descent with Adam."""

from itertools import product
from random import Random

import numpy as np

from pysolvers.vision.arrays import Floats, Mask
from pysolvers.vision.network import (
    BLOT,
    GAP,
    LAYERS,
    MARGIN,
    STRIDE,
    SYMBOLS,
    Layer,
    Weights,
    shapes,
    windows,
)
from tools.data.letters.lines import WIDTH, Line, made_line

STEPS = 12_000
"""A few minutes on one core. Every line is new, so more steps only help."""
LINES_A_STEP = 8
FASTEST_RATE = 0.004
WARM_UP_STEPS = 200
MOMENTUM, SQUARES_MOMENTUM = 0.9, 0.99
DECAY = 0.02
"""Keeps weights small, so that they lose little when stored as bytes."""
LEEWAY = 2.0
"""Frames within so many columns of a letter's middle may give the letter or a gap. The nearest must
give the letter."""

_FRAME_MIDDLES = np.arange(MARGIN, WIDTH - MARGIN, STRIDE) + STRIDE / 2


def train(seed: int, steps: int = STEPS) -> Weights:
    rng, noise = Random(seed), np.random.default_rng(seed)
    weights: Weights = [
        noise.standard_normal(shape, np.float32) * (2 / shape[0]) ** 0.5 for shape in shapes()
    ]
    means, squares = ([np.zeros_like(matrix) for matrix in weights] for _ in range(2))
    for step in range(1, steps + 1):
        _, slopes = gradient(weights, [made_line(rng) for _ in range(LINES_A_STEP)])
        rate = FASTEST_RATE * min(step / WARM_UP_STEPS, 1 - step / steps)
        for matrix, slope, mean, square in zip(weights, slopes, means, squares, strict=True):
            mean += (1 - MOMENTUM) * (slope - mean)
            square += (1 - SQUARES_MOMENTUM) * (slope * slope - square)
            matrix -= rate * (mean / (np.sqrt(square) + 1e-7) + DECAY * matrix)
    return weights


def gradient(weights: Weights, lines: list[Line]) -> tuple[float, Weights]:
    """The loss, which is the mean of minus the log of each frame's chance of being right, and its slopes."""
    values = np.stack([line.ink for line in lines])[..., None]
    inputs = []
    for layer, matrix in zip(LAYERS, weights, strict=True):
        seen = windows(values, layer)
        flat = seen.reshape(-1, seen.shape[-1])
        inputs.append((values, flat))
        sums = (flat @ matrix[:-1] + matrix[-1]).reshape(*seen.shape[:3], -1)
        values = np.maximum(sums, 0)

    possible = np.array(
        [[symbol in GAP + BLOT + line.script.symbols for symbol in SYMBOLS] for line in lines]
    )
    chances = _softmax(sums, possible[:, None, None])
    right = np.stack([_right_answers(line) for line in lines])[:, None]
    loss = -np.log((chances * right).sum(-1) + 1e-9).mean()
    error: Floats = (chances - _softmax(sums, right)) / (len(lines) * len(_FRAME_MIDDLES))

    slopes: Weights = []
    for layer, matrix, (values, flat) in reversed(list(zip(LAYERS, weights, inputs, strict=True))):
        errors = error.reshape(-1, layer.channels)
        slopes.insert(0, np.vstack([flat.T @ errors, errors.sum(0)]))
        if layer is not LAYERS[0]:
            shares = (errors @ matrix[:-1].T).reshape(*error.shape[:3], *layer.window, -1)
            error = _gathered(shares, layer, values) * (values > 0)
    return float(loss), slopes


def _softmax(sums: Floats, among: Mask) -> Floats:
    kept = np.where(among, sums, np.float32(-1e4))
    # A floor keeps out the tiny numbers that make a processor slow.
    odds = np.exp(np.maximum(kept - kept.max(-1, keepdims=True), -25))
    chances: Floats = odds / odds.sum(-1, keepdims=True)
    return chances


def _right_answers(line: Line) -> Mask:
    """For each frame, the symbols that count as right."""
    right = np.zeros((len(_FRAME_MIDDLES), len(SYMBOLS)), bool)
    right[:, SYMBOLS.index(GAP)] = True
    for symbol, x in line.letters:
        away = np.abs(_FRAME_MIDDLES - x)
        right[away < (2 * LEEWAY if symbol == BLOT else LEEWAY), SYMBOLS.index(symbol)] = True
        right[away < STRIDE / 2, SYMBOLS.index(GAP)] = False
    # Two of one letter are told from one by a gap between them.
    for (symbol, x), (following, next_x) in zip(line.letters, line.letters[1:], strict=False):
        if symbol == following:
            between = (np.abs(_FRAME_MIDDLES - (x + next_x) / 2) < STRIDE / 2) & right[:, SYMBOLS.index(GAP)]
            right[between, SYMBOLS.index(symbol)] = False
    return right


def _gathered(shares: Floats, layer: Layer, values: Floats) -> Floats:
    """The reverse of `windows`: each value gets its share from every window that it was in."""
    total = np.zeros_like(values)
    (rows, columns), (down, across) = shares.shape[1:3], layer.stride
    for y, x in product(*map(range, layer.window)):
        total[:, y : y + rows * down : down, x : x + columns * across : across] += shares[:, :, :, y, x]
    return total
