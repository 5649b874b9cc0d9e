"""Adds a piece to a puzzle's text, in the form that the text already has."""

import csv
import io
from itertools import count

from pysolvers.core.clock import finish
from pysolvers.core.errors import InputError
from pysolvers.jigsaw.maker import Made
from pysolvers.jigsaw.text.columns import Columns
from pysolvers.jigsaw.text.reader import read_box, reader_of


def add_piece(pieces: str, sides: tuple[str, str, str, str], name: str = "") -> Made:
    """The text with one more line. `sides` is left, top, right and bottom, as typed; an empty one is 0.

    >>> add_piece("top,left,right,bottom,name\\n0,0,1,0,A", ("-1", "0", "0", "0"), "B")["pieces"]
    'top,left,right,bottom,name\\n0,0,1,0,A\\n0,-1,0,0,B\\n'
    """
    typed = ["".join(side.split()) for side in sides]
    if not any(typed):
        raise InputError("The piece has no sides. Fill them in; an empty one is straight.", "sides")
    text, name = pieces.rstrip(), " ".join(name.split())
    form = finish(reader_of(text)) if text else None
    columns, separator = (form.columns, form.separator) if form else (Columns.plain(5), None)
    names = set(finish(read_box(text)).names) if text else set()
    cells = [""] * columns.width
    for column, side in zip(columns.sides, typed, strict=True):
        cells[column] = side or "0"
    if columns.name is not None:
        unused = (label for number in count(len(names) + 1) if (label := f"P{number}") not in names)
        cells[columns.name] = name or next(unused)
    elif name:
        raise InputError("The other pieces have no names. Leave this one's name empty.", "name")

    line = io.StringIO()
    csv.writer(line, delimiter=separator or " ", lineterminator="\n").writerow(cells)
    longer = f"{text}\n{line.getvalue()}".lstrip("\n")
    try:
        finish(read_box(longer))
    except InputError as error:
        raise InputError(str(error), "sides") from None
    return {"pieces": longer}
