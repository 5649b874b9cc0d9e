"""A request is declared once, as the annotated parameters of the function that answers it.

This module reads that declaration, and fits a request's JSON to it. The command's options (cli/options.py)
and the page's types and links (tools/site/typescript.py) are made from the same `fields_of`.
"""

from collections.abc import Callable, Mapping
from functools import cache
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NamedTuple,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from pysolvers.core.errors import InputError, quoted

_NAMES = {str: "text", int: "a whole number", float: "a number", bool: "true or false"}
_LARGEST = 2**53
"""Past this, JSON's numbers are no longer exact."""


class About(NamedTuple):
    """What a field means, and how the command takes it: `Annotated[int, About("how many")]`."""

    help: str = ""
    placeholder: str | None = None
    """What stands for the value in the command's help."""
    positional: bool = False
    """It is given with no `--name` before it."""
    source: Literal["argument", "words", "file"] = "argument"
    """One argument; several, joined with spaces; or the text of the file named. In the last two, `-` is
    standard input."""
    parse: Callable[[str], object] | None = None
    """Turns one argument into the value, or an item of it, where the command has a shorthand."""


class Field(NamedTuple):
    name: str
    type: Any
    required: bool
    about: About

    @property
    def choices(self) -> tuple[Any, ...]:
        """The types that it may have, apart from None."""
        union = get_origin(self.type) in (Union, UnionType)
        return tuple(part for part in get_args(self.type) if part is not NoneType) if union else (self.type,)


class _MisfitError(Exception):
    """A value is not of the type wanted."""


@cache
def fields_of(function: Callable[..., object]) -> dict[str, Field]:
    """A function's parameters by name. `inspect` would do, but is slow to import."""
    hints = {name: hint for name, hint in function.__annotations__.items() if name != "return"}
    required = len(hints) - len(function.__defaults__ or ())
    fields = {}
    for at, (name, hint) in enumerate(hints.items()):
        kind, about = get_args(hint) if get_origin(hint) is Annotated else (hint, About())
        fields[name] = Field(name, kind, at < required, about)
    return fields


def arguments(function: Callable[..., object], given: Mapping[Any, object]) -> dict[str, object]:
    """A request's fields as keyword arguments. A field that is null counts as left out."""
    fields = fields_of(function)
    fitted = {}
    for name, value in given.items():
        if value is None:
            continue
        if name not in fields:
            raise InputError(f"There is no field {quoted(str(name))}. Use {', '.join(fields)}.", str(name))
        try:
            fitted[name] = _fit(value, fields[name].type)
        except _MisfitError:
            raise InputError(f'"{name}" must be {_describe(fields[name].type)}.', name) from None
    for name, field in fields.items():
        if field.required and name not in fitted:
            raise InputError(f'"{name}" is missing. Give it as {_describe(field.type)}.', name)
    return fitted


def _fit(value: object, kind: Any) -> object:
    if kind in (int, float):
        if (
            isinstance(value, int | float)
            and type(value) is not bool
            and abs(value) <= _LARGEST
            and kind(value) == value
        ):
            return kind(value)
    elif type(value) is kind:
        return value
    origin, parts = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        for part in parts:
            try:
                return _fit(value, part)
            except _MisfitError:
                continue
    elif origin is Literal and isinstance(value, str) and (word := value.strip().lower()) in parts:
        return word
    elif origin is list and isinstance(value, list | tuple):
        return [item if type(item) is parts[0] is str else _fit(item, parts[0]) for item in value]
    elif origin is tuple and isinstance(value, list | tuple) and len(value) == len(parts):
        return tuple(map(_fit, value, parts))
    elif is_typeddict(kind) and isinstance(value, dict):
        types = get_type_hints(kind)
        given = {key: item for key, item in value.items() if item is not None}
        if kind.__required_keys__ <= given.keys() <= types.keys():
            return {key: _fit(item, types[key]) for key, item in given.items()}
    raise _MisfitError


def _describe(kind: Any) -> str:
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Literal:
        return " or ".join(f'"{part}"' for part in parts)
    if origin is list:
        return f"a list, each item {_describe(parts[0])}"
    if origin is tuple:
        return f"a list of {len(parts)}, each {_describe(parts[0])}"
    if is_typeddict(kind):
        keys = "; ".join(f"{key}: {_describe(part)}" for key, part in get_type_hints(kind).items())
        return f"an object ({keys})"
    return _NAMES.get(kind) or ", or ".join(_describe(part) for part in parts if part is not NoneType)
