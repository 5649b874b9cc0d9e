"""What the solver has to say."""

from typing import Literal, NamedTuple

from pysolvers.jigsaw.layout import Layout

Status = Literal["solved", "partial", "impossible", "timeout"]


class Finding(NamedTuple):
    """The answer if the search were to stop now."""

    status: Status
    layout: Layout
    rival: Layout | None = None
    """That of an explanation nearly as cheap. With no pieces in it, the explanation is only not ruled out."""
    solutions: int = 0
    counted_all: bool = False
