"""From a patch's rough outline to the cut edge itself, and the print just inside it."""

import numpy as np

from pysolvers.core.clock import Work
from pysolvers.jigsaw.photos.cloth import Cloth, changes
from pysolvers.jigsaw.photos.curves import (
    TINY,
    Points,
    colours_at,
    dot,
    outward,
    outward_of_loop,
    resampled_loop,
    smoothed,
)
from pysolvers.vision.arrays import Floats, Ints, Picture

OUTLINE_POINTS = 360
"""About one for each fiftieth of a piece's side."""
INWARD, OUTWARD = 0.08, 0.025
"""How far from the rough outline the edge is sought, in sides. A shadow or the cut's wall only adds."""
DEPTHS, FINE_DEPTHS = 18, 8
"""How many places are looked at across the outline: to find the edge, and then to settle on it."""
SHADOW_WEIGHT = 0.7
"""What a change of brightness counts for where it could be the edge of a shadow."""
HUE_WEIGHT = 4
"""What a change of hue counts for, against one of brightness. Shadows make little of it."""
SHADOW_HUE = 0.15
"""How far a shadow's hue may stray for each shade that it is darker, being lit by other things."""
PASSING = 0.5
"""What it costs to pass over a place that is plainly piece, so that print is not taken for the edge."""
DARK, DARKEST = 1.4, 1.2
"""How plainly darkness alone shows a piece: for each share of the light that is lost, and at most."""
BEND = 0.15
"""What it costs for the edge to be one place deeper or shallower than at the point before."""
INSETS = 0.025, 0.045
"""Where the print is read, in sides from the edge: past the rounded rim, which catches the light."""
DARK_CLOTH = 40
"""Added to the cloth's brightness when it is used to even out the light: a dark cloth tells little."""


def rough_outline(traced: Points, pieces: int = 1) -> Points:
    """A traced outline without the steps of its pixels."""
    return resampled_loop(smoothed(traced, 3), OUTLINE_POINTS * pieces)


def snapped(outlines: Points, side: float, picture: Picture, cloth: Cloth) -> Work[Points]:
    """The outlines moved, to a fraction of a pixel, onto the first sharp change from cloth or shadow."""
    depths = np.linspace(max(OUTWARD * side, 2), -max(INWARD * side, 3), DEPTHS)
    scores, outs = [], []
    for outline in outlines:
        outs.append(outward_of_loop(smoothed(outline, 6)))
        change, piece = _across(outline, outs[-1], depths, picture, cloth)
        passed = np.cumsum(piece, 1)
        change[:, 2:] -= PASSING * passed[:, :-2]
        scores.append(change)
        yield
    paths = yield from _best_paths(np.stack(scores, 1))
    step = depths[0] - depths[1]
    fine = np.linspace(1, -1, FINE_DEPTHS) * max(1.5 * step, 2)
    found = []
    for outline, out, path in zip(outlines, outs, paths, strict=True):
        outline = _moved(outline, out, smoothed(depths[path] - step / 2, 2))
        out = outward_of_loop(outline)
        weights = smoothed(_across(outline, out, fine, picture, cloth)[0], 1) ** 4 + TINY
        found.append(_moved(outline, out, (weights * (fine[1:] + fine[:-1]) / 2).sum(1) / weights.sum(1)))
        yield
    return np.array(found)


def _across(
    outline: Points, out: Points, depths: Floats, picture: Picture, cloth: Cloth
) -> tuple[Floats, Floats]:
    """Between each depth and the next: how sharp the change is, and how plainly it is piece, from 0 to 1."""
    colours = colours_at(picture, outline[:, None] + out[:, None] * depths)
    between = (colours[..., 1:] + colours[..., :-1]) / 2
    off_hue, off_light, brightness = changes(between, cloth.under(outline)[..., None])
    piece = np.maximum(off_hue / (cloth.hue + SHADOW_HUE * np.abs(off_light)), off_light / (2 * cloth.light))
    # A shadow only deepens toward the piece, and is seldom black.
    lifted = off_light - np.minimum.accumulate(np.minimum(off_light, 0), 1)
    piece = np.maximum(piece, np.minimum(lifted, -off_light) / (2 * cloth.light))
    piece = np.maximum(piece, np.minimum(-off_light / brightness * DARK, DARKEST))
    hue, light, _ = changes(colours[..., 1:], colours[..., :-1])
    change = np.hypot(HUE_WEIGHT * hue, np.where((off_light < 0) & (light < 0), SHADOW_WEIGHT, 1) * light)
    return change / (change.max(1, keepdims=True) + 2), np.clip(2 * piece - 1.5, 0, 1)


def _best_paths(scores: Floats) -> Work[Ints]:
    """For each outline, the depth at each point that scores most, less bends."""
    count, _, depths = scores.shape
    # The path starts a little early and ends a little late, so that its two ends agree.
    lap = count // 20
    totals = np.concatenate([scores[-lap:], scores, scores[:lap]])
    bends = (BEND * np.abs(np.arange(depths) - np.arange(depths)[:, None]) ** 1.5).astype(np.float32)
    for at in range(1, len(totals)):
        totals[at] += (totals[at - 1, :, None] - bends).max(2)
        yield
    path = [totals[-1].argmax(1)]
    for total in totals[-2::-1]:
        path.append((total - bends[path[-1]]).argmax(1))
    return np.array(path[::-1])[lap:-lap].T


def _moved(outline: Points, out: Points, distances: Floats) -> Points:
    """Moving a corner inward ties a small loop, whose points run backward. Those are dropped."""
    moved = outline + out * distances
    forward = dot(np.roll(moved, -1) - np.roll(moved, 1), out * 1j) > 0
    return resampled_loop(smoothed(moved[forward] if forward.mean() > 0.5 else outline, 1), OUTLINE_POINTS)


def print_along(sides: Points, side: float, picture: Picture, cloth: Cloth, brightness: float) -> Floats:
    """The colour inside each point of the sides, as if the cloth had that brightness all over."""
    inward = -outward(sides) * side
    along = np.gradient(sides, axis=-1) / 4
    places = np.stack([sides + inward * inset + along * way for inset in INSETS for way in (-1, 1)])
    lit = (cloth.under(sides).mean() + DARK_CLOTH) / (brightness + DARK_CLOTH)
    return np.asarray(np.moveaxis(colours_at(picture, places).mean(1), 0, -1) / lit)
