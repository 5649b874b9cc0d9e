"""The tiles that are neither on the board nor on the rack."""

from typing import NamedTuple

from pysolvers.board.grid import Board
from pysolvers.board.premiums import USUAL_SIZE
from pysolvers.words.alphabet import BLANK, Tile
from pysolvers.words.games import RACK_TILES, Game


class Unseen(NamedTuple):
    counts: dict[Tile, int]
    """How many of each tile the bag and the opponent have. Below 0, more were seen than the game has."""
    bag: int | None
    """How many tiles the bag holds. A board of another size has another set of tiles, so it is not known."""

    @property
    def opponent(self) -> str:
        """The opponent's rack, if it is known."""
        known = self.bag == 0 and min(self.counts.values()) >= 0
        return "".join(tile * count for tile, count in self.counts.items()) if known else ""


def unseen_of(board: Board, rack: str, game: Game) -> Unseen:
    if board.layout.size != USUAL_SIZE:
        return Unseen({}, None)
    seen = rack + board.tiles[: board.layout.first_down] + BLANK * len(board.blanks)
    for square in board.blanks:
        seen = seen.replace(board.tiles[square], "", 1)
    in_game = game.alphabet.counts | {BLANK: game.blanks}
    counts = {tile: count - seen.count(tile) for tile, count in in_game.items()}
    return Unseen(counts, max(sum(counts.values()) - RACK_TILES, 0))
