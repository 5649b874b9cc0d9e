"""Writes the page's view of the requests: their types, their responses' types, and how links spell them."""

import json
from collections.abc import Iterator
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from pysolvers.api import KINDS, fields_for, resolve
from pysolvers.board.premiums import usual_premiums
from pysolvers.board.rows import SIZES
from pysolvers.core.schema import Field
from pysolvers.words.games import ENGLISH, RULES, Language, game_of, languages_of, title_of
from pysolvers.words.stored import FILES
from tools.paths import WEB

PATH = WEB / "generated/requests.ts"
PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}


class Types:
    """Python's types in TypeScript. A TypedDict becomes an interface, named with its package: `RackPlay`."""

    def __init__(self) -> None:
        self.interfaces: dict[str, str] = {}

    def of(self, kind: Any) -> str:
        origin, parts = get_origin(kind), get_args(kind)
        if origin in (Union, UnionType):
            return " | ".join(dict.fromkeys(map(self.of, parts)))
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin is list:
            return f"Array<{self.of(parts[0])}>"
        if origin is tuple:
            return f"[{', '.join(map(self.of, parts))}]"
        if origin is dict:
            return f"Record<string, {self.of(parts[1])}>"
        if origin is Iterator:
            return self.of(parts[0])
        if not is_typeddict(kind):
            return PLAIN[kind]
        name: str = kind.__module__.split(".")[1].title() + kind.__name__
        keys = [(key, part, key in kind.__required_keys__) for key, part in get_type_hints(kind).items()]
        self.interfaces[name] = self.object(keys)
        return name

    def object(self, keys: list[tuple[str, Any, bool]]) -> str:
        members = (f"{key}{'' if required else '?'}: {self.of(kind)};" for key, kind, required in keys)
        return f"{{ {' '.join(members)} }}"


def spelling(field: Field) -> str:
    """Text stands in a link as it is, and the rest as JSON. A `list` may be either."""
    texts = [kind is str or get_origin(kind) is Literal for kind in field.choices]
    return "text" if all(texts) else "list" if any(texts) else "json"


def extra_tiles(language: Language) -> list[str]:
    spellings = game_of(language=language).alphabet.spellings.values()
    return [text for text in spellings if text not in ENGLISH.spellings]


def tables() -> dict[str, object]:
    """What the page offers before Python has started."""
    return {
        "GAMES": {name: {"title": RULES[name].title, "languages": languages_of(name)} for name in RULES},
        "LANGUAGES": {
            code: {"title": title_of(code), "built_in": code in FILES, "extra_tiles": extra_tiles(code)}
            for code in get_args(Language)
        },
        "PREMIUMS": {name: usual_premiums(name) for name in RULES},
        "SIZES": list(SIZES),
    }


def source() -> str:
    types = Types()
    requests, responses, spellings = [], [], []
    for puzzle, kind in KINDS.items():
        fields = fields_for(puzzle).values()
        keys = [(field.name, field.type, field.required) for field in fields]
        requests.append(f"  {puzzle}: {types.object(keys)};")
        responses.append(f"  {puzzle}: {types.of(resolve(kind.function).__annotations__['return'])};")
        spelled = json.dumps({field.name: spelling(field) for field in fields})
        spellings.append(f"export const {puzzle.upper()}_SPELLING = {spelled} as const;")
    return "\n".join(
        [
            "// Made from the Python package by tools/site/typescript.py, at each build.",
            *(f"export interface {name} {body}" for name, body in types.interfaces.items()),
            *["export interface Requests {", *requests, "}"],
            *["export interface Responses {", *responses, "}"],
            *spellings,
            *(f"export const {name} = {json.dumps(table)} as const;" for name, table in tables().items()),
            "",
        ]
    )


def write() -> None:
    PATH.parent.mkdir(exist_ok=True)
    PATH.write_text(source(), encoding="utf-8")
