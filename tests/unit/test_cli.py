import json
import signal
import subprocess
import sys

import pytest

from pysolvers import solve
from pysolvers.cli import main
from tools.paths import ROOT

BOARD = "azz th ss tru ref fu ra nih cro mat wo sh re rds tic il lly zz is ment"


def run(*arguments, stdin=""):
    command = [sys.executable, "-m", "pysolvers", *arguments]
    return subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8", cwd=ROOT, check=False)


@pytest.mark.parametrize(
    ("arguments", "stdin", "request_"),
    [
        (["quartiles", *BOARD.split()], "", {"tiles": BOARD}),
        (["quartiles", "-"], BOARD, {"tiles": BOARD}),
        (["quartiles", "ca", "", "t"], "", {"tiles": ["ca", "", "t"]}),
        (
            ["rack", "C", "M", "A", "L", "--game", "wwf", "--pattern", "...i."],
            "",
            {"letters": "cmal", "game": "wwf", "pattern": "...i."},
        ),
        (
            ["jumble", "tca=cat:1,2,3", "--lengths", "3"],
            "",
            {"clues": [{"scramble": "tca", "word": "cat", "circles": [0, 1, 2]}], "lengths": [3]},
        ),
        (
            ["jigsaw", "-", "--size", "2x1", "--no-rotate"],
            "0 0 1 0\n-1 0 0 0",
            {"pieces": "0 0 1 0\n-1 0 0 0", "size": [2, 1], "rotate": False},
        ),
    ],
)
def test_json_is_the_library_response(arguments, stdin, request_):
    assert json.loads(run(*arguments, "--json", stdin=stdin).stdout) == solve(
        {"puzzle": arguments[0], **request_}
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["rack", "ab3"], '"3" is not a letter'),
        (["rack", "ab", "--word-list", "nowhere.txt"], '"nowhere.txt" cannot be read'),
        (["jigsaw", "docs"], '"docs" cannot be read'),
        (["jigsaw", "-", "--size", "big"], "as in 4x3"),
        (["jumble", "abc:0"], "counted from 1"),
        ([], "COMMAND"),
    ],
)
def test_bad_input_is_a_sentence_on_standard_error(arguments, cause):
    result = run(*arguments)
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr
    assert "Traceback" not in result.stderr


def test_a_made_jigsaw_is_solved_with_its_gap_shown():
    pieces = run("make-jigsaw", "5x4", "--lost", "1", "--seed", "1").stdout
    assert run("jigsaw", "-", stdin=pieces).stdout.count("Missing at row") == 1
    assert [row.count(",") for row in run("jigsaw", "-", "--csv", stdin=pieces).stdout.splitlines()] == [
        4
    ] * 4


def test_skipped_lines_of_a_word_list_are_reported_apart(tmp_path):
    (path := tmp_path / "club.txt").write_text("cat\ncat\n")
    result = run("rack", "cat", "--word-list", str(path))
    assert result.stdout == "  5  cat\n1 word in club.txt.\n"
    assert "1 repeated" in result.stderr


def test_a_program_that_calls_main_is_not_killed_by_its_own_closed_sockets():
    before = signal.getsignal(signal.SIGPIPE)
    assert main(["rack", "cmal"]) == 0
    assert signal.getsignal(signal.SIGPIPE) == before == signal.SIG_IGN
