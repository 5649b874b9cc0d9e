"""Word lists: the built-in ones and people's own, behind one `load`."""

import os
from functools import lru_cache, partial
from itertools import repeat
from typing import Annotated, NamedTuple, TypedDict

from pysolvers.core.errors import InputError
from pysolvers.core.files import read_text
from pysolvers.core.schema import About
from pysolvers.words.games import Game, GameField, GameName, Language, LanguageField, game_of
from pysolvers.words.lexicon import LENGTHS, Lexicon, lexicon_of_rows
from pysolvers.words.stored import FILES, built_in
from pysolvers.words.table import RARE, WordTable

WordListField = Annotated[str | None, About("use your own word list", "FILE")]


class ListSummary(TypedDict):
    name: str
    count: int
    skipped: dict[str, int]
    note: str
    message: str


class _OwnList(NamedTuple):
    lexicon: Lexicon
    summary: ListSummary


def load(word_list: str | None = None, language: Language = "en") -> Lexicon:
    """The list in a file, read in the language's tiles, or else the language's built-in list."""
    return _own(word_list, language).lexicon if word_list else built_in(language)


def knows_levels(language: Language) -> bool:
    """Whether there is a built-in list to say how common a word is."""
    return language in FILES


def require_levels(game: Game) -> None:
    """Refuses "everyday words only" in a language that cannot tell them."""
    if not knows_levels(game.language):
        cause = f"Which {game.alphabet.name} words are everyday ones is not known."
        raise InputError(f"{cause} Turn that off.", "everyday")


def files_for(
    game: GameName = "scrabble", language: Language | None = None, **_other_fields: object
) -> list[str]:
    """The data files that a request in this game and language reads, even with a list of its own."""
    language = game_of(game, language).language
    return [FILES[language]] if language in FILES else []


def describe(
    word_list: Annotated[
        str | None, About("the built-in list, unless given", "FILE", positional=True)
    ] = None,
    game: GameField = "scrabble",
    language: LanguageField = None,
) -> ListSummary:
    """What a list holds, and what of its file was skipped."""
    language = game_of(game, language).language
    if word_list:
        summary = _own(word_list, language).summary
        return {**summary, "skipped": dict(summary["skipped"])}
    lexicon = built_in(language)
    return _summary(lexicon.name, sum(lexicon.tile_words(length).bit_count() for length in LENGTHS))


def _summary(name: str, count: int) -> ListSummary:
    message = f"{count:,} {'word' if count == 1 else 'words'} in {name}."
    return {"name": name, "count": count, "skipped": {}, "note": "", "message": message}


def _own(path: str, language: Language) -> _OwnList:
    """A person's list, read again only when its file changes."""
    stat = os.stat(path) if os.path.exists(path) else None
    version = stat and (stat.st_ino, stat.st_mtime_ns, stat.st_size)
    return _read_own(path, "en" if language == "en-us" else language, version)


@lru_cache(maxsize=1)
def _read_own(path: str, language: Language, _version: object) -> _OwnList:
    from pysolvers.words.listfile import read_words

    alphabet, name = game_of("scrabble", language).alphabet, os.path.basename(path)

    def is_known(text: str) -> bool:
        return language not in FILES or alphabet.tiles_of(text.lower()) in built_in(language)

    file = read_words(read_text(path, "word_list"), alphabet, is_known)
    summary = _summary(name, sum(len(rows) // length for length, rows in file.rows.items()))
    sentences = [summary["message"], file.note]
    if count := sum(file.skipped.values()):
        reasons = ", ".join(f"{number:,} {reason}" for reason, number in file.skipped.items())
        sentences.append(f"Skipped {count:,} {file.unit[count > 1]}: {reasons}.")
    summary |= {"skipped": file.skipped, "note": file.note, "message": " ".join(filter(None, sentences))}
    levels = partial(_known_levels, language) if knows_levels(language) else None
    return _OwnList(lexicon_of_rows(name, file.rows, levels), summary)


def _known_levels(language: Language, table: WordTable) -> bytes:
    """The levels that the built-in list gives a person's words."""
    known = built_in(language).table(table.length)
    level_of = dict(zip(known.words(range(known.count)), known.levels, strict=True))
    return bytes(map(level_of.get, table.words(range(table.count)), repeat(RARE)))
