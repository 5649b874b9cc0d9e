import base64

from pysolvers import solve


def test_the_example_is_read_and_solved_from_its_description(tmp_path):
    path = tmp_path / "example.png"
    path.write_bytes(base64.b64decode(solve({"puzzle": "example_photo"})["png"]))
    read = solve({"puzzle": "read_photo", "picture": str(path)})
    assert (read["message"], read["problems"]) == ("Found 24 pieces.", [])

    solved = solve({"puzzle": "jigsaw_photos", "pictures": [read["description"]]})
    assert solved["message"] == "Solved: 6 across, 4 down."
    assert solved == solve({"puzzle": "jigsaw_photos", "pictures": [str(path)]})
