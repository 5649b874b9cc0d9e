"""The solver against a slow, plainly right one, and the rules that it works out."""

import json
from itertools import count
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pysolvers.core import clock as core_clock
from pysolvers.core.errors import InputError
from pysolvers.jigsaw import assemble, assemble_steps, make_puzzle
from pysolvers.jigsaw.maker import as_text, cut
from tools.bench.jigsaw_truth import mark


def turn(sides, turns=1):
    return tuple(sides[(direction - turns) % 4] for direction in range(4))


def turn_board(rows):
    return tuple(tuple(map(turn, column)) for column in zip(*reversed(rows), strict=True))


def as_one(rows, rotate):
    """The same value for every turn of a board."""
    turns = [rows]
    for _ in range(3 * rotate):
        turns.append(turn_board(turns[-1]))
    return min(turns)


def every_solution(pieces, size, rotate, frame, sign):
    """Tries every remaining piece, every way round, in every place."""
    columns, rows = size

    def fill(laid, left):
        if not left:
            yield tuple(tuple(laid[row * columns : (row + 1) * columns]) for row in range(rows))
            return
        row, column = divmod(len(laid), columns)
        outside = [column == 0, row == 0, column == columns - 1, row == rows - 1]
        for piece in set(left):
            for sides in {turn(piece, turns) for turns in range(4 if rotate else 1)}:
                if frame and [side == 0 for side in sides] != outside:
                    continue
                if (column and sides[0] != sign * laid[-1][2]) or (
                    row and sides[1] != sign * laid[-columns][3]
                ):
                    continue
                at = left.index(piece)
                yield from fill([*laid, sides], left[:at] + left[at + 1 :])

    return {as_one(solution, rotate) for solution in fill([], pieces)}


def random_box(size, shapes, rotate, frame, sign, spoil, seed):
    """A frameless puzzle is the inside of a larger one. Spoiling swaps two sides."""
    random, margin = Random(seed), 0 if frame else 2
    whole = cut((size[0] + margin, size[1] + margin), shapes, rotate, 0, random)
    sides = [side if sign < 0 else abs(side) for p in whole if frame or 0 not in p.sides for side in p.sides]
    if spoil:
        a, b = random.sample(range(len(sides)), 2)
        sides[a], sides[b] = sides[b], sides[a]
    return [tuple(sides[start : start + 4]) for start in range(0, len(sides), 4)]


def text_of(pieces):
    return "\n".join(" ".join(map(str, sides)) for sides in pieces)


def sides_of(assembly):
    return tuple(tuple(tuple(piece["sides"]) for piece in row) for row in assembly["rows"])


@settings(derandomize=True, max_examples=400, deadline=None)
@given(
    size=st.sampled_from([(1, 1), (3, 1), (1, 4), (2, 2), (3, 2), (2, 3), (3, 3), (4, 2)]),
    shapes=st.integers(1, 6),
    rotate=st.booleans(),
    frame=st.booleans(),
    sign=st.sampled_from([-1, 1]),
    spoil=st.booleans(),
    seed=st.integers(0, 10**6),
)
def test_finds_and_counts_what_trying_everything_does(size, shapes, rotate, frame, sign, spoil, seed):
    pieces = random_box(size, shapes if frame else shapes + 5, rotate, frame, sign, spoil, seed)
    expected = every_solution(pieces, size, rotate, frame, sign)
    rules = {"rotate": rotate, "frame": frame, "match": "tabs" if sign < 0 else "colors", "size": size}
    result = assemble(text_of(pieces), count=True, **rules)
    assert result["solutions"] == len(expected)
    assert (result["status"] == "solved") == bool(expected)
    assert result["status"] != "timeout"
    assert result["counted_all"]
    assert result["assumed"] == []
    for row in result["rows"]:
        for piece in filter(None, row):
            assert turn(pieces[int(piece["name"]) - 1], piece["turns"]) == tuple(piece["sides"])
    if 0 < len(expected) <= 12:
        stepped = [sides_of(assemble(text_of(pieces), solution=k, **rules)) for k in range(len(expected))]
        assert {as_one(rows, rotate) for rows in stepped} == expected
        assert {(len(rows[0]), len(rows)) for rows in stepped} == {size}
        with pytest.raises(InputError, match="has only"):
            assemble(text_of(pieces), solution=len(expected), **rules)


@pytest.mark.parametrize("rotate", [False, True])
@pytest.mark.parametrize("size", [(1, 1), (2, 1), (1, 9), (3000, 1), (1, 3000), (4, 3), (50, 41)])
def test_unique_tabs_go_back_where_they_were_cut(size, rotate):
    pieces = cut(size, None, rotate, 0, Random(1))
    result = assemble(as_text(pieces), count=True)
    assert (result["status"], result["solutions"]) == ("solved", 1)
    assert mark(result, pieces) == (len(pieces), 0, len(pieces), 0)
    assert sorted(result["rules"]["size"]) == sorted(size)
    assert result["assumed"] == ["rotate", "frame", "match", "size"]


@pytest.mark.parametrize(("side", "shapes"), [(6, 2), (10, 10), (20, 20), (40, 300)])
def test_repeated_shapes_with_turned_pieces(side, shapes):
    pieces = cut((side, side), shapes, True, 0, Random(2))
    result = assemble(as_text(pieces), seconds=60)
    assert result["message"].startswith(f"Solved: {side} across, {side} down.")
    assert mark(result, pieces).wrong_but_sure == 0


@pytest.mark.parametrize("rotate", [None, True])
def test_pieces_stay_as_given_when_that_solves_it(rotate):
    for seed in range(10):
        result = assemble(make_puzzle((4, 3), shapes=2, seed=seed)["pieces"], rotate=rotate)
        assert result["rules"] == {"rotate": bool(rotate), "frame": True, "match": "tabs", "size": [4, 3]}
        assert {piece["turns"] for row in result["rows"] for piece in row} == {0}


def test_a_size_on_its_side_turns_the_board():
    result = assemble(make_puzzle((4, 3), seed=1)["pieces"], size=(3, 4))
    assert (result["status"], len(result["rows"]), result["rules"]["rotate"]) == ("solved", 4, True)


@pytest.mark.parametrize("seed", range(40))
def test_zero_is_a_colour_in_a_frameless_square(seed):
    side = 2 + seed % 4
    pieces = [tuple(digit - 1 for digit in sides) for sides in random_box((side, side), 8, 0, 0, 1, 0, seed)]
    result = assemble(text_of(pieces))
    assert result["status"] == "solved"
    assert result["rules"] == {"rotate": False, "frame": False, "match": "colors", "size": [side, side]}


@pytest.mark.parametrize(("size", "shapes"), [((3, 3), 4), ((6, 1), None), ((40, 25), None), ((12, 12), 60)])
def test_frameless_tabs_find_their_size(size, shapes):
    result = assemble(text_of(random_box(size, shapes, True, False, -1, False, 3)))
    assert (result["status"], result["rules"]["frame"]) == ("solved", False)
    assert sorted(result["rules"]["size"]) == sorted(size)


def test_framed_colours():
    result = assemble(text_of(random_box((5, 4), 6, True, True, 1, False, 3)))
    assert (result["status"], result["rules"]["frame"], result["rules"]["match"]) == (
        "solved",
        True,
        "colors",
    )


def test_identical_pieces_are_one_solution_but_neither_is_sure():
    result = assemble("A 0 0 1 0\nB -1 0 1 0\nC -1 0 1 0\nD -1 0 0 0", count=True)
    assert result["message"] == "Solved: 4 across, 1 down. This is the only solution."
    assert [piece["sure"] for piece in result["rows"][0]] == [True, False, False, True]


@pytest.mark.parametrize(
    ("text", "rules", "reason"),
    [
        (make_puzzle(seed=1)["pieces"], {"size": (2, 2)}, "has room for 4 pieces, and there are 12"),
        (make_puzzle(seed=1)["pieces"], {"size": (5, 5)}, "has room for 25 pieces, and there are 12"),
        (make_puzzle(seed=1)["pieces"], {"size": (6, 2)}, "needs 16 straight sides, and the pieces have 14"),
        (make_puzzle(seed=1, rotate=True)["pieces"], {"rotate": False}, "Let the pieces turn"),
        ("0 0 1 2\n0 0 3 4\n0 0 5 6\n0 0 7 -8", {}, 'a side 1 has no partner, as on piece "1"'),
        ("0 0 1 -1\n0 0 2 -2\n0 0 3 -3\n0 0 4 -4", {}, "every one was ruled out"),
    ],
)
def test_impossible_comes_with_its_reason(text, rules, reason):
    result = assemble(text, **rules)
    assert result["status"] == "impossible"
    assert reason in result["message"]


@pytest.mark.parametrize("text", ["0 0 1 0\n-1 0 1 0", "0 0 0 1\n0 -1 0 1"])
def test_a_piece_that_would_follow_itself_for_ever(text):
    assert assemble(text)["status"] == "partial"


@pytest.fixture
def clock(monkeypatch):
    """Time passes only when it is asked for, a millisecond a call."""
    ticks = count()
    monkeypatch.setattr(core_clock, "perf_counter", lambda: next(ticks) / 1000)
    return ticks


def test_a_hard_search_shows_its_best_so_far_then_times_out(clock):
    text = text_of(random_box((12, 12), 12, True, True, 1, False, 1))
    steps = list(assemble_steps(text, seconds=0.6))
    assert {step["status"] for step in steps} == {"timeout"}
    progress = [step["progress"] for step in steps]
    assert len(steps) > 10
    assert progress == sorted(progress)
    assert progress[-2] < progress[-1] == 1
    assert [step["message"].startswith("Stopped") for step in steps[-2:]] == [False, True]
    for step in steps[-2:]:
        placed = [piece for row in step["rows"] for piece in row if piece]
        assert len(placed) + len(step["spare"]) == 144 > len(placed) > 20
        assert f"has {len(placed)} of the 144" in step["message"]
        assert not any(piece["sure"] for piece in placed)
        assert json.loads(json.dumps(step)) == step


def test_time_between_slices_is_not_counted(clock):
    for step in assemble_steps(make_puzzle((20, 20), 40, True, seed=1)["pieces"], seconds=50):  # noqa: B007
        for _ in range(60_000):
            next(clock)
    assert step["status"] == "solved"


def test_a_count_that_is_cut_short_says_so(clock):
    result = assemble(make_puzzle((6, 6), 1, True, seed=1)["pieces"], count=True, seconds=0.5)
    assert (result["status"], result["counted_all"]) == ("solved", False)
    assert f"Counting stopped early, at {result['solutions']} solutions." in result["message"]


@pytest.mark.parametrize(
    "option",
    [
        {"seconds": float("nan")},
        {"seconds": 0},
        {"seconds": 1e9},
        {"size": (0, 3)},
        {"size": (-2, -2)},
        {"size": (10**9, 10**9)},
        {"solution": -1},
    ],
)
def test_options_out_of_range(option):
    with pytest.raises(InputError) as error:
        assemble("0 0 0 0", **option)
    assert [error.value.field] == list(option)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.lists(st.tuples(*[st.integers(-3, 3)] * 4), min_size=1, max_size=7),
    st.sampled_from([None, False, True]),
    st.sampled_from([None, False, True]),
    st.sampled_from([None, "tabs", "colors"]),
    st.none() | st.tuples(st.integers(1, 4), st.integers(1, 3)),
)
def test_any_pieces_are_each_reported_once(pieces, rotate, frame, match, size):
    result = assemble(text_of(pieces), rotate, frame, match, size, seconds=0.3)
    laid = [piece for part in [result["rows"], *result["islands"]] for row in part for piece in row if piece]
    assert sorted(int(piece["name"]) for piece in laid + result["spare"]) == list(range(1, len(pieces) + 1))
    asked = {"rotate": rotate, "frame": frame, "match": match, "size": size and list(size)}
    assert result["rules"] == result["rules"] | {
        rule: value for rule, value in asked.items() if value is not None
    }
