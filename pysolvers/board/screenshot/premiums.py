"""A board's premiums, from their labels or else their colours, and the squares that are hidden."""

from typing import NamedTuple

import numpy as np

from pysolvers.board.premiums import USUAL_SIZE, usual_premiums
from pysolvers.board.screenshot.faces import SAME_COLOUR, Face, distances
from pysolvers.board.screenshot.squares import Sorted
from pysolvers.vision.arrays import Floats, Mask, median
from pysolvers.words.games import RULES, GameName
from pysolvers.words.table import OPEN

_FEWEST_LABELS = 6
"""With fewer, the app does not label its premiums."""
_MOST_ODD = 0.3
"""The share of a game's premiums that may look wrong, being covered, in a picture of its board."""
_NEIGHBOURS = 36
"""A square is compared with so many of the nearest, since a board may be shaded from end to end."""


class Premiums(NamedTuple):
    marks: str
    """A character a square. Under a tile, where it counts no more, it is OPEN unless the layout is known."""
    game: GameName | None
    """Whose usual layout it is."""
    odd: set[int]
    """Squares that look like neither a tile nor what should be there."""


def read_premiums(faces: list[Face], squares: Sorted, size: int) -> Premiums | None:
    """The premiums, unless they have no labels and are not in a known layout."""
    papers = np.array([face.paper for face in faces])
    inked = np.array([face.is_inked for face in faces])
    # The centre has a look of its own.
    seen = [at for at in range(len(faces)) if at not in squares.tiles and at != len(faces) // 2]
    labelled = len(squares.labels) >= _FEWEST_LABELS
    own = _by_labels(papers, squares.labels, seen) if labelled else None

    known = []
    for game in RULES if size == USUAL_SIZE else ():
        marks = "".join(usual_premiums(game))
        if own and sum(marks[at] != own[at] != OPEN for at in seen) > 1:
            continue
        odd = _odd(inked, papers, marks, seen, size)
        premiums = [at for at in seen if marks[at] != OPEN]
        if len(odd.intersection(premiums)) < _MOST_ODD * len(premiums):
            known.append(Premiums(marks, game, odd))
    if known:
        return min(known, key=lambda it: len(it.odd))
    return Premiums(own, None, _odd(inked, papers, own, seen, size)) if own else None


def _by_labels(papers: Floats, labels: dict[int, str], seen: list[int]) -> str:
    """Each square has the label that most of its colour have, which mends one that is misread."""
    alike = distances(papers, papers[list(labels)]) < SAME_COLOUR
    kinds = np.array(list(labels.values()))
    # Where labels are written on squares of the plain colour, colour says nothing.
    telling = 2 * alike.sum(1) > (distances(papers, papers[seen]) < SAME_COLOUR).sum(1)
    marks = [OPEN] * len(papers)
    for at in seen:
        votes = kinds[alike[at]].tolist() if telling[at] else []
        most = max("dtDT", key=votes.count)
        marks[at] = most if votes and votes.count(most) > 0.7 * len(votes) else labels.get(at, OPEN)
    return "".join(marks)


def _odd(inked: Mask, papers: Floats, marks: str, seen: list[int], size: int) -> set[int]:
    """The squares that are unlike the others with their mark, or whose kind is just like the plain ones."""
    odd: set[int] = set()
    plain = [at for at in seen if marks[at] == OPEN]
    for mark in set(marks):
        if not len(kind := np.array([at for at in seen if marks[at] == mark], np.intp)):
            continue
        places = np.column_stack(np.divmod(kind, size))
        apart = np.abs(places[:, None] - places).sum(2)
        usual = median(papers[kind[np.argsort(apart)[:, :_NEIGHBOURS]]], 1)
        usually_inked = 2 * inked[kind].sum() > len(kind)
        # Premiums of a kind lie far apart, and so differ more on a shaded board.
        leeway = SAME_COLOUR * (1 if mark == OPEN else 2)
        unlike = (np.abs(papers[kind] - usual).max(1) > leeway) | (inked[kind] != usually_inked)
        if mark != OPEN and plain and not usually_inked:
            unlike |= np.abs(usual - median(papers[plain])).max(1) < SAME_COLOUR
        odd.update(kind[unlike].tolist())
    return odd
