"""The words that one rack can make, as sets, wherever on the board they are to go."""

from itertools import pairwise

from pysolvers.board.memo import Memo
from pysolvers.board.vocabulary import Vocabulary
from pysolvers.words.alphabet import BLANK
from pysolvers.words.games import Game
from pysolvers.words.table import OPEN
from pysolvers.words.wordset import Tally, WordSet, at_least, tally

FEW_FIXED = 2
"""With more tiles than this in a pattern, most match no word at all, so the rack is asked last."""


class Hand:
    """A rack, with what has been worked out about it during one request."""

    def __init__(self, rack: str, game: Game, vocabulary: Vocabulary) -> None:
        self.rack, self.game, self.vocabulary = "".join(sorted(rack)), game, vocabulary
        self.letters, self.blanks = self.rack.replace(BLANK, ""), rack.count(BLANK)
        self.dearest_first = "".join(
            sorted(set(self.letters), key=game.alphabet.values.__getitem__, reverse=True)
        )
        self._tallies: dict[int, Tally] = {}
        self._using: dict[tuple[int, int], WordSet] = {}
        self._unions: dict[tuple[int, int, str], WordSet] = {}
        self.fitted: list[dict[str, WordSet]] = [{} for _ in range(self.blanks + 1)]
        """The results of `fit`, for each count of blanks."""
        dearest_first = self.dearest_first
        self.held: Memo[str, str] = Memo(lambda tiles: "".join(filter(tiles.__contains__, dearest_first)))
        """Of some tiles, those that the rack has, dearest first."""

    def fit(self, pattern: str, count: int, blanks: int) -> WordSet:
        """The words that the rack makes of a pattern of `count` empty squares, with up to so many blanks."""
        length, needed = len(pattern), count - blanks
        if length - count > FEW_FIXED:
            if not (words := self.vocabulary.matching(pattern)):
                for fitted in self.fitted:
                    fitted[pattern] = 0
                return 0
            words &= self.using(length, needed)
        elif (words := self.using(length, needed)) and count < length:
            at, place = self.vocabulary.of_length[length].at, length - len(pattern.lstrip(OPEN))
            words &= at[place][pattern[place]]
            if words and length - count > 1:
                place = len(pattern.rstrip(OPEN)) - 1
                words &= at[place][pattern[place]]
        if words and needed > 0 and (shared := [*filter(self.letters.__contains__, pattern)]):
            words &= self._using_beside(length, needed, shared)
        self.fitted[blanks][pattern] = words
        return words

    def using(self, length: int, count: int) -> WordSet:
        """The words of a length that have a use for at least so many of the rack's letters."""
        if (words := self._using.get((length, count))) is None:
            table, playable, _ = self.vocabulary.of_length[length]
            if length not in self._tallies:
                self._tallies[length] = tally([(words, 1) for words, _ in table.using(self.letters)])
            words = self._using[length, count] = at_least(playable, self._tallies[length], count)
        return words

    def _using_beside(self, length: int, count: int, shared: list[str]) -> WordSet:
        """The same, of words in which the board supplies these letters, which the rack has too.

        The rack's copy was counted as used, and is so only if the word needs more than the rack has.
        """
        having = self.vocabulary.of_length[length].table.having
        levels = [self.using(length, count + spare) for spare in range(len(shared) + 1)]
        for at, tile in enumerate(shared):
            needs_both = having(tile, self.letters.count(tile) + shared[: at + 1].count(tile))
            levels = [one_spare | enough & needs_both for enough, one_spare in pairwise(levels)]
        return levels[0]

    def with_one_of(self, length: int, place: int, tiles: str) -> WordSet:
        """The words of a length that have one of the tiles at a place."""
        if (words := self._unions.get((length, place, tiles))) is None:
            at, words = self.vocabulary.of_length[length].at[place], 0
            for tile in tiles:
                words = words | at[tile] if words else at[tile]
            self._unions[length, place, tiles] = words
        return words
