"""Fits the worth of leaves by self-play, for each game in English. docs/internals/board.md has the method."""

import random
from collections.abc import Iterator
from functools import partial
from itertools import combinations, combinations_with_replacement, count, islice

import numpy as np
from numpy.typing import NDArray

from pysolvers.board.advice import Advice, best_exchange
from pysolvers.board.anchors import Anchors
from pysolvers.board.ceilings import Ceilings
from pysolvers.board.hand import Hand
from pysolvers.board.leaves import PARTS, Model, is_vowel, pack_models, rule_of_thumb
from pysolvers.board.search import Search
from pysolvers.core.files import LEAVES
from pysolvers.words.alphabet import BLANK
from pysolvers.words.games import RACK_TILES, RULES, Game, game_of
from tools.paths import PACKAGE
from tools.selfplay import Table

Floats = NDArray[np.float64]

ROUNDS = (700, 1_500, 8_000)
"""The boards in each round. A round plays by the values of the one before, and so looks a turn further ahead.
Less than half of an error carries over, so only the last round needs to be large."""

DRAWN_RACKS = 5
"""Racks tried on each board beside the players' two. The more there are, the better the board's own richness
is known, and the less of it is taken for a rack's."""

SHRINKAGE = 100
"""A pair is believed to differ from its kind once about so many racks show it: a turn's variance, about 15
points squared, over that between pairs, about 1.5 squared."""


def build() -> None:
    path = PACKAGE / LEAVES
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(pack_models({name: fit(game_of(name)) for name in RULES}))


def fit(game: Game, rounds: tuple[int, ...] = ROUNDS) -> Model:
    model = rule_of_thumb(game.alphabet)
    for number, boards in enumerate(rounds):
        trials = islice(_trials(game, model, f"fit {game.name} {number}"), boards)
        model = as_leave_values(*regress(trials, game), game)
    return model


def _choose(model: Model, anchors: Anchors, rack: str, game: Game) -> Advice:
    """The best move or exchange by a model, and no more."""
    hand, worths = Hand(rack, game, anchors.vocabulary), model.worths(rack)
    exchange = best_exchange(worths)
    moves = Search(anchors, hand).best(Ceilings(hand, worths), 1, floor=exchange[0])
    return Advice(moves, exchange=None if moves else exchange)


def _trials(game: Game, model: Model, seed: str) -> Iterator[list[tuple[str, float]]]:
    """For each board of game after game, some racks and the best equity that each has there."""
    rng, choose = random.Random(seed), partial(_choose, model)
    for number in count():
        table = Table(game, f"{seed} {number}")
        for anchors in table.turns((choose, choose)):
            if len(table.bag) < RACK_TILES:
                break
            pool = [*table.bag, *"".join(table.racks)]
            racks = table.racks + ["".join(rng.sample(pool, RACK_TILES)) for _ in range(DRAWN_RACKS)]
            yield [(rack, _equity(choose(anchors, rack, game))) for rack in racks]


def _equity(advice: Advice) -> float:
    return advice.exchange[0] if advice.exchange else advice.moves[0].equity


def regress(trials: Iterator[list[tuple[str, float]]], game: Game) -> tuple[Floats, Floats]:
    """A whole rack's equity as a sum over its tiles and its pairs, by least squares within each board.

    A pair's value is that of its kinds (a tile twice; two vowels; two consonants) plus its own, shrunk.
    """
    tiles = BLANK + game.alphabet.tiles
    pairs = list(combinations_with_replacement(tiles, 2))
    column_of = {name: at for at, name in enumerate([*tiles, *pairs])}
    squares, products = np.zeros((len(column_of), len(column_of))), np.zeros(len(column_of))
    for trial in trials:
        counts = np.zeros((len(trial), len(column_of)))
        for row, (rack, _) in enumerate(trial):
            for name in [*rack, *combinations(sorted(rack), 2)]:
                counts[row, column_of[name]] += 1
        counts -= counts.mean(axis=0)
        squares += counts.T @ counts
        products += counts.T @ [equity for _, equity in trial]

    kinds = np.array([[0, 0, 0]] * len(tiles) + [_kinds(pair, game) for pair in pairs])
    expand = np.hstack([np.eye(len(column_of)), kinds])
    # Every rack has seven tiles, so only differences are determined. A trace of shrinkage settles the rest.
    shrinkage = np.diag([0.01] * len(tiles) + [SHRINKAGE] * len(pairs) + [0.01] * kinds.shape[1])
    values = expand @ np.linalg.solve(expand.T @ squares @ expand + shrinkage, expand.T @ products)
    by_pair = [[values[column_of[min(one, other), max(one, other)]] for other in tiles] for one in tiles]
    return values[: len(tiles)], np.array(by_pair)


def _kinds(pair: tuple[str, str], game: Game) -> list[int]:
    vowels = [is_vowel(tile, game.alphabet) for tile in pair]
    return [pair[0] == pair[1], all(vowels), not any(vowels) and BLANK not in pair]


def as_leave_values(singles: Floats, pairs: Floats, game: Game) -> Model:
    """A leave is worth the mean of the racks that it may become, less the mean of all racks.

    What a tile gains on average from pairing with a drawn one moves from its pairs to itself. Tiles yet to be
    drawn then add nothing on average, so the sum over a leave alone is that mean, with no draws to sample.
    """
    tiles = BLANK + game.alphabet.tiles
    counts = np.array([game.blanks, *game.alphabet.counts.values()])
    share = counts / counts.sum()
    with_drawn = (pairs @ counts - pairs.diagonal()) / (counts.sum() - 1)
    singles = singles + (RACK_TILES - 1) * with_drawn
    pairs = pairs - with_drawn[:, None] - with_drawn + share @ with_drawn

    def named(values: Floats) -> dict[str, float]:
        return dict(zip(tiles, (np.round(values * PARTS) / PARTS).tolist(), strict=True))

    return Model(named(singles - share @ singles), dict(zip(tiles, map(named, pairs), strict=True)))
