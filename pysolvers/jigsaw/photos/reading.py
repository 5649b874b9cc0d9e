"""One photograph to a sheet: which patches are pieces, and what is wrong with the others."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

import numpy as np

from pysolvers.core.clock import Work
from pysolvers.core.errors import InputError
from pysolvers.jigsaw.photos.cloth import UNLIKE, Cloth, find_cloth, sharp_map, unlikeness_map
from pysolvers.jigsaw.photos.corners import find_corners, misfit_of, sides_between
from pysolvers.jigsaw.photos.curves import Points, area_of
from pysolvers.jigsaw.photos.edges import print_along, rough_outline, snapped
from pysolvers.jigsaw.photos.patches import (
    Patch,
    has_hole,
    mended,
    opened,
    parted,
    patches_in,
    seams,
    thick_rim,
    tidied,
)
from pysolvers.jigsaw.photos.sheet import Sheet
from pysolvers.vision.arrays import Picture, median

SMALLEST_SIDE = 24
"""In pixels. A smaller piece has too little shape to match."""
MOST_PATCHES = 1200
"""More things than this in one photograph are a pattern."""
CLUTTERED = 0.3
"""When no piece is found, but this share of a picture is not cloth, the background is to blame."""
SMALL, LARGE = 0.45, 1.7
"""The least and the most that one piece's area can be, against a middling piece's."""
SCRAP, TWO = 0.25, 1.4
"""Likewise: a patch below the first is ignored, and one above the second may be two pieces."""
HOLED = 0.5
"""The misfit that is added for a hole."""
CLEAN, DOUBTFUL = 0.5, 1.5
"""Corners with less misfit than the first need no second look. With more than the second it is no piece."""
STRICTER = 0.25, 0.5, 0.8
"""Shares of a patch's own unlikeness to the cloth, tried where shadows spoil a piece or bridge two."""
SEAM = 0.12
"""Likewise, how much less unlike the cloth the thin line is where two pieces lie side by side."""
TABLE = 40
"""A patch at the picture's edge is the table if its box would hold so many pieces, or half the picture."""
TABLE_REACHES = 0.12, 0.04
"""Half the width of the contacts at which pieces are parted from it, in sides."""
PLAIN_ENOUGH = 0.12
"""The least share of a picture in which plain cloth shows."""

BUSY = "The background is too busy to tell pieces from it. Spread them, apart, on a plain cloth or paper."
NO_PIECES = "No pieces were found. Spread them, apart, on a plain cloth that differs from them in colour."
TOO_SMALL = "The pieces are too small to see their shapes. Come closer, and take fewer at a time."

Fault = Literal["touching", "cut_off", "unclear", "repeated"]


class Flaw(NamedTuple):
    fault: Fault
    outline: Points
    is_read: bool = False
    """Its pieces are on the sheet all the same."""


class Found(NamedTuple):
    patch: Patch
    outline: Points
    misfit: float


Sorted = tuple[list[Found], list[Flaw]]


def read_sheet(picture: Picture, field: str) -> Work[tuple[Sheet, list[Flaw]]]:
    """The pieces in reading order, and the patches that need the person's attention."""
    if min(picture.shape[:2]) < SMALLEST_SIDE:
        raise InputError(NO_PIECES, field)
    cloth = yield from find_cloth(picture)
    if cloth.seen < PLAIN_ENOUGH:
        raise InputError(BUSY, field)
    unlikeness = yield from unlikeness_map(picture, cloth)
    mask = (unlikeness > UNLIKE) | sharp_map(picture, cloth)
    yield
    mask = tidied(mask)
    yield
    patches = []
    for patch in patches_in(mask, SMALLEST_SIDE**2 / 3):
        patches.append(patch)
        yield
    inner = [patch for patch in patches if not _at_edge(patch, picture)]
    if len(inner) > MOST_PATCHES:
        raise InputError(BUSY, field)
    looked = {}
    for patch in inner:
        looked[id(patch)] = _look(patch)
        yield
    area = _usual_area(list(looked.values()))
    covered = np.count_nonzero(mask) / mask.size
    if not area:
        raise InputError(BUSY if covered > CLUTTERED else NO_PIECES, field)
    if area < SMALLEST_SIDE**2:
        raise InputError(TOO_SMALL, field)

    outlines: list[Points] = []
    flaws: list[Flaw] = []
    for patch in (yield from _without_table(patches, area, picture)):
        found, flawed = yield from _pieces_in(patch, looked.get(id(patch)), area, unlikeness)
        outlines += [piece.outline for piece in found]
        flaws += flawed
    if len(outlines) <= sum(flaw.fault == "unclear" for flaw in flaws):
        raise InputError(BUSY if covered > CLUTTERED else NO_PIECES, field)
    sheet = yield from _sheet(outlines, area**0.5, picture, cloth)
    return sheet, flaws


def _at_edge(patch: Patch, picture: Picture) -> bool:
    rows, columns = patch.box
    return 0 in (patch.top, patch.left) or rows.stop >= picture.shape[0] or columns.stop >= picture.shape[1]


def _without_table(patches: list[Patch], area: float, picture: Picture) -> Work[list[Patch]]:
    """The patches, less whatever lies beyond the cloth, but with pieces that a shadow joins to that."""

    def is_table(patch: Patch) -> bool:
        return _at_edge(patch, picture) and patch.mask.size > min(TABLE * area, picture[..., 0].size / 2)

    # A thick table is found by a wide opening, which few contacts survive, and a thin strip by a narrow one.
    for share in TABLE_REACHES:
        kept = []
        for patch in patches:
            if not is_table(patch):
                kept.append(patch)
                continue
            table = thick_rim(patch, share * area**0.5)
            yield
            kept += patches_in(patch.mask & ~table, SCRAP * area, patch.top, patch.left)
            yield
        patches = kept
    return [patch for patch in patches if not is_table(patch)]


def _look(patch: Patch) -> Found:
    outline = rough_outline(patch.outline())
    return Found(patch, outline, misfit_of(outline))


def _usual_area(looked: list[Found]) -> float:
    """The area of a middling piece, or 0. Weighted by area, the middle is not moved by many crumbs."""
    areas = np.sort([area_of(found.outline) for found in looked if found.misfit < DOUBTFUL])
    if not len(areas):
        return 0
    sides = np.cumsum(np.sqrt(areas))
    return float(areas[np.searchsorted(sides, sides[-1] / 2)])


def _is_piece(found: Found, area: float) -> bool:
    return found.misfit < DOUBTFUL and SMALL * area < float(area_of(found.outline)) < LARGE * area


def _pieces_in(patch: Patch, first: Found | None, area: float, unlikeness: Picture) -> Work[Sorted]:
    """What the best version of a patch holds."""
    if patch.area < SCRAP * area:
        return [], []
    # A hole is print of the cloth's colour, or a socket whose mouth is in shadow.
    if first and first.misfit < CLEAN and _is_piece(first, area) and not has_hole(patch, area):
        return [first], []
    best: Sorted = [], []
    most = -1.0
    for version in _versions(patch, area, unlikeness):
        pieces, flaws = yield from _sorted(version, area, unlikeness)
        misfits = [piece.misfit + HOLED * has_hole(piece.patch, area) for piece in pieces]
        worth = sum(2 * DOUBTFUL - misfit for misfit in misfits)
        # Of two that are as good, the earlier has been tampered with less.
        if worth > most + 0.1:
            best, most = (pieces, flaws), worth
        if pieces and not flaws and max(misfits) < CLEAN:
            break
    return best


def _sorted(patch: Patch, area: float, picture: Picture) -> Work[Sorted]:
    pieces, flaws = [], []
    for whole in patches_in(patch.mask, SCRAP * area, patch.top, patch.left):
        parts = (yield from parted(whole, area)) if whole.area > TWO * area else [whole]
        read = 0
        for part in parts:
            found = _look(part)
            if _is_piece(found, area) and not _at_edge(part, picture):
                pieces.append(found)
                read += 1
            elif fault := _fault(part, area, picture):
                flaws.append(Flaw(fault, found.outline))
            yield
        if read > 1:
            flaws.append(Flaw("touching", rough_outline(whole.outline(), read), is_read=True))
    return pieces, flaws


def _versions(patch: Patch, area: float, unlikeness: Picture) -> Iterator[Patch]:
    """A patch as it is, and mended for each thing that spoils one: threads, pale print, and shadows."""
    reach = max(round(area**0.5 / 50), 1)
    yield patch
    if patch.area < LARGE * area:
        for times in 1, 2:
            yield mended(patch, times * reach, reach)
    own = unlikeness[patch.box]
    usual = float(median(own[patch.mask][::5].astype(np.float32)))
    for share in STRICTER:
        yield patch._replace(mask=tidied(patch.mask & (own > max(share * usual, UNLIKE))))
    if patch.area > TWO * area:
        yield patch._replace(mask=patch.mask & ~seams(own, SEAM * usual))


def _fault(patch: Patch, area: float, picture: Picture) -> Fault | None:
    """What is wrong with a patch that is no piece; nothing, if it is the table or a fold in the cloth."""
    step = max(round(area**0.5 / 40), 1)
    coarse = patch._replace(mask=patch.mask[::step, ::step]).solid()
    if opened(coarse, round(area**0.5 / 8 / step)).sum() * step**2 < SCRAP * area / 2:
        return None
    if _at_edge(patch, picture):
        return "cut_off" if max(patch.mask.shape) < 4 * area**0.5 else None
    return "touching" if patch.area > TWO * area else "unclear"


def _sheet(outlines: list[Points], side: float, picture: Picture, cloth: Cloth) -> Work[Sheet]:
    brightness = float(median(cloth.colours[:, ::8, ::8].mean(0).ravel()))
    sides, prints = [], []
    exact = yield from snapped(np.array(outlines), side, picture, cloth)
    for at in _reading_order(exact.mean(1), side):
        outline = exact[at]
        places, misfit = find_corners(outline)
        if misfit > DOUBTFUL:
            outline = outlines[at]
            places, _ = find_corners(outline)
        sides.append(sides_between(outline, places))
        prints.append(print_along(sides[-1], side, picture, cloth, brightness))
        yield
    height, width = picture.shape[:2]
    return Sheet(width, height, np.array(sides), np.clip(prints, 0, 255).astype(np.uint8))


def _reading_order(centres: Points, side: float) -> list[int]:
    """Row by row, where a row is all that lies within a side of its highest piece."""
    rows: list[list[int]] = []
    for at in np.argsort(centres.imag).tolist():
        if not rows or centres[at].imag > centres[rows[-1][0]].imag + side:
            rows.append([])
        rows[-1].append(at)
    return [at for row in rows for at in sorted(row, key=lambda at: centres[at].real)]
