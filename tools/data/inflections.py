"""The forms that an English word takes: spelling rules, and the exceptions in lists/irregular.txt."""

import re
from collections.abc import Container
from pathlib import Path

_ONE_SHORT_SYLLABLE = re.compile("(?:[^aeiouy]*|s?qu|y)[aeiouy][^aeiouwxy]")
_MAY_DOUBLE = re.compile(".*(?:[^aeiou]|qu)[aeiouy][^aeiouwxy]")
_CONSONANT_Y = re.compile(".*(?:[^aeiou]|qu)y")
_OTHER_PLURALS = (
    *(("man", "men"), ("child", "children"), ("foot", "feet"), ("tooth", "teeth"), ("mouse", "mice")),
    ("louse", "lice"),
    *(("lf", "lves"), ("af", "aves"), ("ief", "ieves"), ("oof", "ooves"), ("rf", "rves"), ("ife", "ives")),
)
_CLASSICAL_PLURALS = (
    *(("us", "i"), ("um", "a"), ("a", "ae"), ("sis", "ses"), ("ix", "ices"), ("ex", "ices")),
    *(("eau", "eaux"), ("oma", "omata"), ("hedron", "hedra"), ("zoon", "zoa")),
)
_VERB_PREFIX = re.compile("be|for|fore|in|inter|mis|off|out|over|pre|re|un|under|up|with")

_LISTED = re.findall(
    r"^(\w+): (.*)", (Path(__file__).parent / "lists/irregular.txt").read_text(encoding="utf-8"), re.MULTILINE
)
_NOT_INFLECTIONS = {word for part, line in _LISTED if part == "none" for word in line.split()}
_IRREGULAR = {
    (base, part): forms for part, line in _LISTED for base, *forms in map(str.split, line.split(","))
}


def listed_forms(base: str, part: str) -> list[str]:
    """The irregular forms, which a verb keeps after a prefix.

    >>> listed_forms("outgrow", "v")
    ['outgrew', 'outgrown']
    """
    if (base, part) in _IRREGULAR:
        return _IRREGULAR[base, part]
    for cut in range(2, 6):
        if part == "v" and _VERB_PREFIX.fullmatch(base[:cut]) and (base[cut:], part) in _IRREGULAR:
            return [base[:cut] + form for form in _IRREGULAR[base[cut:], part]]
    return []


def regular_forms(base: str, part: str, words: Container[str]) -> set[str]:
    """The words that the rules make of a base.

    >>> sorted(regular_forms("hop", "v", {"hops", "hoped", "hopped", "hoping", "hopping"}))
    ['hopped', 'hopping', 'hops']
    """
    forms: list[str] = []
    if part == "n":
        endings = _OTHER_PLURALS + (_CLASSICAL_PLURALS if len(base) > 4 else ())
        forms = _with_s(base) + [base.removesuffix(a) + b for a, b in endings if base.endswith(a)]
    elif part == "v":
        forms = _with_s(base) + _with(base, "ing") + ([] if listed_forms(base, part) else _with(base, "ed"))
    elif part == "a":
        # Only an adjective with both is graded at all: "offer" is not more off, nor "forest" most fore.
        for more, most in zip(_with(base, "er"), _with(base, "est"), strict=True):
            forms += [more, most] if more in words and most in words else []
    return {form for form in forms if form in words and form not in _NOT_INFLECTIONS}


def with_endings(base: str, kind: str) -> list[str]:
    """A new word and its forms, each in its one usual spelling, since no list is there to choose among them.

    Spelling does not show stress, so a long verb that doubles its last letter is a kind of its own.

    >>> with_endings("vlog", "verbs"), with_endings("geotag", "doubling verbs")
    (['vlog', 'vlogs', 'vlogged', 'vlogging'], ['geotag', 'geotags', 'geotagged', 'geotagging'])
    """
    with_s = base + "es" if base.endswith("ch") else _with_s(base)[0]

    def ending(letters: str) -> str:
        last = kind == "doubling verbs" or _CONSONANT_Y.fullmatch(base)
        return _with(base, letters)[-1 if last else 0]

    match kind:
        case "nouns":
            return [base, with_s]
        case "verbs" | "doubling verbs":
            return [base, with_s, ending("ed"), ending("ing")]
        case "adjectives":
            return [base, ending("er"), ending("est")]
    raise ValueError(f"{kind} is not a kind of word")


def _with_s(base: str) -> list[str]:
    if _CONSONANT_Y.fullmatch(base):
        return [base[:-1] + "ies", base + "s"]
    if base.endswith(("s", "x", "z", "sh")):
        return [base + "es", base + base[-1] + "es"]
    return [base + "s", base + "es"] if base.endswith(("o", "ch", "i")) else [base + "s"]


def _with(base: str, ending: str) -> list[str]:
    """The ways to spell a base with an ending that starts with a vowel."""
    if ending == "ing" and base.endswith("ie"):
        return [base[:-2] + "ying"]
    if base.endswith("e"):
        keeps_e = ending == "ing" and base.endswith(("ee", "ye", "oe", "singe", "swinge"))
        return [base + ending] if keeps_e else [base[:-1] + ending] + [base + ending] * (ending == "ing")
    if _CONSONANT_Y.fullmatch(base):
        return [base + ending] + [base[:-1] + "i" + ending] * (ending != "ing")
    doubled = base + ("k" if base.endswith("c") else base[-1]) + ending
    if _ONE_SHORT_SYLLABLE.fullmatch(base):
        return [doubled]
    return [base + ending, doubled] if _MAY_DOUBLE.fullmatch(base) else [base + ending]
