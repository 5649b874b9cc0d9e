"""A piece lying one way, as one number. Only this file knows how that number is made.

Loops over a whole box use the functions that take many poses, which spare them a call for each.
"""

from array import array
from collections.abc import Iterable

Piece = int
"""A piece's position in the box."""
Pose = int
"""4 * piece + the typed side that is now on its left. A pose is thus also the position of its left side in
the list of all sides, so that looking a side up is one index."""


def as_typed(piece: Piece) -> Pose:
    return 4 * piece


def poses_of(piece: Piece, rotate: bool) -> range:
    return range(4 * piece, 4 * piece + (4 if rotate else 1))


def all_poses(pieces: int, rotate: bool) -> range:
    return range(0, 4 * pieces, 1 if rotate else 4)


def piece_of(pose: Pose) -> Piece:
    return pose >> 2


def pieces_of(poses: Iterable[Pose]) -> list[Piece]:
    return [pose >> 2 for pose in poses]


def turns_of(poses: Iterable[Pose]) -> list[int]:
    """How many quarter turns clockwise each is from the way it was typed."""
    return [-pose & 3 for pose in poses]


def turn(poses: Iterable[Pose], turns: int) -> list[Pose]:
    """The poses after some more quarter turns clockwise."""
    return [pose & ~3 | (pose - turns) & 3 for pose in poses]


def turn_row(row: Iterable[Pose | None], turns: int) -> list[Pose | None]:
    return [None if pose is None else pose & ~3 | (pose - turns) & 3 for pose in row]


def typed_direction(pose: Pose, direction: int) -> int:
    """Where the side that a pose shows in a direction was typed."""
    return (pose + direction) & 3


def side_at(piece: Piece, direction: int) -> Pose:
    """The position of the side that was typed in a direction. Directions go round, so -1 is the bottom."""
    return 4 * piece + (direction & 3)


def next_side(side: Pose, steps: int = 1) -> Pose:
    """The position of the side so many places clockwise round the same piece."""
    return side & ~3 | (side + steps) & 3


def faces_of(sides: "array[int]") -> list["array[int]"]:
    """For each direction, the side that each pose shows there."""
    faces = [sides]
    for _ in range(3):
        face = faces[-1][1:] + faces[-1][:1]
        face[3::4] = faces[-1][0::4]
        faces.append(face)
    return faces


def sides_of(packed: bytes, poses: Iterable[Pose]) -> "array[int]":
    """Each pose's four sides in turn, at 8 bytes a side. A piece is fetched whole: fetches miss the cache."""
    parts = [
        packed[8 * pose : 8 * (pose | 3) + 8] + packed[8 * (pose & ~3) : 8 * pose]
        if pose & 3
        else packed[8 * pose : 8 * pose + 32]
        for pose in poses
    ]
    return array("q", b"".join(parts))
