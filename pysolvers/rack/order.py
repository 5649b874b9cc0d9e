"""Puts the words that were found in order, and cuts a page from them."""

from collections.abc import Iterator
from heapq import merge
from itertools import chain, islice, repeat
from operator import itemgetter
from typing import Literal

from pysolvers.core.clock import no_collection
from pysolvers.rack.plays import Play, bingo_length, play
from pysolvers.rack.tiles import Board, Rack
from pysolvers.words.games import Game
from pysolvers.words.table import WordTable
from pysolvers.words.wordset import Tally, WordSet, tally, tiers

Sort = Literal["score", "points", "length", "alphabet", "common"]

Found = dict[WordTable, WordSet]


def page(found: Found, sort: Sort, places: slice, rack: Rack, board: Board, game: Game) -> list[Play]:
    """The plays at these places in the order. Ties go in the alphabet's order."""
    if places.stop is None and sort in ("score", "points"):
        # Every word is scored anyway, and sorting those is quicker than parting a small set into tiers.
        with no_collection():
            plays = play(sorted(chain(*map(WordTable.members, found, found.values()))), rack, board, game)
        points = itemgetter("score") if sort == "score" else lambda each: each["score"] + each["bonus"]
        return sorted(plays, key=points, reverse=True)[places]

    def ranked(table: WordTable) -> Iterator[tuple[int, str]]:
        for rank, words in tiers(found[table], *_ranks(table, sort, rack, board, game)):
            yield from zip(repeat(-rank), table.members(words))

    words = islice(merge(*map(ranked, found)), places.start, places.stop)
    return play([word for _, word in words], rack, board, game)


def _ranks(table: WordTable, sort: Sort, rack: Rack, board: Board, game: Game) -> tuple[Tally, int]:
    """Every word's rank at once, and a number to add to each, so a page needs no look at the rest."""
    if sort == "common":
        return [table.everything ^ high for high in table.level_tally], 0
    if sort in ("length", "alphabet"):
        return [], table.length if sort == "length" else 0
    values = game.alphabet.values
    scoring = rack.letters + board.letters if rack.size else game.alphabet.tiles * table.length
    bonus = game.bingo if sort == "points" and table.length == bingo_length(rack, board) else 0
    return tally((words, values[tile]) for words, tile in table.using(scoring)), bonus
