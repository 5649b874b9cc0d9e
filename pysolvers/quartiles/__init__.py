"""Apple News Quartiles: every word on a board, and the five that use each tile once."""

from pysolvers.quartiles.find import Found, find_words
from pysolvers.quartiles.scoring import Word

__all__ = ["Found", "Word", "find_words"]
