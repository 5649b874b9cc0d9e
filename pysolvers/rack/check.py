"""One word up close: whether it is in the list, its hooks, and the tiles that it leaves."""

from collections import Counter
from typing import Annotated, TypedDict

from pysolvers.core.errors import InputError
from pysolvers.core.schema import About
from pysolvers.rack.plays import playable, uncovered
from pysolvers.rack.tiles import read_board, read_rack
from pysolvers.words import WordListField, load
from pysolvers.words.games import ENGLISH
from pysolvers.words.typed import read_tiles


class Checked(TypedDict):
    word: str
    valid: bool
    word_list: str
    message: str
    front: list[str]
    back: list[str]
    leave: str | None


def check_word(
    word: Annotated[str, About("the word to look for", positional=True)],
    letters: Annotated[str, About("a rack that would play it")] = "",
    through: Annotated[str, About("a run on the board that it would cross", "LETTERS")] = "",
    pattern: Annotated[str, About("its squares, with letters on the board in place")] = "",
    word_list: WordListField = None,
) -> Checked:
    """Whether tile games take the word. Given a rack that can play it, `leave` is the tiles kept.

    >>> check_word("Calm", letters="cmalx?")["leave"]
    'x?'
    """
    word, lexicon = read_tiles(word, "word"), load(word_list)
    if not word:
        raise InputError("There is no word to check. Type one.", "word")

    leave = None
    if letters:
        rack, board = read_rack(letters, ENGLISH), read_board(pattern, through, ENGLISH)
        if lexicon.table(len(word)).matching(word) & playable(rack, board, lexicon, len(word)):
            [rest] = uncovered([word], rack, board)
            kept = Counter(rack.letters) - Counter(board.cover(word))
            leave = "".join(sorted(kept.elements())) + "?" * (rack.blanks - len(rest.replace(".", "")))
    valid = lexicon.is_tile_word(word)
    verdict = f"Yes, {word.upper()} is" if valid else f"No, {word.upper()} is not"
    return {
        "word": word,
        "valid": valid,
        "word_list": lexicon.name,
        "message": f"{verdict} in {lexicon.name}.",
        "front": [letter for letter in ENGLISH.tiles if lexicon.is_tile_word(letter + word)],
        "back": [letter for letter in ENGLISH.tiles if lexicon.is_tile_word(word + letter)],
        "leave": leave,
    }
