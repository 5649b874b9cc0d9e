"""A sheet: all that is kept of one photograph, and its form as text, which a caller stores and hands back."""

import binascii
import struct
from typing import NamedTuple

import numpy as np

from pysolvers.core.errors import InputError
from pysolvers.jigsaw.photos.corners import SIDE_POINTS
from pysolvers.jigsaw.photos.curves import Points, area_of
from pysolvers.vision.arrays import Picture

PREFIX = "pieces-1:"
"""Begins every description. The number is its format's."""

_HEAD = struct.Struct("<III")
"""A checksum of the rest, then the picture's width and height."""
_STEPS = 65535
"""A coordinate is kept in so many steps of the picture's longer side."""
_POINT_BYTES = 2 + 2 + 3


class Sheet(NamedTuple):
    width: int
    height: int
    sides: Points
    """Pieces, their four sides clockwise from the left, and points, in pixels."""
    prints: Picture
    """The colour just inside each of those points."""

    @property
    def centres(self) -> Points:
        return np.asarray(self.sides[..., 0].mean(1))

    @property
    def side(self) -> float:
        """The length of a middling side, in pixels."""
        return float(np.abs(area_of(self.sides[..., 0])).mean() ** 0.5)

    @property
    def key(self) -> str:
        """A name that does not depend on the sheet's place in a list."""
        return f"{binascii.crc32(self._body()):08x}"

    def shares(self, points: Points) -> Points:
        """Pixels as shares of the width and the height."""
        return np.asarray((points.real + 0.5) / self.width + 1j * (points.imag + 0.5) / self.height)

    def description(self) -> str:
        body = self._body()
        packed = _HEAD.pack(binascii.crc32(body), self.width, self.height) + body
        return PREFIX + binascii.b2a_base64(packed, newline=False).decode()

    def _body(self) -> bytes:
        steps = np.stack([self.sides.real, self.sides.imag], -1) * (_STEPS / max(self.width, self.height))
        return bytes(np.clip(steps.round(), 0, _STEPS).astype("<u2").tobytes() + self.prints.tobytes())


def from_description(description: str, field: str) -> Sheet:
    try:
        packed = binascii.a2b_base64(description.removeprefix(PREFIX))
        checksum, width, height = _HEAD.unpack_from(packed)
    except (ValueError, struct.error):
        packed, checksum, width, height = b"", 0, 0, 0
    body = packed[_HEAD.size :]
    pieces, over = divmod(len(body), 4 * SIDE_POINTS * _POINT_BYTES)
    if over or not (pieces and width and height) or binascii.crc32(body) != checksum:
        raise InputError("The description of a photograph is damaged. Add the photograph again.", field)
    shape = pieces, 4, SIDE_POINTS
    steps = np.frombuffer(body, "<u2", 2 * 4 * SIDE_POINTS * pieces).reshape(*shape, 2)
    sides = (steps[..., 0] + 1j * steps[..., 1]) * (max(width, height) / _STEPS)
    return Sheet(width, height, sides, np.frombuffer(body, np.uint8, offset=steps.nbytes).reshape(*shape, 3))
