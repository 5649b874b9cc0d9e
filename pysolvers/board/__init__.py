"""The best move on a whole board of Scrabble, Words With Friends, Crossplay or Wordfeud.

Glossary:
    run        tiles side by side on the board
    anchor     an empty square beside a run: every move fills one
    crossing   what the word that a tile would make the other way demands of a square, and adds
    span       the squares of a move's main word, the runs that it takes in included
    pattern    a span as text, with a dot for each empty square: `..r.`
    leave      the tiles that a move does not play
    worth      what a leave will earn on later turns
    equity     a move's score plus its leave's worth
    ceiling    an equity that no move of some kind can pass
    floor      the equity that a move needs to be among the best found so far
"""

from pysolvers.board.find import find_moves

__all__ = ["find_moves"]
