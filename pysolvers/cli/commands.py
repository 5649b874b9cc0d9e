"""The table of commands. Each is the request of the same name, and has that request's fields as options."""

import argparse
from collections.abc import Callable, Sequence
from typing import NamedTuple

from pysolvers.api import Response, fields_for
from pysolvers.cli import photos, screenshots, show_board, show_jigsaw, show_words
from pysolvers.cli.options import add_option

Show = Callable[[Response], str]


class Command(NamedTuple):
    help: str
    show: Show
    csv: Show | None = None
    reader: screenshots.Reader | None = None
    save: Callable[[Response, dict[str, object], str], None] | None = None
    """Saves a picture of the response to a request."""


COMMANDS = {
    "quartiles": Command("solve a Quartiles board", show_words.quartiles, reader=screenshots.QUARTILES),
    "rack": Command("find every word in a rack of tiles", show_words.rack),
    "board": Command("find the best move on a board", show_board.board, reader=screenshots.BOARD),
    "jumble": Command("crack a Jumble", show_words.jumble),
    "jigsaw": Command(
        "assemble a jigsaw; with --photos FILE..., a real one", show_jigsaw.jigsaw, csv=show_jigsaw.jigsaw_csv
    ),
    "jigsaw_photos": Command(
        "assemble a real jigsaw from photographs", photos.layout, csv=show_jigsaw.jigsaw_csv, save=photos.save
    ),
    "make_jigsaw": Command("make a random jigsaw", show_jigsaw.pieces),
    "check": Command("say whether tile games take a word", show_words.check),
    "word_list": Command("say what a word list holds", show_words.message),
}


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    """The request's fields, with `puzzle`, `json` and the function that will `show` the response."""
    arguments = photos.as_own_command(arguments)
    parser = argparse.ArgumentParser(prog="pysolvers", description="Solvers for word puzzles and jigsaws.")
    parsers = parser.add_subparsers(required=True, metavar="COMMAND")
    puzzles = {puzzle.replace("_", "-"): puzzle for puzzle in COMMANDS}
    # Reading a request's fields imports its puzzle, so only the command that is asked for gets options.
    asked = [name for name in arguments[:1] if name in puzzles]
    for name in asked or puzzles:
        about = COMMANDS[puzzles[name]].help
        own = parsers.add_parser(name, help=about, description=about)
        if asked:
            _add_options(own, puzzles[name])
    return parser.parse_args(arguments)


def _add_options(parser: argparse.ArgumentParser, puzzle: str) -> None:
    command = COMMANDS[puzzle]
    for field in fields_for(puzzle).values():
        pictured = command.reader and command.reader.field == field.name
        add_option(parser, field._replace(required=False) if pictured else field)
    if command.reader:
        parser.add_argument("--screenshot", metavar="FILE", help="read the board from a picture")
    if command.save:
        parser.add_argument("--save", metavar="FILE", help="save a picture of the layout, as PNG or JPEG")
    parser.add_argument("--json", action="store_true", help="print the response as JSON")
    if command.csv:
        parser.add_argument("--csv", action="store_const", dest="show", const=command.csv, help="print CSV")
    parser.set_defaults(puzzle=puzzle, show=command.show, reader=command.reader, saver=command.save)
