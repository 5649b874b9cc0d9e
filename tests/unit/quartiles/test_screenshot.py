import base64
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageDraw, ImageEnhance, ImageFilter

from pysolvers import solve
from pysolvers.cli import main
from pysolvers.quartiles.screenshot.settle import settle
from pysolvers.quartiles.vocabulary import Vocabulary
from pysolvers.vision.letters import Reading
from pysolvers.words import load
from tools.bench.quartiles import random_board
from tools.damage import HIDING, WEARING
from tools.fonts import UNSEEN
from tools.pictures import LAYOUTS, Theme, as_jpeg, draw_board, draw_screen, request_for, scaled


def read(image):
    return solve(request_for(image))


@pytest.mark.parametrize("dark", [False, True])
@pytest.mark.parametrize("device", LAYOUTS)
def test_whole_screens_are_read(device, dark):
    tiles = random_board(Random(f"{device} {dark}"))
    seen = read(draw_screen(tiles, dark, found=range(12, 20), selected=(1, 6), device=device))
    assert seen == {"tiles": tiles, "doubtful": [], "found": [], "message": "Read all 20 tiles."}


WEAR = {
    "small": lambda image: scaled(image, 0.25),
    "jpeg": lambda image: as_jpeg(scaled(image, 0.4), 20),
    "blurred": lambda image: image.filter(ImageFilter.GaussianBlur(3)),
    "dim": lambda image: ImageEnhance.Brightness(image).enhance(0.35),
    "cropped through tiles": lambda image: image.crop((45, 45, image.width - 35, image.height - 45)),
    "180 pixels wide": lambda image: scaled(image, 180 / image.width),
    "tilted by a degree": lambda image: image.rotate(1, Image.Resampling.BICUBIC),
    "tilted far": lambda image: image.rotate(-20, Image.Resampling.BICUBIC, expand=True),
    "on its side": lambda image: image.rotate(90, expand=True),
    "upside down": lambda image: image.rotate(180),
}


@pytest.mark.parametrize("wear", WEAR)
def test_worn_crops_are_read(board, wear):
    assert read(WEAR[wear](draw_board(board)))["tiles"] == board


THEMES = [
    Theme("#0b3d2e", "#f4d35e", "#b08d1e", "#ee964b", "#7a1c00"),
    Theme("#ffe5ec", "#7b2cbf", "#3c096c", "#ff9e00", "#c8ffd4"),
]


@pytest.mark.parametrize("family", UNSEEN)
@pytest.mark.parametrize("theme", THEMES)
def test_fonts_and_colours_that_the_reader_never_saw_are_read(family, theme):
    tiles = random_board(Random(family + theme.page))
    seen = read(draw_board(tiles, found=range(4), family=family, theme=theme, device="ipad"))
    assert seen["tiles"] == tiles
    assert len(seen["doubtful"]) <= 1


def test_touching_letters_are_read(board):
    assert read(scaled(draw_board(board, tracking=-0.06), 0.4))["tiles"] == board


def test_every_letter_is_read_with_no_word_to_help():
    tiles = ["abc", "def", "ghi", "jkl", "mno", "pqr", "stu", "vwx", "yz", "qu"] * 2
    assert read(draw_board(tiles))["tiles"] == tiles


def test_a_covered_tile_is_left_empty_and_marked(board):
    image = draw_board(board)
    ImageDraw.Draw(image).rectangle((250, 180, 470, 330), "grey")
    seen = read(image)
    assert seen["tiles"] == [*board[:5], "", *board[6:]]
    assert 5 in seen["doubtful"]
    assert seen["message"].startswith("Read 19 of the 20 tiles.")


@pytest.mark.parametrize("colour", ["white", "grey", "black", "#ffd0d0"])
def test_a_tile_with_its_last_letter_hidden_is_marked_though_the_rest_is_clear(board, colour):
    image = draw_board(board)
    ImageDraw.Draw(image).rectangle((138, 50, 200, 120), colour)
    assert read(image)["doubtful"] == [0]


@pytest.mark.parametrize(
    ("box", "cut"),
    [
        ((105, 0, 960, 850), [0, 4, 8, 12, 16]),
        ((0, 0, 852, 850), [3, 7, 11, 15, 19]),
        ((0, 78, 960, 850), [0, 1, 2, 3]),
        ((0, 0, 960, 778), [16, 17, 18, 19]),
    ],
)
def test_the_tiles_that_an_edge_cuts_are_marked_and_no_others(board, box, cut):
    assert read(draw_board(board).crop(box))["doubtful"] == cut


@pytest.mark.parametrize("box", [(240, 0, 960, 850), (0, 0, 960, 680)])
def test_a_board_with_a_whole_side_missing_asks_for_a_retake(board, box):
    assert read(draw_board(board).crop(box))["error"].startswith("A whole row or column")


@pytest.mark.parametrize("damage", HIDING + WEARING)
def test_no_damage_leaves_a_wrong_tile_unmarked(damage):
    rng, answered = Random(damage.__name__), 0
    for _ in range(6):
        tiles = random_board(rng)
        image = scaled(draw_board(tiles, dark=rng.random() < 0.5, selected=[rng.randrange(20)]), 0.5)
        if "error" not in (seen := read(damage(image, rng))):
            answered += 1
            assert {at for at, tile in enumerate(tiles) if seen["tiles"][at] != tile} <= set(seen["doubtful"])
    assert answered


def test_the_library_and_the_command_take_a_file(board, tmp_path, capsys):
    draw_board(board).save(path := tmp_path / "board.png")
    assert solve({"puzzle": "screenshot", "picture": str(path)})["tiles"] == board
    assert main(["quartiles", "--screenshot", str(path)]) == 0
    printed = capsys.readouterr()
    assert "razzmatazz" in printed.out
    assert printed.err == f"{' '.join(board)}\nRead all 20 tiles.\n"
    assert main(["quartiles", "azz", "--screenshot", str(path)]) == 2
    assert "not both" in capsys.readouterr().err


@pytest.mark.parametrize("fields", [{}, {"width": 1}, {"picture": "a.png", "pixels": "AA=="}])
def test_a_request_needs_a_file_or_pixels(fields):
    assert solve({"puzzle": "screenshot", **fields})["error"].startswith("Give either")


def readings(board, **rivals):
    """Each tile read cleanly, but for those that look a little more like something else."""
    return [
        [Reading(rivals[tile], 0.4), Reading(tile, 1.1)] if tile in rivals else [Reading(tile, 0)]
        for tile in board
    ]


def test_the_five_words_settle_misread_tiles_even_two_in_a_word(board):
    settled = settle(readings(board, mat="rnat", il="li", nih="nlh"), Vocabulary(load()))
    assert settled == (board, 5, [])


def test_a_close_call_that_no_word_settles_stays_in_doubt(board):
    unsure = readings(board)
    unsure[7] = [Reading("nlb", 0.6), Reading("nib", 0.8)]
    assert settle(unsure, Vocabulary(load())) == ([*board[:7], "nlb", *board[8:]], 4, [7])


def test_in_small_text_an_unlikely_reading_stays_in_doubt_though_it_makes_a_word(board):
    unsure = readings(board, il="li")
    assert settle(unsure, Vocabulary(load()), small=True) == (board, 5, [board.index("il")])


def test_four_clear_tiles_that_make_no_word_are_in_doubt(board):
    board = [*board[:7], "nib", *board[8:]]
    assert settle(readings(board), Vocabulary(load())) == (board, 4, [7, 14, 15, 18])


def test_a_row_with_a_tile_hidden_is_in_doubt_where_it_makes_no_word(board):
    shaved = ["azz", "tn", "", *board[3:]]
    assert settle(readings(shaved), Vocabulary(load()), hidden={2}) == (shaved, 3, [1, 2, 3])


WORDS = "milk eggs tea jam rice oil ham soap salt figs cod nuts buns kale peas corn beef ale pie oats"
NO_BOARD = {
    "blank": lambda: Image.new("RGB", (800, 600), "white"),
    "one pixel": lambda: Image.new("RGB", (1, 1)),
    "noise": lambda: Image.frombytes("L", (500, 500), Random(0).randbytes(250_000)),
    "empty tiles": lambda: draw_screen([""] * 20, device="mac"),
    "calculator": lambda: draw_board(list("C±%/789x456-123+0.,=")),
    "numbers": lambda: draw_board([str(37 * number) for number in range(1, 21)]),
    "shopping list": lambda: draw_board(WORDS.split()),
    "mirrored": lambda: draw_board(random_board(Random(0))).transpose(Image.Transpose.FLIP_LEFT_RIGHT),
}


@pytest.mark.parametrize("picture", NO_BOARD)
def test_a_picture_with_no_board_says_so(picture):
    response = read(NO_BOARD[picture]())
    assert response["field"] == "screenshot"
    assert response["error"].startswith("No Quartiles board")


@pytest.mark.parametrize(
    ("width", "height", "pixels"),
    [(0, 5, ""), (-2, -2, "AAAAAA=="), (10**9, 1, ""), (2, 2, "AAAA"), (1, 1, "é")],
)
def test_pixels_that_are_not_a_picture_are_refused(width, height, pixels):
    response = solve({"puzzle": "screenshot", "width": width, "height": height, "pixels": pixels})
    assert response["field"] == "screenshot"
    assert "pixel" in response["error"]


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.integers(1, 40), st.binary(min_size=40, max_size=400))
def test_any_small_picture_has_no_board(width, data):
    height = len(data) // width
    pixels = base64.b64encode(data[: width * height]).decode()
    assert (
        "No Quartiles"
        in solve({"puzzle": "screenshot", "width": width, "height": height, "pixels": pixels})["error"]
    )


@pytest.mark.parametrize("seed", range(15))
def test_a_damaged_picture_gives_twenty_tiles_or_says_no_board(board, seed):
    rng, image = Random(seed), scaled(draw_board(board), 0.3)
    for _ in range(rng.randrange(6)):
        ends = [rng.randrange(image.width) for _ in range(4)]
        ImageDraw.Draw(image).line(ends, rng.choice(["black", "white"]), rng.randint(1, 20))
    edges = [rng.randrange(45) for _ in range(4)]
    seen = read(image.crop((*edges[:2], image.width - edges[2], image.height - edges[3])))
    assert seen.get("field") == "screenshot" or len(seen["tiles"]) == 20
