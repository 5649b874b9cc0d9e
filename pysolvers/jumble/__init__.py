"""The newspaper Jumble: unscramble the clue words, then rank the phrases that their circled letters make."""

from pysolvers.jumble.clues import Clue
from pysolvers.jumble.solver import Cracked, crack, crack_steps

__all__ = ["Clue", "Cracked", "crack", "crack_steps"]
