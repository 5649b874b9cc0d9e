"""The photographs of one puzzle: their pieces, each once and with a name, and their problems."""

from collections.abc import Sequence

import numpy as np

from pysolvers.core.clock import Work
from pysolvers.core.errors import InputError
from pysolvers.jigsaw.photos import wording
from pysolvers.jigsaw.photos.curves import as_pairs
from pysolvers.jigsaw.photos.names import Names, letter_of
from pysolvers.jigsaw.photos.reading import Flaw, read_sheet
from pysolvers.jigsaw.photos.repeats import repeated
from pysolvers.jigsaw.photos.response import PhotoPiece, PhotoProblem, PhotoSheet, SeenPiece
from pysolvers.jigsaw.photos.sheet import PREFIX, Sheet, from_description
from pysolvers.vision.arrays import Mask
from pysolvers.vision.picture import open_picture

MOST_PICTURES = 100
MOST_PIECES = 2000
SAME_SHEET = 0.7
"""When an earlier photograph has this share of a photograph's pieces, it is of the same sheet."""


class Album:
    def __init__(self) -> None:
        self.whole: list[Sheet] = []
        self.sheets: list[Sheet] = []
        """Less the pieces that an earlier one has."""
        self.names = Names()
        self.pictures: list[PhotoSheet] = []
        self.pieces: list[PhotoPiece] = []

    def add(self, picture: str, field: str) -> Work[None]:
        """Takes in a picture's path or its description. Only one picture's pixels are ever held."""
        position = len(self.sheets)
        try:
            sheet, flaws = yield from sheet_of(picture, field)
            again = yield from repeats_in(sheet, self.whole, field)
        except InputError as error:
            raise InputError(f"Photograph {letter_of(position)}: {error}", field) from None
        if len(self.pieces) + len(sheet.sides) > MOST_PIECES:
            raise InputError(
                f"There are over {MOST_PIECES:,} pieces. Take a part of the puzzle at a time.", field
            )
        pieces = [piece for piece, is_repeat in zip(seen_pieces(sheet), again, strict=True) if not is_repeat]
        self.whole.append(sheet)
        self.sheets.append(sheet._replace(sides=sheet.sides[~again], prints=sheet.prints[~again]))
        self.names.add(position, sheet.key, [piece["number"] for piece in pieces])
        names = self.names.pieces[len(self.pieces) :]
        self.pieces += [
            {"name": name, "picture": position, **piece} for name, piece in zip(names, pieces, strict=True)
        ]
        self.pictures.append(
            {
                "letter": letter_of(position),
                "width": sheet.width,
                "height": sheet.height,
                "problems": problems_of(sheet, flaws, again),
            }
        )


def check_count(pictures: int, field: str) -> None:
    if pictures > MOST_PICTURES:
        raise InputError(f"There are over {MOST_PICTURES} photographs. Put more pieces in each.", field)


def sheet_of(picture: str, field: str) -> Work[tuple[Sheet, list[Flaw]]]:
    if picture.startswith(PREFIX):
        return from_description(picture, field), []
    sheet, flaws = yield from read_sheet(open_picture(picture, field), field)
    # Rounded as its description is, so that either gives the same answer.
    return from_description(sheet.description(), field), flaws


def repeats_in(sheet: Sheet, earlier: Sequence[Sheet | None], field: str) -> Work[Mask]:
    """Which of its pieces the earlier sheets have. A sheet that adds next to nothing is refused."""
    again = np.zeros(len(sheet.sides), bool)
    for position, other in enumerate(earlier):
        if other is None:
            continue
        shared = yield from repeated(sheet, other)
        again |= shared
        if shared.mean() >= SAME_SHEET or again.all():
            raise InputError(wording.same_sheet(letter_of(position)), field)
    return again


def seen_pieces(sheet: Sheet) -> list[SeenPiece]:
    outlines = as_pairs(sheet.shares(sheet.sides[..., :-1:2].reshape(len(sheet.sides), -1)))
    centres = as_pairs(sheet.shares(sheet.centres))
    return [
        {"number": at + 1, "center": centres[at], "outline": outline} for at, outline in enumerate(outlines)
    ]


def problems_of(sheet: Sheet, flaws: list[Flaw], again: Mask) -> list[PhotoProblem]:
    repeats = [Flaw("repeated", sides[:, :-1].ravel()) for sides in sheet.sides[again]]
    return [
        {
            "kind": flaw.fault,
            "message": wording.flaw(flaw),
            "center": as_pairs(sheet.shares(flaw.outline.mean())),
            "outline": as_pairs(sheet.shares(flaw.outline[::2])),
        }
        for flaw in flaws + repeats
    ]
