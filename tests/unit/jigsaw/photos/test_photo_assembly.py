import json
from itertools import pairwise
from random import Random

import numpy as np
import pytest
from PIL import Image

from pysolvers import solve, steps
from pysolvers.cli import main
from pysolvers.jigsaw.photos.curves import area_of
from tools.photographs import WHITE, hand_held, made_pieces, saved, sheets, tally, true_places, waves

PIECES = made_pieces(5, 4, seed=3)


def assembled(pictures, **fields):
    return solve({"puzzle": "jigsaw_photos", "pictures": pictures, **fields})


def described(paths):
    return [solve({"puzzle": "read_photo", "picture": path})["description"] for path in paths]


def cells(response):
    grids = [response["rows"], *response["islands"]]
    return {cell["name"]: cell for grid in grids for row in grid for cell in row if cell}


def joins(response):
    return {join["id"]: (step["name"], join) for step in response["steps"] for join in step["joins"]}


def drawn(response):
    """Each placed piece's outline in the drawing."""
    outlines = {}
    for piece in response["pieces"]:
        a, b, c, d, e, f = cells(response)[piece["name"]]["transform"]
        outlines[piece["name"]] = np.array(piece["outline"]) @ [a + b * 1j, c + d * 1j] + e + f * 1j
    return outlines


@pytest.fixture(scope="module")
def shots():
    return [hand_held(shot, seed) for seed, shot in enumerate(sheets(PIECES, 10, paint=waves(3), side=80))]


@pytest.fixture(scope="module")
def paths(shots, tmp_path_factory):
    return saved(shots, tmp_path_factory.mktemp("sheets"))


@pytest.fixture(scope="module")
def stored(paths):
    return described(paths)


@pytest.fixture(scope="module")
def solved(stored):
    return assembled(stored)


def test_hand_held_photographs_are_assembled(solved, shots):
    assert (solved["status"], solved["message"]) == ("solved", "Solved: 5 across, 4 down.")
    assert tally(solved, shots) == (31, 31, 0, 31, 0)
    assert all(cell["sure"] for cell in cells(solved).values())
    assert json.loads(json.dumps(solved, allow_nan=False)) == solved


@pytest.mark.parametrize("backs", [False, True])
def test_the_layout_is_the_puzzle_face_up_and_the_drawing_fits_together(tmp_path, backs):
    shots = sheets(PIECES, 20, paint=None if backs else waves(0))
    response = assembled(saved(shots, tmp_path), backs=backs)
    places = true_places(response, shots)
    (first, right), (below, _) = (
        [complex(*places[cell["name"]][::-1]) for cell in row[:2]] for row in response["rows"][:2]
    )
    assert below - first == (right - first) * 1j

    outlines = drawn(response)
    assert all((area_of(outline) < 0) == backs for outline in outlines.values())
    for name, join in joins(response).values():
        gaps = np.abs(outlines[name][:, None] - outlines[join["name"]]).min(1)
        assert np.sort(gaps)[20] < 0.05

    size = response["pictures"][0]
    for step in response["steps"]:
        (piece,) = (piece for piece in response["pieces"] if piece["name"] == step["name"])
        lying = np.array(piece["outline"]) @ [size["width"] * (-1 if backs else 1), size["height"] * 1j]
        turn = np.angle((outlines[step["name"]] * (lying - lying.mean()).conj()).sum(), deg=True)
        assert abs((turn - step["turn"] + 180) % 360 - 180) < 3


def test_each_step_joins_pieces_that_are_already_laid(solved):
    offsets = {"left": (0, -1), "top": (-1, 0), "right": (0, 1), "bottom": (1, 0)}
    laid = {}
    for step in solved["steps"]:
        assert bool(step["joins"]) == bool(laid)
        for join in step["joins"]:
            assert (
                tuple(np.subtract(laid[join["name"]], (step["row"], step["column"]))) == offsets[join["side"]]
            )
            assert join["name"] in step["message"]
        laid[step["name"]] = step["row"], step["column"]
        assert solved["rows"][step["row"]][step["column"]]["name"] == step["name"]
    assert len(laid) == 20


def test_a_forbidden_join_is_not_made(solved, stored):
    step = solved["steps"][7]
    for forbid in step["joins"][0]["id"], f" {step['name'].lower()} - {step['joins'][0]['name']}":
        pairs = [{name, join["name"]} for name, join in joins(assembled(stored, forbid=[forbid])).values()]
        assert len(pairs) > 20
        assert {step["name"], step["joins"][0]["name"]} not in pairs


def test_confirmed_steps_come_first_and_hold_when_photographs_are_reordered(solved, stored):
    confirm = [join["id"] for step in solved["steps"][:6] for join in step["joins"]]
    again = assembled(stored[::-1], confirm=confirm)
    assert [step["done"] for step in again["steps"]] == [True] * 6 + [False] * 14
    assert joins(again).keys() == joins(solved).keys()
    assert "error" not in assembled(stored[:1], confirm=confirm, forbid=confirm[:1])


def test_inner_pieces_are_joined_round_a_gap(tmp_path):
    pieces = made_pieces(7, 6, seed=1)
    inner = {(r, c): pieces[r, c] for r in range(1, 5) for c in range(1, 6) if (r, c) != (2, 3)}
    shots = sheets(inner, 10)
    response = assembled(saved(shots, tmp_path), backs=True)
    assert (response["status"], response["message"][:34]) == ("partial", "Joined 19 of 19 pieces, in 1 part.")
    assert tally(response, shots)[:3] == (27, 27, 0)
    (hole,) = response["holes"]
    assert response["rows"][hole["row"]][hole["column"]] is None


def test_parts_that_do_not_meet_are_islands_drawn_apart(tmp_path):
    pieces = {place: outline for place, outline in made_pieces(7, 3, seed=2).items() if place[1] != 3}
    shots = sheets(pieces, 18, paint=waves(2))
    response = assembled(saved(shots, tmp_path))
    assert (len(response["islands"]), tally(response, shots)[:3]) == (1, (24, 24, 0))
    centres = np.array([cell["center"] for cell in cells(response).values()])
    assert (centres > 0).all() and (centres < response["size"]).all()
    assert np.sort(np.linalg.norm(centres - centres[:, None], axis=2))[:, 1].min() > 0.8


def test_print_tells_apart_what_shape_cannot(tmp_path):
    shots = sheets(made_pieces(5, 4, seed=0, shapes=2), 20, paint=waves(1), cloth=WHITE)
    assert tally(assembled(saved(shots, tmp_path)), shots)[:3] == (31, 31, 0)


@pytest.mark.parametrize(("shapes", "kept"), [(2, 30), (5, 30), (8, 24), (14, 22)])
def test_where_shapes_repeat_no_wrong_join_is_sure_and_guesses_offer_others(tmp_path, shapes, kept):
    pieces = dict(Random(0).sample(list(made_pieces(6, 5, shapes, shapes).items()), kept))
    shots = sheets(pieces, kept)
    stored = described(saved(shots, tmp_path))
    response = assembled(stored, backs=True)
    assert tally(response, shots).sure_and_wrong == 0
    assert "guess" in response["message"]
    other = next(other for _, join in joins(response).values() for other in join["others"])
    assert joins(assembled(stored, backs=True, confirm=[other["id"]]))[other["id"]][1]["sure"]


def test_progress_rises_and_every_response_is_whole(paths, solved):
    responses = list(steps({"puzzle": "jigsaw_photos", "pictures": paths}))
    assert responses[-1] == solved
    assert all(a["progress"] <= b["progress"] for a, b in pairwise(responses))
    assert {response["status"] for response in responses[:-1]} == {"timeout"}
    assert all(response.keys() == solved.keys() for response in responses)


def test_the_time_limit_ends_the_work(paths):
    response = assembled(paths, seconds=1e-6)
    assert (response["status"], response["progress"], response["rows"]) == ("timeout", 1, [])


def test_one_piece_joins_nothing(tmp_path):
    response = assembled(saved(sheets({(0, 0): PIECES[1, 1]}, 1), tmp_path))
    assert (response["status"], response["spare"], response["rows"]) == ("partial", ["A1"], [])


def test_bad_requests_name_the_cause(stored):
    for fields, field, cause in [
        ({"pictures": []}, "pictures", "no photographs"),
        ({"pictures": ["a.jpg"] * 101}, "pictures", "over 100"),
        ({"pictures": [stored[0], "absent.jpg"]}, "pictures", "Photograph B:"),
        ({"pictures": [stored[0][:-40]]}, "pictures", "damaged"),
        ({"pictures": [stored[0], stored[0]]}, "pictures", "same pieces as photograph A"),
        ({"forbid": ["A1-Z9"]}, "forbid", "no piece Z9"),
        ({"forbid": ["A1"]}, "forbid", "two pieces"),
        ({"confirm": ["A1"]}, "confirm", "not a join"),
        ({"seconds": 0}, "seconds", "time limit"),
    ]:
        response = assembled(**{"pictures": stored, **fields})
        assert (response["field"], cause in response["error"]) == (field, True), response


def test_the_command_prints_the_layout_and_saves_its_picture(paths, solved, shots, tmp_path, capsys):
    assert main(["jigsaw", "--photos", *paths, "--save", str(tmp_path / "layout.png")]) == 0
    message, *rows = capsys.readouterr().out.splitlines()[:5]
    assert message == solved["message"]
    names = [[name.split("+")[0] for name in row.split()] for row in rows]
    assert names == [[cell["name"] for cell in row] for row in solved["rows"]]

    # Beside each name, the picture has the colour that the puzzle has there.
    picture, places = np.asarray(Image.open(tmp_path / "layout.png")), true_places(solved, shots)
    scale = picture.shape[1] / solved["size"][0]
    x, y = (np.array([cell["center"] for cell in cells(solved).values()]) * scale).astype(int).T
    seen = picture[y - round(0.12 * scale), x] / 2 + picture[y + round(0.12 * scale), x] / 2
    true = waves(3)(np.array([complex(*places[name][::-1]) + 0.5 + 0.5j for name in cells(solved)]))
    assert np.corrcoef(np.ravel(seen), true.ravel())[0, 1] > 0.7

    assert main(["jigsaw", "--photos", *paths, "--save", str(tmp_path / "layout.txt")]) != 0
    assert "must end in .png" in capsys.readouterr().err
