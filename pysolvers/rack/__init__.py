"""Scrabble and Words With Friends: every word that a rack makes, and what there is to know of one."""

from pysolvers.rack.check import check_word
from pysolvers.rack.find import find_words
from pysolvers.rack.plays import Play

__all__ = ["Play", "check_word", "find_words"]
