"""Fits a request's JSON values to the annotated parameters of the function that answers it."""

from collections.abc import Callable, Mapping
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from pysolvers.errors import InputError, quoted

_NAMES = {str: "text", int: "a whole number", float: "a number", bool: "true or false"}
_LARGEST = 2**53


class _MisfitError(Exception):
    """A value is not of the type wanted."""


@cache
def parameters(function: Callable[..., object]) -> tuple[dict[str, Any], list[str]]:
    """Each parameter's type, and the names of those that have no default."""
    types = {name: kind for name, kind in function.__annotations__.items() if name != "return"}
    return types, list(types)[: len(types) - len(function.__defaults__ or ())]


def arguments(function: Callable[..., object], fields: Mapping[Any, object]) -> dict[str, object]:
    """The fields as keyword arguments. A field that is null counts as left out."""
    types, required = parameters(function)
    fitted = {}
    for name, value in fields.items():
        if value is None:
            continue
        if name not in types:
            raise InputError(f"There is no field {quoted(str(name))}. Use {', '.join(types)}.", str(name))
        try:
            fitted[name] = _fit(value, types[name])
        except _MisfitError:
            raise InputError(f'"{name}" must be {_describe(types[name])}.', name) from None
    for name in required:
        if name not in fitted:
            raise InputError(f'"{name}" is missing. Give it as {_describe(types[name])}.', name)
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
