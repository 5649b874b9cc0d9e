import io
from pathlib import Path

import pytest

from pysolvers.cli import wordfinder

HEADING = "All of the words with their scores (sorted by score):\n"


@pytest.fixture
def session(monkeypatch, capsys, tmp_path):
    monkeypatch.chdir(tmp_path)

    def run(typed, words=None, arguments=()):
        if words is not None:
            Path("words.txt").write_text(words)
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed.encode())))
        wordfinder.main(arguments if words is None else ["words.txt"])
        printed = capsys.readouterr()
        assert not printed.err
        return printed.out

    return run


def test_a_whole_session(session):
    assert session("t@ca x\n. cat", "cat at act zoo") == (
        f'Type . to quit.\nRack? We can make 3 words from "t@ca"\n{HEADING}5: act\n5: cat\n2: at\n'
        'Rack? We can make 0 words from "x"\nRack? '
    )


def test_case_must_match_the_dictionary(session):
    assert session("cAT", "CAT AT").endswith(f'1 words from "cAT"\n{HEADING}2: AT\nRack? ')
    assert session("Cat", "Cat cat at").endswith(f"{HEADING}5: Cat\n2: at\nRack? ")
    assert '0 words from "CAT"' in session("CAT")


def test_a_rack_of_any_length_and_no_blanks(session):
    assert "antidisestablishmentarianism" in session(
        "antidisestablishmentarianism" * 20, "antidisestablishmentarianism"
    )
    assert "0 words" in session("ca?", "cat")


def test_errors_go_to_standard_output(session):
    assert (
        session("", arguments=["gone.txt"])
        == 'ERROR: Dictionary file "gone.txt" does not exist.\nExiting program.\n'
    )
    assert session("", "emu cat emu") == (
        "ERROR: Illegal dictionary: dictionary file has a duplicate word: emu\nExiting program.\n"
    )


def test_the_usual_dictionary(session):
    assert "8: calm\n8: clam\n" in session("cmal")
    Path("sowpods.txt").write_text("lac")
    assert session("cmal").endswith(f"{HEADING}5: lac\nRack? ")
