"""Word lists: the built-in one and people's own, behind one `load`."""

import os
from functools import lru_cache
from itertools import repeat
from typing import Annotated, TypedDict

from pysolvers.core.files import read_text
from pysolvers.core.schema import About
from pysolvers.words.games import Language
from pysolvers.words.lexicon import LENGTHS, Lexicon, lexicon_of
from pysolvers.words.stored import built_in
from pysolvers.words.table import RARE, WordTable

WordListField = Annotated[str | None, About("use your own word list", "FILE")]


class ListSummary(TypedDict):
    name: str
    count: int
    skipped: dict[str, int]
    message: str


def load(word_list: str | None = None, language: Language = "en") -> Lexicon:
    """The list in a file, read in the language's tiles, or else the language's built-in list."""
    return _own(word_list, language)[0] if word_list else built_in(language)


def describe(
    word_list: Annotated[
        str | None, About("the built-in list, unless given", "FILE", positional=True)
    ] = None,
) -> ListSummary:
    """What a list holds, and which lines of its file were skipped."""
    lexicon, skipped = _own(word_list, "en") if word_list else (built_in("en"), {})
    count = sum(lexicon.tile_words(length).bit_count() for length in LENGTHS)
    message = f"{count:,} {'word' if count == 1 else 'words'} in {lexicon.name}."
    if lines := sum(skipped.values()):
        reasons = ", ".join(f"{number:,} {reason}" for reason, number in skipped.items())
        message += f" Skipped {lines:,} {'line' if lines == 1 else 'lines'}: {reasons}."
    return {"name": lexicon.name, "count": count, "skipped": skipped, "message": message}


def _own(path: str, language: Language) -> tuple[Lexicon, dict[str, int]]:
    """A person's list, read again only when its file changes."""
    stat = os.stat(path) if os.path.exists(path) else None
    return _read_own(path, language, stat and (stat.st_ino, stat.st_mtime_ns, stat.st_size))


@lru_cache(maxsize=1)
def _read_own(path: str, language: Language, _version: object) -> tuple[Lexicon, dict[str, int]]:
    from pysolvers.words.listfile import read_words

    words, skipped = read_words(read_text(path, "word_list"))
    return lexicon_of(os.path.basename(path), words, _known_levels), skipped


def _known_levels(table: WordTable) -> bytes:
    """The levels that the built-in list gives a person's words."""
    known = built_in("en").table(table.length)
    level_of = dict(zip(known.words(range(known.count)), known.levels, strict=True))
    return bytes(map(level_of.get, table.words(range(table.count)), repeat(RARE)))
