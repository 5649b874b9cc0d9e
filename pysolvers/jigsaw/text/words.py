"""Sides that are words: colours, or the two halves of pictures, however those are told apart."""

from array import array
from collections import Counter
from collections.abc import Callable
from itertools import pairwise

from pysolvers.core.errors import quoted
from pysolvers.jigsaw.box import STRAIGHT, Box, Side
from pysolvers.jigsaw.text.sides import MOST_LETTERS, SideError, with_plain_signs

Split = Callable[[str], tuple[str, str]]
"""A word's picture, and which half of it the word is. A colour's half is empty."""

_LEAST_PAIRED = 1 / 2
"""Words are halves if so many sides have their other half in the box. Even with no frame, two in three do."""
_LEAST_WITH_ENDING = 0.8
"""And if so many have one of the two endings, which leaves room for misspellings."""
_LEAST_MIXED_CASE = 1 / 4
"""Capitals mark halves if so many pieces mix the cases. Three in four would, and careless typing few."""
_BEGINNINGS = [("head", "tail"), ("top", "bottom"), ("front", "back"), ("left", "right"), ("upper", "lower")]
_SHADES = {"light", "dark", "pale"}
"""Any two endings can mark halves, but only those beginnings, and a shade is no picture: `darkred`."""


class HalfError(SideError):
    """A picture has a third half, first seen at a position in the list of all sides."""

    def __init__(self, message: str, position: int, word: str) -> None:
        super().__init__(message)
        self.position, self.word = position, word


def picture(cell: str) -> str:
    """What a word side shows half of: `cat` for `Cat`, `-cat` and `cat/head`."""
    return _by_slash(with_plain_signs(cell))[0]


class Words:
    """Gives each spelling a number as it is read, and at the end the halves of the nth picture n and -n."""

    def __init__(self) -> None:
        self._numbers: dict[str, int] = {"0": STRAIGHT}

    def read(self, cell: str) -> int:
        if cell in self._numbers:
            return self._numbers[cell]
        word, name = with_plain_signs(cell), picture(cell)
        if len(word) > MOST_LETTERS:
            raise SideError(f"is too long. Use at most {MOST_LETTERS} letters.")
        if not name or not word.isprintable():
            raise SideError("is not a word. Write it like cat, -cat or cat/head, or 0 for a straight edge.")
        return STRAIGHT if name == "0" else self._numbers.setdefault(word, len(self._numbers))

    def pair(self, box: Box, may_guess_halves: bool) -> None:
        """Replaces the box's sides with numbers that fit as the words do."""
        words = list(self._numbers)
        uses = Counter({words[number]: times for number, times in Counter(box.sides).items() if number})
        split: Split = _by_slash
        if may_guess_halves and not any("/" in word or word[0] == "-" for word in uses):
            split, box.reading = _guess_halves(uses, [words[number] for number in box.sides])
        halves: dict[str, Counter[str]] = {}
        for word, times in uses.items():
            name, half = split(word)
            halves.setdefault(name, Counter())[half] += times
        numbers = {name: number for number, name in enumerate(halves, 1)}
        sides: list[Side] = [STRAIGHT]
        for word in words[1:]:
            name, half = split(word)
            if split is _by_slash and (known := _other_than(half, halves[name])):
                others = " and ".join(quoted(f"{name}/{other}" if other else name) for other in known)
                fault = f"does not go with {others}. A picture has two halves: check the spelling."
                raise HalfError(fault, box.sides.index(len(sides)), word)
            is_second = (half != next(iter(halves[name]))) != word.startswith("-")
            sides.append(-numbers[name] if is_second else numbers[name])
            box.words.setdefault(sides[-1], word if split is _by_case else word.lower())
        # A half that no piece has gets a spelling too, since a hole may need it.
        opposites = {-side: word[1:] if word[0] == "-" else f"-{word}" for side, word in box.words.items()}
        box.words = {STRAIGHT: "0"} | opposites | box.words
        box.sides = array("q", map(sides.__getitem__, box.sides))


def _other_than(half: str, halves: Counter[str]) -> list[str]:
    """A picture's commonest halves, if this is not one of them. A picture with no halves has only itself."""
    usual = sorted(halves, key=halves.__getitem__, reverse=True)[:2]
    usual = usual[:1] if "" in usual else usual
    return [] if half in usual else usual


def _guess_halves(uses: Counter[str], sides: list[str]) -> tuple[Split, str]:
    """How unmarked words tell their halves apart, if they do, and a sentence that says so."""
    lower = sorted({word.lower() for word in uses})
    endings: Counter[tuple[str, str]] = Counter()
    for one, other in pairwise(lower):
        stem = next((at for at, letter in enumerate(one) if other[at] != letter), len(one))
        if stem and one[:stem].rstrip("_- ") not in _SHADES:
            endings[one[stem:], other[stem:]] += 1
    splits = [_by_affix(pair, at_end=True) for pair, times in endings.most_common(1) if times > 1]
    splits += (_by_affix(pair, at_end=False) for pair in _BEGINNINGS)
    # A phone puts a capital at the start of each line, so a piece's first side shows nothing.
    cases = (
        {word.islower() for word in sides[at + 1 : at + 4] if word != "0"} for at in range(0, len(sides), 4)
    )
    if sum(len(kinds) > 1 for kinds in cases) >= _LEAST_MIXED_CASE * len(sides) / 4:
        splits.append(_by_case)
    for split in splits:
        spelt = {split(word): word for word in uses}
        halves = Counter(name for name, _ in spelt)
        paired = [word for word in uses if halves[split(word)[0]] == 2]
        marked = sum(times for word, times in uses.items() if split(word)[1])
        is_paired = paired and sum(map(uses.__getitem__, paired)) >= _LEAST_PAIRED * uses.total()
        if is_paired and marked >= _LEAST_WITH_ENDING * uses.total():
            one, other = (word for (name, _), word in spelt.items() if name == split(paired[0])[0])
            example = f"{quoted(one)} and {quoted(other)}"
            return split, f"Sides such as {example} are read as halves of one picture."
    return _by_slash, ""


def _by_slash(word: str) -> tuple[str, str]:
    name, _, half = word.lower().lstrip("+-").partition("/")
    return name.strip(), half.strip()


def _by_case(word: str) -> tuple[str, str]:
    return word.lower(), "small" if word.islower() else "capital"


def _by_affix(affixes: tuple[str, str], at_end: bool) -> Split:
    def split(word: str) -> tuple[str, str]:
        word = word.lower()
        for affix in sorted(affixes, key=len, reverse=True):
            if word.endswith(affix) if at_end else word.startswith(affix):
                return word.removesuffix(affix) if at_end else word.removeprefix(affix), f"<{affix}>"
        return f"<{word}>", ""

    return split
