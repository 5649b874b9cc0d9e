"""A Jumble as far as it has been filled in, and what stands between it and an answer."""

from collections import Counter

from pysolvers.core.errors import InputError
from pysolvers.jumble.answer import MOST_LETTERS, Answer
from pysolvers.jumble.clues import Pool, Scramble, likeliest_pools
from pysolvers.words.typed import read_tiles


class Puzzle:
    def __init__(self, scrambles: list[Scramble], letters: str, answer: Answer) -> None:
        self.scrambles, self.answer = scrambles, answer
        self._loose = read_tiles(letters, "letters")
        if len(self._loose) > MOST_LETTERS:
            raise InputError(f"That is over the limit of {MOST_LETTERS} letters. Type fewer.", "letters")
        if self._loose and any(scramble.letters for scramble in scrambles):
            raise InputError("There are both scrambled words and loose letters. Give only one.", "letters")

        pools = [Pool(0, self._loose)] if self._loose else likeliest_pools(scrambles)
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
            count = "1 letter is" if have == 1 else f"{have} letters are"
            if self._loose:
                raise InputError(f"{count} given but the lengths add up to {need}. Check both.", "lengths")
            return f"{count} circled but the answer has {need}."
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
