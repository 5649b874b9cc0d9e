"""Word lists: the built-in one and people's own, behind one `load`."""

import os
from functools import cache, lru_cache, partial
from itertools import repeat
from typing import Annotated, TypedDict

from pysolvers.core.files import LEXICON, data_path, read_text
from pysolvers.core.schema import About
from pysolvers.words.archive import Archive, pack
from pysolvers.words.index import Index, build_lexicon
from pysolvers.words.lexicon import RARE, Lexicon
from pysolvers.words.wordset import to_bytes

WordListField = Annotated[str | None, About("use your own word list", "FILE")]


class ListSummary(TypedDict):
    name: str
    count: int
    skipped: dict[str, int]
    message: str


def load(word_list: str | None = None) -> Lexicon:
    """The list in a file, or the built-in one."""
    return _own(word_list)[0] if word_list else _built_in()


def describe(
    word_list: Annotated[
        str | None, About("the built-in list, unless given", "FILE", positional=True)
    ] = None,
) -> ListSummary:
    """What a list holds, and which lines of its file were skipped."""
    lexicon, skipped = _own(word_list) if word_list else (_built_in(), {})
    count = lexicon.tile_words.bit_count()
    message = f"{count:,} {'word' if count == 1 else 'words'} in {lexicon.name}."
    if lines := sum(skipped.values()):
        reasons = ", ".join(f"{number:,} {reason}" for reason, number in skipped.items())
        message += f" Skipped {lines:,} {'line' if lines == 1 else 'lines'}: {reasons}."
    return {"name": lexicon.name, "count": count, "skipped": skipped, "message": message}


def pack_lexicon(name: str, words: list[str], levels: bytes, index: Index) -> bytes:
    """The contents of a built-in list's file."""
    sets = {key: to_bytes(chosen) for key, chosen in index.items()}
    return pack({"name": name.encode(), "words": " ".join(words).encode(), "levels": levels, **sets})


@cache
def _built_in() -> Lexicon:
    read = Archive(data_path(LEXICON)).read
    index = cache(lambda key: int.from_bytes(read(key), "little"))
    return Lexicon(read("name").decode(), read("words").decode().split(" "), partial(read, "levels"), index)


def _own(path: str) -> tuple[Lexicon, dict[str, int]]:
    """A person's list, read again only when its file changes."""
    stat = os.stat(path) if os.path.exists(path) else None
    return _read_own(path, stat and (stat.st_ino, stat.st_mtime_ns, stat.st_size))


@lru_cache(maxsize=1)
def _read_own(path: str, _version: object) -> tuple[Lexicon, dict[str, int]]:
    from pysolvers.words.listfile import read_words

    words, skipped = read_words(read_text(path, "word_list"))
    return build_lexicon(os.path.basename(path), words, partial(_known_levels, words)), skipped


def _known_levels(words: list[str]) -> bytes:
    known = _built_in()
    level_of = {word: level for word, level in zip(known.words, known.levels, strict=True) if level < RARE}
    return bytes(map(level_of.get, words, repeat(RARE)))
