import base64
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageDraw, ImageEnhance, ImageFilter

from pysolvers import solve
from pysolvers.quartiles.screenshot.letters import Reading
from pysolvers.quartiles.screenshot.settle import settle
from pysolvers.quartiles.vocabulary import Vocabulary
from pysolvers.words import load
from tools.bench.quartiles import random_board
from tools.pictures import LAYOUTS, as_jpeg, draw_board, draw_screen, request_for, scaled


def read(image):
    return solve(request_for(image))


@pytest.mark.parametrize("dark", [False, True])
@pytest.mark.parametrize("device", LAYOUTS)
def test_whole_screens_are_read(device, dark):
    tiles = random_board(Random(f"{device} {dark}"))
    seen = read(draw_screen(tiles, dark, found=range(12, 20), selected=(1, 6), device=device))
    assert seen == {"tiles": tiles, "doubtful": [], "message": "Read all 20 tiles."}


WEAR = {
    "small": lambda image: scaled(image, 0.25),
    "jpeg": lambda image: as_jpeg(scaled(image, 0.4), 20),
    "blurred": lambda image: image.filter(ImageFilter.GaussianBlur(3)),
    "dim": lambda image: ImageEnhance.Brightness(image).enhance(0.35),
    "cropped through tiles": lambda image: image.crop((45, 45, image.width - 35, image.height - 45)),
}


@pytest.mark.parametrize("wear", WEAR)
def test_worn_crops_are_read(board, wear):
    assert read(WEAR[wear](draw_board(board)))["tiles"] == board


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


def readings(board, **rivals):
    """Each tile read cleanly, but for those that look a little more like something else."""
    return [
        [Reading(rivals[tile], 0.3), Reading(tile, 0.4)] if tile in rivals else [Reading(tile, 0.3)]
        for tile in board
    ]


def test_the_five_words_settle_misread_tiles_even_two_in_a_word(board):
    settled = settle(readings(board, mat="rnat", il="li", nih="nlh"), Vocabulary(load()))
    assert settled == (board, 5, [])


def test_a_close_call_that_no_word_settles_stays_in_doubt(board):
    unsure = readings(board)
    unsure[7] = [Reading("nlb", 0.3), Reading("nib", 0.31)]
    assert settle(unsure, Vocabulary(load())) == ([*board[:7], "nlb", *board[8:]], 4, [7])


WORDS = "milk eggs tea jam rice oil ham soap salt figs cod nuts buns kale peas corn beef ale pie oats"
NO_BOARD = {
    "blank": lambda: Image.new("RGB", (800, 600), "white"),
    "one pixel": lambda: Image.new("RGB", (1, 1)),
    "noise": lambda: Image.frombytes("L", (500, 500), Random(0).randbytes(250_000)),
    "empty tiles": lambda: draw_screen([""] * 20, device="mac"),
    "calculator": lambda: draw_board(list("C±%/789x456-123+0.,=")),
    "numbers": lambda: draw_board([str(37 * number) for number in range(1, 21)]),
    "shopping list": lambda: draw_board(WORDS.split()),
    "upside down": lambda: draw_board(random_board(Random(0))).rotate(180),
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
