import os

from hypothesis import given, settings
from hypothesis import strategies as st

from pysolvers.core.files import PAIRS, data_path
from pysolvers.jumble.model import Table, table, vocabulary
from tools.data.pairs import store_table


@settings(derandomize=True, database=None)
@given(st.dictionaries(st.tuples(st.integers(0, 9), st.integers(0, 65535)), st.integers(0, 255), min_size=1))
def test_a_table_gives_back_what_was_stored(gains):
    stored = Table(store_table([(*key, gain) for key, gain in sorted(gains.items())]))
    read = {
        (context, token): stored.gains[at] for context in range(-1, 12) for at, token in stored.after(context)
    }
    assert read == gains


def test_lengths_that_the_model_lacks_are_empty():
    assert vocabulary(39).tokens == {}
    assert list(table(20, 20).after(0)) == []


def test_the_data_fits_its_budget():
    assert os.path.getsize(data_path(PAIRS)) <= 2_000_000
