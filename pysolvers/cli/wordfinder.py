"""`wordfinder [dictionaryFile]`: the rack solver, with the ways of the Java console program it replaces."""

import os
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from string import ascii_letters, ascii_lowercase

from pysolvers.cli.terminal import INTERRUPTED, command
from pysolvers.core.errors import InputError
from pysolvers.core.files import read_text
from pysolvers.rack.plays import lengths, play, playable
from pysolvers.rack.tiles import Board, Rack
from pysolvers.words import load
from pysolvers.words.games import game_of
from pysolvers.words.lexicon import lexicon_of

USUAL_FILE = "sowpods.txt"


class Dictionary:
    """A lexicon that remembers how its file spells each word."""

    def __init__(self, path: str | None) -> None:
        words = [] if path is None else _read_words(path)
        letters = ascii_lowercase if path is None else "".join(words)
        self.alphabet = {letter for letter in ascii_letters if letter in letters}
        self.mixed_case = not (letters.islower() or letters.isupper())
        self.spellings: dict[str, list[str]] = {}
        if not letters.islower():
            for word in words:
                self.spellings.setdefault(word.lower(), []).append(word)
        self.lexicon = load() if path is None else lexicon_of(path, list(self.spellings or words))

    def scored_words(self, typed: str) -> list[tuple[int, str]]:
        letters = "".join(letter for letter in typed if letter in self.alphabet)
        rack, board = Rack(letters.lower()), Board()
        found = {
            length: playable(rack, board, self.lexicon, length) for length in lengths(rack, board) if letters
        }
        words = [word for length in found for word in self.lexicon.table(length).members(found[length])]
        plays = play(words, rack, board, game_of())
        scored = [(p["score"], word) for p in plays for word in self.spellings.get(p["word"], [p["word"]])]
        if self.mixed_case:
            held = Counter(letters)
            scored = [(score, word) for score, word in scored if Counter(word) <= held]
        return sorted(scored, key=lambda each: (-each[0], each[1]))


def _read_words(path: str) -> list[str]:
    if not os.path.exists(path):
        raise InputError(f'Dictionary file "{path}" does not exist.', "word_list")
    words = read_text(path, "word_list").split()
    if len(set(words)) < len(words):
        seen: set[str] = set()
        for word in words:
            if word in seen:
                cause = f"dictionary file has a duplicate word: {word}"
                raise InputError(f"Illegal dictionary: {cause}", "word_list")
            seen.add(word)
    letters = "".join(words)
    if letters.isascii() and letters.encode().isalpha():
        return words
    return [word for word in words if word.isascii() and word.isalpha()]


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
