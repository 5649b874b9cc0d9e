"""Word puzzles' responses as text for a terminal."""

from pysolvers.api import Response
from pysolvers.cli.terminal import lines


def _words(count: int) -> str:
    return f"{count:,} {'word' if count == 1 else 'words'}"


def message(response: Response) -> str:
    return str(response["message"])


def quartiles(response: Response) -> str:
    tiles, chosen, found = response["tiles"], response["quartiles"], response["found"]

    def spelled(word: Response) -> str:
        return "•".join(tiles[at] for at in word["tiles"])

    def listed(word: Response) -> str:
        chance = "" if word["likelihood"] == "likely" else word["likelihood"]
        note = "found" if word["word"] in found else "quartile" if word["word"] in chosen else chance
        return f"{word['score']}  {word['word']:<16}  {spelled(word):<19}  {note}".rstrip()

    def repair(tile: int, to: str, word: str) -> str:
        return f"Is tile {tile + 1}, {tiles[tile]}, really {to}? That makes {word}."

    words = sorted(response["words"], key=lambda word: word["word"] not in chosen)
    expert = response["expert"]
    points = [word["score"] for word in words if word["likelihood"] != "unlikely"]
    unlikely = f", and {len(words) - len(points):,} unlikely" if len(points) < len(words) else ""
    return lines(
        [
            response["message"],
            f"Tiles as read: {','.join(tiles)}" if response["preview"] else "",
            *map(listed, words),
            *(f"Left over: {spelled(guess)}?" for guess in response["guesses"]),
            *(repair(**each) for each in response["repairs"]),
            f"{_words(len(points))} worth {sum(points) + response['bonus']} points{unlikely}.",
            f"You have found {_words(len(found))}, for {response['score']} points." if found else "",
            f"Shortest way to {expert['points']}: {' '.join(expert['words'])}" if expert["words"] else "",
        ]
    )


def rack(response: Response) -> str:
    # Every command imports this file, and a jigsaw has no use for the word lists' code.
    from pysolvers.words.games import game_of

    alphabet = game_of(language=response["language"]).alphabet

    def listed(play: Response) -> str:
        word = play["word"]
        for at in reversed(play["blanks"]):
            tile = alphabet.spell(alphabet.tiles_of(word[at:])[0])
            word = f"{word[:at]}[{tile}]{word[at + len(tile) :]}"
        return f"{play['score']:>3}  {word}" + (f"  +{play['bonus']} bingo" if play["bonus"] else "")

    return lines(
        [*map(listed, response["words"]), f"{_words(response['total'])} in {response['word_list']}."]
    )


def check(response: Response) -> str:
    hooks = (f"{end.title()} hooks: {' '.join(response[end])}" for end in ("front", "back") if response[end])
    return lines([response["message"], *hooks])


def jumble(response: Response) -> str:
    spare = response["leftover_words"]
    return lines(
        [
            *(f"{clue['scramble']}: {', '.join(clue['words']) or '?'}" for clue in response["clues"]),
            response["message"],
            *(f"{place:>3}. {phrase}" for place, phrase in enumerate(response["printed"], 1)),
            f"The letters {response['remaining']} make: {' '.join(spare)}" if spare else "",
        ]
    )
