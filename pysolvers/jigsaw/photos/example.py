"""The example: a photograph of a made puzzle, drawn on the device so that it needs no camera or download."""

import binascii
import struct
import zlib
from random import Random
from typing import TypedDict

import numpy as np

from pysolvers.jigsaw.photos.curves import Points
from pysolvers.jigsaw.photos.made import cut, photograph
from pysolvers.vision.arrays import Floats, Picture

COLUMNS, ROWS = 6, 4
SIDE = 100
"""In pixels."""
CLOTH = 44, 40, 52

_BALLOONS = [(1.1 + 1.15j, 0.62, (226, 62, 70)), (3.05 + 0.85j, 0.42, (150, 84, 200))]
_HILLS = [(2.15, 1.3, (122, 150, 196)), (2.75, 1.0, (74, 160, 132)), (3.3, 0.8, (150, 200, 84))]


class ExamplePhoto(TypedDict):
    png: str
    """A picture file, in base64."""


def example_photo() -> ExamplePhoto:
    """A photograph of the pieces of a small puzzle, face up on a dark cloth."""
    random = Random(0)
    outlines = cut(COLUMNS, ROWS, random)
    random.shuffle(outlines)
    picture, _ = photograph(outlines, landscape, CLOTH, SIDE, random)
    return {"png": binascii.b2a_base64(_png(picture), newline=False).decode()}


def landscape(places: Points) -> Floats:
    """Balloons over hills, for a puzzle of `COLUMNS` by `ROWS`."""
    places = places.astype(np.complex64)
    x, y = places.real, places.imag
    colours = np.array([92, 170, 240], np.float32) + y[..., None] * np.array([66, 24, -16], np.float32)

    def cover(depth: Floats, colour: tuple[int, int, int]) -> None:
        """Paints where the depth, in cells, is above 0."""
        inside = depth > 0
        share = np.minimum(depth[inside] * SIDE, 1)[:, None]
        colours[inside] += (colour - colours[inside]) * share

    cover(0.55 - np.abs(places - (4.9 + 1.5j)), (255, 214, 74))
    for number, (level, pace, colour) in enumerate(_HILLS):
        cover(y - level - 0.28 * np.sin(pace * x + 2.2 * number), colour)
    for middle, radius, colour in _BALLOONS:
        across, down = (x - middle.real) / radius, (y - middle.imag) / radius
        half_width = np.sqrt(np.maximum(1 - (down / 1.2) ** 2, 1e-6)) * (1 - 0.25 * np.clip(down, 0, 1))
        depth = (half_width - np.abs(across) - 0.01) * radius
        cover(depth, colour)
        cover(np.minimum(depth, -np.cos(8 * across / half_width) / 20), (255, 244, 224))
        cover((0.14 - np.maximum(np.abs(across), np.abs(down - 1.42))) * radius, (150, 100, 60))
    return np.asarray(colours)


def _png(picture: Picture) -> bytes:
    """The page has no Pillow to write one."""

    def chunk(kind: bytes, body: bytes) -> bytes:
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    height, width = picture.shape[:2]
    lines = np.pad(picture.reshape(height, -1), ((0, 0), (1, 0)))
    head = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
    return (
        b"\x89PNG\r\n\x1a\n" + head + chunk(b"IDAT", zlib.compress(lines.tobytes(), 3)) + chunk(b"IEND", b"")
    )
