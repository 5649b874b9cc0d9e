"""The `pysolvers` command: arguments to a request, and its response to the terminal."""

import json
import sys
from collections.abc import Sequence

from pysolvers.api import Response, fields_for, refusal, solve, steps
from pysolvers.cli.commands import parse
from pysolvers.cli.options import value_of
from pysolvers.cli.terminal import BAD_INPUT, INTERRUPTED, command
from pysolvers.core.errors import InputError


@command
def main(argv: Sequence[str]) -> int:
    options = parse(argv)
    status = 0
    response: Response = {}
    try:
        fields = fields_for(options.puzzle)
        request = {name: value_of(field, getattr(options, name)) for name, field in fields.items()}
        if options.reader and options.screenshot is not None:
            request = options.reader.fill(request, options.screenshot)
        for step in steps(request | {"puzzle": options.puzzle}):
            response = step
    except InputError as error:
        response = refusal(error)
    except KeyboardInterrupt:
        status = INTERRUPTED

    if "error" in response:
        print(response["error"], file=sys.stderr)
        status = BAD_INPUT
    elif response and request.get("word_list") and options.puzzle != "word_list":
        summary = solve(
            {name: request.get(name) for name in fields_for("word_list")} | {"puzzle": "word_list"}
        )
        if summary["skipped"] or summary["note"]:
            print(summary["message"], file=sys.stderr)
    if response and options.json:
        print(json.dumps(response))
    elif response and "error" not in response:
        print(options.show(response))
    if response and "error" not in response and options.saver and options.save is not None:
        try:
            options.saver(response, request, options.save)
        except InputError as error:
            print(error, file=sys.stderr)
            return BAD_INPUT
    return status
