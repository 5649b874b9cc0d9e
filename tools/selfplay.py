"""Whole games between two of the Board's players, for fitting leave values and for measuring them."""

import random
from collections.abc import Callable, Iterator

from pysolvers.board.advice import Advice, Sort, advise
from pysolvers.board.anchors import Anchors, anchors_of
from pysolvers.board.bag import unseen_of
from pysolvers.board.endgame import LAST_TURNS
from pysolvers.board.grid import board_of, layout_of
from pysolvers.board.leaves import without
from pysolvers.board.premiums import usual_premiums
from pysolvers.board.vocabulary import vocabulary_of
from pysolvers.words import load
from pysolvers.words.alphabet import BLANK
from pysolvers.words.games import RACK_TILES, Game
from pysolvers.words.table import OPEN

SCORELESS_TURNS = 6
"""So many passes and exchanges in a row end a game."""

Player = Callable[[Anchors, str, Game], Advice]
"""Given the board and a rack, and no sight of the other rack or the bag."""


def player(sort: Sort) -> Player:
    """One who does what the `board` request says."""

    def choose(anchors: Anchors, rack: str, game: Game) -> Advice:
        return advise(anchors, rack, unseen_of(anchors.board, rack, game), game, sort, 1, anchors.vocabulary)

    return choose


class Table:
    """A game in progress. The seed alone sets the order of the bag."""

    def __init__(self, game: Game, seed: str) -> None:
        self.game, self.rng = game, random.Random(seed)
        self.bag = list(BLANK * game.blanks + "".join(tile * n for tile, n in game.alphabet.counts.items()))
        self.rng.shuffle(self.bag)
        layout = layout_of(usual_premiums(game.name))
        self.board = board_of(layout, [OPEN * layout.size] * layout.size, [], game.alphabet)
        self.racks, self.scores = [self._filled(""), self._filled("")], [0, 0]

    def turns(self, players: tuple[Player, Player]) -> Iterator[Anchors]:
        """Plays the game out, and yields the board before each turn."""
        vocabulary, mover, scoreless = vocabulary_of(load(None, self.game.language), False), 0, 0
        by_going_out, last_turns = self.game.name not in LAST_TURNS, 0
        while (
            all(self.racks) if by_going_out else last_turns < len(players)
        ) and scoreless < SCORELESS_TURNS:
            last_turns += not self.bag
            anchors = anchors_of(self.board, self.board.runs(), vocabulary)
            yield anchors
            played = self._follow(players[mover](anchors, self.racks[mover], self.game), mover)
            mover, scoreless = 1 - mover, 0 if played else scoreless + 1
        for side, left in enumerate(self.game.alphabet.scores(self.racks)) if by_going_out else ():
            self.scores[side] -= left
            self.scores[1 - side] += 0 if self.racks[1 - side] else left

    def _follow(self, advice: Advice, mover: int) -> bool:
        """Whether a word was played."""
        if advice.exchange:
            returned = without(self.racks[mover], advice.exchange[1])
            self.racks[mover] = self._filled(advice.exchange[1])
            for tile in returned:
                self.bag.insert(self.rng.randint(0, len(self.bag)), tile)
        elif advice.moves:
            _, score, word, start, blanks, leave = advice.moves[0]
            self.board = self.board.with_word(word, start, blanks, self.game.alphabet.values)
            self.scores[mover] += score
            self.racks[mover] = self._filled(leave)
        return bool(advice.moves and not advice.exchange)

    def _filled(self, leave: str) -> str:
        return leave + "".join(self.bag.pop() for _ in range(min(RACK_TILES - len(leave), len(self.bag))))


def paired_leads(game: Game, seed: str, one: Player, other: Player) -> Iterator[int]:
    """By how much one player beats the other in two games with the same bag, going first and then second."""
    for side, players in enumerate([(one, other), (other, one)]):
        table = Table(game, seed)
        for _ in table.turns(players):
            pass
        yield table.scores[side] - table.scores[1 - side]
