"""The open fonts that the letter reader learns from, and the others that it is tested on."""

from functools import cache

from PIL import ImageFont

from tools.paths import NODE_MODULES

FOLDER = NODE_MODULES / "@fontsource-variable"

SANS = ("inter", "roboto", "arimo", "open-sans", "libre-franklin", "archivo", "source-sans-3", "work-sans")
ROUND = ("montserrat", "jost", "nunito", "rubik", "fredoka")
MONOSPACED = ("roboto-mono", "source-code-pro", "jetbrains-mono")
SERIF = ("bitter", "rokkitt", "lora")
LEARNED = SANS + ROUND + MONOSPACED + SERIF
UNSEEN = ("dm-sans", "figtree", "mulish", "red-hat-mono", "aleo")


@cache
def font(size: float, weight: int = 700, family: str = "inter") -> ImageFont.FreeTypeFont:
    """A font at the weight that it has nearest to the one given."""
    path = FOLDER / family / f"files/{family}-latin-wght-normal.woff2"
    face = ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)
    face.set_variation_by_axes([weight])
    return face
