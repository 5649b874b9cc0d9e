"""Every word that a rack makes: filtered, sorted and cut to a page."""

from collections.abc import Iterator
from heapq import merge
from itertools import chain, islice, repeat
from operator import itemgetter
from typing import Annotated, Literal, TypedDict

from pysolvers.core.errors import InputError
from pysolvers.core.schema import About
from pysolvers.rack.plays import Play, play, playable
from pysolvers.rack.tiles import read_board, read_rack
from pysolvers.words import WordListField, load
from pysolvers.words.games import GameName, game_of
from pysolvers.words.lexicon import LENGTHS
from pysolvers.words.table import WordTable
from pysolvers.words.typed import read_tiles
from pysolvers.words.wordset import WordSet, tally, tiers


class Found(TypedDict):
    total: int
    words: list[Play]
    word_list: str


def find_words(
    letters: Annotated[str, About("up to 15 tiles; ? _ * or . is a blank", positional=True, source="words")],
    game: Annotated[GameName, About("whose letter values to use")] = "scrabble",
    starts: Annotated[str, About("only words that start with these", "LETTERS")] = "",
    ends: Annotated[str, About("only words that end with these", "LETTERS")] = "",
    contains: Annotated[str, About("only words that contain this run", "LETTERS")] = "",
    length: Annotated[int | None, About("only words this long")] = None,
    through: Annotated[str, About("a run on the board that the word must cross", "LETTERS")] = "",
    pattern: Annotated[str, About("the word's squares, with letters on the board in place: ...i.")] = "",
    everyday: Annotated[bool, About("only everyday words")] = False,
    sort: Annotated[Literal["score", "length", "alphabet"], About("the order of the list")] = "score",
    limit: Annotated[int | None, About("list no more than this many")] = None,
    offset: Annotated[int, About("skip this many first")] = 0,
    word_list: WordListField = None,
) -> Found:
    """The words that the letters make, highest score first and A to Z within a score.

    >>> [play["word"] for play in find_words("C M A L", limit=2)["words"]]
    ['calm', 'clam']
    """
    rules, lexicon = game_of(game, "en"), load(word_list)
    alphabet = rules.alphabet
    rack, board = read_rack(letters, alphabet), read_board(pattern, through, alphabet)
    for field, number, least in ("length", length, 1), ("limit", limit, 0), ("offset", offset, 0):
        if number is not None and number < least:
            raise InputError(f"The {field} is too small. Use {least} or more.", field)

    start, end = read_tiles(starts, "starts", alphabet), read_tiles(ends, "ends", alphabet)
    run = read_tiles(contains, "contains", alphabet)

    found: dict[WordTable, WordSet] = {}
    for size in LENGTHS:
        if length in (None, size) and (words := playable(rack, board, lexicon, size)):
            table = lexicon.table(size)
            words &= table.matching(start) & table.matching(end, size - len(end)) & table.containing(run)
            found[table] = words & table.everyday_words if everyday else words

    def ranked(table: WordTable) -> Iterator[tuple[int, str]]:
        """The table's words in order, with no look at those beyond the page."""
        uses = table.using(rack.letters + board.letters if sort == "score" else "")
        totals = tally((words, alphabet.values[tile]) for words, tile in uses)
        for total, words in tiers(found[table], totals, table.length * (sort == "length")):
            yield from zip(repeat(-total), table.members(words))

    total = sum(map(int.bit_count, found.values()))
    if limit is not None and offset + limit < total:
        page = islice(merge(*map(ranked, found)), offset, offset + limit)
        plays = play([word for _, word in page], rack, board, rules)
    else:
        plays = play(sorted(chain(*map(WordTable.members, found, found.values()))), rack, board, rules)
        if sort != "alphabet":
            plays.sort(
                key=itemgetter("score") if sort == "score" else lambda it: len(it["word"]), reverse=True
            )
        plays = plays[offset:]
    return {"total": total, "words": plays, "word_list": lexicon.name}
