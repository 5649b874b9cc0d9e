"""What each word costs in a Jumble's answer, and what pairs and triples of words gain, in nats.

The speech model gives most of it. Jumble answers differ from speech, so WordNet adds set phrases and the
written frequency of words, and a word takes on the company of those that sound like it, as a pun does.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise
from math import exp, log

from tools.data.definitions import FILE_OF_PART, WORDNET
from tools.data.inflections import listed_forms, regular_forms
from tools.data.levels import scowl
from tools.data.own_lists import own_list
from tools.data.sphinx import END, Gram, Trigrams, package_file

# The weights were fitted by logistic regression on the even-numbered puzzles of the accuracy benchmark.
WORD, PAIR, TRIPLE, ENDING = 0.55, 0.85, 1.45, 0.7
WRITTEN, SOUNDS_COMMON = 0.3, 0.2
NAME_COST, PLURAL_COST, SET_PHRASE_GAIN = 1.5, 0.6, 0.85
PUN_SHARE, PUN_COST = 0.8, 0.6

LEAST_GAIN = 0.5
LEAST_SET_PHRASE_GAIN = 2.5
"""For a set phrase that the speech model never heard."""


class Phrasing:
    def __init__(self, model: Trigrams) -> None:
        self._chance, self._backoff = model
        self._level_of = scowl()
        self.words = {word for word, *more in model.chance if not more and word != END}
        self._puns = self._homophones()

    def costs(self) -> dict[str, float]:
        """Each word's cost, which includes the price of going on to a word that it has no gain with."""
        written = Counter(_example_words())
        total, costs = written.total(), {}
        for word in self.words:
            costs[word] = (
                -WORD * self._chance[word,]
                - self._backoff[word,]
                - WRITTEN * log((written[word] + 3) / (total * exp(self._chance[word,]) + 3))
                + NAME_COST * (word not in self._level_of)
                + PLURAL_COST * (bool(re.fullmatch("..+[^s]s", word)) and word[:-1] in self._level_of)
            )
        savings: defaultdict[str, float] = defaultdict(float)
        for meant, puns in self._puns.items():
            for pun in puns:
                savings[pun] = max(savings[pun], SOUNDS_COMMON * (self._chance[meant,] - self._chance[pun,]))
        return {word: cost - savings[word] for word, cost in costs.items()}

    def closing(self, word: str) -> float:
        """What a word costs in last place, beyond what an average one does."""
        return self._backoff[word,] - ENDING * (self._after(word, END) - self._chance[END,])

    def pair_gains(self) -> dict[Gram, float]:
        gains = {
            gram: PAIR * (chance - self._chance[gram[1:]] - self._backoff[gram[:1]])
            for gram, chance in self._grams(2)
        }
        for pair in set(self._set_phrase_pairs()):
            gains[pair] = max(gains.get(pair, 0) + SET_PHRASE_GAIN, LEAST_SET_PHRASE_GAIN)
        return self._with_puns(gains, PUN_COST)

    def triple_gains(self) -> dict[Gram, float]:
        """What a triple gains beyond its two pairs."""
        return self._with_puns(
            {gram: TRIPLE * (chance - self._after(*gram[1:])) for gram, chance in self._grams(3)}, 0
        )

    def _grams(self, size: int) -> Iterator[tuple[Gram, float]]:
        return (item for item in self._chance.items() if len(item[0]) == size and END not in item[0])

    def _after(self, before: str, word: str) -> float:
        return self._chance.get((before, word)) or self._backoff[before,] + self._chance[word,]

    def _with_puns(self, plain: dict[Gram, float], cost: float) -> dict[Gram, float]:
        """The gains worth keeping, with "haul of" given most of what "hall of" has."""
        plain = {gram: gain for gram, gain in plain.items() if gain > LEAST_GAIN}
        gains = plain.copy()
        for gram, gain in plain.items():
            for place, word in enumerate(gram):
                for pun in self._puns.get(word, ()):
                    punning = (*gram[:place], pun, *gram[place + 1 :])
                    if (share := PUN_SHARE * gain - cost) > gains.get(punning, LEAST_GAIN):
                        gains[punning] = share
        return gains

    def _homophones(self) -> dict[str, set[str]]:
        """For each everyday word, the other words that sound the same."""
        by_sound = defaultdict(set)
        for line in package_file("/cmudict-en-us.dict").read_text(encoding="ascii").splitlines():
            entry, sound = line.split(" ", 1)
            if (word := re.sub(r"\(\d\)|'", "", entry)) in self.words and word in self._level_of:
                by_sound[sound].add(word)
        puns: defaultdict[str, set[str]] = defaultdict(set)
        for alike in by_sound.values():
            for word in alike:
                if len(alike) > 1 and self._level_of[word] <= 50 and self._chance[word,] > -14:
                    puns[word] |= alike - {word}
        return puns

    def _set_phrase_pairs(self) -> Iterator[Gram]:
        """The pairs in WordNet's entries of several words, with nouns and verbs in all their forms."""
        for part, name in FILE_OF_PART.items():
            index = (WORDNET / f"index.{name}").read_text(encoding="ascii").replace("'", "")
            for entry in re.findall(r"^[a-z]+(?:[_-][a-z]+)+(?= )", index, re.MULTILINE):
                words = re.split("[_-]", entry)
                if self.words.issuperset(words):
                    yield from pairwise(words)
                    if part == "n":
                        yield from ((words[-2], form) for form in self._forms(words[-1], part))
                    elif part == "v":
                        yield from ((form, words[1]) for form in self._forms(words[0], part))

    def _forms(self, base: str, part: str) -> set[str]:
        return regular_forms(base, part, self.words) | self.words.intersection(listed_forms(base, part))


def respell(model: Trigrams) -> Trigrams:
    """The model over words as boxes hold them: "it's" and "its" become one, and non-words go."""
    unwanted = own_list("left-out") | own_list("slurs") | own_list("coarse")
    spelling = {END: END}
    for word, *more in model.backoff:
        if not more and re.fullmatch("a|i|[a-z]{2,}", bare := word.replace("'", "")) and bare not in unwanted:
            spelling[word] = bare

    joint: defaultdict[Gram, float] = defaultdict(float)
    unlisted: defaultdict[Gram, float] = defaultdict(float)
    for gram, chance in model.chance.items():
        if all(spelled := tuple([spelling.get(word, "") for word in gram])):
            share = exp(chance + model.chance.get(gram[:-1], 0) + model.chance.get(gram[:-2], 0))
            joint[spelled] += share
            if len(gram) == 1:
                unlisted[spelled] += share * exp(model.backoff[gram])
    return Trigrams(
        {gram: log(share / joint.get(gram[:-1], 1)) for gram, share in joint.items()},
        {gram: log(share / joint[gram]) for gram, share in unlisted.items()},
    )


def _example_words() -> Iterator[str]:
    for name in FILE_OF_PART.values():
        text = (WORDNET / f"data.{name}").read_text(encoding="ascii")
        yield from re.findall("[a-z]+", " ".join(re.findall('"([^"\n]*)"', text)).lower().replace("'", ""))
