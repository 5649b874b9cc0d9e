"""One side as people write it: a whole number, or a word such as `cat`, `-cat` or `cat/head`."""

import re

from pysolvers.jigsaw.box import STRAIGHT, Side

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
    return _NUMERIC.fullmatch(cell.translate(_SIGNS)) is not None


def read_number(cell: str) -> Side:
    whole = _WHOLE.fullmatch(cell.translate(_SIGNS))
    if not whole:
        raise SideError("is not a plain whole number. Write it in digits alone, like 7, -7 or 1200.")
    if len(whole[2]) > MOST_DIGITS:
        raise SideError(f"is too long. Use at most {MOST_DIGITS} digits.")
    return int(whole[1] + whole[2])


def picture(cell: str) -> str:
    """What a word side shows half of: `cat` for `Cat`, `-cat` and `cat/head`."""
    return _tidy(cell).lstrip("+-").partition("/")[0].strip()


class Words:
    """Numbers for word sides: the two halves of the nth picture are n and -n."""

    def __init__(self) -> None:
        self.spellings: dict[Side, str] = {}
        self._pictures: dict[str, tuple[int, list[str]]] = {}

    def read(self, cell: str) -> Side:
        word, name = _tidy(cell), picture(cell)
        if len(word) > MOST_LETTERS:
            raise SideError(f"is too long. Use at most {MOST_LETTERS} letters.")
        if not name or not word.isprintable():
            raise SideError("is not a word. Write it like cat, -cat or cat/head, or 0 for a straight edge.")
        side = STRAIGHT if name == "0" else self._number(name, word)
        self.spellings.setdefault(side, word)
        return side

    def with_other_halves(self) -> dict[Side, str]:
        """Each side's spelling, made up for a half that no piece has, since a hole may need it."""
        opposites = {
            -side: word[1:] if word[0] == "-" else f"-{word}" for side, word in self.spellings.items()
        }
        return {STRAIGHT: "0"} | opposites | self.spellings

    def _number(self, name: str, word: str) -> Side:
        half = word.partition("/")[2].strip()
        number, halves = self._pictures.setdefault(name, (len(self._pictures) + 1, []))
        if half not in halves:
            if len(halves) == 2 or (halves and "" in (half, *halves)):
                known = " and ".join(f'"{name}/{other}"' if other else f'"{name}"' for other in halves)
                raise SideError(f"does not go with {known}. A picture has two halves: check the spelling.")
            halves.append(half)
        return -number if (half != halves[0]) != word.startswith("-") else number


def _tidy(cell: str) -> str:
    return cell.translate(_SIGNS).lower()
