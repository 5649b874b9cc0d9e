"""The one letter reader: from patches of ink to what each may say, with the cost of each reading."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from heapq import nlargest
from itertools import accumulate
from math import ceil, log
from typing import NamedTuple

import numpy as np

from pysolvers.vision.arrays import Floats, product
from pysolvers.vision.network import BLOT, BODY, GAP, HEIGHT, MARGIN, STRIDE, SYMBOLS, TOP, scores

Strip = Floats
"""Text at the reader's size: `HEIGHT` rows, from 0 for paper to 1 for ink."""

_READINGS = 8
_SYMBOLS_A_FRAME = 5
_LEAST_CHANCE = 1e-5
"""A symbol less likely than this in a frame is not followed up."""
UNREAD = -log(_LEAST_CHANCE)
"""The cost of a reading that is not offered."""


class Reading(NamedTuple):
    text: str
    cost: float
    """Minus the log of its chance: 0 is certain, 0.7 is evens and 4.6 is one in a hundred."""


def to_strip(ink: Floats, baseline: float, body: float) -> Strip:
    """A patch of ink at the reader's size. `body` is the height of a small x or a capital, in its rows."""
    step = body / BODY
    rows = _resampling(len(ink), baseline - (TOP + BODY) * step, step, HEIGHT)
    columns = _resampling(ink.shape[1], 0, step, STRIDE * ceil(ink.shape[1] / step / STRIDE))
    return product(product(rows, np.clip(ink, 0, 1)), columns.T)


def read(strips: Sequence[Strip], symbols: str) -> list[list[Reading]]:
    """Each strip's likeliest readings in these symbols, best first. `BLOT` stands for ink that is none."""
    if not strips:
        return []
    # One long line is much quicker than many short ones.
    margin = np.zeros((HEIGHT, MARGIN), np.float32)
    line = np.hstack(
        [margin, *(part for strip in strips for part in (strip, margin)), margin], dtype=np.float32
    )
    symbols = GAP + BLOT + symbols
    logs = scores(line)[:, [SYMBOLS.index(symbol) for symbol in symbols]]
    odds = np.exp(logs - logs.max(1, keepdims=True))
    chances = odds / odds.sum(1, keepdims=True)

    frames: list[list[tuple[str, float]]] = [[] for _ in chances]
    likely = (chances > _LEAST_CHANCE) & (chances >= np.sort(chances)[:, [-_SYMBOLS_A_FRAME]])
    for (frame, at), chance in zip(np.argwhere(likely).tolist(), chances[likely].tolist(), strict=True):
        frames[frame].append((symbols[at], chance))
    starts = accumulate(((strip.shape[1] + MARGIN) // STRIDE for strip in strips), initial=0)
    return [
        _spell(frames[at : at + strip.shape[1] // STRIDE]) for at, strip in zip(starts, strips, strict=False)
    ]


def cost_of(text: str, readings: list[Reading]) -> float:
    return next((min(reading.cost, UNREAD) for reading in readings if reading.text == text), UNREAD)


def _spell(frames: list[list[tuple[str, float]]]) -> list[Reading]:
    """The likeliest texts. A symbol in frames that follow one another counts once, so `aa b` is `ab`.

    >>> [text for text, _ in _spell([[("l", 1)], [(" ", 0.7), ("l", 0.3)], [("l", 1)]])]
    ['ll', 'l']
    """
    beam = {("", GAP): 1.0}
    for frame in frames:
        longer: dict[tuple[str, str], float] = defaultdict(float)
        for (text, last), so_far in beam.items():
            for symbol, chance in frame:
                longer[text if symbol in (GAP, last) else text + symbol, symbol] += so_far * chance
        beam = {key: longer[key] for key in nlargest(2 * _READINGS, longer, longer.__getitem__)}
    texts: dict[str, float] = defaultdict(float)
    for (text, _), chance in beam.items():
        texts[text] += chance
    return [Reading(text, -log(texts[text])) for text in nlargest(_READINGS, texts, texts.__getitem__)]


@lru_cache(maxsize=256)
def _resampling(old: int, start: float, step: float, new: int) -> Floats:
    """The matrix that makes `new` pixels, each `step` old ones long, from `start` on. Beyond is paper."""
    reach = max(step, 1)
    middles = start + (np.arange(new) + 0.5) * step
    ends = np.clip((np.arange(old + 1) - middles[:, None]) / reach, -0.5, 0.5)
    return np.diff(ends).astype(np.float32)
