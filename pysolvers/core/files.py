"""Where the package's data is, and how a person's file becomes text."""

import os
from itertools import islice

from pysolvers.core.errors import InputError

LEXICON = "words/data/lexicon.bin"
PAIRS = "words/data/pairs.bin"
GLYPHS = "quartiles/data/glyphs.bin"

DATA_FOLDER = os.path.dirname(os.path.dirname(__file__))
"""The page's worker points this at the folder that it downloads into."""

MOST_MEGABYTES = 50


def data_path(name: str) -> str:
    """The path of a data file, named from the package's folder."""
    return os.path.join(DATA_FOLDER, name)


def read_text(path: str | int, field: str) -> str:
    """The text of a UTF-8 file, given by its path or descriptor."""
    name = f'"{os.path.basename(path) or path}"' if isinstance(path, str) else "The input"
    try:
        with open(path, encoding="utf-8-sig") as file:
            text = "".join(islice(iter(lambda: file.read(1_000_000), ""), MOST_MEGABYTES + 1))
    except UnicodeDecodeError:
        raise InputError(
            f"{name} is not UTF-8 text. Save it as plain text or CSV, in UTF-8.", field
        ) from None
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or "it is not a file's name"
        raise InputError(f"{name} cannot be read: {reason.lower()}. Check the name.", field) from None
    if len(text) > MOST_MEGABYTES * 1_000_000:
        raise InputError(f"{name} is over the limit of {MOST_MEGABYTES} MB. Use a smaller file.", field)
    return text
