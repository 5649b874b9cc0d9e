"""The `pysolvers` command: arguments to a request, and its response to the terminal."""

import sys
from argparse import Namespace
from collections.abc import Sequence

from pysolvers.api import Response, fields_for, refusal, solve, steps
from pysolvers.cli.commands import parse
from pysolvers.cli.options import value_of
from pysolvers.cli.terminal import BAD_INPUT, INTERRUPTED, command
from pysolvers.core.errors import InputError

Request = dict[str, object]


@command
def main(argv: Sequence[str]) -> int:
    options = parse(argv)
    status = 0
    response: Response = {}
    try:
        request = _request_of(options)
        for step in steps(request | {"puzzle": options.puzzle}):
            response = step
    except InputError as error:
        response = refusal(error)
    except KeyboardInterrupt:
        status = INTERRUPTED
    if not response:
        return status

    if "error" in response:
        print(response["error"], file=sys.stderr)
        if options.json:
            print(_as_json(response))
        return BAD_INPUT
    if request.get("word_list") and options.puzzle != "word_list":
        _tell_what_was_skipped(request)
    print(_as_json(response) if options.json else options.show(response))
    if options.saver and options.save is not None:
        try:
            options.saver(response, request, options.save)
        except InputError as error:
            print(error, file=sys.stderr)
            return BAD_INPUT
    return status


def _request_of(options: Namespace) -> Request:
    fields = fields_for(options.puzzle)
    request = {name: value_of(field, getattr(options, name)) for name, field in fields.items()}
    if options.reader and options.screenshot is not None:
        request = options.reader.fill(request, options.screenshot)
    return request


def _tell_what_was_skipped(request: Request) -> None:
    summary = solve({name: request.get(name) for name in fields_for("word_list")} | {"puzzle": "word_list"})
    if summary["skipped"] or summary["note"]:
        print(summary["message"], file=sys.stderr)


def _as_json(response: Response) -> str:
    import json

    return json.dumps(response)
