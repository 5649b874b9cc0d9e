"""A command's options, made from its request's fields, and the way back from options to a request."""

import argparse
from typing import Any, Literal, get_args, get_origin

from pysolvers.core.files import read_text
from pysolvers.core.schema import Field

STANDARD_INPUT = 0


def add_option(parser: argparse.ArgumentParser, field: Field) -> None:
    about, kind = field.about, field.choices[0]
    settings: dict[str, Any] = {"help": about.help + "; - for standard input" * (about.source != "argument")}
    if kind is bool:
        settings["action"] = "store_true" if field.type is bool else argparse.BooleanOptionalAction
    else:
        choices = f"{{{','.join(get_args(kind))}}}" if get_origin(kind) is Literal else field.name.upper()
        settings |= {"metavar": about.placeholder or choices, "type": kind if kind in (int, float) else str}
    optional = about.positional and not field.required
    if about.source == "words" or (get_origin(kind) is list and about.source != "file"):
        settings["nargs"] = "*" if optional else "+"
    elif optional:
        settings["nargs"] = "?"
    parser.add_argument(field.name if about.positional else f"--{field.name.replace('_', '-')}", **settings)


def value_of(field: Field, given: Any) -> object:
    """The field's value in a request, from what argparse made of its arguments."""
    source, parse = field.about.source, field.about.parse
    if given is None or given == []:
        return None
    if source != "argument" and given in ("-", ["-"]):
        return read_text(STANDARD_INPUT, field.name)
    if source == "file":
        return read_text(given, field.name)
    if parse:
        return list(map(parse, given)) if isinstance(given, list) else parse(given)
    # An empty argument holds a place in a list, such as an empty tile's, and joining would lose it.
    if source == "words" and not ("" in given and list[str] in field.choices):
        return " ".join(given)
    return given
