"""Reads the model-written lists in lists/.

A list is words apart by white space, with comments after `#`. A paragraph may start with a label, which gives
each of its words regular endings: an English kind of word, as in `nouns:`, or the endings, as in `-o -os:`.
"""

import re
from pathlib import Path

from tools.data.inflections import with_endings


def own_list(name: str) -> set[str]:
    return words_in((Path(__file__).parent / "lists" / f"{name}.txt").read_text(encoding="utf-8"))


def words_in(text: str) -> set[str]:
    r"""Every word of a list's text.

    >>> sorted(words_in("meh  # A comment\n\nnouns: bestie\n\n- -s: appli"))
    ['appli', 'applis', 'bestie', 'besties', 'meh']
    """
    words: set[str] = set()
    for paragraph in re.sub("#.*", "", text).split("\n\n"):
        label, _, bases = paragraph.strip().rpartition(":")
        endings = re.findall(r"-(\w*)", label or "-")
        for base in bases.split():
            words.update([base + ending for ending in endings] or with_endings(base, label))
    return words
