"""Responses as text for a terminal."""

from collections.abc import Callable, Iterable

from pysolvers.api import Response, solve

Show = Callable[[Response], str]


def _lines(lines: Iterable[str]) -> str:
    return "\n".join(filter(None, lines))


def _words(count: int) -> str:
    return f"{count:,} {'word' if count == 1 else 'words'}"


def message(response: Response) -> str:
    return str(response["message"])


def quartiles(response: Response) -> str:
    tiles, chosen = response["tiles"], response["quartiles"]

    def spelled(word: Response) -> str:
        return "•".join(tiles[at] for at in word["tiles"])

    def listed(word: Response) -> str:
        note = "quartile" if word["word"] in chosen else word["likelihood"]
        return f"{word['score']}  {word['word']:<16}  {spelled(word):<19}  {note}"

    words = sorted(response["words"], key=lambda word: word["word"] not in chosen)
    expert = response["expert"]
    return _lines(
        [
            response["message"],
            f"Tiles as read: {','.join(tiles)}" if response["preview"] else "",
            *map(listed, words),
            *(f"Left over: {spelled(guess)}?" for guess in response["guesses"]),
            *(
                f"Is tile {fix['tile'] + 1}, {tiles[fix['tile']]}, really {fix['to']}?"
                for fix in response["repairs"]
            ),
            f"{_words(len(words))}, {response['total']} points.",
            f"Shortest way to {expert['points']}: {' '.join(expert['words'])}" if expert["words"] else "",
        ]
    )


def rack(response: Response) -> str:
    def listed(play: Response) -> str:
        word = play["word"]
        if play["blanks"]:
            word = "".join(f"[{c}]" if at in play["blanks"] else c for at, c in enumerate(word))
        return f"{play['score']:>3}  {word}" + (f"  +{play['bonus']} bingo" if play["bonus"] else "")

    return _lines(
        [*map(listed, response["words"]), f"{_words(response['total'])} in {response['word_list']}."]
    )


def check(response: Response) -> str:
    hooks = (f"{end.title()} hooks: {' '.join(response[end])}" for end in ("front", "back") if response[end])
    return _lines([response["message"], *hooks])


def jumble(response: Response) -> str:
    spare = response["leftover_words"]
    return _lines(
        [
            *(f"{clue['scramble']}: {', '.join(clue['words']) or '?'}" for clue in response["clues"]),
            response["message"],
            *(f"{place:>3}. {phrase}" for place, phrase in enumerate(response["printed"], 1)),
            f"The letters {response['remaining']} make: {' '.join(spare)}" if spare else "",
        ]
    )


def _layout(rows: list[list[Response | None]], form: str, turns: bool) -> str:
    def label(piece: Response) -> str:
        return str(piece["name"]) + (f"+{piece['turns']}" if turns and piece["turns"] else "")

    names = [[piece and label(piece) for piece in row] for row in rows]
    return str(solve({"puzzle": "export_jigsaw", "names": names})[form]).rstrip("\r\n")


def jigsaw(response: Response) -> str:
    placed = [piece for row in response["rows"] for piece in row if piece]
    guesses = [piece["name"] for piece in placed if not piece["sure"]]

    def hole(gap: Response) -> str:
        sides = " ".join("?" if side is None else str(side) for side in gap["sides"])
        return f"Missing at row {gap['row'] + 1}, column {gap['column'] + 1}: {sides}"

    return _lines(
        [
            response["message"],
            _layout(response["rows"], "text", turns=True),
            "+N is N quarter turns clockwise." if any(piece["turns"] for piece in placed) else "",
            f"Not sure of: {' '.join(guesses)}" if 0 < len(guesses) < len(placed) else "",
            *map(hole, response["holes"]),
            *(f"Another part:\n{_layout(island, 'text', turns=True)}" for island in response["islands"]),
            f"Spare: {' '.join(piece['name'] for piece in response['spare'])}" if response["spare"] else "",
        ]
    )


def jigsaw_csv(response: Response) -> str:
    return _layout(response["rows"], "csv", turns=False)


def pieces(response: Response) -> str:
    return str(response["pieces"]).rstrip("\n")
