"""Every word that a rack makes, or that fits a pattern: filtered, sorted and cut to a page."""

from typing import Annotated, TypedDict

from pysolvers.core.errors import InputError
from pysolvers.core.schema import About
from pysolvers.rack.filters import Filters
from pysolvers.rack.order import Sort, page
from pysolvers.rack.plays import Play, lengths, parts_of, playable
from pysolvers.rack.tiles import read_board, read_rack
from pysolvers.words import WordListField, knows_levels, load, require_levels
from pysolvers.words.alphabet import Alphabet
from pysolvers.words.games import GameField, Language, LanguageField, game_of
from pysolvers.words.table import EVERYDAY, RARE
from pysolvers.words.typed import read_runs, read_tiles


class Tile(TypedDict):
    letter: str
    value: int


class Group(TypedDict):
    length: int
    count: int


class Found(TypedDict):
    total: int
    words: list[Play]
    word_list: str
    language: Language
    rack: list[Tile]
    lengths: list[Group]


def find_words(
    letters: Annotated[
        str,
        About("up to 15 tiles, with ? for a blank; none for a crossword", positional=True, source="words"),
    ] = "",
    game: GameField = "scrabble",
    starts: Annotated[str, About("only words that start with these", "LETTERS")] = "",
    ends: Annotated[str, About("only words that end with these", "LETTERS")] = "",
    contains: Annotated[str, About("only words that contain this run", "LETTERS")] = "",
    length: Annotated[int | None, About("only words this long")] = None,
    through: Annotated[str, About("a run on the board that the word must cross", "LETTERS")] = "",
    pattern: Annotated[str, About("the word's squares, with the known letters in place: ...i.")] = "",
    everyday: Annotated[bool, About("only everyday words")] = False,
    sort: Annotated[Sort | None, About("the order: score, or common with no rack")] = None,
    limit: Annotated[int | None, About("list no more than this many")] = None,
    offset: Annotated[int, About("skip this many first")] = 0,
    word_list: WordListField = None,
    language: LanguageField = None,
    has: Annotated[str, About("only words that have these, anywhere", "LETTERS")] = "",
    without: Annotated[str, About("only words that lack these", "LETTERS")] = "",
    details: Annotated[bool, About("give each word's parts and rarity too, in JSON")] = False,
) -> Found:
    """The words that the letters make, highest score first. With no letters, the commonest come first.

    >>> [play["word"] for play in find_words("C M A L", limit=2)["words"]]
    ['calm', 'clam']
    """
    rules = game_of(game, language)
    alphabet = rules.alphabet
    rack = read_rack(letters, alphabet)
    board = read_board(pattern, through, rack, alphabet)
    filters = Filters(
        read_tiles(starts, "starts", alphabet),
        read_tiles(ends, "ends", alphabet),
        read_runs(contains, "contains", alphabet) if contains else [],
        read_tiles(has, "has", alphabet),
        read_tiles(without, "without", alphabet),
    )
    for field, number, least in ("length", length, 1), ("limit", limit, 0), ("offset", offset, 0):
        if number is not None and number < least:
            raise InputError(f"The {field} is too small. Use {least} or more.", field)
    if not (rack.size or board.pattern or board.through or any(filters) or length):
        raise InputError("The rack is empty. Type its letters, with ? for a blank, or a pattern.", "letters")
    if everyday:
        require_levels(rules)

    lexicon, found = load(word_list, rules.language), {}
    for size in lengths(rack, board):
        if length in (None, size) and (words := playable(rack, board, lexicon, size)):
            table = lexicon.table(size)
            words = filters.narrow(words, table, board.letters) if any(filters) else words
            found[table] = words & table.everyday_words if everyday else words
    groups: list[Group] = [{"length": t.length, "count": found[t].bit_count()} for t in found if found[t]]
    total = sum(group["count"] for group in groups)

    end = None if limit is None or offset + limit >= total else offset + limit
    sort = sort or ("score" if rack.size else "common")
    plays = page(found, sort, slice(min(offset, total), end), rack, board, rules)
    for each in plays if details else ():
        each["parts"] = parts_of(each, board, rules)
        if knows_levels(rules.language):
            level = lexicon.level(each["word"])
            each["rarity"] = "everyday" if level <= EVERYDAY else "uncommon" if level < RARE else "rare"
    for each in () if alphabet.spells_itself else plays:
        _spell(each, alphabet)
    return {
        "total": total,
        "words": plays,
        "word_list": lexicon.name,
        "language": rules.language,
        "rack": [
            {"letter": alphabet.spell(tile), "value": alphabet.values.get(tile, 0)} for tile in rack.tiles
        ],
        "lengths": groups,
    }


def _spell(play: Play, alphabet: Alphabet) -> None:
    """Turns a play's tiles into letters, and its blanks into positions among those."""
    tiles = play["word"]
    play["word"], play["blanks"] = (
        alphabet.spell(tiles),
        [len(alphabet.spell(tiles[:at])) for at in play["blanks"]],
    )
