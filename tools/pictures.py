"""Pictures for tests and benchmarks: drawn boards, whole screens around them, and requests that hold them."""

import base64
import io
from collections.abc import Collection, Mapping, Sequence
from functools import cache
from math import ceil
from typing import Literal, NamedTuple, TypedDict

from PIL import ExifTags, Image, ImageDraw

from pysolvers.quartiles.rules import COLUMNS, POINTS, QUARTILE, ROWS
from tools.fonts import font

Device = Literal["iphone", "ipad", "mac"]


class Request(TypedDict):
    puzzle: str
    width: int
    height: int
    pixels: str


class Theme(NamedTuple):
    page: str
    tile: str
    shadow: str
    outline: str
    text: str


class Layout(NamedTuple):
    """Sizes in pixels: the screen, the game's window on it, the board's width and its letters."""

    screen: tuple[int, int]
    window: tuple[int, int, int, int]
    board: int
    letters: int


BLUE = "#0060e6"
LIGHT = Theme("#f2f1f7", "#ffffff", "#c4c3c9", "#a0c6f5", "#000000")
DARK = Theme("#000000", "#2c2c2e", "#1c1c1e", "#1c58a8", "#ffffff")
LAYOUTS: dict[Device, Layout] = {
    "iphone": Layout((1179, 2556), (0, 0, 1179, 2556), 960, 66),
    "ipad": Layout((1640, 2360), (0, 0, 1640, 2360), 860, 54),
    "mac": Layout((2880, 1800), (900, 110, 2500, 1720), 720, 32),
}


class Card(NamedTuple):
    """The game's list of found words, each with its points. Over eight words, it covers the board."""

    words: Mapping[str, int]
    family: str = "inter"
    weight: int = 400
    size: float = 5
    """The text's, in hundredths of the board's width."""


OTHER_DAY = Card(
    {"handkerchiefs": 8, "hand": 2, "chiefs": 2, "lighthouses": 8, "light": 2, "uses": 2, "so": 2}
)


def request_for(image: Image.Image) -> Request:
    """A request that holds a picture's green channel."""
    green = image.convert("RGB").getchannel("G")
    pixels = base64.b64encode(green.tobytes()).decode()
    return {"puzzle": "screenshot", "width": green.width, "height": green.height, "pixels": pixels}


def scaled(image: Image.Image, factor: float) -> Image.Image:
    width, height = (max(round(side * factor), 1) for side in image.size)
    return image.resize((width, height), Image.Resampling.BILINEAR)


def saved(image: Image.Image, kind: str = "PNG", **options: object) -> bytes:
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def as_jpeg(image: Image.Image, quality: int) -> Image.Image:
    return Image.open(io.BytesIO(saved(image.convert("RGB"), "JPEG", quality=quality)))


def on_its_side(image: Image.Image) -> bytes:
    """A JPEG as a camera saves it: turned, with a tag that says how to turn it back."""
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    return saved(image.rotate(90, expand=True), "JPEG", exif=exif)


def draw_board(
    tiles: Sequence[str],
    dark: bool = False,
    found: Collection[int] = (),
    selected: Collection[int] = (),
    device: Device = "iphone",
    tracking: float = 0,
    family: str = "inter",
    theme: Theme | None = None,
) -> Image.Image:
    """The grid alone. `found` and `selected` are positions; `tracking`, in ems, spaces letters out or in."""
    theme, layout = theme or (DARK if dark else LIGHT), LAYOUTS[device]
    across = layout.board // COLUMNS
    down, gap = round(0.71 * across), round(0.055 * across)
    image = Image.new("RGB", (COLUMNS * across, ROWS * down), theme.page)
    pen, face = ImageDraw.Draw(image), font(layout.letters, family=family)
    for at, tile in enumerate(tiles):
        x, y = at % COLUMNS * across, at // COLUMNS * down
        left, top, right, bottom = x + gap, y + gap, x + across - gap, y + down - gap
        fill, ink = (BLUE, "white") if at in selected else (theme.tile, theme.text)
        pen.rounded_rectangle((left, top, right, bottom + gap // 2), 2 * gap, theme.shadow)
        outline = theme.outline if at in found else None
        pen.rounded_rectangle((left, top, right, bottom), 2 * gap, fill, outline, gap // 2)
        advances = [face.getlength(letter) + tracking * layout.letters for letter in tile]
        for number, letter in enumerate(tile):
            start = x + (across - sum(advances)) / 2 + sum(advances[:number])
            pen.text((start, y + down / 2), letter, ink, face, anchor="lm")
    return image


def draw_screen(
    tiles: Sequence[str],
    dark: bool = False,
    found: Collection[int] = (),
    selected: Collection[int] = (),
    device: Device = "iphone",
    card: Card = OTHER_DAY,
) -> Image.Image:
    """A whole screen of the game."""
    return screen_around(draw_board(tiles, dark, found, selected, device), dark, device, card)


def screen_around(
    board: Image.Image, dark: bool = False, device: Device = "iphone", card: Card = OTHER_DAY
) -> Image.Image:
    """A whole screen with a picture of a board in its place, under the score and the found-words card."""
    theme, layout = DARK if dark else LIGHT, LAYOUTS[device]
    image = desktop(layout.screen).copy() if device == "mac" else Image.new("RGB", layout.screen)
    pen = ImageDraw.Draw(image)
    left, top, right, bottom = layout.window
    middle, unit = (left + right) // 2, layout.board / 100

    def write(text: str, x: float, y: float, size: float, ink: str, anchor: str = "mm") -> None:
        pen.text((middle + x * unit, top + y * unit), text, ink, font(size * unit, 600), anchor=anchor)

    def box(x0: float, y0: float, x1: float, y1: float, fill: str) -> None:
        corners = middle + x0 * unit, top + y0 * unit, middle + x1 * unit, top + y1 * unit
        pen.rounded_rectangle(corners, 3 * unit, fill)

    pen.rectangle(layout.window, theme.page)
    pen.rectangle((left, top, right, top + 52 * unit), BLUE)
    write("9:41", -42, 6, 5, "white")
    write("News+ Quartiles", 0, 14, 6, "white")
    write("34", 0, 27, 14, "white")
    for x, label in (-43, "Next Rank"), (0, "Artisan"), (43, "Quartiles"):
        write(label, x, 39, 4, "white")

    board = scaled(board.convert("RGB"), layout.board / board.width)
    image.paste(board, (middle - board.width // 2, round(top + 107 * unit)))
    buttons = 119 + board.height / unit
    for x, label in (-42, "><"), (0, "v"), (42, "="):
        box(x - 6, buttons - 6, x + 6, buttons + 6, theme.tile)
        write(label, x, buttons, 6, theme.text)
    pen.line((middle - 20 * unit, bottom - 20, middle + 20 * unit, bottom - 20), theme.text, 10)

    rows = max(ceil(len(card.words) / 2), 1)
    box(-55, 45, 55, 60 + 11 * rows, theme.tile)
    write(f"{len(card.words)} Words Found", -51, 52, 6, theme.text, "lm")
    face = font(card.size * unit, card.weight, card.family)
    for number, (word, points) in enumerate(card.words.items()):
        x, y = number // rows * 54 - 51, 64 + number % rows * 11
        start, end, line = middle + x * unit, middle + (x + 48) * unit, top + y * unit
        pen.text((start, line), word, theme.text, face, anchor="lm")
        pen.line((start, line + 5.5 * unit, end, line + 5.5 * unit), theme.shadow, 2)
        badged = points == POINTS[QUARTILE]
        if badged:
            pen.rounded_rectangle(
                (end - 5 * unit, line - 3.5 * unit, end, line + 3.5 * unit), unit, "#0a7aff"
            )
        write(str(points), x + 45.5, y, card.size, "white" if badged else "#0a7aff")
    return image


@cache
def desktop(size: tuple[int, int]) -> Image.Image:
    """A busy wallpaper, a menu bar and another window full of short words."""
    wallpaper = Image.effect_mandelbrot((size[0] // 4, size[1] // 4), (-0.76, 0.08, -0.72, 0.11), 200)
    image = wallpaper.resize(size).convert("RGB")
    pen = ImageDraw.Draw(image)
    pen.rectangle((0, 0, size[0], 50), "#e8e8ec")
    pen.text(
        (40, 10), "     ".join(["News", "File", "Edit", "View", "Window", "Help"]), "black", font(26, 500)
    )
    pen.rectangle((80, 300, 860, 1400), "white")
    pen.text(
        (110, 330),
        "it was a fine day to sit in the sun and do a few of them\n" * 24,
        "black",
        font(26, 400),
        spacing=18,
    )
    return image
