"""The built-in lists' files. Each holds its tables' columns and levels, and says which of those words each
of its languages takes. The two English lists share a file with the words that only Quartiles takes.
"""

from collections.abc import Mapping
from functools import cache, partial

from pysolvers.core.errors import InputError
from pysolvers.core.files import LEXICON, data_path
from pysolvers.words.archive import Archive, pack
from pysolvers.words.games import Language
from pysolvers.words.lexicon import LENGTHS, Lexicon
from pysolvers.words.table import WordTable
from pysolvers.words.wordset import to_bytes

FILES: dict[Language, str] = {
    "en": LEXICON,
    "en-us": LEXICON,
    "fr": "words/data/languages/fr.bin",
    "es": "words/data/languages/es.bin",
    "nl": "words/data/languages/nl.bin",
}


def pack_lexicons(lexicons: Mapping[Language, Lexicon]) -> bytes:
    """The contents of the file for lexicons that have the same tables."""
    parts = {}
    for language, lexicon in lexicons.items():
        parts[f"{language} name"] = lexicon.name.encode()
        for length in LENGTHS:
            if (table := lexicon.table(length)).count:
                parts[f"columns {length}"], parts[f"levels {length}"] = table.columns.encode(), table.levels
                parts[f"{language} words {length}"] = to_bytes(lexicon.tile_words(length))
    return pack(parts)


@cache
def built_in(language: Language) -> Lexicon:
    if language not in FILES:
        raise InputError("German has tiles but no built-in list. Load a word list of your own.", "word_list")
    file = FILES[language]
    read = _archive(file).read
    tile_words = cache(lambda length: int.from_bytes(read(f"{language} words {length}"), "little"))
    return Lexicon(read(f"{language} name").decode(), partial(_table, file), tile_words)


@cache
def _archive(file: str) -> Archive:
    return Archive(data_path(file))


@cache
def _table(file: str, length: int) -> WordTable:
    read = _archive(file).read
    return WordTable(length, read(f"columns {length}").decode(), lambda _: read(f"levels {length}"))
