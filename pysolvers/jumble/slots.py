"""The answer's places, made ready for one bag of letters: their words, and the gains between them."""

from collections.abc import Generator

from pysolvers.jumble.answer import Layout
from pysolvers.jumble.choices import Bag, Choices, Word
from pysolvers.jumble.model import Cost, Token, table

Gains = dict[Token, Cost]


class Slot:
    """One place in the answer."""

    def __init__(self, length: int, words: list[Word], is_open: bool) -> None:
        self.length = length
        self.is_open = is_open
        self.words: dict[Bag, list[Word]] = {}
        for word in words:
            self.words.setdefault(word.bag, []).append(word)
        self.bags = {word.token: word.bag for word in words}
        self.after_word: dict[Token, Gains] = {}
        self.after_pair: dict[tuple[Token, Token], Gains] = {}
        self.least: dict[Bag, Cost] = {}
        """The least that a word of these letters can cost here, after the words that suit it best."""


def fill_slots(layout: Layout, whole: Bag, choices: Choices) -> Generator[None, None, list[Slot]]:
    """The layout's slots, or none if one has no word. It pauses now and then."""
    slots, guards = [], choices.guards
    for place, item in enumerate(layout):
        last = place == len(layout) - 1
        if isinstance(item, str):
            slots.append(Slot(len(item), [choices.settled(item, last)], is_open=False))
            continue
        words = []
        for batch in choices.of_length(item, last):
            words += [word for word in batch if not (whole - word.bag) & guards]
            yield
        if not words:
            return []
        slots.append(Slot(item, words, is_open=True))
    yield from _link(slots, whole, guards)
    return slots


def _link(slots: list[Slot], whole: Bag, guards: Bag) -> Generator[None, None, None]:
    """Looks up the pairs and triples that the bag has letters for."""
    # Each pair that ends in the slot before: its tokens, its place in its table, the letters that it leaves.
    pairs: list[tuple[Token, Token, int, Bag]] = []
    for place, slot in enumerate(slots):
        earlier, pairs, bags = pairs, [], slot.bags
        most: Gains = {}
        if place:
            known = table(slots[place - 1].length, slot.length)
            for before, used in slots[place - 1].bags.items():
                gains = {}
                for at, token in known.after(before):
                    if token in bags and not (rest := whole - used - bags[token]) & guards:
                        gains[token] = gain = known.gains[at]
                        pairs.append((before, token, at, rest))
                        if gain > most.get(token, 0):
                            most[token] = gain
                if gains:
                    slot.after_word[before] = gains
            yield
        if earlier:
            known = table(slots[place - 2].length, slots[place - 1].length, slot.length)
            for first, second, context, rest in earlier:
                for at, token in known.after(context):
                    if token in bags and not (rest - bags[token]) & guards:
                        gain = known.gains[at] + slot.after_word.get(second, {}).get(token, 0)
                        slot.after_pair.setdefault((first, second), {})[token] = gain
                        most[token] = max(most.get(token, 0), gain)
            yield
        slot.least = {
            bag: min([word.cost - most.get(word.token, 0) for word in words])
            for bag, words in slot.words.items()
        }
