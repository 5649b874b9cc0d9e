"""Request to response: the one door that the library, the command line and the page all use."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple

from pysolvers.core.clock import last
from pysolvers.core.errors import InputError, NoPuzzleError
from pysolvers.core.files import LEAVES, LETTERS, LEXICON, PAIRS
from pysolvers.core.schema import Field, arguments, fields_of

Response = dict[str, Any]

NUMPY = "numpy"
CHARSET_NORMALIZER = "charset_normalizer"


class Kind(NamedTuple):
    """A kind of request. Its fields are its function's parameters."""

    function: str
    """Gives a response, or yields better and better ones. It is imported when first asked for."""
    files: tuple[str, ...] = ()
    """The data files that it reads."""
    more_files: str | None = None
    """A function of the same parameters, for files that depend on the request."""
    libraries: tuple[str, ...] = ()
    """What it imports from outside the standard library. The page installs each when it is first needed."""


KINDS = {
    "quartiles": Kind("quartiles:find_words", (LEXICON,)),
    "rack": Kind("rack:find_words", more_files="words:files_for"),
    "jumble": Kind("jumble:crack_steps", (LEXICON, PAIRS)),
    "jigsaw": Kind("jigsaw:assemble_steps"),
    "board": Kind("board:find_moves", (LEAVES,), "words:files_for"),
    "board_prepare": Kind("board.prepare:prepare_steps", (LEAVES,), "words:files_for"),
    "screenshot": Kind("quartiles.screenshot:read_screenshot", (LEXICON, LETTERS), libraries=(NUMPY,)),
    "board_screenshot": Kind(
        "board.screenshot:read_screenshot", (LEXICON, LETTERS), "words:files_for", (NUMPY,)
    ),
    "my_words": Kind("quartiles.my_words:read_my_words"),
    "quartiles_paste": Kind("quartiles.placing:place_text", (LEXICON,)),
    "check": Kind("rack:check_word", more_files="words:files_for"),
    "define": Kind("words.definitions:define", more_files="words.definitions:files_for"),
    "word_list": Kind("words:describe", more_files="words:files_for"),
    "text": Kind("core.files:file_text", libraries=(CHARSET_NORMALIZER,)),
    "jigsaw_photos": Kind("jigsaw.photos:assemble_photos_steps", libraries=(NUMPY,)),
    "read_photo": Kind("jigsaw.photos:read_photo_steps", libraries=(NUMPY,)),
    "example_photo": Kind("jigsaw.photos:example_photo", libraries=(NUMPY,)),
    "make_jigsaw": Kind("jigsaw:make_puzzle"),
    "add_piece": Kind("jigsaw:add_piece"),
    "card_sides": Kind("jigsaw.text.cards:card_sides"),
    "export_jigsaw": Kind("jigsaw:export_layout"),
}


PICTURED = {"screenshot": "quartiles", "board_screenshot": "board"}
"""The requests that read a screenshot, and the puzzle that each reads it for."""


def solve(request: object) -> Response:
    """The final response to a request. Bad input gives `{"error", "field"}`, never an exception.

    >>> solve({"puzzle": "rack", "letters": "cmal", "limit": 1})["words"]
    [{'word': 'calm', 'score': 8, 'blanks': [], 'bonus': 0}]
    """
    return last(steps(request))


def steps(request: object) -> Iterator[Response]:
    """Better and better responses, a short slice of work apart. Stop when you like."""
    try:
        kind, fields = _read(request)
        result = resolve(kind.function)(**fields)
        yield from [result] if isinstance(result, dict) else result
    except NoPuzzleError as error:
        yield _other_puzzle(kind, fields, error) or refusal(error)
    except InputError as error:
        yield refusal(error)


def libraries_needed(request: object) -> list[str]:
    """The libraries that must be installed before anything else here is given the request."""
    try:
        kind, fields = _split(request)
    except InputError:
        return []
    return [*kind.libraries, *([CHARSET_NORMALIZER] if fields.get("word_list") else [])]


def files_needed(request: object) -> list[str]:
    """The data files that must be in the package's folder before a request is solved."""
    try:
        kind, fields = _read(request)
        return [*kind.files, *(resolve(kind.more_files)(**fields) if kind.more_files else ())]
    except InputError:
        return []


def fields_for(puzzle: str) -> dict[str, Field]:
    """The fields of a kind of request."""
    return fields_of(resolve(KINDS[puzzle].function))


def refusal(error: InputError) -> Response:
    return {"error": str(error), "field": error.field} | ({"line": error.line} if error.line else {})


@cache
def resolve(name: str) -> Callable[..., Any]:
    module, function = name.split(":")
    found: Callable[..., Any] = getattr(import_module(f"pysolvers.{module}"), function)
    return found


def _other_puzzle(tried: Kind, fields: dict[str, object], error: InputError) -> Response | None:
    """The refusal of a picture that another puzzle can read, with that puzzle's name."""
    for name, puzzle in PICTURED.items():
        if KINDS[name] is not tried and "picture" in fields:
            with suppress(InputError):
                resolve(KINDS[name].function)(picture=fields["picture"])
                cause = f"That is a screenshot for the {puzzle.title()} solver. Give it to that one."
                return refusal(InputError(cause, error.field)) | {"puzzle": puzzle}
    return None


def _read(request: object) -> tuple[Kind, dict[str, object]]:
    kind, fields = _split(request)
    return kind, arguments(resolve(kind.function), fields)


def _split(request: object) -> tuple[Kind, dict[str, object]]:
    fields = dict(request) if isinstance(request, dict) else {}
    name = fields.pop("puzzle", None)
    kind = KINDS.get(name.strip().lower()) if isinstance(name, str) else None
    if kind is None:
        raise InputError(f'A request is an object whose "puzzle" is one of: {", ".join(KINDS)}.', "puzzle")
    return kind, fields
