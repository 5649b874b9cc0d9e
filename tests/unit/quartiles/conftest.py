import pytest


@pytest.fixture
def board():
    """crosswords, nihilistic, razzmatazz, refreshment and truthfully."""
    text = "azz th ss tru ref fu ra nih cro mat wo sh re rds tic il lly zz is ment"
    return text.split()
