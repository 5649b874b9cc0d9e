"""Reads a word list as people have them. Every line and word is either used or counted as skipped.

The top of the file decides its title (titles.py) and its layout (layouts.py). The layout picks each line's
entries, and entries.py sorts those into words and skipped.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import chain, compress, repeat
from typing import NamedTuple

from pysolvers.core.errors import InputError
from pysolvers.words.alphabet import Alphabet
from pysolvers.words.games import ENGLISH
from pysolvers.words.lexicon import Rows
from pysolvers.words.listfile.entries import MOST_ENTRIES, Entries, too_long
from pysolvers.words.listfile.layouts import choose_layout
from pysolvers.words.listfile.titles import count_titles

_SAMPLE_LINES = 200
"""Enough lines to outvote a few odd ones."""
_SAMPLE_WIDTH = 1000
"""A whole list may be on one line, and its start is sample enough."""
_BLOCK = 65_536
"""So many characters are read at a time, to spare a phone's memory."""
_EMPTY_ROW = ',;"\t \xa0\u2003\u3000'
"""What a row may hold and still be empty."""
_OTHER_LINE_ENDS = "\v\f\x1c\x1d\x1e"


class ListFile(NamedTuple):
    rows: Rows
    """Its words, in tiles."""
    skipped: dict[str, int]
    """How many lines or entries were not used, by the reason."""
    unit: tuple[str, str]
    """What one of those, and several, are called."""
    note: str
    """What was left out of every line."""


def read_words(text: str, alphabet: Alphabet = ENGLISH, known: Callable[[str], bool] = bool) -> ListFile:
    """The words of a text whose lines end in newlines.

    `known` says if a text is surely a word, which helps to find a table's column.
    """
    if text.count("\n") > MOST_ENTRIES:
        raise too_long()
    blocks = _blocks(text)
    top = list(filter(None, next(blocks, "").split("\n")))
    sample = [line[:_SAMPLE_WIDTH] for line in top[:_SAMPLE_LINES]]
    titles = count_titles(sample)
    layout = choose_layout(sample[:titles], sample[titles:], known)

    entries = Entries(alphabet, Counter({"read as a title": titles}))
    for batch in layout.entries(chain(["\n".join(top[titles:])], blocks), entries.skipped):
        entries.add(batch)
    if not (rows := entries.finish()):
        causes = ", ".join(f"{count:,} {reason}" for reason, count in (+entries.skipped).items())
        advice = f"Skipped: {causes}." if causes else "A word list is text, one word a line."
        raise InputError(f"That file has no words. {advice}", "word_list")
    unit = ("entry", "entries") if layout.several_a_line else ("line", "lines")
    return ListFile(rows, dict(+entries.skipped), unit, layout.note)


def _blocks(text: str) -> Iterator[str]:
    """Runs of whole lines, in which an empty row is an empty line or is left out."""
    start = 0
    while start < len(text):
        end = text.find("\n", start + _BLOCK) + 1 or len(text)
        block, start = text[start:end], end
        if not block.isascii() or any(map(block.__contains__, _EMPTY_ROW + _OTHER_LINE_ENDS)):
            # Tabs stay, since one at the start of a line is an empty cell.
            lines = block.splitlines()
            block = "\n".join(compress(lines, map(str.strip, lines, repeat(_EMPTY_ROW))))
        if block.strip():
            yield block
