"""The sentences of the responses."""

from collections import Counter
from collections.abc import Sequence

from pysolvers.core.errors import listed
from pysolvers.jigsaw.photos.reading import Flaw
from pysolvers.jigsaw.photos.response import PhotoJoin, PhotoLayout, PhotoProblem, PhotoSheet

_FLAWS = {
    "touching": "These pieces touch, and were left out. Move them apart and take the photograph again.",
    "cut_off": "This piece is cut off, and was left out. Take the photograph again with all of it in.",
    "unclear": "This is not clearly a piece, and was left out. If it is one, try a cloth of another colour.",
    "repeated": "This piece is also in an earlier photograph, and is counted there.",
}
_PARTED = "These pieces touch, so their outlines may be a little off. For the best result, move them apart."
_ADVICE = {
    "touching": "Pieces touch in {}: move them apart and take it again.",
    "cut_off": "A piece is cut off in {}: move it in from the edge and take it again.",
    "unclear": "Something is not clearly a piece in {}: if it is one, try a cloth of another colour.",
    "repeated": "An earlier photograph has the same piece in {}: it is counted once.",
}
_BESIDE = {"left": "to the right of", "top": "below", "right": "to the left of", "bottom": "above"}
"""Where a piece is, by the side on which it has its neighbour."""


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'s' * (count != 1)}"


def flaw(found: Flaw) -> str:
    return _PARTED if found.is_read else _FLAWS[found.fault]


def same_sheet(letter: str) -> str:
    return f"It shows the same pieces as photograph {letter}. Use just one photograph of each sheet."


def advice(problems: Sequence[PhotoProblem]) -> list[str]:
    kinds = Counter(problem["kind"] for problem in problems)
    return [_ADVICE[kind].format(counted(count, "place")) for kind, count in kinds.items()]


def read(pieces: int, problems: Sequence[PhotoProblem]) -> str:
    return " ".join([f"Found {counted(pieces, 'piece')}.", *advice(problems)])


def reading(done: int, pictures: int) -> str:
    return f"Read {done} of {counted(pictures, 'photograph')} so far."


def assembled(
    layout: PhotoLayout, whole: bool, finished: bool, backs: bool, pictures: list[PhotoSheet]
) -> str:
    placed, spare, parts = len(layout["steps"]), len(layout["spare"]), 1 + len(layout["islands"])
    joins = [join for step in layout["steps"] for join in step["joins"]]
    guesses = sum(not join["sure"] for join in joins)
    if not placed:
        found = f"Found {counted(spare, 'piece')}, "
        return found + (
            "but no two that fit. Add the rest of the pieces." if finished else "with no joins so far."
        )
    if whole:
        sentences = [f"Solved: {len(layout['rows'][0])} across, {len(layout['rows'])} down."]
    else:
        start = "Joined" if finished else "The best layout so far joins"
        sentences = [
            f"{start} {placed:,} of {counted(placed + spare, 'piece')}, in {counted(parts, 'part')}."
        ]
    if guesses == len(joins) and not whole:
        sentences.append("Every join is a guess. Closer photographs, of fewer pieces each, tell more.")
    elif guesses:
        sentences.append(
            f"{guesses:,} of {counted(len(joins), 'join')} {'is a guess' if guesses == 1 else 'are guesses'}."
        )
    if backs:
        sentences.append("The layout is for the pieces turned face up.")
    for picture in pictures:
        sentences += [
            f"Photograph {picture['letter']}: {sentence}" for sentence in advice(picture["problems"])
        ]
    return " ".join(sentences)


def step(name: str, turn: int, joins: Sequence[PhotoJoin], island: int, backs: bool) -> str:
    """
    >>> step("A3", -90, [], 0, backs=True)
    'Start with A3. Turn it over from left to right, then turn it a quarter turn anticlockwise.'
    """
    take = f"Take {name}." if joins else f"Start {'another part ' * bool(island)}with {name}."
    turning = _turning(turn)
    if backs:
        turned = "Turn it over from left to right" + (f", then turn it {turning}." if turning else ".")
    else:
        turned = f"Turn it {turning}." if turning else "Keep it as it lies."
    sentences = [take, turned]
    if joins:
        places = listed([f"{_BESIDE[join['side']]} {join['name']}" for join in joins])
        sentences.append(f"It goes {places}.")
        if not any(join["sure"] for join in joins):
            others = [other["name"] for other in joins[0]["others"]]
            sentences.append(
                f"This is a guess: next try {listed(others, 'or')}." if others else "This is a guess."
            )
    return " ".join(sentences)


def _turning(degrees: int) -> str:
    """To the nearest eighth of a turn, which is as well as a hand does it."""
    eighths = round(abs(degrees) / 45)
    way = "clockwise" if degrees > 0 else "anticlockwise"
    return ["", f"a little {way}", f"a quarter turn {way}", f"nearly half a turn {way}", "half a turn"][
        eighths
    ]
