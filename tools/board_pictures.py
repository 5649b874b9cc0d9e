"""Made screenshots of board games, for tests and benchmarks: seeded games, drawn in seeded skins."""

from colorsys import hls_to_rgb
from random import Random
from typing import Literal, NamedTuple

from PIL import Image, ImageDraw

from pysolvers.board import find_moves
from pysolvers.board.premiums import usual_premiums
from pysolvers.words.games import RACK_TILES, GameName, Language, game_of
from tools.fonts import UNSEEN, font

Colour = tuple[int, int, int]
Point = tuple[float, float]


class Position(NamedTuple):
    game: GameName
    language: Language
    squares: list[list[str]]
    """Nothing, a capital, or a blank's small letter."""
    rack: list[str]
    premiums: list[str]
    last_move: set[tuple[int, int]]

    @property
    def rows(self) -> list[str]:
        return ["".join(f"[{it}]" if len(it) > 1 else it or "." for it in row) for row in self.squares]


class Device(NamedTuple):
    """Pixels: the screen, the board's corner and width, and the middle of the rack and its tiles' side."""

    screen: tuple[int, int]
    corner: Point
    width: int
    rack: Point
    rack_side: int
    rack_step: Point = (1.08, 0)


DEVICES = {
    "phone": Device((828, 1792), (6, 480), 816, (414, 1440), 106),
    "small phone": Device((640, 1136), (0, 270), 640, (320, 965), 82),
    "tablet": Device((1600, 1200), (90, 110), 1020, (1300, 620), 120, (0, 1.1)),
    "desktop": Device((1920, 1080), (610, 150), 690, (955, 915), 52),
}


class Skin(NamedTuple):
    family: str
    weight: int
    page: Colour
    lines: Colour
    plain: Colour
    premiums: dict[str, Colour]
    labels: tuple[str, ...]
    """For d, t, D and T, or none."""
    tile: Colour
    ink: Colour
    last_tile: Colour
    last_ink: Colour
    gap: float
    rounding: float
    letter_size: float
    value_at: Point
    blanks: Literal["no value", "zero", "disc"]


def played(
    rng: Random,
    game: GameName,
    turns: int,
    language: Language | None = None,
    premiums: list[str] | None = None,
) -> Position:
    """A game after so many turns, each with the highest score."""
    rules = game_of(game, language)
    layout = premiums or list(usual_premiums(game))
    bag = [
        rules.alphabet.spellings[tile] for tile, count in rules.alphabet.counts.items() for _ in range(count)
    ]
    bag += "?" * rules.blanks
    rng.shuffle(bag)
    squares = [[""] * len(layout) for _ in layout]
    rack, last = [bag.pop() for _ in range(RACK_TILES)], set()
    for _ in range(turns):
        for move in find_moves(squares, " ".join(rack), game, language, layout, "score", 1)["moves"]:
            last = {(tile["row"], tile["column"]) for tile in move["tiles"]}
            for tile in move["tiles"]:
                squares[tile["row"]][tile["column"]] = (
                    tile["letter"] if tile["blank"] else tile["letter"].upper()
                )
                rack.remove("?" if tile["blank"] else tile["letter"])
                rack += [bag.pop()] if bag else []
    return Position(game, rules.language, squares, rack, layout, last)


def random_premiums(rng: Random) -> list[str]:
    """A board as Wordfeud deals one."""
    marks = list("".join(usual_premiums("wordfeud")))
    del marks[len(marks) // 2]
    rng.shuffle(marks)
    marks.insert(len(marks) // 2, ".")
    return ["".join(marks[start : start + 15]) for start in range(0, len(marks), 15)]


def random_skin(rng: Random) -> Skin:
    """Colours of any hue, light or dark, in a font that the reader was not built from."""

    def colour(low: float, high: float, saturation: float, hue: float | None = None) -> Colour:
        shades = hls_to_rgb(rng.random() if hue is None else hue, rng.uniform(low, high), saturation)
        return round(255 * shades[0]), round(255 * shades[1]), round(255 * shades[2])

    dark, light_tiles, hue = rng.random() < 0.5, rng.random() < 0.6, rng.random()
    page, lines, plain = (
        (colour(0.03, 0.2, 0.3), colour(0.02, 0.1, 0.2), colour(0.17, 0.25, 0.15))
        if dark
        else (
            colour(0.85, 1, 0.4),
            rng.choice([colour(0.6, 0.75, 0.1), colour(0.99, 1, 0)]),
            colour(0.86, 0.92, 0.2),
        )
    )
    tile, last = (
        colour(*((0.62, 0.78) if light_tiles else (0.3, 0.38)), 0.7, hue + turn) for turn in (0, 0.4)
    )
    ink = colour(0.02, 0.15, 0.6) if light_tiles else colour(0.93, 1, 0.5)
    return Skin(
        family=rng.choice(UNSEEN),
        weight=rng.choice([500, 600, 700, 800]),
        page=page,
        lines=lines,
        plain=plain,
        premiums={mark: colour(0.42, 0.55, 0.5, hue + 0.1 + at / 5) for at, mark in enumerate("dtDT")},
        labels=rng.choice([("2L", "3L", "2W", "3W"), ("DL", "TL", "DW", "TW"), ()]),
        tile=tile,
        ink=ink,
        last_tile=last,
        last_ink=ink,
        gap=rng.uniform(0.02, 0.06),
        rounding=rng.uniform(0, 0.22),
        letter_size=rng.uniform(0.56, 0.72),
        value_at=rng.choice([(0.8, 0.2), (0.8, 0.8), (0.2, 0.2)]),
        blanks=rng.choice(["no value", "zero", "disc"]),
    )


def draw_game(position: Position, skin: Skin, device: Device = DEVICES["phone"]) -> Image.Image:
    image = Image.new("RGB", device.screen, skin.page)
    pen = ImageDraw.Draw(image)
    alphabet = game_of(position.game, position.language).alphabet
    points = {alphabet.spellings[tile].upper(): value for tile, value in alphabet.values.items()}
    size = len(position.squares)
    (left, top), pitch = device.corner, device.width / size

    def write(text: str, x: float, y: float, height: float, ink: Colour | str) -> None:
        face = font(round(height), skin.weight, skin.family)
        pen.text((x, y + 0.36 * height), text, ink, face, anchor="ms")

    def square(x: float, y: float, side: float, fill: Colour) -> None:
        gap = max(skin.gap * side, 1)
        pen.rounded_rectangle((x + gap, y + gap, x + side - gap, y + side - gap), skin.rounding * side, fill)

    def tile(letter: str, x: float, y: float, side: float, fill: Colour, ink: Colour) -> None:
        square(x, y, side, fill)
        height = skin.letter_size * side * (0.7 if len(letter) > 1 else 1)
        # The letter leans away from its value.
        across, down = (0.5 + (0.5 - at) / 6 for at in skin.value_at)
        if letter.islower() and skin.blanks == "disc":
            pen.circle((x + side / 2, y + side / 2), 0.39 * side, ink)
            write(letter.upper(), x + side / 2, y + side / 2, 0.85 * height, fill)
        elif letter != "?":
            write(letter.upper(), x + across * side, y + down * side, height, ink)
        if letter in points or skin.blanks == "zero":
            write(
                str(points.get(letter, 0)),
                x + skin.value_at[0] * side,
                y + skin.value_at[1] * side,
                side / 4,
                ink,
            )

    pen.rectangle((left, top, left + device.width, top + device.width), skin.lines)
    for row, letters in enumerate(position.squares):
        for column, letter in enumerate(letters):
            x, y, mark = left + column * pitch, top + row * pitch, position.premiums[row][column]
            if letter:
                is_last = (row, column) in position.last_move
                tile(
                    letter,
                    x,
                    y,
                    pitch,
                    *((skin.last_tile, skin.last_ink) if is_last else (skin.tile, skin.ink)),
                )
                continue
            square(x, y, pitch, skin.premiums.get(mark, skin.plain))
            if row == column == size // 2:
                pen.regular_polygon((x + pitch / 2, y + pitch / 2, pitch / 3), 4, 45, "grey")
            elif skin.labels and mark in skin.premiums:
                write(skin.labels["dtDT".index(mark)], x + pitch / 2, y + pitch / 2, 0.42 * pitch, "white")

    for at, letter in enumerate(position.rack):
        x, y = (
            middle + ((at - 3) * step - 0.5) * device.rack_side
            for middle, step in zip(device.rack, device.rack_step, strict=True)
        )
        tile(letter.upper(), x, y, device.rack_side, skin.tile, skin.ink)
    # An avatar with an initial, a score and a button: things that a rack must be told from.
    square(left + pitch, top - 2.1 * pitch, 1.4 * pitch, skin.premiums["t"])
    write("M", left + 1.7 * pitch, top - 1.4 * pitch, pitch, "white")
    write("MAYA 212   YOU 198", left + device.width / 2, top - 1.4 * pitch, 0.6 * pitch, "grey")
    x, y = device.screen[0] - 2 * pitch, device.screen[1] - pitch
    pen.rounded_rectangle(
        (x - 1.5 * pitch, y - pitch / 2, x + 1.5 * pitch, y + pitch / 2), pitch / 3, skin.tile
    )
    write("PLAY", x, y, 0.6 * pitch, skin.ink)
    return image


def random_game(rng: Random) -> tuple[Position, Image.Image]:
    game: GameName = rng.choice(["scrabble", "wwf", "crossplay", "wordfeud"])
    skin = random_skin(rng)
    premiums = random_premiums(rng) if game == "wordfeud" and skin.labels else None
    position = played(rng, game, rng.choice([0, 1, 4, 9, 15, 22]), premiums=premiums)
    return position, draw_game(position, skin, rng.choice(list(DEVICES.values())))
