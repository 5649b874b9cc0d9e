from hypothesis import given
from hypothesis import strategies as st

from pysolvers.words.lexicon import lexicon_of
from pysolvers.words.wordset import at_least, positions, tally, tiers

short = st.text("abz", min_size=1, max_size=6)


@given(st.sets(short, max_size=40), st.text("abz", max_size=6), st.integers(0, 3), short)
def test_sets_agree_with_looking_at_each_word(words, letters, blanks, run):
    lexicon = lexicon_of("test", list(words))
    words = sorted(words)
    for choose, belongs in [
        (
            lambda table: table.spelled_by(letters, blanks),
            lambda w: sum(max(0, w.count(c) - letters.count(c)) for c in "abz") <= blanks,
        ),
        (lambda table: table.having("z", blanks + 1), lambda w: w.count("z") > blanks),
        (lambda table: table.matching(run), lambda w: w.startswith(run)),
        (lambda table: table.matching(run, table.length - len(run)), lambda w: w.endswith(run)),
        (lambda table: table.containing(run), lambda w: run in w),
    ]:
        found = [word for table in map(lexicon.table, range(1, 7)) for word in table.members(choose(table))]
        assert sorted(found) == list(filter(belongs, words))
    assert lexicon.starting(run).words == [word for word in words if word.startswith(run)]
    assert (run in lexicon) == (run in words)


@given(st.lists(st.tuples(st.integers(0, 2**20 - 1), st.integers(0, 10))))
def test_tiers_fall_by_total(awards):
    totals = [sum(points for chosen, points in awards if chosen >> at & 1) for at in range(20)]
    ranked = [(total, at) for total, tier in tiers(2**20 - 1, tally(awards)) for at in positions(tier)]
    assert ranked == sorted(zip(totals, range(20), strict=True), key=lambda pair: -pair[0])
    for least in range(-1, 70):
        enough = at_least(2**20 - 1, tally(awards), least)
        assert list(positions(enough)) == [at for at in range(20) if totals[at] >= least]
