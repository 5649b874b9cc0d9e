"""From a request to responses, a slice of work apart."""

from collections.abc import Iterator
from typing import Annotated, NotRequired, TypedDict

from pysolvers.core.clock import Clock, last_of
from pysolvers.core.errors import InputError
from pysolvers.core.schema import About
from pysolvers.jumble.answer import MOST_LETTERS, read_answer
from pysolvers.jumble.choices import leftover_words
from pysolvers.jumble.clues import Clue, parse_clue, read_clues
from pysolvers.jumble.faults import Faults
from pysolvers.jumble.phrases import Phrases
from pysolvers.jumble.puzzle import TOO_MANY_READINGS, Puzzle
from pysolvers.words import WordListField, load
from pysolvers.words.lexicon import Lexicon

MOST_PHRASES = 1000
MOST_SECONDS = 60
"""More phrases than anyone reads, and longer than anyone waits for a pun."""


class Unscrambled(TypedDict):
    words: list[str]
    length: int
    scramble: str


class Cracked(TypedDict):
    clues: list[Unscrambled]
    phrases: list[str]
    printed: list[str]
    letters: str
    remaining: str
    leftover_words: list[str]
    message: str
    progress: float
    bad_field: NotRequired[str]


def crack_steps(
    clues: Annotated[
        list[Clue] | None,
        About(
            "places count from 1: ritfu:1,4", "SCRAMBLE[=WORD][:PLACES]", positional=True, parse=parse_clue
        ),
    ] = None,
    letters: Annotated[str, About("the final answer's letters, in place of clues", source="words")] = "",
    lengths: Annotated[list[int] | str, About("the lengths of the answer's words", "N", source="words")] = "",
    answer: Annotated[
        str, About('the answer with its printed words, in place of lengths: "5 of the 4"')
    ] = "",
    known: Annotated[str, About("words that you know are in the answer", "WORDS")] = "",
    limit: Annotated[int, About("list no more than this many answers")] = 30,
    seconds: Annotated[float, About("how long to search")] = 10,
    word_list: WordListField = None,
    lenient: Annotated[bool, About("with a bad field, still give the words that are solved")] = False,
) -> Iterator[Cracked]:
    """Better and better responses. A puzzle that is half filled in gives what it can, and a message.

    >>> crack(letters="aceefikopec", lengths="5 2 4")["phrases"][0]
    'piece of cake'
    """
    if not 1 <= limit <= MOST_PHRASES:
        raise InputError(f"The limit is out of range. Use 1 to {MOST_PHRASES:,} phrases.", "limit")
    if not 0 < seconds <= MOST_SECONDS:
        raise InputError(f"The time is out of range. Use over 0 and up to {MOST_SECONDS} seconds.", "seconds")
    lexicon = load(word_list)
    clock = Clock(seconds)
    faults = Faults(lenient)
    scrambles = read_clues(clues or [], lexicon, faults)
    puzzle = Puzzle(scrambles, letters, read_answer(lengths, answer, known, faults), faults)
    if faults.error:
        yield {**_response(puzzle, [], 1), "message": str(faults.error), "bad_field": faults.error.field}
        return
    if obstacle := faults.unfinished or puzzle.obstacle():
        yield _last_response(puzzle, [], obstacle, lexicon)
        return

    phrases = Phrases(puzzle.pools, puzzle.answer, limit, lexicon, names=not word_list)
    for _ in clock.slices(phrases.work()):
        if clock.expired:
            message = "Time ran out before every phrase was tried. A word that you know would help."
            break
        yield _response(puzzle, phrases.best, clock.progress(phrases.progress))
    else:
        message = (
            "" if phrases.best else "These letters make no phrase. A name or a pun? Add a word that you know."
        )
        if phrases.progress < 1:
            message = "There are too many phrases to try them all. A word that you know would help."
        elif not puzzle.has_every_pool:
            message = TOO_MANY_READINGS
    yield _last_response(puzzle, phrases.best, message, lexicon)


crack = last_of(crack_steps)


def _response(puzzle: Puzzle, phrases: list[str], progress: float) -> Cracked:
    """The readings that make the best phrase come first, so that the circled letters spell it."""
    pool = puzzle.pool_of(phrases[0]) if phrases else puzzle.likeliest
    chosen = dict(enumerate(pool.readings))
    return {
        "clues": [
            {
                "words": sorted(scramble.words, key=lambda word: word != chosen.get(place)),
                "length": len(scramble.letters),
                "scramble": scramble.letters,
            }
            for place, scramble in enumerate(puzzle.scrambles)
        ],
        "phrases": phrases,
        "printed": list(map(puzzle.answer.printed, phrases)),
        "letters": pool.letters,
        "remaining": puzzle.remaining(pool),
        "leftover_words": [],
        "message": "",
        "progress": progress,
    }


def _last_response(puzzle: Puzzle, phrases: list[str], message: str, lexicon: Lexicon) -> Cracked:
    response = _response(puzzle, phrases, 1)
    response["message"], letters = message, response["remaining"]
    adds_up = sum(puzzle.answer.lengths) in (0, len(response["letters"]))
    if not phrases and adds_up and 0 < len(letters) <= MOST_LETTERS:
        fitting = leftover_words(letters, puzzle.open_lengths(), lexicon)
        response["leftover_words"] = fitting or leftover_words(letters, range(2, len(letters) + 1), lexicon)
    return response
