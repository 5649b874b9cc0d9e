"""The `pysolvers` command: arguments to a request, and its response to the terminal."""

import argparse
import io
import json
import re
import signal
import sys
from collections.abc import Sequence
from typing import Any

from pysolvers import printing
from pysolvers.api import Response, refusal, solve, steps
from pysolvers.errors import InputError
from pysolvers.files import read_text

BAD_INPUT = 2
INTERRUPTED = 130
STANDARD_INPUT = 0


def main(argv: Sequence[str] | None = None) -> int:
    prepare_output()
    request = vars(_parser().parse_args(argv))
    show = request.pop("show")
    as_json = request.pop("json")
    status = 0
    response: Response = {}
    try:
        for response in steps(_with_text(request)):  # noqa: B007
            pass
    except InputError as error:
        response = refusal(error)
    except KeyboardInterrupt:
        status = INTERRUPTED

    if "error" in response:
        print(response["error"], file=sys.stderr)
        status = BAD_INPUT
    elif request.get("word_list") and request["puzzle"] != "word_list" and response:
        summary = solve({"puzzle": "word_list", "word_list": request["word_list"]})
        if summary["skipped"]:
            print(summary["message"], file=sys.stderr)
    if response and as_json:
        print(json.dumps(response))
    elif response and "error" not in response:
        print(show(response))
    return status


def prepare_output() -> None:
    """No traceback from a closed pipe, or from a terminal that lacks a character."""
    if hasattr(signal, "SIGPIPE"):
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")


def _with_text(request: dict[str, Any]) -> dict[str, Any]:
    """The request, with files read and loose arguments joined."""
    for field in "tiles", "letters", "lengths":
        if isinstance(parts := request.get(field), list):
            if parts == ["-"]:
                request[field] = read_text(STANDARD_INPUT, field)
            elif not (field == "tiles" and "" in parts):
                request[field] = " ".join(parts)
    if (path := request.get("pieces")) is not None:
        request["pieces"] = read_text(STANDARD_INPUT if path == "-" else path, "pieces")
    return request


def _size(text: str) -> list[int]:
    if match := re.fullmatch(r"\s*(\d{1,9})\s*[xX×, ]\s*(\d{1,9})\s*", text):
        return [int(match[1]), int(match[2])]
    raise argparse.ArgumentTypeError("give columns and rows, as in 4x3")


def _clue(text: str) -> dict[str, object]:
    if match := re.fullmatch(r"([^:=]*)(?:=([^:]*))?(?::([1-9]\d?(?:,[1-9]\d?)*)?)?", text):
        places = match[3].split(",") if match[3] else []
        return {"scramble": match[1], "word": match[2], "circles": [int(place) - 1 for place in places]}
    raise argparse.ArgumentTypeError(
        "give a scramble and its circled places, counted from 1, as in ritfu:1,4"
    )


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="pysolvers", description="Solvers for word puzzles and jigsaws.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, about: str, show: printing.Show, words: bool = True) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=about, description=about)
        sub.set_defaults(puzzle=name.replace("-", "_"), show=show)
        sub.add_argument("--json", action="store_true", help="print the response as JSON")
        if words:
            sub.add_argument("--word-list", metavar="FILE", help="use your own word list")
        return sub

    add = command("quartiles", "solve a Quartiles board", printing.quartiles).add_argument
    add("tiles", nargs="+", metavar="TILE", help="up to 20 tiles, or - for standard input")
    add("--refused", nargs="+", metavar="WORD", help="words that the game refused")
    add("--added", nargs="+", metavar="WORD", help="words that the list lacks")

    add = command("rack", "find every word in a rack of tiles", printing.rack).add_argument
    add("letters", nargs="+", metavar="LETTERS", help="up to 15 tiles; ? _ * or . is a blank")
    add("--game", metavar="{scrabble,wwf}", help="whose letter values to use")
    add("--starts", metavar="LETTERS", help="only words that start with these")
    add("--ends", metavar="LETTERS", help="only words that end with these")
    add("--contains", metavar="LETTERS", help="only words that contain this run")
    add("--length", type=int, help="only words this long")
    add("--through", metavar="LETTERS", help="a run on the board that the word must cross")
    add("--pattern", help="the word's squares, with letters on the board in place: ...i.")
    add("--everyday", action="store_true", help="only everyday words")
    add("--sort", metavar="{score,length,alphabet}", help="the order of the list")
    add("--limit", type=int, help="list no more than this many")
    add("--offset", type=int, help="skip this many first")

    add = command("jumble", "crack a Jumble", printing.jumble).add_argument
    add(
        "clues",
        nargs="*",
        type=_clue,
        metavar="SCRAMBLE[=WORD][:PLACES]",
        help="places count from 1: ritfu:1,4",
    )
    add("--letters", nargs="+", help="the final answer's letters, in place of clues")
    add("--lengths", nargs="+", metavar="N", help="the lengths of the final answer's words")
    add("--answer", help='the answer with its printed words, in place of lengths: "5 of the 4"')
    add("--known", metavar="WORDS", help="words that you know are in the answer")
    add("--limit", type=int, help="list no more than this many answers")
    add("--seconds", type=float, help="how long to search")

    jigsaw = command("jigsaw", "assemble a jigsaw", printing.jigsaw, words=False)
    add = jigsaw.add_argument
    add("pieces", metavar="FILE", help="one piece a line: name left top right bottom; - for standard input")
    add("--rotate", action=argparse.BooleanOptionalAction, help="whether pieces may turn")
    add("--frame", action=argparse.BooleanOptionalAction, help="whether 0 is a straight edge")
    add("--match", metavar="{tabs,colors}", help="whether n fits -n, or n")
    add("--size", type=_size, metavar="COLUMNSxROWS")
    add("--count", action="store_true", help="count the solutions")
    add("--solution", type=int, metavar="N", help="show this solution, counted from 0")
    add("--seconds", type=float, help="how long to search (10)")
    add("--csv", action="store_const", dest="show", const=printing.jigsaw_csv, help="print the layout as CSV")
    jigsaw.set_defaults(show=printing.jigsaw)

    add = command("make-jigsaw", "make a random jigsaw", printing.pieces, words=False).add_argument
    add("size", type=_size, metavar="COLUMNSxROWS")
    add("--shapes", type=int, help="how many tab shapes (every tab unique, unless given)")
    add("--rotate", action="store_true", help="turn the pieces")
    add("--lost", type=int, help="how many pieces to leave out")
    add("--seed", type=int, help="the same seed makes the same puzzle")

    command("check", "say whether tile games take a word", printing.check).add_argument("word")
    add = command("word-list", "say what a word list holds", printing.message, words=False).add_argument
    add("word_list", nargs="?", metavar="FILE", help="the built-in list, unless given")
    return parser
