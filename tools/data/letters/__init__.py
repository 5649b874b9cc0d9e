"""The recipe for the letter reader: train it on made lines, and gather the notices of their fonts."""

from pysolvers.core.files import LETTERS
from pysolvers.vision.network import pack
from tools.data.letters.training import train
from tools.fonts import FOLDER, LEARNED
from tools.paths import LICENSES, PACKAGE

SEED = 1
_LICENCE_START = "This Font Software is licensed"


def build() -> None:
    (PACKAGE / LETTERS).write_bytes(pack(train(SEED)))
    (LICENSES / "fonts.txt").write_text(notices(), encoding="utf-8")


def notices() -> str:
    """Each font's copyright line, then the licence that they share."""
    texts = {family: (FOLDER / family / "LICENSE").read_text(encoding="utf-8") for family in sorted(LEARNED)}
    owners = [f"{family}: {text.partition(_LICENCE_START)[0].strip()}" for family, text in texts.items()]
    return "\n\n".join([*owners, _LICENCE_START + texts["inter"].partition(_LICENCE_START)[2]])
