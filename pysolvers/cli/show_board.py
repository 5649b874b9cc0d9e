"""The Board's response as text for a terminal: the moves, and the first of them on the board."""

from string import ascii_uppercase

from pysolvers.api import Response
from pysolvers.cli.terminal import lines


def board(response: Response) -> str:
    moves, bag = response["moves"], response["bag"]
    unseen = " ".join(tile["letter"].upper() * tile["count"] for tile in response["unseen"])
    parts = [
        lines([response["message"], *response["notes"]]),
        _drawn(response["squares"], moves[0]["tiles"] if moves else []),
        lines(_table(moves, response["squares"])),
        f"Not yet seen, with {bag or 'none'} in the bag: {unseen}" if unseen else "",
    ]
    return "\n\n".join(filter(None, parts))


def _letter(tile: Response) -> str:
    """As on a typed board, a blank is a small letter."""
    return str(tile["letter"] if tile["blank"] else tile["letter"].upper())


def _drawn(squares: list[list[str]], placed: list[Response]) -> str:
    """The board, with the tiles to play in brackets."""
    cells = [[f" {square or '.'}" for square in row] for row in squares]
    for tile in placed:
        cells[tile["row"]][tile["column"]] = f"({_letter(tile)})"
    width = max(3, *(len(cell) for row in cells for cell in row))
    heading = [f" {name}" for name in ascii_uppercase[: len(cells)]]
    return lines(
        (f"{number or '':>2} " + "".join(cell.ljust(width) for cell in row)).rstrip()
        for number, row in enumerate([heading, *cells])
    )


def _word(move: Response, squares: list[list[str]]) -> str:
    placed = {(tile["row"], tile["column"]): _letter(tile) for tile in move["tiles"]}
    down = move["direction"] == "down"
    path = [(move["row"] + step * down, move["column"] + step * (not down)) for step in range(move["length"])]
    return "".join(placed.get((row, column)) or squares[row][column] for row, column in path)


def _table(moves: list[Response], squares: list[list[str]]) -> list[str]:
    words = [_word(move, squares) for move in moves]
    width = max(map(len, words), default=0)
    return [
        f"{move['score']:>4}  {word:<{width}}  {ascii_uppercase[move['column']]}{move['row'] + 1:<2} "
        f"{move['direction']:<6}  {move['leave'].upper():<6}  {move['reason']}".rstrip()
        for move, word in zip(moves, words, strict=True)
    ]
