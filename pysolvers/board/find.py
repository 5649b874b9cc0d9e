"""The `board` request."""

from typing import Annotated

from pysolvers.board.advice import Advice, Sort, advise
from pysolvers.board.anchors import anchors_of
from pysolvers.board.bag import unseen_of
from pysolvers.board.position import read_position
from pysolvers.board.response import Found, as_cgp, exchange_of, play_of, squares_of, unknown_runs
from pysolvers.board.vocabulary import vocabulary_of
from pysolvers.board.wording import message_of, notes_of
from pysolvers.core.errors import InputError
from pysolvers.core.schema import About
from pysolvers.words import WordListField, load, require_levels
from pysolvers.words.games import GameField, LanguageField, game_of


def find_moves(
    board: Annotated[
        str | list[str] | list[list[str]],
        About("the rows, with . for an empty square, or a CGP position", "FILE", True, "file"),
    ] = "",
    letters: Annotated[str, About("the rack, with ? for a blank")] = "",
    game: GameField = "scrabble",
    language: LanguageField = None,
    premiums: Annotated[
        str | list[str] | None,
        About("rows of d, t, D, T and dots, for another layout", "FILE", False, "file"),
    ] = None,
    sort: Annotated[Sort, About("best, the default, weighs the tiles kept")] = "best",
    limit: Annotated[int, About("list no more than this many: 20, unless given")] = 20,
    everyday: Annotated[bool, About("only moves whose words are all everyday ones")] = False,
    word_list: WordListField = None,
) -> Found:
    """The best moves for a rack on a board.

    >>> find_moves("15/15/15/15/15/15/15/6FIRM5/15/15/15/15/15/15/15", "ly", sort="score")["message"]
    'Play FIRMLY across from G8 for 18.'
    """
    rules = game_of(game, language)
    alphabet = rules.alphabet
    grid, rack = read_position(board, letters, premiums, rules)
    if limit < 0:
        raise InputError("The limit is too small. Use 0 or more.", "limit")
    if everyday:
        require_levels(rules)
    lexicon = load(word_list, rules.language)
    every_word, runs = vocabulary_of(lexicon, False), grid.runs()
    anchors, unseen = anchors_of(grid, runs, vocabulary_of(lexicon, everyday)), unseen_of(grid, rack, rules)
    # The message and the exchange depend on the best move, even if no moves are to be listed.
    advice = advise(anchors, rack, unseen, rules, sort, max(limit, 1), every_word) if rack else Advice()
    unknown, squares = unknown_runs(grid, runs, every_word, alphabet), squares_of(grid, alphabet)
    exchange = exchange_of(*advice.exchange, rack, alphabet) if advice.exchange else None
    return {
        "moves": [
            play_of(*it, anchors, rules) for it in zip(advice.moves[:limit], advice.reasons, strict=False)
        ],
        "exchange": exchange,
        "message": message_of(advice, exchange, grid, rack, alphabet),
        "notes": notes_of(grid, unknown, unseen, rules),
        "unknown": unknown,
        "board": as_cgp(squares),
        "squares": squares,
        "premiums": list(grid.layout.premiums),
        "values": {alphabet.spellings[tile]: value for tile, value in alphabet.values.items()},
        "letters": alphabet.spell_loose(rack),
        "rack": [{"letter": alphabet.spell(tile), "value": alphabet.values.get(tile, 0)} for tile in rack],
        "unseen": [{"letter": alphabet.spell(it), "count": n} for it, n in unseen.counts.items() if n > 0],
        "bag": unseen.bag,
        "word_list": lexicon.name,
        "language": rules.language,
    }
