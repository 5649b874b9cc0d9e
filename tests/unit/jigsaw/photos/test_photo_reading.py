from random import Random

import numpy as np
import pytest
from PIL import Image, ImageFilter

from pysolvers import solve
from pysolvers.jigsaw.photos.curves import area_of
from pysolvers.jigsaw.photos.made import draw_piece
from pysolvers.jigsaw.photos.patches import patches_in
from tools.photographs import BLUE, DARK, WHITE, cardboard, hand_held, made_pieces, sheets, waves

PIECES = made_pieces(4, 3, seed=0)
(SHEET,) = sheets(PIECES, 12, paint=waves(0))


@pytest.fixture
def read(tmp_path):
    def reading(image, others=(), **saving):
        path = tmp_path / ("picture.jpg" if saving else "picture.png")
        (Image.fromarray(image) if isinstance(image, np.ndarray) else image).save(path, **saving)
        return solve(
            {"puzzle": "read_photo", "picture": str(path), "others": [o["description"] for o in others]}
        )

    return reading


def on(background):
    pixels = np.asarray(SHEET.image)
    return np.where((pixels == DARK).all(2, keepdims=True), background, pixels).astype(np.uint8)


def kinds(response):
    return [problem["kind"] for problem in response["problems"]]


def test_a_traced_outline_encloses_exactly_its_patch():
    mask = np.random.default_rng(0).random((40, 40)) < 0.45
    solid = [patch.solid() for patch in patches_in(mask, 1)]
    plain = [patch for patch, was in zip(solid, patches_in(mask, 1), strict=True) if patch.area == was.area]
    assert len(plain) > 50
    assert [float(area_of(patch.outline())) for patch in plain] == [patch.area for patch in plain]


@pytest.mark.parametrize("cloth", [DARK, WHITE, BLUE])
def test_every_piece_is_found_under_uneven_light(read, cloth):
    shot = hand_held(sheets(PIECES, 12, cloth=cloth, side=80)[0], seed=1)
    response = read(shot.image)
    assert response["problems"] == []
    centres = np.array([complex(*piece["center"]) for piece in response["pieces"]])
    assert sorted(np.abs(centres - middle).argmin() for middle in shot.places) == list(range(12))


def test_pieces_are_numbered_row_by_row(read):
    pieces = read(SHEET.image)["pieces"]
    assert [piece["number"] for piece in pieces] == list(range(1, 13))
    assert all(abs(complex(*p["center"]) - at) < 0.04 for p, at in zip(pieces, SHEET.places, strict=True))


def test_shadows_are_not_part_of_a_piece(read):
    (shot,) = sheets(PIECES, 12, cloth=BLUE, side=100)
    pixels = np.asarray(shot.image)
    is_piece = (pixels != BLUE).any(2)
    cast = Image.fromarray(np.roll(is_piece, (4, 3), (0, 1)).astype(np.uint8) * 100)
    light = 1 - np.asarray(cast.filter(ImageFilter.GaussianBlur(2))) * ~is_piece / 255
    plain, shaded = (
        read(image)["pieces"] for image in (pixels, (pixels * light[..., None]).astype(np.uint8))
    )
    areas = [
        [area_of(np.array(piece["outline"]) @ [1, 1j]) for piece in pieces] for pieces in (plain, shaded)
    ]
    assert np.allclose(*areas, rtol=0.02)


@pytest.mark.parametrize(("pieces", "margin"), [(12, 90), (3, 40), (6, 250)])
def test_the_table_round_the_cloth_is_no_problem(read, pieces, margin):
    cloth = np.asarray(sheets(PIECES, pieces)[0].image)
    table = np.pad(cloth, ((margin, margin), (margin, margin), (0, 0)), constant_values=230)
    assert read(table)["message"] == f"Found {pieces} pieces."


def test_an_exif_turn_is_obeyed(read):
    exif = Image.Exif()
    exif[274] = 6
    response = read(SHEET.image.rotate(90, expand=True), exif=exif, quality=95)
    assert (response["width"], response["height"]) == SHEET.image.size
    assert abs(complex(*response["pieces"][1]["center"]) - list(SHEET.places)[1]) < 0.04


def test_cut_off_pieces_are_pointed_out(read):
    response = read(np.asarray(SHEET.image)[:, 85:])
    assert (len(response["pieces"]), kinds(response)) == (9, ["cut_off"] * 3)
    assert all(problem["center"][0] < 0.1 for problem in response["problems"])
    assert "move it in from the edge" in response["message"]


@pytest.mark.parametrize(("overlap", "pieces"), [(1.5, 14), (12, 12)])
def test_touching_pieces_are_pointed_out_and_parted_if_they_can_be(read, overlap, pieces):
    picture = np.pad(np.asarray(SHEET.image), ((0, 260), (0, 0), (0, 0)), "edge")
    # Two corner pieces, with their outer corners pushed together.
    corner = PIECES[0, 0]
    own_middle = complex(corner.real.max(), corner.imag.max()) / 2
    for way in 1, -1:
        draw_piece(
            picture, corner, cardboard, 200 + 570j + way * (64 * own_middle - overlap * (1 + 1j)), way * 64
        )
    response = read(picture)
    assert (len(response["pieces"]), kinds(response)) == (pieces, ["touching"])
    assert "apart" in response["problems"][0]["message"]


def checks(size):
    rows, columns = np.indices(SHEET.image.size[::-1]) // size
    return on(((rows + columns) % 2 * 150 + 50)[..., None])


def tiles():
    rows, columns = np.indices((400, 400)) % 100
    return ((np.minimum(rows, columns) > 55) & (np.maximum(rows, columns) < 95)).astype(np.uint8) * 200


@pytest.mark.parametrize(
    ("picture", "cause"),
    [
        (Image.new("RGB", (400, 300), "white"), "No pieces"),
        (Image.new("RGB", (1, 1)), "No pieces"),
        (Image.new("RGB", (3000, 2)), "No pieces"),
        (tiles(), "No pieces"),
        (checks(12), "too busy"),
        (checks(70), "too busy"),
        (np.frombuffer(Random(0).randbytes(300 * 300), np.uint8).reshape(300, 300), "too busy"),
        (SHEET.image.reduce(4), "too small"),
        (Image.new("1", (10_000, 5_001)), "50 megapixels"),
    ],
)
def test_a_useless_picture_is_refused_with_its_cause(read, picture, cause):
    response = read(picture)
    assert cause in response["error"]
    assert response["field"] == "picture"


@pytest.mark.parametrize(
    "again",
    [
        SHEET.image,
        hand_held(SHEET, seed=2).image.rotate(90, expand=True),
        sheets(PIECES, 12, seed=5, paint=waves(0))[0].image,
    ],
    ids=["itself", "taken again", "laid out anew"],
)
def test_the_same_sheet_twice_is_refused(read, again):
    other = read(sheets(made_pieces(3, 2, seed=1), 6)[0].image)
    assert "same pieces as photograph B" in read(again, [other, read(SHEET.image)])["error"]


def test_a_photograph_that_is_taken_again_leaves_the_others_their_letters(read):
    retaken = {"description": ""}
    assert len(read(SHEET.image, [retaken])["pieces"]) == 12
    assert "same pieces as photograph B" in read(SHEET.image, [retaken, read(SHEET.image)])["error"]


def test_pieces_that_two_photographs_share_are_counted_once(read):
    pixels = np.asarray(SHEET.image)
    top = read(pixels[:288])
    bottom = read(pixels[157:], [top])
    assert kinds(bottom) == ["repeated"] * 4
    response = solve({"puzzle": "jigsaw_photos", "pictures": [top["description"], bottom["description"]]})
    assert (response["status"], len(response["pieces"])) == ("solved", 12)
