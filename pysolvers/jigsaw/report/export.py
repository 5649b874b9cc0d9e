"""A layout's names, from top left to bottom right, as text to copy and as CSV."""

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


def export_layout(names: list[list[str | None]]) -> Export:
    """Both forms of a grid of names, in which None is a gap."""
    if len(names) + sum(map(len, names)) > 2 * MOST_CELLS:
        raise InputError(
            f"The layout is over the limit of {MOST_CELLS:,} places. Use a smaller one.", "names"
        )
    table = io.StringIO()
    csv.writer(table, lineterminator="\n").writerows(map(_csv_cell, row) for row in names)
    return {"text": "".join(" ".join(map(_text_cell, row)) + "\n" for row in names), "csv": table.getvalue()}


def layout_text(rows: Rows) -> str:
    """A line a row, with `?` for a gap."""
    return _export(rows)["text"]


def layout_csv(rows: Rows) -> str:
    """A record a row, with an empty cell for a gap."""
    return _export(rows)["csv"]


def _export(rows: Rows) -> Export:
    return export_layout([[piece["name"] if piece else None for piece in row] for row in rows])


def _text_cell(name: str | None) -> str:
    if name is None:
        return GAP
    return f'"{name}"' if name == GAP or " " in name else name


def _csv_cell(name: str | None) -> str:
    """A spreadsheet would run a name such as `=A1` as a formula; an apostrophe keeps it text."""
    return f"'{name}" if name and re.match(r"\s*[-+=@]|[\t\r]", name) else name or ""
