"""One side as people write it: what looks like a number, and which number it is."""

import re

from pysolvers.jigsaw.box import Side

MOST_DIGITS = 15
"""JavaScript holds whole numbers of this length exactly."""
MOST_LETTERS = 100

_SIGNS = str.maketrans(dict.fromkeys("−–—‐‑‒―﹣－", "-") | {"＋": "+"})
_NUMERIC = re.compile(r"'?[-+]? ?[.,]?\d[\d.,' ]*(?:[eE][-+]?\d+)?")
# "1.000" is left out: it is one in some countries and a thousand in others.
_WHOLE = re.compile(r"'?([-+]?) ?(\d+)(?:[.,](?:0{0,2}|0{4,}))?")


class SideError(ValueError):
    """What is wrong with a side, and the cure: the end of a sentence that begins with the side."""


def is_numeric(cell: str) -> bool:
    return cell.isdecimal() or (not cell[:1].isalpha() and bool(_NUMERIC.fullmatch(cell.translate(_SIGNS))))


def read_number(cell: str) -> Side:
    whole = _WHOLE.fullmatch(cell.translate(_SIGNS))
    if not whole:
        raise SideError("is not a plain whole number. Write it in digits alone, like 7, -7 or 1200.")
    if len(whole[2]) > MOST_DIGITS:
        raise SideError(f"is too long. Use at most {MOST_DIGITS} digits.")
    return int(whole[1] + whole[2])


def with_plain_signs(cell: str) -> str:
    return cell.translate(_SIGNS)
