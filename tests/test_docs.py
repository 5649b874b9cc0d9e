"""The docs' examples run, and their links lead somewhere."""

import doctest
import os
import re
import shlex
import subprocess
import sys

import pytest

from tools.paths import ROOT

DOCS = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
PYTHON = shlex.quote(sys.executable)
COMMANDS = f"""pysolvers() {{ {PYTHON} -m pysolvers "$@"; }}
wordfinder() {{ {PYTHON} -c 'from pysolvers.cli.wordfinder import main; main()' "$@"; }}
"""


def holding(marker):
    found = [path for path in DOCS if marker in path.read_text(encoding="utf-8")]
    return pytest.mark.parametrize("path", found, ids=[path.name for path in found])


@holding(">>>")
def test_python_examples(path):
    assert doctest.testfile(str(path), module_relative=False, encoding="utf-8").failed == 0


@holding("```console")
def test_terminal_examples(path, tmp_path):
    sessions = "".join(re.findall(r"```console\n(.*?)```", path.read_text(encoding="utf-8"), re.S))
    environment = os.environ | {"PYTHONPATH": str(ROOT), "PYTHONUTF8": "1"}
    for example in re.split(r"^\$ ", sessions, flags=re.M)[1:]:
        command, _, shown = example.partition("\n")
        printed = subprocess.check_output(
            ["sh", "-c", COMMANDS + command], cwd=tmp_path, env=environment, encoding="utf-8"
        )
        assert doctest.OutputChecker().check_output(shown.rstrip(), printed.rstrip(), doctest.ELLIPSIS), (
            printed
        )


@holding("](")
def test_links(path):
    targets = re.findall(r"\]\((?!http)([^)#]+)", path.read_text(encoding="utf-8"))
    assert [target for target in targets if not (path.parent / target).exists()] == []
