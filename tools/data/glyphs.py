"""The recipe for the screenshot reader's glyphs, drawn from Inter, a free font close to the game's."""

import shutil
from itertools import product
from string import ascii_lowercase as alphabet

from PIL import Image, ImageDraw, ImageFilter

from pysolvers.core.files import GLYPHS
from pysolvers.quartiles.screenshot.letters import digits
from pysolvers.quartiles.screenshot.picture import split_rows
from pysolvers.quartiles.screenshot.strips import BASELINE, X_HEIGHT, Strip, to_strip
from pysolvers.words.archive import pack
from tools.paths import LICENSES, PACKAGE
from tools.pictures import INTER, font

WEIGHTS = (600, 700, 800)
WIDTHS = (0.9, 0.97, 1.04)
BLURS = (0.02, 0.08, 0.13)
"""In x-heights."""

_SIZE = 200
_BASELINE = 250
_SOLID = 160


def glyph(letter: str, weight: int, width: float, blur: float) -> Strip:
    """A letter as the reader would see it, less what reaches under or over its neighbours."""
    face = font(_SIZE, weight)
    x_height = -round(face.getbbox("x", anchor="ls")[1])
    image = Image.new("L", (2 * _SIZE, 2 * _SIZE))
    ImageDraw.Draw(image).text((_SIZE // 2, _BASELINE), letter, 255, face, anchor="ls")
    image = image.resize((round(image.width * width), image.height), Image.Resampling.BOX)
    image = image.filter(ImageFilter.GaussianBlur(blur * x_height))
    peak = max(image.tobytes())
    image = image.point([min(255 * shade // peak, 255) for shade in range(256)])
    strip = to_strip(split_rows(image.tobytes(), image.width), _BASELINE, x_height)
    inked = [x for x, column in enumerate(strip) if max(column[BASELINE - X_HEIGHT : BASELINE]) > _SOLID]
    # The wider gap after an r is all that tells "rn" from "m".
    gap = 2 if letter == "r" else 1
    return strip[inked[0] - 1 : inked[-1] + 1 + gap]


def build() -> None:
    styles = [
        b" ".join(
            letter.encode() + b":" + digits(glyph(letter, weight, width, blur))
            for letter, width in product(alphabet, WIDTHS)
        )
        for weight, blur in product(WEIGHTS, BLURS)
    ]
    (PACKAGE / GLYPHS).write_bytes(pack({"styles": b"\n".join(styles)}))
    shutil.copyfile(INTER / "LICENSE", LICENSES / "inter.txt")
