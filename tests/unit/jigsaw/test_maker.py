import pytest

from pysolvers.core.errors import InputError
from pysolvers.jigsaw import assemble, make_puzzle


def sides(text):
    return [int(side) for line in text.splitlines() for side in line.split()[1:]]


def test_a_seed_repeats_a_puzzle():
    assert make_puzzle(seed=7) == make_puzzle(seed=7) != make_puzzle(seed=8)


def test_tabs_are_unique_unless_shapes_are_limited():
    assert sorted(filter(None, sides(make_puzzle()["pieces"]))) == [*range(-17, 0), *range(1, 18)]
    assert set(sides(make_puzzle((9, 9), shapes=2, seed=1)["pieces"])) == {-2, -1, 0, 1, 2}


def test_names_tell_nothing_of_places_or_of_what_is_lost():
    result = assemble(make_puzzle((6, 6), lost=2, seed=1)["pieces"])
    numbers = [int(piece["name"][1:]) for row in result["rows"] for piece in row if piece]
    assert numbers != sorted(numbers) == list(range(1, 35))


@pytest.mark.parametrize(
    "option", [{"size": (0, 1)}, {"size": (501, 500)}, {"shapes": 0}, {"lost": 12}, {"lost": -1}]
)
def test_options_out_of_range(option):
    with pytest.raises(InputError) as error:
        make_puzzle(**option)
    assert [error.value.field] == list(option)
