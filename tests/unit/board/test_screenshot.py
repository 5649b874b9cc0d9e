import re
from itertools import chain
from random import Random

import pytest
from PIL import Image, ImageDraw

from pysolvers import solve
from pysolvers.board.premiums import mirrored
from pysolvers.board.screenshot.settle import settle
from pysolvers.cli import main
from pysolvers.words.games import ENGLISH
from tools.bench.board_pictures import read, worn
from tools.bench.quartiles import random_board
from tools.board_pictures import DEVICES, draw_game, played, random_game, random_premiums, random_skin
from tools.pictures import desktop, draw_screen

PHONE = DEVICES["phone"]
PITCH = PHONE.width / 15
SKIN = random_skin(Random(3))._replace(labels=("2L", "3L", "2W", "3W"), blanks="no value")


@pytest.fixture(scope="module")
def position():
    return played(Random(1), "scrabble", 8)


def assert_read(seen, position):
    assert seen["board"] == position.rows
    assert seen["letters"].replace(" ", "") == "".join(position.rack)
    assert (seen["game"], seen["language"]) == (position.game, position.language)
    squares = zip(*map("".join, (seen["premiums"], position.premiums)), chain(*position.squares), strict=True)
    assert all(ours == true for ours, true, tile in squares if not tile)


def middle_of(row, column):
    return PHONE.corner[0] + (column + 0.5) * PITCH, PHONE.corner[1] + (row + 0.5) * PITCH


@pytest.mark.parametrize("seed", range(12))
def test_games_in_fonts_and_colours_that_the_reader_never_saw_are_read(seed):
    position, image = random_game(rng := Random(seed))
    seen = read(worn(image, rng) if seed % 3 == 0 else image)
    assert_read(seen, position)
    assert len(seen["doubtful"]) <= 1


@pytest.mark.parametrize("style", ["no value", "zero", "disc"])
def test_blanks_are_told_on_the_board_and_in_the_rack(style):
    position = played(Random(2), "crossplay", 0)._replace(rack=list("a?qzio"), last_move={(7, 7)})
    position.squares[7][5:11] = "JoKERs"
    seen = read(draw_game(position._replace(rack=[*position.rack, "e"]), SKIN._replace(blanks=style)))
    assert (seen["board"][7], seen["letters"], seen["doubtful"]) == (".....JoKERs....", "a?qzioe", [])


@pytest.mark.parametrize(
    ("game", "language", "premiums"),
    [
        ("wordfeud", "nl", random_premiums(Random(0))),
        ("scrabble", "fr", None),
        ("wwf", "en-us", list(mirrored(["t.T...", ".D...D", "T.t.d.", "...t..", "..d...", ".D...."]))),
    ],
    ids=["random", "french", "small"],
)
def test_the_game_and_language_are_told_from_layout_and_values(game, language, premiums):
    position = played(Random(4), game, 9, language, premiums)
    assert_read(read(draw_game(position, SKIN)), position)


@pytest.mark.parametrize(
    ("language", "word", "rack"),
    [("es", "CH U RR O", "ll a ñ e r r o"), ("de", "F Ü R S T", "ä a ö o u n y")],
)
def test_accents_and_tiles_of_two_letters_are_read(language, word, rack):
    position = played(Random(0), "scrabble", 0, "en")._replace(language=language, rack=rack.split())
    position.squares[7][6 : 6 + len(word.split())] = word.split()
    assert_read(read(draw_game(position, SKIN)), position)


def test_a_window_is_found_on_a_busy_desktop(position):
    screen = desktop((2880, 1800)).copy()
    screen.paste(draw_game(position, SKIN, DEVICES["small phone"]), (1900, 420))
    assert_read(read(screen), position)


def test_a_clear_letter_is_not_changed_to_make_a_word():
    position = played(Random(0), "scrabble", 0)
    position.squares[7][5:10] = "HQUSE"
    seen = read(draw_game(position, SKIN))
    assert (seen["board"], seen["doubtful"]) == (position.rows, [])


def settled(*options):
    words = {"mover", "cat", "eat"}
    run = list(range(len(options)))
    options = {at: {each: 0} if isinstance(each, str) else each for at, each in enumerate(options)}
    tiles, doubtful = settle(options, [run], set(), set(), ENGLISH, words.__contains__)
    return "".join(tiles.values()), doubtful


def test_words_and_tile_counts_settle_close_readings():
    assert settled("m", {"q": 0.5, "o": 1}, "v", "e", {"p": 0.3, "r": 1.5}) == ("mover", set())
    assert settled({"c": 0.6, "e": 0.8}, "a", "t") == ("cat", {0})
    assert settled("q", {"q": 0.5, "o": 1})[0] == "qo"


@pytest.mark.parametrize("colour", ["red", "grey", "white"])
def test_a_square_under_a_pointer_is_marked(position, colour):
    ImageDraw.Draw(image := draw_game(position, SKIN)).circle(middle_of(7, 7), 0.55 * PITCH, colour)
    seen = read(image)
    wrong = {(y, x) for y in range(15) for x in range(15) if seen["board"][y][x] != position.rows[y][x]}
    assert wrong | {(7, 7)} <= set(map(tuple, seen["doubtful"]))
    assert "Check the marked" in seen["message"]


@pytest.mark.parametrize("colour", [SKIN.plain, SKIN.tile, SKIN.ink], ids=["board", "tile", "ink"])
def test_a_disc_in_one_of_the_games_own_colours_hides_nothing_unmarked(position, colour):
    rng, clean = Random(0), draw_game(position, SKIN)
    squares = [(y, x) for y in range(15) for x in range(15)]
    for y, x in rng.sample([(y, x) for y, x in squares if position.squares[y][x]], 4):
        middle = middle_of(y + rng.uniform(-0.5, 0.5), x + rng.uniform(-0.5, 0.5))
        ImageDraw.Draw(image := clean.copy()).circle(middle, rng.uniform(0.5, 0.9) * PITCH, colour)
        seen = read(image)
        wrong = {(y, x) for y, x in squares if seen["board"][y][x] != position.rows[y][x]}
        assert wrong <= set(map(tuple, seen["doubtful"]))


def test_a_hidden_tile_is_offered_the_letters_that_make_words():
    position = played(Random(0), "scrabble", 0)
    position.squares[7][5:11] = "JOCKEY"
    ImageDraw.Draw(image := draw_game(position, SKIN)).circle(middle_of(7, 8), 0.5 * PITCH, "grey")
    (check,) = [it for it in read(image)["checks"] if it["place"] == [7, 8]]
    assert "K" in check["choices"]
    left, top, width, height = check["box"]
    middle = (left + width / 2) * image.width, (top + height / 2) * image.height
    assert middle == pytest.approx(middle_of(7, 8), abs=3)


def covered(image):
    ImageDraw.Draw(image).rectangle((*middle_of(4, 3), *middle_of(7, 11)), "white")
    return image


RETAKE = {
    "zoomed": (lambda image: image.crop((100, 400, 600, 1480)).resize(image.size), "Zoom out"),
    "zoomed to a board's shape": (
        lambda image: image.crop((6, 480, 6 + 11 * PITCH, 480 + 11 * PITCH)),
        "(?i)zoom out",
    ),
    "cut": (lambda image: image.crop((0, 0, 828, 1230)), "Only part"),
    "covered": (covered, "covered"),
    "tiny": (lambda image: image.resize((200, 433)), "too small"),
    "blank": (lambda image: Image.new("RGB", image.size), "No board"),
    "one pixel": (lambda image: Image.new("RGB", (1, 1)), "No board"),
    "noise": (lambda image: Image.frombytes("L", (500, 500), Random(0).randbytes(250_000)), "No board"),
}


@pytest.mark.parametrize("fault", RETAKE)
def test_a_picture_without_the_whole_board_says_what_to_retake(position, fault):
    change, cure = RETAKE[fault]
    refusal = read(change(draw_game(position, SKIN)))
    assert refusal.keys() == {"error", "field"}
    assert re.search(cure, refusal["error"])


def test_a_rack_that_is_missing_or_short_is_pointed_out(position):
    seen = read(draw_game(position._replace(rack=[]), SKIN))
    assert (seen["board"], seen["letters"]) == (position.rows, "")
    assert "No rack" in seen["message"]
    seen = read(draw_game(position._replace(rack=list("abc")), SKIN))
    assert (seen["letters"], seen["doubtful_letters"]) == ("abc", [0, 1, 2])
    assert "may be hidden" in seen["message"]


def test_the_other_games_picture_is_named(position, tmp_path):
    assert read(draw_screen(random_board(Random(0))))["puzzle"] == "quartiles"
    draw_game(position, SKIN).save(path := tmp_path / "game.png")
    assert solve({"puzzle": "screenshot", "picture": str(path)})["puzzle"] == "board"


def test_a_later_picture_updates_its_game_in_the_persons_language(position, tmp_path):
    def read_with(position, *kept):
        draw_game(position, SKIN).save(path := tmp_path / "game.bmp")
        return solve({"puzzle": "board_screenshot", "picture": str(path), "kept": kept})

    first = read_with(position, {"language": "en-us"}, {"game": "chess"}, {"board": "not one"})
    assert (first["kept"], first["language"]) == (None, "en-us")
    later, rows = played(Random(1), "scrabble", 10), first["board"]
    rows[7] = f"{rows[7][:7]}Z{rows[7][8:]}"
    second = read_with(later, {}, {"board": rows, "language": "en-us", "read": first["read"]})
    assert (second["kept"], second["language"]) == (1, "en-us")
    assert second["board"] == [*later.rows[:7], f"{later.rows[7][:7]}Z{later.rows[7][8:]}", *later.rows[8:]]
    assert second["message"].startswith("Updated your Scrabble game")


def test_the_command_gives_the_move_that_the_typed_board_does(position, tmp_path, capsys):
    draw_game(position, SKIN).save(path := tmp_path / "game.png")
    assert main(["board", "--screenshot", str(path)]) == 0
    typed = solve({"puzzle": "board", "board": position.rows, "letters": "".join(position.rack)})
    printed = capsys.readouterr()
    assert printed.out.startswith(typed["message"])
    assert "Read a Scrabble board" in printed.err
