"""The best move on a whole board of Scrabble, Words With Friends, Crossplay or Wordfeud."""

from pysolvers.board.find import find_moves

__all__ = ["find_moves"]
