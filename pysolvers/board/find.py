"""The `board` request."""

from typing import Annotated, Literal

from pysolvers.board.bag import unseen_of
from pysolvers.board.leaves import leaves_of, model_of
from pysolvers.board.position import as_cgp, read_position, squares_of
from pysolvers.board.response import Found, play_of, unknown_runs
from pysolvers.board.search import best_moves
from pysolvers.board.vocabulary import vocabulary_of
from pysolvers.core.errors import InputError
from pysolvers.core.schema import About
from pysolvers.words import WordListField, knows_levels, load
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
    sort: Annotated[Literal["best", "score"], About("best, the default, weighs the tiles kept")] = "best",
    limit: Annotated[int, About("list no more than this many: 20, unless given")] = 20,
    everyday: Annotated[bool, About("only moves whose words are all everyday ones")] = False,
    word_list: WordListField = None,
) -> Found:
    """The best moves for a rack on a board.

    >>> find_moves("15/15/15/15/15/15/15/6FIRM5/15/15/15/15/15/15/15", "ly", sort="score")["message"]
    'Play FIRMLY for 18.'
    """
    rules = game_of(game, language)
    alphabet = rules.alphabet
    grid, rack = read_position(board, letters, premiums, rules)
    if limit < 0:
        raise InputError("The limit is too small. Use 0 or more.", "limit")
    if everyday and not knows_levels(rules.language):
        raise InputError(
            f"Which {alphabet.name} words are everyday ones is not known. Turn that off.", "everyday"
        )
    lexicon = load(word_list, rules.language)
    worths = model_of(rules).worths(rack) if sort == "best" else dict.fromkeys(leaves_of(rack), 0.0)
    moves = best_moves(grid, rack, worths, rules, vocabulary_of(lexicon, everyday), limit) if rack else []
    unseen, squares = unseen_of(grid, rack, rules), squares_of(grid, alphabet)
    plays = [play_of(move, "", grid, rules) for move in moves]
    return {
        "moves": plays,
        "exchange": None,
        "message": f"Play {plays[0]['word'].upper()} for {plays[0]['score']}." if plays else "No move.",
        "notes": [],
        "unknown": unknown_runs(grid, vocabulary_of(lexicon, False), alphabet),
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
