"""Which kept game a picture is of, and which of the person's corrections to that game still hold.

Three versions are compared: the game as it is kept, what its last picture was read as, and what the new one
is. Where the reader says the same as last time and the kept game differs, the person has corrected it.
"""

from collections.abc import Iterator
from typing import NamedTuple

from pysolvers.board.screenshot.reading import Reading
from pysolvers.board.screenshot.squares import neighbours
from pysolvers.board.screenshot.state import State, Written, state_of
from pysolvers.words.alphabet import BLANK
from pysolvers.words.games import RACK_TILES, Game
from pysolvers.words.table import OPEN

_MOST_MISREAD = 2
"""Two pictures of one game may disagree on so many squares that neither has in doubt."""


class Kept(Written, total=False):
    read: Written
    """What the game's last picture was read as."""
    doubtful: list[list[int]]
    """The squares of that picture that are still to be checked."""


class Match(NamedTuple):
    at: int
    mine: State
    last_read: State | None
    unchecked: set[int]


def find_game(reading: Reading, kept: list[Kept]) -> Match | None:
    """The kept game that shares the most tiles with the picture, of those that it could have grown from."""
    shared = [(_shared_tiles(reading, match), match) for match in _of_its_size(reading.state, kept)]
    count, match = max(shared, key=lambda it: it[0], default=(0, None))
    return match if count else None


def _of_its_size(new: State, kept: list[Kept]) -> Iterator[Match]:
    for at, game in enumerate(kept):
        if (mine := state_of(game)) and mine.size == new.size:
            last_read = state_of(game["read"]) if "read" in game else None
            unchecked = {square[0] * new.size + square[-1] for square in game.get("doubtful", []) if square}
            yield Match(at, mine, last_read if last_read and last_read.size == new.size else None, unchecked)


def _shared_tiles(reading: Reading, match: Match) -> int:
    """How many tiles the two have in common, or 0 if they are different games."""
    new, mine, old = reading.state.squares, match.mine.squares, (match.last_read or match.mine).squares
    if not any(old) and _opens(match.last_read or match.mine, reading.state):
        return 1 if sum(map(bool, mine)) <= RACK_TILES else 0
    tiles = {at for at, tile in enumerate(mine) if tile}
    shared = {at for at in tiles if new[at] and new[at].upper() in (mine[at].upper(), old[at].upper())}
    missing = tiles - shared - reading.doubts.keys()
    # A move may have been put down here and never played. Any more would be work that is lost.
    if len(missing) > RACK_TILES:
        return 0
    if match.last_read and any(old):
        missing = {at for at in missing if old[at]} - match.unchecked
        if len(missing) > _MOST_MISREAD:
            return 0
    return len(shared) if len(shared) > max(2 * len(missing), 1) else 0


def _opens(empty: State, new: State) -> bool:
    """Whether a game with no tiles down had this picture's rack, or the tiles of its first word."""
    if not empty.rack or empty.game.name != new.game.name:
        return False
    if not any(new.squares):
        return sorted(empty.rack) == sorted(new.rack)
    centre, middle = len(new.squares) // 2, new.size // 2
    for line in new.squares[centre - middle : centre + middle + 1], new.squares[middle :: new.size]:
        word = [line[middle]]
        for side in line[middle + 1 :], line[middle - 1 :: -1]:
            word += side[: [*side, ""].index("")]
        tiles = [BLANK if tile.islower() else tile.lower() for tile in word]
        if len(tiles) > 1 and all(tiles.count(tile) <= empty.rack.count(tile) for tile in tiles):
            return True
    return False


def updated(reading: Reading, match: Match) -> Reading:
    """The picture's game, with the person's corrections, and without the doubts that they have settled."""
    new, mine, old = reading.state, match.mine, match.last_read
    game, squares, doubts = _game(new, match), list(new.squares), dict(reading.doubts)
    for at, tile in enumerate(mine.squares):
        if at in match.unchecked or not (_has_tiles(game, [tile]) and _holds(at, reading, match)):
            continue
        squares[at] = tile
        if _is_settled(at, reading, match):
            doubts.pop(at, None)
        else:
            doubts[at] = list(dict.fromkeys([tile, *doubts.get(at, [new.squares[at]])]))

    is_same_rack = not new.rack or (old and sorted(old.rack) == sorted(new.rack))
    is_same_turn = is_same_rack and (game, squares) == (mine.game, mine.squares)
    rack = mine.rack if is_same_turn and mine.rack else new.rack
    if rack != new.rack:
        doubts = {at: choices for at, choices in doubts.items() if at < len(squares)}
    return reading._replace(state=State(game, squares, rack, _premiums(new, match)), doubts=doubts)


def _holds(at: int, reading: Reading, match: Match) -> bool:
    """Whether what the kept game has on a square is to be trusted over the picture."""
    new, mine = reading.state.squares, match.mine.squares
    old = match.last_read.squares if match.last_read else [""] * len(new)
    if mine[at] and at in reading.doubts:
        return True
    if mine[at] == old[at]:
        return False
    # Some apps do not show which tiles are blanks.
    if mine[at].islower() and mine[at].upper() == new[at]:
        return True
    if not match.last_read or new[at] != old[at]:
        return False
    return bool(mine[at] and new[at]) or at in reading.doubts or _is_alone(at, reading, match)


def _is_settled(at: int, reading: Reading, match: Match) -> bool:
    """Whether a square that is kept as it was needs no check. It does if it may be from a move that was never
    played, or was undone."""
    mine, new = match.mine.squares[at], reading.state.squares[at]
    was_pictured = match.last_read and match.last_read.squares[at]
    if mine.upper() == new.upper() or (mine and was_pictured):
        return True
    return at in reading.doubts and (not mine or _is_alone(at, reading, match))


def _is_alone(at: int, reading: Reading, match: Match) -> bool:
    """Whether the two agree on which squares beside this one have tiles. The reader may miss one tile or
    imagine one, but several in a row are a move."""
    mine, new = match.mine.squares, reading.state.squares
    return all(bool(mine[it]) == bool(new[it]) for it in neighbours(at, reading.state.size))


def _game(new: State, match: Match) -> Game:
    """The person's own choice of game and language, unless the picture tells against it."""
    mine, old = match.mine.game, match.last_read
    has_same_tiles = mine.name == new.game.name and mine.alphabet.name == new.game.alphabet.name
    is_corrected = old and old.game[:2] == new.game[:2]
    return mine if has_same_tiles or (is_corrected and _has_tiles(mine, new.squares + new.rack)) else new.game


def _has_tiles(game: Game, tiles: list[str]) -> bool:
    return {tile.lower() for tile in tiles} <= {"", BLANK, *game.alphabet.spellings.values()}


def _premiums(new: State, match: Match) -> str:
    """A picture of a random board does not show the premiums under its tiles, so those stay as they were."""
    if not (old := match.last_read):
        return new.premiums
    marks = zip(match.mine.premiums, old.premiums, new.premiums, new.squares, strict=True)
    return "".join(
        mine if now == before or (tile and now == OPEN) else now for mine, before, now, tile in marks
    )
