"""Jigsaws' responses as text for a terminal."""

from pysolvers.api import Response, resolve
from pysolvers.cli.terminal import lines


def layout_text(rows: list[list[Response | None]], form: str = "text") -> str:
    return str(resolve(f"jigsaw:layout_{form}")(rows)).rstrip("\n")


def jigsaw(response: Response) -> str:
    placed = [piece for row in response["rows"] for piece in row if piece]
    guesses = [piece["name"] for piece in placed if not piece["sure"]]
    doubts = " ".join(guesses) if len(guesses) < len(placed) else "any piece. Every placement is a guess."

    def repair(fix: Response) -> str:
        return "Correction: line {line}, piece {name}, {side} side, from {value} to {to}".format(**fix)

    def hole(gap: Response) -> str:
        sides = " ".join("?" if side is None else str(side) for side in gap["sides"])
        return f"Missing at row {gap['row'] + 1}, column {gap['column'] + 1}: {sides}"

    return lines(
        [
            response["message"],
            *response["notes"],
            layout_text(response["rows"]),
            "+N is N quarter turns clockwise." if any(piece["turns"] for piece in placed) else "",
            f"Not sure of: {doubts}" if guesses else "",
            *map(repair, response["repairs"]),
            *map(hole, response["holes"]),
            *(f"Another part:\n{layout_text(island)}" for island in response["islands"]),
            f"Spare: {' '.join(piece['name'] for piece in response['spare'])}" if response["spare"] else "",
        ]
    )


def jigsaw_csv(response: Response) -> str:
    return layout_text(response["rows"], "csv")


def pieces(response: Response) -> str:
    return str(response["pieces"]).rstrip("\n")
