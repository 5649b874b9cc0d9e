"""A Jumble as far as it has been filled in, and what stands between it and an answer."""

from collections import Counter

from pysolvers.core.errors import InputError
from pysolvers.jumble.answer import MOST_LETTERS, Answer
from pysolvers.jumble.clues import Pool, Scramble, likeliest_pools
from pysolvers.jumble.faults import Faults
from pysolvers.words.typed import read_tiles

TOO_MANY_READINGS = "The scrambles make too many words to try them all. Choose those that you are sure of."


class Puzzle:
    def __init__(self, scrambles: list[Scramble], letters: str, answer: Answer, faults: Faults) -> None:
        self.scrambles, self.answer = scrambles, answer
        self._loose = faults.attempt(lambda: _read_loose(letters, scrambles), "")
        have, need = len(self._loose), sum(answer.lengths)
        if have and need and have != need:
            cause = f"{_letters_are(have)} given but the lengths add up to {need}."
            faults.wait_for(f"{cause} Check both.", "lengths")

        pools, self.has_every_pool = ([Pool(0, self._loose)], True) if have else likeliest_pools(scrambles)
        self._pinned = Counter("".join(answer.pins))
        self.pools = [pool for pool in pools if not self._pinned or self._pinned <= Counter(pool.letters)]
        """The pools that hold the pinned words, likeliest first."""
        self.likeliest = (self.pools or pools)[0]

    def pool_of(self, phrase: str) -> Pool:
        letters = sorted(phrase.replace(" ", ""))
        return next(pool for pool in self.pools if sorted(pool.letters) == letters)

    def remaining(self, pool: Pool) -> str:
        """The pool's letters, in their order, less those of the pinned words."""
        letters = pool.letters
        for letter, count in self._pinned.items():
            letters = letters.replace(letter, "", count)
        return letters

    def open_lengths(self) -> list[int]:
        """The lengths of the boxes that no pin takes."""
        return list((Counter(self.answer.lengths) - Counter(map(len, self.answer.pins))).elements())

    def obstacle(self) -> str:
        """Why phrases cannot be looked for yet, if they cannot."""
        return (not self._loose and self._unfinished_clue()) or self._misfit()

    def _unfinished_clue(self) -> str:
        if not any(scramble.letters for scramble in self.scrambles):
            return "Type a scrambled word."
        for number, scramble in enumerate(self.scrambles, 1):
            if scramble.letters and not scramble.words:
                return f"No word has the letters {scramble.letters.upper()}. Check word {number}."
            if scramble.circles and not scramble.letters:
                return f"Word {number} has circles but no letters yet."
        return "" if self.likeliest.letters else "Circle the places that the paper circles."

    def _misfit(self) -> str:
        have, need = len(self.likeliest.letters), sum(self.answer.lengths)
        if need and have != need:
            return f"{_letters_are(have)} circled but the answer has {need}."
        if not self.pools and not self.has_every_pool:
            return TOO_MANY_READINGS
        if not self.pools:
            lacking = ", ".join((self._pinned - Counter(self.likeliest.letters)).elements()).upper()
            return f"The known words need letters that are not there: {lacking}."
        if not need:
            return "Give the lengths of the answer's words."
        boxes = self.answer.lengths
        for pin in self.answer.pins:
            if len(pin) not in boxes:
                return f"The answer has no {len(pin)}-letter word left for {pin.upper()}."
            boxes.remove(len(pin))
        return ""


def _read_loose(letters: str, scrambles: list[Scramble]) -> str:
    loose = read_tiles(letters, "letters")
    if len(loose) > MOST_LETTERS:
        raise InputError(f"That is over the limit of {MOST_LETTERS} letters. Type fewer.", "letters")
    if loose and any(scramble.letters for scramble in scrambles):
        raise InputError("There are both scrambled words and loose letters. Give only one.", "letters")
    return loose


def _letters_are(count: int) -> str:
    return "1 letter is" if count == 1 else f"{count} letters are"
