"""The `board_prepare` request: what the first `board` request with a word list would otherwise wait for."""

from collections.abc import Iterator
from typing import TypedDict

from pysolvers.board.find import find_moves
from pysolvers.board.premiums import USUAL_SIZE
from pysolvers.board.vocabulary import vocabulary_of
from pysolvers.words import WordListField, load
from pysolvers.words.games import GameField, LanguageField, game_of


class Prepared(TypedDict):
    progress: float


def prepare_steps(
    game: GameField = "scrabble", language: LanguageField = None, word_list: WordListField = None
) -> Iterator[Prepared]:
    """Builds the sets of the list's words, a length at a time, so that a real request need not wait long."""
    rules = game_of(game, language)
    vocabulary = vocabulary_of(load(word_list, rules.language), False)
    for length in range(2, USUAL_SIZE + 1):
        # Asking about one tile builds the sets for all of them.
        vocabulary.of_length[length].table.having(rules.alphabet.tiles[0])
        yield {"progress": length / (USUAL_SIZE + 1)}
    # One search loads the layout and the leaves' worths, and has a browser compile the code that it runs.
    find_moves("", "aeinrs?", game, language, word_list=word_list)
    yield {"progress": 1}
