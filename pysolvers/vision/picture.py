"""A picture from a file or from a request's pixels, and smaller or grey copies of it."""

import binascii
import io
import re
import warnings
from functools import reduce

import numpy as np

from pysolvers.core.errors import InputError
from pysolvers.core.files import read_bytes
from pysolvers.vision.arrays import Picture, channels_last

MOST_MEGAPIXELS = 50
"""The largest picture that is decoded. A phone's best camera makes 48."""
WORKING_PIXELS = 4_000_000
"""A larger picture is scaled down to this, which leaves a phone's screenshot as it is."""

_PLAIN = re.compile(rb"P7\nWIDTH (\d+)\nHEIGHT (\d+)\nDEPTH 4\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR\n")
"""The head of a PAM file of plain pixels. The page has no Pillow, and sends what the browser decodes so."""
_PACKED = re.compile(rb".{4}ftyp(hei[cxms]|hev[cx]|m[is]f1|avif)", re.DOTALL)
_USUAL = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8|RIFF.{4}WEBP", re.DOTALL)


def open_picture(path: str, field: str) -> Picture:
    """The picture in a file: upright, on white if it is transparent, and no larger than is useful."""
    return channels_last(list(np.moveaxis(open_uncopied(path, field), 2, 0)))


def open_uncopied(path: str, field: str) -> Picture:
    """The same, with each pixel's channels left together. It suits a reader that looks at only a part."""
    contents = read_bytes(path, field)
    plain = _PLAIN.match(contents)
    picture = _plain(contents, plain, field) if plain else _decoded(contents, field)
    if picture is None:
        raise InputError(_why_undecoded(contents), field)
    return picture[..., :3]


def from_base64(width: int, height: int, pixels: str, field: str) -> Picture:
    """A grey picture from base64 of one byte a pixel, row by row."""
    _check_size(width, height, field)
    try:
        flat = binascii.a2b_base64(pixels)
    except ValueError:
        flat = b""
    if len(flat) != width * height:
        raise InputError(
            f"The pixels are not a {width} by {height} picture. Give base64 of one byte a pixel.", field
        )
    return np.frombuffer(flat, np.uint8).reshape(height, width, 1)


def grey(picture: Picture) -> Picture:
    """A picture's brightness, by the usual weights in eighths."""
    if picture.shape[2] == 1:
        return picture
    red, green, blue = (picture[..., at : at + 1].astype(np.uint16) for at in range(3))
    return ((2 * red + 5 * green + blue) >> 3).astype(np.uint8)


def shrunk(picture: Picture, factor: int) -> Picture:
    """A picture with each square of `factor` by `factor` pixels averaged into one."""
    if factor <= 1:
        return picture
    height, width = (side // factor * factor for side in picture.shape[:2])
    wide = np.uint16 if factor <= 16 else np.uint32
    planes = []
    for plane in np.moveaxis(picture[:height, :width], 2, 0):
        rows = plane.reshape(height // factor, factor, width).sum(1, dtype=wide)
        total = reduce(np.add, (rows[:, at::factor] for at in range(factor)))
        planes.append((total // factor**2).astype(np.uint8))
    return channels_last(planes)


def _check_size(width: int, height: int, field: str) -> None:
    if min(width, height) < 1:
        raise InputError("A picture's sides must be at least one pixel.", field)
    if width * height > MOST_MEGAPIXELS * 1_000_000:
        raise _too_large(field)


def _too_large(field: str) -> InputError:
    return InputError(
        f"That picture is over the limit of {MOST_MEGAPIXELS} megapixels. Scale it down.", field
    )


def _plain(contents: bytes, head: re.Match[bytes], field: str) -> Picture | None:
    width, height = map(int, head.groups())
    _check_size(width, height, field)
    flat = np.frombuffer(contents, np.uint8)[head.end() :]
    return flat.reshape(height, width, 4) if len(flat) == 4 * width * height else None


def _decoded(contents: bytes, field: str) -> Picture | None:
    try:
        from PIL import Image, ImageOps
    except ImportError:
        # This is the page, which sends a file as it is only when the browser could not decode it.
        return None
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(contents)) as image:
            _check_size(*image.size, field)
            scale = min((WORKING_PIXELS / (image.width * image.height)) ** 0.5, 1)
            image.thumbnail((max(scale * image.width, 1), max(scale * image.height, 1)))
            upright = ImageOps.exif_transpose(image)
            if upright.mode.startswith("I;16"):
                upright = upright.point(lambda shade: shade / 257)
            white = Image.new("RGBA", upright.size, "white")
            return np.asarray(Image.alpha_composite(white, upright.convert("RGBA")))
    except Image.DecompressionBombError:
        raise _too_large(field) from None
    except InputError:
        raise
    except (OSError, ValueError, SyntaxError):
        return None


def _why_undecoded(head: bytes) -> str:
    if packed := _PACKED.match(head):
        kind = "an AVIF" if packed[1] == b"avif" else "a HEIC"
        cure = "Save it as PNG or JPEG, or take a screenshot of it."
        return f"That is {kind} picture, which cannot be decoded here. {cure}"
    if _USUAL.match(head) or _PLAIN.match(head):
        return "That picture is damaged or was not saved whole. Save it or take it again."
    return "That file is not a picture of a kind that can be decoded here. Use a PNG or a JPEG."
