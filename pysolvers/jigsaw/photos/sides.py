"""Every side of every piece, from all the sheets, at one scale."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from pysolvers.jigsaw.photos.curves import Points, area_of, unit
from pysolvers.jigsaw.photos.sheet import Sheet
from pysolvers.jigsaw.poses import Pose
from pysolvers.vision.arrays import Floats, Ints, Mask, median, quantile

T = TypeVar("T", bound=np.generic)

Side = Pose
"""A position in the list of all sides. A piece counts as typed the way that it lies in its photograph."""
Join = tuple[Side, Side]

STRAIGHT, CURVED = 0.03, 0.07
"""A side that strays less than the first from a line is part of the frame, and one past the second is not.
Between them it depends on how straight the frame is seen: some dies cut inner sides that are only curved."""
SIZE_SCATTER = 0.4
"""Holds back the first guess at a photograph's tilt, since pieces also differ in size by themselves."""


class Sides(NamedTuple):
    points: Points
    """Sides and points, from the middle of their photograph, in which a middling side is 1 long."""
    prints: Floats
    """Sides, channels and points: brightness, then two differences of colour."""
    sheet: Ints
    """Each side's photograph."""
    reach: Floats
    """For each photograph, how far its pieces spread from its middle."""

    @property
    def level(self) -> Points:
        """Each side with its corners on the x axis, either side of 0. Its piece is below it."""
        start, end = self.points[:, :1], self.points[:, -1:]
        return np.asarray((self.points - (start + end) / 2) * unit(end - start).conj())

    @property
    def straight(self) -> Mask:
        # The ends are left out, since a puzzle's own corners may be rounded.
        inner = self.points[:, 5:-5]
        along = np.linspace(-1, 1, inner.shape[1])
        offsets = (inner * unit((inner * along).sum(1, keepdims=True)).conj()).imag
        # So are the farthest points, since print of the cloth's colour leaves nicks.
        heights = quantile(offsets, 0.9, 1) - quantile(offsets, 0.1, 1)
        usual = median(heights[heights < CURVED]) if heights.min() < CURVED else 0
        return np.asarray(heights < np.clip(4 * usual, STRAIGHT, CURVED))


def ordered(one: Side, other: Side) -> Join:
    return (one, other) if one < other else (other, one)


def face_up(sides: NDArray[T], backs: bool) -> NDArray[T]:
    """Pieces' sides in the order and direction that they have once turned over, left to right."""
    return sides[:, [2, 1, 0, 3], ::-1] if backs else sides


def gather(sheets: Sequence[Sheet], backs: bool) -> Sides:
    points, prints, reach = [], [], []
    for sheet in sheets:
        own = (face_up(sheet.sides, backs) - sheet.centres.mean()) / sheet.side
        own = _evened(-own.conj() if backs else own)
        points.append(own.reshape(-1, own.shape[-1]))
        prints.append(face_up(sheet.prints, backs).reshape(*points[-1].shape, 3))
        reach.append(np.abs(own).max())
    red, green, blue = np.moveaxis(np.concatenate(prints), -1, 0).astype(np.float32)
    channels = np.stack([(red + green + blue) / 3, red - green, (red + green) / 2 - blue], 1)
    numbers = np.repeat(np.arange(len(sheets)), [len(own) for own in points])
    return Sides(np.concatenate(points).astype(np.complex64), channels, numbers, np.array(reach))


def tilted(points: Points, tilt: complex | Points) -> Points:
    """Points as a tilted camera sees them: those that lie toward `tilt` come nearer and so spread out."""
    return np.asarray(points / (1 - (points * np.conj(tilt)).real))


def _evened(pieces: Points) -> Points:
    """A first guess at the view from straight above: the one in which pieces are the same size all over."""
    corners = pieces[..., 0]
    reach = np.abs(corners).max()
    places = corners.mean(1) / reach
    sizes = np.log(np.abs(area_of(corners)) + 1e-3)
    terms = np.stack([places.real, places.imag])
    normal = np.einsum("in,jn->ij", terms, terms) + SIZE_SCATTER * np.eye(2)
    slope = np.linalg.solve(normal, (terms * np.clip(sizes - median(sizes), -0.5, 0.5)).sum(1))
    # Under a tilt, area goes with the cube of nearness.
    even = tilted(pieces, -complex(*slope) / (3 * reach))
    return np.asarray(even / (np.abs(area_of(even[..., 0])).mean() + 1e-3) ** 0.5)
