"""Reads a word list as people have them. Every line and word is either used or counted as skipped.

The top of the file decides its title (titles.py) and its layout (layouts.py). The layout picks each line's
entries, and entries.py sorts those into words and skipped.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import chain, compress, repeat
from typing import NamedTuple

from pysolvers.core.errors import InputError
from pysolvers.words.alphabet import Alphabet
from pysolvers.words.games import ENGLISH
from pysolvers.words.listfile.entries import MOST_ENTRIES, Entries, too_long
from pysolvers.words.listfile.layouts import choose_layout
from pysolvers.words.listfile.titles import count_titles

_SAMPLE_LINES = 200
"""Enough lines to outvote a few odd ones."""
_SAMPLE_WIDTH = 1000
"""A whole list may be on one line, and its start is sample enough."""


class ListFile(NamedTuple):
    words: list[str]
    """In tiles, each once, in the file's order."""
    skipped: dict[str, int]
    """How many lines or entries were not used, by the reason."""
    unit: tuple[str, str]
    """What one of those, and several, are called."""
    note: str
    """What was left out of every line."""


def read_words(text: str, alphabet: Alphabet = ENGLISH, known: Callable[[str], bool] = bool) -> ListFile:
    """A file's words. `known` says if a text is surely a word, which helps to find a table's column."""
    if max(text.count("\n"), text.count("\r")) > MOST_ENTRIES:
        raise too_long()
    blocks = _blocks(text)
    top = next(blocks, [])
    sample = [line[:_SAMPLE_WIDTH] for line in top[:_SAMPLE_LINES]]
    titles = count_titles(sample)
    layout = choose_layout(sample[:titles], sample[titles:], known)

    entries = Entries(alphabet, Counter({"read as a title": titles}))
    for batch in layout.entries(chain([top[titles:]], blocks), entries.skipped):
        entries.add(batch)
    words = entries.different_words()
    if not words:
        causes = ", ".join(f"{count:,} {reason}" for reason, count in (+entries.skipped).items())
        advice = f"Skipped: {causes}." if causes else "A word list is text, one word a line."
        raise InputError(f"That file has no words. {advice}", "word_list")
    unit = ("entry", "entries") if layout.several_a_line else ("line", "lines")
    return ListFile(words, dict(+entries.skipped), unit, layout.note)


def _blocks(text: str) -> Iterator[list[str]]:
    """The lines that are not empty rows, 64 KB at a time to spare a phone's memory."""
    for match in re.finditer(r"(?s).{1,65536}[^\r\n]*", text):
        block = match[0]
        if not any(map(block.__contains__, ',;"\t ')):
            lines = (
                block.split() if block.isascii() else list(filter(None, map(str.strip, block.splitlines())))
            )
        else:
            # Tabs stay, since one at the start of a line is an empty cell.
            lines = block.splitlines()
            lines = list(compress(lines, map(str.strip, lines, repeat(',;"\t \xa0'))))
        if lines:
            yield lines
