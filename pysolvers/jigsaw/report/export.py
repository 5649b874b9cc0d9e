"""A layout's names and turns, from top left to bottom right, as text to copy and as CSV."""

import csv
import io
import re
from collections.abc import Sequence
from typing import TypedDict

from pysolvers.core.errors import InputError
from pysolvers.jigsaw.box import MOST_PIECES
from pysolvers.jigsaw.report.response import Placement

GAP = "?"
MOST_CELLS = 4 * MOST_PIECES

Rows = Sequence[Sequence[Placement | None]]


class Export(TypedDict):
    text: str
    csv: str


def export_layout(names: list[list[str | None]], turns: list[list[int]] | None = None) -> Export:
    """Both forms of a grid of names, in which None is a gap. `+N` is N quarter turns clockwise.

    >>> export_layout([["A", "B"]], [[0, 3]])
    {'text': 'A B+3\\n', 'csv': 'A,B+3\\n'}
    """
    if len(names) + sum(map(len, names)) > 2 * MOST_CELLS:
        raise InputError(f"The layout is over the limit of {MOST_CELLS:,} places. Use less.", "names")
    if turns and any(map(any, turns)):
        if list(map(len, turns)) != list(map(len, names)):
            raise InputError("The turns do not line up with the names. Give one for each place.", "turns")
        names = [list(map(_with_turns, *rows)) for rows in zip(names, turns, strict=True)]
    table = io.StringIO()
    csv.writer(table, lineterminator="\n").writerows(map(_csv_cell, row) for row in names)
    return {"text": "".join(" ".join(map(_text_cell, row)) + "\n" for row in names), "csv": table.getvalue()}


def layout_text(rows: Rows, turns: bool = True) -> str:
    """A line a row, with `?` for a gap."""
    return _export(rows, turns)["text"]


def layout_csv(rows: Rows, turns: bool = True) -> str:
    """A record a row, with an empty cell for a gap."""
    return _export(rows, turns)["csv"]


def _export(rows: Rows, with_turns: bool) -> Export:
    turns = [[piece.get("turns", 0) if piece else 0 for piece in row] for row in rows] if with_turns else None
    return export_layout([[piece["name"] if piece else None for piece in row] for row in rows], turns)


def _with_turns(name: str | None, turns: int) -> str | None:
    """Among turned pieces, a name that itself ends like a turn gets `+0`."""
    return f"{name}+{turns % 4}" if name and (turns % 4 or name[-2:] in ("+0", "+1", "+2", "+3")) else name


def _text_cell(name: str | None) -> str:
    if name is None:
        return GAP
    return f'"{name}"' if name == GAP or " " in name else name


def _csv_cell(name: str | None) -> str:
    """A spreadsheet would run a name such as `=A1` as a formula; an apostrophe keeps it text."""
    return f"'{name}" if name and re.match(r"\s*[-+=@]|[\t\r]", name) else name or ""
