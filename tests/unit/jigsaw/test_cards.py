import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pysolvers import InputError
from pysolvers.core.clock import finish
from pysolvers.jigsaw.text.cards import card_sides
from pysolvers.jigsaw.text.reader import read_box


@pytest.mark.parametrize(
    ("pictures", "cause"),
    [
        (["", " "], "Name the pictures"),
        (list("abcdefghijklm"), "up to 12"),
        (["Cat", "cat "], 'Two pictures are called "cat"'),
        (["cat/dog"], "cannot be a name"),
        (["0"], "cannot be a name"),
        (["−cat"], "cannot be a name"),
    ],
)
def test_names_that_would_be_misread_are_refused(pictures, cause):
    with pytest.raises(InputError, match=cause):
        card_sides(pictures, ("head", "tail"))


names = st.text("ab01 '-+.#/=:*`é🐱", min_size=1, max_size=4) | st.text(min_size=1, max_size=3)


@settings(derandomize=True, max_examples=400, deadline=None)
@given(
    st.lists(names | st.sampled_from(["left", "top", "card", "total"]), min_size=2, max_size=4), st.booleans()
)
def test_any_names_that_are_accepted_come_back_as_they_were(pictures, is_halved):
    try:
        keys = card_sides(pictures, ("head", "tail") if is_halved else None)["sides"]
    except InputError:
        return
    words = ([side for sides in keys for side in sides] * 12)[:12]
    lines = [f"{card + 1},{','.join(words[4 * card : 4 * card + 4])}" for card in range(3)]
    box = finish(read_box("\n".join(["card,left,top,right,bottom", *lines]), may_guess_halves=is_halved))
    assert (box.names, list(map(box.typed, box.sides))) == (["1", "2", "3"], words)
