"""Reads a word list as people have them: any case, repeats, a title, a definition after each word."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, compress, groupby, islice, pairwise, repeat

from pysolvers.core.errors import InputError
from pysolvers.words.lexicon import LONGEST_WORD

MOST_LINES = 1_000_000

# A row number, a bullet or quotes may come before the word, and a publisher's mark (# $ + *) after it.
_ENTRY = re.compile(r"""(?:\d+[.):]?(?=[\s,;|])|[-*•](?=\s))?[\s,;|"'“]*([^\s,;:|"”(\[#$+*=]*)(.*)""")
_SEPARATOR = re.compile(r"""[\s,;|"]+""")
_HEADINGS = {"word", "words", "wordlist", "entry", "term", "sowpods", "collins", "twl", "nwl", "csw"}
_COLUMNS = {"definition", "meaning", "score", "points", "length", "count", "frequency", "rank", "id"}
_SAMPLE = 200
_MOST_TITLES = 5
_WIDEST_ROW = 10_000


def read_words(text: str) -> tuple[list[str], dict[str, int]]:
    """The list's words, in lower case from A to Z, and how many lines were skipped for each reason."""
    if max(text.count("\n"), text.count("\r")) > MOST_LINES:
        raise _too_long()
    skipped: Counter[str] = Counter()
    lines, skipped["read as a title"] = _below_header(_lines(text))
    top = list(islice(lines, _SAMPLE))
    while len(top) > 1 and skipped.total() < _MOST_TITLES and _is_title(top[0], top[1:]):
        del top[0]
        skipped["read as a title"] += 1
    lines, bare = chain(top, lines), _are_bare(top)
    if _are_rows_of_words(top):
        lines = chain.from_iterable(map(_fields, lines))

    found: list[str] = []
    allowed = islice(lines, MOST_LINES)
    while batch := list(islice(allowed, 1024)):
        found += map(str.lower, batch) if are_words(batch) else _words_of(batch, bare, skipped)
    if next(lines, None) is not None:
        raise _too_long()
    if not found:
        raise InputError("That file has no words. A word list is UTF-8 text, one word a line.", "word_list")
    words = [word for word, _ in groupby(sorted(found))]
    skipped["repeated"] = len(found) - len(words)
    return words, dict(+skipped)


def are_words(texts: list[str]) -> bool:
    """Whether each text is a word that a lexicon can hold, found out at C speed."""
    letters, lengths = "".join(texts), set(map(len, texts))
    return (
        letters.isascii() and letters.encode().isalpha() and 2 <= min(lengths) <= max(lengths) <= LONGEST_WORD
    )


def _words_of(lines: list[str], bare: bool, skipped: Counter[str]) -> Iterator[str]:
    """Each line's word. A line that has none is counted under its reason."""
    for word, rest in map(_entry, lines):
        if not (word.isalpha() and word.isascii()):
            skipped["not a word in the letters A to Z"] += 1
        elif bare and rest[:1] == " " and rest[1:].isalpha() and rest.islower() == word.islower():
            skipped["of two words"] += 1
        elif not 2 <= len(word) <= LONGEST_WORD:
            skipped["of one letter" if len(word) == 1 else f"over {LONGEST_WORD} letters"] += 1
        else:
            yield word.lower()


def _lines(text: str) -> Iterator[str]:
    """The lines that are not empty rows. A block is split at a time, to spare a phone's memory."""
    for block in re.finditer(r"(?s).{1,65536}[^\r\n]*", text):
        lines = list(map(str.strip, block[0].splitlines()))
        yield from compress(lines, map(str.strip, lines, repeat(',;"\t ')))


def _below_header(lines: Iterator[str]) -> tuple[Iterator[str], int]:
    """In a table with a header, the column of words and how many lines led up to it. Else all the lines."""
    top = list(islice(lines, _MOST_TITLES))
    for count, line in enumerate(top, 1):
        for mark in "\t;,":
            headings = [cell.strip('" ').lower() for cell in line.split(mark)]
            if "word" in headings and _COLUMNS.intersection(headings):
                column = headings.index("word")
                rows = (
                    next(csv.reader([row[:_WIDEST_ROW]], delimiter=mark)) for row in chain(top[count:], lines)
                )
                return ("".join(row[column : column + 1]).strip() for row in rows), count
    return chain(top, lines), 0


def _too_long() -> InputError:
    return InputError(f"That list is over the limit of {MOST_LINES:,} lines. Use a shorter one.", "word_list")


def _entry(line: str) -> tuple[str, str]:
    """A line's word, and what follows it."""
    match = _ENTRY.match(line)
    assert match, "every part of the pattern is optional"
    return match[1].rstrip("'."), match[2]


def _fields(line: str) -> list[str]:
    return [field for field in _SEPARATOR.split(line) if field]


def _are_bare(lines: list[str]) -> bool:
    """Whether most lines have nothing after their word."""
    return 2 * sum(not _fields(_entry(line)[1]) for line in lines) > len(lines)


def _are_rows_of_words(lines: list[str]) -> bool:
    """Whether a line's later fields are more words, and not a definition or a table's other columns."""
    rows = [_fields(line.lower())[:_SAMPLE] for line in lines]
    widths = set(map(len, rows))
    if not all(field.isalpha() for row in rows for field in row):
        return False
    in_order = all(row == sorted(row) for row in rows)
    only_commas = not any(re.search(r"\w\s+\w", line) for line in lines)
    return len(rows) == 1 or (max(widths, default=0) > 2 and (in_order or (only_commas and widths != {3})))


def _is_title(line: str, below: list[str]) -> bool:
    """Whether the top line stands apart from the lines below it, in shape, case or order."""
    word, rest = _entry(line)
    others = [other for other, _ in map(_entry, below) if other.isalpha()]
    if not others:
        return False
    case = word.isupper(), word.islower()
    other_case = 2 * sum((other.isupper(), other.islower()) == case for other in others) < len(others)
    after_next = word.lower() > others[0].lower()
    breaks_order = (
        after_next and len(others) >= 5 and all(a <= b for a, b in pairwise(map(str.lower, others)))
    )
    if word.lower() in _HEADINGS and after_next:
        return True
    if not _fields(rest):
        return other_case and breaks_order
    other_shape = _are_bare(below) and not _are_rows_of_words([line, *below])
    return other_case or breaks_order or (other_shape and after_next)
