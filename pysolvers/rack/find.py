"""Every word that a rack makes: filtered, sorted and cut to a page."""

from itertools import chain, islice
from operator import itemgetter
from typing import Annotated, Literal, TypedDict

from pysolvers.core.errors import InputError
from pysolvers.core.schema import About
from pysolvers.rack.plays import Play, play, playable, score_tally
from pysolvers.rack.tiles import read_board, read_rack
from pysolvers.words import WordListField, load
from pysolvers.words.index import LONGEST_WORD
from pysolvers.words.typed import read_letters
from pysolvers.words.values import GAMES, GameName
from pysolvers.words.wordset import tally, tiers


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
    rack, board, lexicon = read_rack(letters), read_board(pattern, through), load(word_list)
    for field, number, least in ("length", length, 1), ("limit", limit, 0), ("offset", offset, 0):
        if number is not None and number < least:
            raise InputError(f"The {field} is too small. Use {least} or more.", field)

    found = playable(rack, board, lexicon)
    for field, text, select in (
        ("starts", starts, lexicon.starting),
        ("ends", ends, lexicon.ending),
        ("contains", contains, lexicon.containing),
    ):
        if text and (run := read_letters(text, field)):
            found &= select(run)
    if length is not None:
        found &= lexicon.of_length(length) if length <= LONGEST_WORD else 0
    if everyday:
        found &= lexicon.everyday_words

    if limit is not None and offset + limit < (total := found.bit_count()):
        totals = []
        if sort == "score":
            totals = score_tally(rack, board, GAMES[game], lexicon)
        elif sort == "length":
            totals = tally((found & lexicon.longer_than(n), 1) for n in range(LONGEST_WORD))
        ranked = chain.from_iterable(map(lexicon.members, tiers(found, totals)))
        plays = play(list(islice(ranked, offset, offset + limit)), rack, board, GAMES[game])
    else:
        plays = play(list(lexicon.members(found)), rack, board, GAMES[game])
        if sort == "score":
            plays.sort(key=itemgetter("score"), reverse=True)
        elif sort == "length":
            plays.sort(key=lambda each: -len(each["word"]))
        total, plays = len(plays), plays[offset:]
    return {"total": total, "words": plays, "word_list": lexicon.name}
