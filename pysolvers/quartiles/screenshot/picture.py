"""Grey pictures as rows of bytes, so that slices, `translate` and big integers do the per-pixel work."""

import binascii
from math import ceil, floor

from pysolvers.core.errors import InputError

Picture = list[bytes]

LONGEST_SIDE = 2000
"""What the page scales a picture down to."""
MOST_SIDE = 4000


def decode(width: int, height: int, pixels: str) -> Picture:
    """A picture from base64 of one byte a pixel, row by row."""
    if min(width, height) < 1 or max(width, height) > MOST_SIDE:
        raise InputError(f"A picture's sides must be from 1 to {MOST_SIDE:,} pixels. Scale it.", "screenshot")
    try:
        flat = binascii.a2b_base64(pixels)
    except ValueError:
        flat = b""
    if len(flat) != width * height:
        raise InputError(
            f"The pixels are not a {width} by {height} picture. Give base64 of one byte a pixel.",
            "screenshot",
        )
    return split_rows(flat, width)


def split_rows(flat: bytes, width: int) -> Picture:
    return [flat[start : start + width] for start in range(0, len(flat), width)]


def crop(picture: Picture, left: float, top: float, right: float, bottom: float) -> Picture:
    """The part of a rectangle that is in the picture."""
    x0, y0, x1, y1 = (max(round(edge), 0) for edge in (left, top, right, bottom))
    return [row[x0:x1] for row in picture[y0:y1]]


def transpose(picture: Picture) -> Picture:
    flat, width = b"".join(picture), len(picture[0])
    return [flat[x::width] for x in range(width)]


def resample_rows(picture: Picture, start: float, step: float, count: int) -> Picture:
    """So many new rows, each `step` old ones high, from `start` down. Beyond the picture is black.

    >>> list(resample_rows([bytes([0, 200]), bytes([100, 200])], 0, 2, 1)[0])
    [50, 200]
    """
    width = len(picture[0])
    wide = [_two_bytes_each(row) for row in picture]
    reach = max(step, 1) / 2
    rows = []
    for number in range(count):
        middle = start + (number + 0.5) * step
        top, total, given = middle - reach, 0, 0
        for y in range(floor(top), ceil(middle + reach)):
            weight = round(256 * min((y + 1 - top) / (2 * reach), 1)) - given
            given += weight
            if 0 <= y < len(wide):
                total += wide[y] * weight
        rows.append(total.to_bytes(2 * width)[::2])
    return rows


def _two_bytes_each(row: bytes) -> int:
    """A row as one number, with room beside each pixel for its product with a weight."""
    spread = bytearray(2 * len(row))
    spread[1::2] = row
    return int.from_bytes(spread)
