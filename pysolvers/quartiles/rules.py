"""The game's vocabulary and numbers."""

Tile = str
"""One to four letters, or none where the grid is not filled in."""

Board = list[Tile]
"""Twenty tiles in reading order."""

Spelling = tuple[Tile, ...]
"""A word's tiles in order. They are letters and not positions, so that equal tiles are searched once."""

COLUMNS, ROWS = 4, 5
TILES = COLUMNS * ROWS
LONGEST_TILE = 4

QUARTILE = 4
"""The tiles in a quartile, and the most in any word."""
QUARTILES = TILES // QUARTILE

POINTS = {1: 1, 2: 2, 3: 4, 4: 8}
BONUS = 40
EXPERT = 100


def positions(spelling: Spelling, board: Board) -> list[int]:
    """Where a word's tiles are, taking the first free one of equal tiles.

    >>> positions(("mur", "mur", "ed"), ["ed", "mur", "mur"])
    [1, 2, 0]
    """
    found: list[int] = []
    for tile in spelling:
        at = board.index(tile)
        while at in found:
            at = board.index(tile, at + 1)
        found.append(at)
    return found


def without(board: Board, spelling: Spelling) -> Board:
    """The board with a word's tiles emptied."""
    used = positions(spelling, board)
    return ["" if at in used else tile for at, tile in enumerate(board)]
