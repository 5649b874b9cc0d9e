"""The package, installed away from the checkout."""

import os
import shutil
import subprocess
import sys

import pytest

from tools.paths import DIST, ROOT


def wheel(_folder):
    return str(next(DIST.glob("*.whl")))


def git_url(folder):
    """A repository of the files that git tracks, as they are now."""
    for name in subprocess.check_output(
        ["git", "ls-files", "-co", "--exclude-standard"], cwd=ROOT, text=True
    ).splitlines():
        if (ROOT / name).exists():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    for command in "init -q", "add .", "-c user.name=test -c user.email=test@example.com commit -qm test":
        subprocess.run(["git", *command.split()], cwd=folder, check=True)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_the_installed_commands_solve_every_puzzle(source, tmp_path):
    target = tmp_path / "installed"
    pip = [
        sys.executable,
        "-m",
        "pip",
        "install",
        "-q",
        "--no-index",
        "--no-deps",
        "--no-build-isolation",
        "--target",
        target,
    ]
    subprocess.run([*pip, source(tmp_path / "repository")], check=True)

    def run(command, stdin=""):
        name, *arguments = command.split()
        environment = os.environ | {"PYTHONPATH": str(target), "PYTHONUTF8": "1"}
        command = [shutil.which(name, path=target / "bin"), *arguments]
        return subprocess.check_output(command, input=stdin, encoding="utf-8", cwd=tmp_path, env=environment)

    assert "ra•zz•mat•azz" in run("pysolvers quartiles azz mat ra zz")
    assert "8  calm" in run("pysolvers rack cmal")
    assert "1. good luck" in run("pysolvers jumble --letters kculdoog --lengths 4 4")
    assert "\na b\n" in run("pysolvers jigsaw -", "b -1 0 0 0\na 0 0 1 0")
    assert "8: calm" in run("wordfinder", "cmal")
