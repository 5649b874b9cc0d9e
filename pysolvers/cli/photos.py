"""`jigsaw --photos FILE...`: a real jigsaw's layout as text for a terminal, and as a picture."""

from collections.abc import Sequence
from typing import Any

from pysolvers.api import Response, resolve
from pysolvers.cli.show_jigsaw import layout_text
from pysolvers.cli.terminal import lines

OPTION = "--photos"


def as_own_command(arguments: Sequence[str]) -> Sequence[str]:
    """The arguments with `jigsaw --photos` spelt as the command that it stands for.

    >>> as_own_command(["jigsaw", "--backs", "--photos", "a.jpg", "b.jpg"])
    ['jigsaw-photos', '--backs', 'a.jpg', 'b.jpg']
    """
    rest = [argument.removeprefix(f"{OPTION}=") for argument in arguments[1:] if argument != OPTION]
    return (
        ["jigsaw-photos", *rest] if "jigsaw" in arguments[:1] and rest != list(arguments[1:]) else arguments
    )


def layout(response: Response) -> str:
    steps = response["steps"]
    guesses = [
        f"{step['name']}-{join['name']}" for step in steps for join in step["joins"] if not join["sure"]
    ]
    naming = "A3 is the first photograph's third piece, row by row. +N is N quarter turns clockwise."
    return lines(
        [
            response["message"],
            layout_text(response["rows"]),
            *(f"Another part:\n{layout_text(island)}" for island in response["islands"]),
            naming if steps else "",
            f"Guesses: {' '.join(guesses)}" if guesses else "",
            f"Spare: {' '.join(response['spare'])}" if response["spare"] else "",
        ]
    )


def save(response: Response, request: dict[str, Any], path: str) -> None:
    resolve("jigsaw.photos:save_drawing")(response, request["pictures"], path)
