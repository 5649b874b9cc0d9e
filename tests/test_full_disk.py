"""Every command says so, in one line, when it cannot write."""

import os
import subprocess
import sys

import pytest

from tools.paths import ROOT

WORDFINDER = "import sys; from pysolvers.cli.wordfinder import main; sys.exit(main())"


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="there is no full device to write to")
@pytest.mark.parametrize(
    "arguments",
    [
        ["-m", "pysolvers", "check", "cat"],
        ["-m", "pysolvers", "make-jigsaw", "60x60"],
        ["-m", "pysolvers", "--help"],
        ["-c", WORDFINDER],
        ["build.py"],
    ],
    ids=["short", "long", "help", "wordfinder", "build"],
)
def test_a_full_disk(arguments):
    environment = os.environ | {"PYTHONUNBUFFERED": ""}
    with open("/dev/full", "w") as full:
        ran = subprocess.run(
            [sys.executable, *arguments],
            input=b"",
            stdout=full,
            stderr=subprocess.PIPE,
            cwd=ROOT,
            env=environment,
        )
    [line] = ran.stderr.decode().splitlines()
    assert "no space left on device" in line.lower()
    assert ran.returncode == 1
