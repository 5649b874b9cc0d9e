"""`wordfinder [dictionaryFile]`: the rack solver, with the ways of the Java console program it replaces."""

import os
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from string import ascii_letters, ascii_lowercase, ascii_uppercase

from pysolvers.cli.terminal import INTERRUPTED, command
from pysolvers.core.errors import InputError
from pysolvers.core.files import read_text
from pysolvers.rack.plays import lengths, play, playable
from pysolvers.rack.tiles import Board, Rack
from pysolvers.words import load
from pysolvers.words.games import game_of
from pysolvers.words.lexicon import Rows, WordCollector, lexicon_of_rows, words_of

USUAL_FILE = "sowpods.txt"


class Dictionary:
    """A lexicon that remembers how its file spells each word."""

    def __init__(self, path: str | None) -> None:
        self.alphabet = set(ascii_lowercase)
        self.spellings: dict[str, list[str]] = {}
        """Only a file in mixed case needs these."""
        self.lexicon = load() if path is None else lexicon_of_rows(path, self._lowered(_read_rows(path)))

    def _lowered(self, rows: Rows) -> Rows:
        """The words in small letters. It notes how to spell them as they were."""
        self.alphabet = {letter for letter in ascii_letters if any(letter in text for text in rows.values())}
        if self.alphabet.isdisjoint(ascii_lowercase) or self.alphabet.isdisjoint(ascii_uppercase):
            return {length: text.lower() for length, text in rows.items()}
        for word in words_of(rows):
            self.spellings.setdefault(word.lower(), []).append(word)
        return WordCollector(self.spellings).finish()[0]

    def scored_words(self, typed: str) -> list[tuple[int, str]]:
        letters = "".join(letter for letter in typed if letter in self.alphabet)
        rack, board = Rack(letters.lower()), Board()
        found = {
            length: playable(rack, board, self.lexicon, length) for length in lengths(rack, board) if letters
        }
        words = [word for length in found for word in self.lexicon.table(length).members(found[length])]
        plays = play(words, rack, board, game_of())
        held, as_typed = Counter(letters), str.upper if letters.isupper() else str.lower
        scored = [
            (each["score"], word)
            for each in plays
            for word in self.spellings.get(each["word"], [as_typed(each["word"])])
            if not self.spellings or Counter(word) <= held
        ]
        return sorted(scored, key=lambda each: (-each[0], each[1]))


def _read_rows(path: str) -> Rows:
    """The file's words that are all letters, as it spells them."""
    if not os.path.exists(path):
        raise InputError(f'Dictionary file "{path}" does not exist.', "word_list")
    words = read_text(path, "word_list").split()
    rows, repeats = WordCollector(words).finish()
    seen: set[str] = set()
    for word in words if repeats else ():
        if word in seen:
            raise InputError(f"Illegal dictionary: dictionary file has a duplicate word: {word}", "word_list")
        seen.add(word)
    if all(text.encode().isalpha() for text in rows.values()):
        return rows
    return WordCollector(word for word in words if word.encode().isalpha()).finish()[0]


def _racks() -> Iterator[str]:
    """The racks typed, each after a prompt, until a full stop or the end of input."""
    typed = (rack for line in sys.stdin.buffer for rack in line.decode(errors="replace").split())
    while True:
        print("Rack? ", end="", flush=True)
        if (rack := next(typed, ".")) == ".":
            return
        yield rack


@command
def main(paths: Sequence[str]) -> int:
    try:
        dictionary = Dictionary(paths[0] if paths else USUAL_FILE if os.path.exists(USUAL_FILE) else None)
        print("Type . to quit.")
        for rack in _racks():
            words = dictionary.scored_words(rack)
            print(f'We can make {len(words)} words from "{rack}"')
            if words:
                print("All of the words with their scores (sorted by score):")
                print("\n".join(f"{score}: {word}" for score, word in words))
    except InputError as error:
        print(f"ERROR: {error}\nExiting program.")
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0
