"""The words that a screenshot shows as found: in the game's list, or by their tiles' outlines."""

from random import Random

import pytest
from PIL import Image, ImageDraw

from pysolvers import solve
from pysolvers.cli import main
from tools.bench.quartiles import random_board
from tools.bench.quartiles_found import CLEAR_OF_THE_BOARD, OVER_THE_BOARD, found_in, played
from tools.damage import HIDING
from tools.fonts import font
from tools.pictures import Card, Theme, as_jpeg, draw_board, draw_screen, scaled

CROSSWORDS = [8, 2, 10, 13]


@pytest.fixture
def read(tmp_path):
    def read(image, **fields):
        image.save(path := tmp_path / "screen.bmp")
        return solve({"puzzle": "screenshot", "picture": str(path), **fields})

    return read


@pytest.mark.parametrize("counts", [CLEAR_OF_THE_BOARD, OVER_THE_BOARD])
def test_lists_are_read_in_fonts_that_the_reader_never_saw(counts):
    rng, right, listed = Random(counts.start), 0, 0
    for _ in range(6):
        screen, words = played(tiles := random_board(rng), counts, rng)
        found = found_in(screen, tiles)
        assert found <= words
        right, listed = right + len(found), listed + len(words)
    assert right >= 0.95 * listed


@pytest.mark.parametrize("damage", HIDING)
def test_no_damage_gives_a_word_that_is_not_there(damage):
    rng = Random(damage.__name__)
    for _ in range(2):
        screen, words = played(tiles := random_board(rng), CLEAR_OF_THE_BOARD, rng)
        assert found_in(damage(scaled(screen, 0.6), rng), tiles) <= words


def test_a_word_needs_its_own_points_and_a_place_on_the_board(read, board):
    card = Card({"cross": 2, "mat": 4, "hand": 2, "rail": 2, "the rash": 2})
    assert read(draw_screen(board, card=card))["found"] == ["cross", "rail"]


def test_the_list_can_be_left_for_later(read, board):
    screen = draw_screen(board, found=CROSSWORDS, card=Card({"cross": 2}))
    assert read(screen, read_list=False)["found"] == ["crosswords"]


def test_a_word_of_the_players_own_is_read(read, board):
    screen = draw_screen(board, card=Card({"thil": 2}))
    assert (read(screen)["found"], read(screen, added=["Thil"])["found"]) == ([], ["thil"])


def test_the_word_being_made_and_another_windows_list_are_not_found(read, board):
    screen = draw_screen(board, device="mac", card=Card({"cross": 2}))
    pen = ImageDraw.Draw(screen)
    pen.text((1700, 780), "rail", "black", font(36), anchor="mm")
    pen.rectangle((80, 300, 860, 1400), "white")
    pen.text((110, 330), "mat        1", "black", font(36, 400))
    assert read(screen)["found"] == ["cross"]


def test_a_tile_like_a_digit_gives_its_neighbour_no_points(read):
    tiles = ["mat", "il", "is", "li", "re", "ll", "fu", "ii", "wo", "il", *["zz"] * 10]
    assert not read(draw_board(tiles).crop((0, 0, 960, 340)), tiles=tiles).get("found")


def test_a_list_that_hides_the_board_is_read_for_the_board_in_hand(read, board):
    words = solve({"puzzle": "quartiles", "tiles": board})["words"][:20]
    screen = draw_screen(board, card=Card({word["word"]: word["score"] for word in words}))
    assert "error" in read(screen)
    assert "error" in read(screen, tiles=random_board(Random(0)))
    assert read(screen, tiles=board[::-1], read_list=False) == {
        "tiles": board[::-1],
        "doubtful": [],
        "found": sorted(word["word"] for word in words),
        "message": "You have found 20 words.",
    }


@pytest.mark.parametrize("seed", range(12))
def test_any_clutter_is_refused_as_no_board(read, board, seed):
    rng = Random(seed)
    image = Image.new("RGB", (rng.choice([1, 6, 90, 500]), rng.choice([1, 6, 90, 500])), "white")
    pen = ImageDraw.Draw(image)
    for _ in range(rng.randrange(60)):
        x, y, size, ink = (
            rng.randrange(image.width),
            rng.randrange(image.height),
            rng.randint(4, 40),
            f"#{rng.randrange(4096):03x}",
        )
        pen.rectangle((x, y, x + rng.randrange(size), y + size), ink)
        pen.text((x - 3 * size, y), rng.choice(["8", "il", "cross", "."]), ink, font(size))
    assert read(image, tiles=board)["error"].startswith("No Quartiles board")


def test_another_board_replaces_the_one_in_hand(read, board):
    assert read(draw_screen(board), tiles=random_board(Random(0)))["tiles"] == board


@pytest.mark.parametrize("theme", [None, Theme("#0b3d2e", "#f4d35e", "#b08d1e", "#ee2b4b", "#7a1c00")])
@pytest.mark.parametrize(
    ("outlined", "found"),
    [([], 0), (CROSSWORDS[:3], 0), ([0, 1, 2, 3], 0), (CROSSWORDS, 1), (range(20), 5)],
)
def test_outlined_tiles_give_their_quartiles(read, board, theme, outlined, found):
    image = as_jpeg(scaled(draw_board(board, found=outlined, theme=theme), 0.5), 70)
    assert read(image)["found"] == solve({"puzzle": "quartiles", "tiles": board})["quartiles"][:found]


def test_chosen_tiles_are_not_outlined_ones(read, board):
    assert read(draw_board(board, selected=CROSSWORDS))["found"] == []


def test_outlined_tiles_that_spell_two_words_count_only_in_a_row(read, board):
    shuffled = draw_board(board, found=CROSSWORDS)
    assert read(shuffled, added=["wordscross"])["found"] == []
    in_a_row = [board[at] for at in [*CROSSWORDS, *set(range(20)).difference(CROSSWORDS)]]
    turned = draw_board(in_a_row, found=range(4)).transpose(Image.Transpose.ROTATE_90)
    assert read(turned, added=["wordscross"])["found"] == ["crosswords"]


def test_the_command_reports_them_and_goes_on_from_there(board, tmp_path, capsys):
    draw_screen(board, card=Card({"crosswords": 8, "cross": 2})).save(path := tmp_path / "screen.bmp")
    assert main(["quartiles", "--screenshot", str(path)]) == 0
    printed = capsys.readouterr()
    assert "Found: cross crosswords\n" in printed.err
    assert "You have found 2 words, for 10 points." in printed.out
    assert "crosswords" not in printed.out.splitlines()[-1]
