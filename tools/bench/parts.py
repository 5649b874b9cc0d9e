"""Runs the benchmarks, part by part."""

import compileall
import os
import platform
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

from tools.bench.report import Figure
from tools.paths import PACKAGE

PARTS = (
    "start",
    "sizes",
    "page",
    "commands",
    "lists",
    "rack",
    "quartiles",
    "board",
    "board_pictures",
    "jumble",
    "jigsaw",
    "photos",
    "photos_page",
)
"""Modules of this package. Each has `speed()`, and those with accuracy targets have `real(folder)`."""


def figures(part: str, real: Path | None) -> Iterator[Figure]:
    module = import_module(f"tools.bench.{part}")
    yield from module.speed()
    if real and hasattr(module, "real"):
        yield from module.real(real)


def report(only: list[str] | None, real: Path | None) -> None:
    if unknown := set(only or ()) - set(PARTS):
        raise SystemExit(f"There is no part {unknown.pop()}. Choose from: {', '.join(PARTS)}.")
    if real and not real.is_dir():
        raise SystemExit(f"{real} is not a folder. Give the one that holds the real puzzles.")
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    # As pip does on installing. Where Python may not keep bytecode, each command would compile itself afresh.
    compileall.compile_dir(PACKAGE, quiet=1)
    verdicts = []
    for part in only or PARTS:
        print(f"\n== {part}", flush=True)
        for figure in figures(part, real):
            print(figure, flush=True)
            verdicts.append(figure.met)
    print(f"\n{verdicts.count(True)} targets met, {verdicts.count(False)} missed.")
