"""A built-in list's file: each table's columns and levels, and which of its words tile games take."""

from functools import cache

from pysolvers.core.files import data_path
from pysolvers.words.archive import Archive, pack
from pysolvers.words.lexicon import LENGTHS, Lexicon
from pysolvers.words.table import WordTable
from pysolvers.words.wordset import to_bytes


def pack_lexicon(lexicon: Lexicon) -> bytes:
    parts = {"name": lexicon.name.encode()}
    for length in LENGTHS:
        if (table := lexicon.table(length)).count:
            parts[f"columns {length}"], parts[f"levels {length}"] = table.columns.encode(), table.levels
            parts[f"tile words {length}"] = to_bytes(lexicon.tile_words(length))
    return pack(parts)


@cache
def read_lexicon(file: str) -> Lexicon:
    read = Archive(data_path(file)).read

    @cache
    def table(length: int) -> WordTable:
        return WordTable(length, read(f"columns {length}").decode(), lambda _: read(f"levels {length}"))

    tile_words = cache(lambda length: int.from_bytes(read(f"tile words {length}"), "little"))
    return Lexicon(read("name").decode(), table, tile_words)
