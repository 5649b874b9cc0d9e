"""The search against a slow one that scores every phrase."""

from collections import Counter
from functools import cache
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pysolvers.jumble import crack, phrases, search
from pysolvers.jumble.clues import read_clues
from pysolvers.jumble.faults import Faults
from pysolvers.jumble.model import UNKNOWN, table, vocabulary
from pysolvers.words import load

WORDS = ["a", "i", "at", "it", "of", "to", "up", "no", "the", "out", "way", "big", "cat", "tea", "one"]
WORDS += ["time", "home", "face", "hand", "rest", "stop", "tale", "heart"]
SCRAMBLES = ["stale", "heart", "notes", "time", "crate", "dare"]

seeded = settings(derandomize=True, deadline=None, max_examples=40, database=None)


@cache
def spellings(length):
    listed = load().table(length).members(load().table(length).everything)
    return [(word, Counter(word)) for word in {*listed, *vocabulary(length).tokens}]


def every_phrase(letters, lengths, among=None):
    if not lengths:
        yield ()
        return
    fitting = [
        (word, needs)
        for length in set(lengths)
        for word, needs in (among or spellings(length))
        if len(word) == length and letters.keys() >= needs.keys() and needs <= letters
    ]
    for word, needs in fitting:
        if len(word) == lengths[0]:
            yield from ((word, *rest) for rest in every_phrase(letters - needs, lengths[1:], fitting))


@cache
def entry(*words):
    """The place of a word, pair or triple in its table."""
    token = vocabulary(len(words[-1])).tokens.get(words[-1], UNKNOWN)
    if len(words) == 1:
        return token
    return next(
        (at for at, each in table(*map(len, words)).after(entry(*words[:-1])) if each == token), UNKNOWN
    )


def cost(words):
    own = [vocabulary(len(w)).cost(w, load().level(w), at == len(words) - 1) for at, w in enumerate(words)]
    grams = [words[at : at + size] for size in (2, 3) for at in range(len(words) - size + 1)]
    return sum(own) - sum(table(*map(len, g)).gains[entry(*g)] for g in grams if entry(*g) != UNKNOWN)


def cheapest(costs, limit):
    return [" ".join(words) for words in sorted(costs, key=lambda words: (costs[words], words))[:limit]]


answers = st.lists(st.sampled_from(WORDS), min_size=1, max_size=4).filter(lambda ws: len("".join(ws)) <= 9)


@seeded
@given(answers, st.sampled_from([1, 5, 30]), st.booleans())
def test_the_ranking_is_exact(words, limit, by_beam):
    letters, lengths = "".join(words), list(map(len, words))
    costs = {phrase: cost(phrase) for phrase in every_phrase(Counter(letters), lengths)}
    with pytest.MonkeyPatch.context() as patch:
        if by_beam:
            patch.setattr(search, "_FEW_LETTERS", 0)
            patch.setattr(phrases, "BEAM_WIDTHS", (1, 4, 10_000))
        assert crack(letters=letters, lengths=lengths, limit=limit)["phrases"] == cheapest(costs, limit)


@seeded
@given(answers, st.data())
def test_pins_keep_just_the_phrases_that_hold_them(words, data):
    letters, lengths = "".join(words), list(map(len, words))
    pins = [word for word in words if data.draw(st.booleans())]
    found = every_phrase(Counter(letters), lengths)
    costs = {phrase: cost(phrase) for phrase in found if Counter(pins) <= Counter(phrase)}
    assert crack(letters=letters, lengths=lengths, known=" ".join(pins))["phrases"] == cheapest(costs, 30)


@seeded
@given(answers, st.sampled_from(["of", "the", "a"]), st.integers(0, 4))
def test_printed_words_are_scored_in_their_place(words, printed, at):
    lengths = list(map(len, words))
    found = every_phrase(Counter("".join(words)), lengths)
    costs = {phrase: cost((*phrase[:at], printed, *phrase[at:])) for phrase in found}
    answer = " ".join(map(str, [*lengths[:at], printed, *lengths[at:]]))
    assert crack(letters="".join(words), answer=answer)["phrases"] == cheapest(costs, 30)


@settings(seeded, max_examples=10)
@given(st.lists(st.sampled_from(SCRAMBLES), min_size=2, max_size=2), st.permutations(range(4)))
def test_every_reading_of_every_scramble_is_tried(words, places):
    clues = [{"scramble": word, "circles": places[at : at + 3]} for at, word in enumerate(words)]
    scrambles, pools, costs = read_clues(clues, load(), Faults(lenient=False)), {}, {}
    for readings in product(*(scramble.words for scramble in scrambles)):
        chosen = list(zip(scrambles, readings, strict=True))
        letters = "".join(sorted(word[at] for scramble, word in chosen for at in scramble.circles))
        pools.setdefault(letters, []).append(sum(scramble.costs[word] for scramble, word in chosen))
    for letters, priors in pools.items():
        costs |= {phrase: min(priors) + cost(phrase) for phrase in every_phrase(Counter(letters), [3, 3])}
    assert crack(clues, lengths=[3, 3])["phrases"] == cheapest(costs, 30)
