"""One word up close: whether it is in the list, its hooks, and the tiles that it leaves."""

import re
from collections import Counter
from typing import Annotated, TypedDict

from pysolvers.core.errors import InputError
from pysolvers.core.schema import About
from pysolvers.rack.plays import lengths, playable, uncovered
from pysolvers.rack.tiles import Board, Rack, read_board, read_rack
from pysolvers.words import WordListField, load
from pysolvers.words.alphabet import BLANK, Alphabet
from pysolvers.words.games import GameField, LanguageField, game_of
from pysolvers.words.lexicon import Lexicon
from pysolvers.words.typed import read_runs


class Checked(TypedDict):
    word: str
    valid: bool
    word_list: str
    message: str
    front: list[str]
    back: list[str]
    leave: str | None
    kept: list[str]


def check_word(
    word: Annotated[str, About("the word to look for", positional=True)],
    letters: Annotated[str, About("a rack that would play it")] = "",
    through: Annotated[str, About("a run on the board that it would cross", "LETTERS")] = "",
    pattern: Annotated[str, About("its squares, with letters on the board in place")] = "",
    word_list: WordListField = None,
    game: GameField = "scrabble",
    language: LanguageField = None,
) -> Checked:
    """Whether tile games take the word. Given a rack that can play it, `leave` is the tiles kept.

    >>> check_word("Calm", letters="cmalx?")["leave"]
    'x?'
    """
    rules = game_of(game, language)
    alphabet, lexicon = rules.alphabet, load(word_list, rules.language)
    tiles, rack = _read_word(word, alphabet), read_rack(letters, alphabet)
    leave = _leave(tiles, rack, read_board(pattern, through, rack, alphabet), lexicon) if rack.size else None

    spelled, valid = alphabet.spell(tiles), lexicon.is_tile_word(tiles)
    verdict = f"Yes, {spelled.upper()} is" if valid else f"No, {spelled.upper()} is not"
    typed = "".join(filter(str.isalpha, word)).lower()
    changed = f" On tiles, {typed} is spelled {spelled.upper()}." if typed != spelled else ""
    return {
        "word": spelled,
        "valid": valid,
        "word_list": lexicon.name,
        "message": f"{verdict} in {lexicon.name}.{changed}",
        "front": [text for tile, text in alphabet.spellings.items() if lexicon.is_tile_word(tile + tiles)],
        "back": [text for tile, text in alphabet.spellings.items() if lexicon.is_tile_word(tiles + tile)],
        "leave": leave and alphabet.spell_loose(leave),
        "kept": list(map(alphabet.spell, leave or "")),
    }


def _read_word(text: str, alphabet: Alphabet) -> str:
    """A word may be typed a tile at a time, but "it's" is not ITS."""
    runs = read_runs(text, "word", alphabet)
    spelled = alphabet.spell("".join(runs))
    if not runs:
        raise InputError("There is no word to check. Type one.", "word")
    if 1 < len(runs) < len("".join(runs)) or re.search(r"\w['’]\w", text):
        cure = f"To check {spelled.upper()}, type just its letters."
        raise InputError(f"Tile games take no word with a space, hyphen or apostrophe. {cure}", "word")
    return alphabet.tiles_of(spelled)


def _leave(word: str, rack: Rack, board: Board, lexicon: Lexicon) -> str | None:
    """The tiles kept, if the rack can play the word."""
    if len(word) not in lengths(rack, board):
        return None
    if not lexicon.table(len(word)).matching(word) & playable(rack, board, lexicon, len(word)):
        return None
    [rest] = uncovered([word], rack, board)
    kept = Counter(rack.letters) - Counter(board.cover(word))
    return "".join(sorted(kept.elements())) + BLANK * (rack.blanks - len(rest.replace(".", "")))
