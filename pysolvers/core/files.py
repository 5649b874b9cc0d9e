"""Where the package's data is, and how a person's file becomes text."""

import math
import os
from typing import TypedDict

from pysolvers.core.errors import InputError

LEXICON = "words/data/lexicon.bin"
PAIRS = "words/data/pairs.bin"
LETTERS = "vision/data/letters.bin"
LEAVES = "board/data/leaves.bin"

DATA_FOLDER = os.path.dirname(os.path.dirname(__file__))
"""The page's worker points this at the folder that it downloads into."""

MOST_BYTES = 50_000_000
"""The largest file that is read. A list of a million words with definitions fits."""

ENCODINGS = ["utf_8", "utf_16", "cp1252"]
"""What Notepad and Excel save."""


class FileText(TypedDict):
    text: str


def data_path(name: str) -> str:
    """The path of a data file, named from the package's folder."""
    return os.path.join(DATA_FOLDER, name)


def read_bytes(path: str | int, field: str) -> bytes:
    """The contents of a person's file, given by its path or descriptor."""
    name = _name_of(path)
    try:
        with open(path, "rb") as file:
            too_large = os.fstat(file.fileno()).st_size > MOST_BYTES
            # Reading up to a limit sets aside that much memory, and a page's memory never shrinks.
            contents = b"" if too_large else file.read(-1 if os.path.isfile(path) else MOST_BYTES + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or "it is not a file's name"
        raise InputError(f"{name} cannot be read: {reason.lower()}. Check the name.", field) from None
    # A pipe's size is known only by reading it.
    if too_large or len(contents) > MOST_BYTES:
        raise InputError(f"{name} is over the limit of {MOST_BYTES // 10**6} MB. Use a smaller file.", field)
    return contents


def read_text(path: str | int, field: str) -> str:
    """The text of a file, with every line ending in a plain newline."""
    text = _decoded(read_bytes(path, field))
    if text is None or "\0" in text:
        raise InputError(
            f"{_name_of(path)} is not a text file. Save it as plain text or CSV, in UTF-8.", field
        )
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def _decoded(contents: bytes) -> str | None:
    from charset_normalizer import from_bytes

    # Word lists do not look like prose, and judging them as prose garbles some, such as French in capitals.
    # With a sample of one byte and no threshold, all that counts is whether the whole file decodes.
    match = from_bytes(contents, steps=1, chunk_size=1, threshold=math.inf, cp_isolation=ENCODINGS).best()
    return None if match is None else str(match)


def _name_of(path: str | int) -> str:
    return f'"{os.path.basename(path) or path}"' if isinstance(path, str) else "The input"


def file_text(file: str) -> FileText:
    """The text of a file. The page asks for this, and so needs no decoder of its own."""
    return {"text": read_text(file, "file")}
