"""Picks the tiles out of text copied from the game's screen, with its labels, scores and misreadings."""

import re
from functools import reduce
from itertools import chain, groupby, product

from pysolvers.quartiles.rules import LONGEST_TILE, QUARTILES, TILES, Spelling, Tile, without
from pysolvers.quartiles.sets import best_set
from pysolvers.quartiles.vocabulary import Vocabulary

FEWEST_TILES = 12
MOST_CANDIDATES = 50

_LABELS = re.compile(
    r"\b(?:next rank|words? found|found words|select a tile to get started|words you find appear here"
    r"|(?:apple )?news(?= quartiles)|apple news|quartiles?|score|points|shuffle|submit|novice|artisan|expert"
    r"|(?:(?:mon|tue|wed|thu|fri|sat|sun) )?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec) \d\d? \d{4}"
    r"|(?:mon|tue|wed|thu|fri|sat|sun) (?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?= \d)"
    r"|\d+ \d\d ?[ap]m|\d+ ?pts|[345]g)\b"
)
"""The game's wording, dates and times, whose short words would pass for tiles."""

_MISREAD = str.maketrans("015", "ols")
_TILE = re.compile(f"[a-z]{{1,{LONGEST_TILE}}}")


def guess_tiles(text: str, parts: list[str], vocabulary: Vocabulary) -> list[Tile]:
    """The likeliest tiles among the text's parts; none, if it is a wrong board or no board."""
    line = _LABELS.sub("#", " ".join(parts))
    words = [word if word.isdigit() else word.translate(_MISREAD) for word in line.split()]
    capitalised = [word.lower() for word in re.findall(r"\b[A-Z]\w*", text)]
    odd = set(capitalised) if 2 * len(capitalised) < len(words) else set()
    tiles = list(filter(_TILE.fullmatch, words))
    strays = [word for word in words if not _TILE.fullmatch(word) and re.search(r"[^\d#%]", word)]

    if 0 < len(strays) <= 2 and len(tiles) + 2 * len(strays) == TILES:
        parted = _parted(words, strays, vocabulary)
        if len(_quartiles(parted, vocabulary)) > len(_quartiles(tiles, vocabulary)):
            return parted

    one_tile_wrong = strays and len(words) == len(tiles) + len(strays) <= TILES
    too_many = tiles == parts and not odd
    if one_tile_wrong or too_many or len(tiles) < FEWEST_TILES:
        return []

    ranked = _by_promise(words, odd)[:MOST_CANDIDATES]
    kept, quartiles = _fitting(ranked, words, vocabulary)
    mostly_tiles = len(tiles) + len(strays) <= TILES + 6
    return [words[at] for at in sorted(kept)] if mostly_tiles or quartiles >= QUARTILES - 2 else []


def _by_promise(words: list[str], odd: set[str]) -> list[int]:
    """Where tiles may be, best first: a grid is a long unbroken run of short words in one case."""
    promise: dict[int, tuple[int, ...]] = {}
    for is_tile, group in groupby(range(len(words)), lambda at: bool(_TILE.fullmatch(words[at]))):
        run = list(group) if is_tile else []
        promise |= {at: (len(words[at]) > 1, words[at] not in odd, len(run), at) for at in run}
    return sorted(promise, key=promise.__getitem__, reverse=True)


def _fitting(ranked: list[int], words: list[str], vocabulary: Vocabulary) -> tuple[list[int], int]:
    """The places that hold five quartiles, or else the first twenty; and the quartiles among them."""
    tiles = [words[at] for at in ranked]
    count = len(_quartiles(tiles[:TILES], vocabulary))
    if count < QUARTILES and len(five := _quartiles(tiles, vocabulary)) == QUARTILES:
        rest = reduce(without, five, tiles)
        return [at for at, tile in zip(ranked, rest, strict=True) if not tile], QUARTILES
    return ranked[:TILES], count


def _parted(words: list[str], joined: list[str], vocabulary: Vocabulary) -> list[Tile]:
    """The tiles, with each that ran into its neighbour cut where most quartiles come of it."""
    ways = [
        _halves(word) if word in joined else [[word]]
        for word in words
        if word in joined or _TILE.fullmatch(word)
    ]
    boards = [list(chain.from_iterable(choice)) for choice in product(*ways)]
    return max(boards, key=lambda tiles: len(_quartiles(tiles, vocabulary)), default=[])


def _halves(word: str) -> list[list[Tile]]:
    cuts = ([word[:cut], word[cut:]] for cut in range(2, min(LONGEST_TILE + 1, len(word) - 1)))
    return [halves for halves in cuts if all(map(_TILE.fullmatch, halves))]


def _quartiles(tiles: list[Tile], vocabulary: Vocabulary) -> list[Spelling]:
    """The best set without lone letters, which are nearly always stray marks and spell too much."""
    tiles = [tile for tile in tiles if len(tile) > 1]
    return best_set(tiles, vocabulary.spelled_by(tiles))
