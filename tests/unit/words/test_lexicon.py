import pytest
from hypothesis import given
from hypothesis import strategies as st

from pysolvers.words import load
from pysolvers.words.index import build_lexicon
from pysolvers.words.wordset import positions, tally, tiers
from tools.paths import PACKAGE

short = st.text("abz", min_size=1, max_size=6)


@given(st.sets(short, max_size=40), st.text("abz", max_size=6), st.integers(0, 3), short)
def test_sets_agree_with_looking_at_each_word(words, letters, blanks, run):
    words = sorted(words)
    lexicon = build_lexicon("test", words)
    for chosen, belongs in [
        (
            lexicon.spelled_by(letters, blanks),
            lambda w: sum(max(0, w.count(c) - letters.count(c)) for c in "abz") <= blanks,
        ),
        (lexicon.of_length(len(run)), lambda w: len(w) == len(run)),
        (lexicon.starting(run), lambda w: w.startswith(run)),
        (lexicon.ending(run), lambda w: w.endswith(run)),
        (lexicon.containing(run), lambda w: run in w),
    ]:
        assert list(lexicon.members(chosen)) == list(filter(belongs, words))


@given(st.lists(st.tuples(st.integers(0, 2**20 - 1), st.integers(0, 10))))
def test_tiers_fall_by_total(awards):
    totals = [sum(points for chosen, points in awards if chosen >> at & 1) for at in range(20)]
    ranked = [at for tier in tiers(2**20 - 1, tally(awards)) for at in positions(tier)]
    assert ranked == sorted(range(20), key=lambda at: -totals[at])


@pytest.fixture(scope="module")
def tile_words():
    return set(load().members(load().tile_words))


def test_the_built_in_list_covers_sowpods(tile_words, sowpods):
    official = set(sowpods.read_text().lower().split())
    assert len(official & tile_words) / len(official) >= 0.997
    assert {w for w in tile_words if len(w) < 3} == {w for w in official if len(w) == 2} | {"ok", "ew", "ze"}


def test_ordinary_words_are_in_and_abbreviations_are_out(tile_words):
    assert {"pawn", "lust", "knob", "nude", "cox", "sex"} <= tile_words
    assert not {"bs", "kb", "ssh", "kcal"} & tile_words


def test_the_wheel_has_at_most_four_megabytes_of_data():
    assert sum(path.stat().st_size for path in PACKAGE.rglob("*.bin")) <= 4_000_000
