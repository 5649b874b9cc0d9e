"""Solvers for Quartiles, Scrabble racks, the Jumble and jigsaws."""

from pysolvers.api import solve, steps
from pysolvers.core.errors import InputError

__all__ = ["InputError", "solve", "steps"]
