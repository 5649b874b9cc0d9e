"""A real jigsaw from photographs: joins found, and time in the library and in Pyodide."""

import gzip
import json
import subprocess
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

import numpy as np
from PIL import Image

from pysolvers import solve
from pysolvers.jigsaw.photos.curves import area_of
from pysolvers.vision.picture import WORKING_PIXELS, open_picture
from tools.bench.report import Figure, share, timing
from tools.paths import ROOT, program
from tools.photographs import Shot, Tally, hand_held, made_pieces, saved, sheets, tally, waves
from tools.site.python import pyodide_packages

COPIES = 3
"""How many hand-held copies are made of each scanned set."""
PHONE_SETS = {"phone-49-fronts": 49, "phone-54-fronts": 54}


def made_shots(columns: int, rows: int, each: int = 50) -> list[Shot]:
    """Hand-held photographs of a made puzzle, face up, with so many pieces in each."""
    flat = sheets(made_pieces(columns, rows, seed=0), each, paint=waves(0), side=140)
    return [hand_held(shot, seed) for seed, shot in enumerate(flat)]


def speed() -> Iterator[Figure]:
    """Python's share of the page's time. The targets for time and memory are in photos_page.py."""
    for columns, rows in (10, 5), (20, 15):
        name = f"{columns * rows} pieces in Pyodide"
        shots = made_shots(columns, rows)
        run = _in_pyodide(shots)
        counts = tally(run["response"], shots)
        yield timing(name, run["seconds"])
        yield timing(f"{name}, of which reading", run["reading"])
        yield timing(f"{name}, longest slice", run["longest"])
        yield share(f"{name}, joins", counts.found, counts.true, 95)


def real(folder: Path) -> Iterator[Figure]:
    photos = folder / "photos"
    every: list[Tally] = []

    def joins(name: str, tallies: Iterable[Tally], at_least: float | None = None) -> Figure:
        every.append(total := Tally(*map(sum, zip(*tallies, strict=True))))
        figure = share(name, total.found, total.true, at_least)
        return figure._replace(value=f"{figure.value}, {total.sure:,} sure, {total.wrong} wrong guesses")

    for scans in sorted(photos.glob("scan-*")):
        shots, backs = _scans(scans), "backs" in scans.name
        paths = [str(scans / f"{at}.jpg") for at in range(len(shots))]
        yield joins(scans.name, [tally(_assembled(paths, backs), shots)], 98)
        copies = ([hand_held(shot, 100 * k + at) for at, shot in enumerate(shots)] for k in range(COPIES))
        yield joins(f"{scans.name}, hand-held", (_tried(copy, backs)[0] for copy in copies), 95)
        if len(shots) > 1:
            fewer = ([*shots[:at], *shots[at + 1 :]] for at in range(len(shots)))
            yield joins(f"{scans.name}, less a sheet", (_tried(some, backs)[0] for some in fewer))

    counts, seconds = _tried(_thousand(photos / "outlines-1000.jsonl.gz"), backs=True)
    yield joins("1,000 pieces", [counts], 95)
    yield timing("1,000 pieces", seconds, 60)
    wrong = sum(counts.sure_and_wrong for counts in every)
    yield Figure("Sure joins that are wrong", f"{wrong} of {sum(c.sure for c in every):,}", "none", not wrong)

    for name, count in PHONE_SETS.items():
        response = _assembled([str(photos / name / "0.jpg")], backs=False)
        yield share(f"{name}, pieces found", len(response["pieces"]), count, 100)
        yield Figure(name, response["message"], "solved", response["status"] == "solved")
    yield Figure(
        "phone-white-pieces", _assembled([str(photos / "phone-white-pieces/0.jpg")], False)["message"]
    )


def _assembled(paths: list[str], backs: bool) -> dict[str, Any]:
    return solve({"puzzle": "jigsaw_photos", "pictures": paths, "backs": backs})


def _tried(shots: Sequence[Shot], backs: bool) -> tuple[Tally, float]:
    with TemporaryDirectory() as folder:
        paths = saved(shots, Path(folder))
        started = perf_counter()
        response = _assembled(paths, backs)
        seconds = perf_counter() - started
    return tally(response, shots), seconds


def _scans(folder: Path) -> list[Shot]:
    shots = [Shot(Image.fromarray(open_picture(str(path), "")), {}) for path in sorted(folder.glob("*.jpg"))]
    for piece in json.loads((folder / "truth.json").read_text())["pieces"]:
        shots[piece["picture"]].places[complex(*piece["center"])] = piece["row"], piece["column"]
    return shots


def _thousand(path: Path) -> list[Shot]:
    pieces = map(json.loads, gzip.decompress(path.read_bytes()).splitlines())
    outlines = {(piece["row"], piece["column"]): np.array(piece["outline"]) @ [1, 1j] for piece in pieces}
    side = np.median([abs(area_of(outline)) for outline in outlines.values()]) ** 0.5
    return sheets({place: outline / side for place, outline in outlines.items()}, 50, side=100)


def _in_pyodide(shots: Sequence[Shot]) -> dict[str, Any]:
    """Each picture is as large as any that the page passes on, and is in the form that it has there."""
    with TemporaryDirectory() as folder:
        for at, (image, _) in enumerate(shots):
            scale = (WORKING_PIXELS / (image.width * image.height)) ** 0.5
            width, height = int(image.width * scale), int(image.height * scale)
            head = f"P7\nWIDTH {width}\nHEIGHT {height}\nDEPTH 4\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR\n"
            pixels = image.resize((width, height)).convert("RGBA").tobytes()
            Path(folder, f"{at:02}.pam").write_bytes(head.encode() + pixels)
        script = Path(__file__).with_suffix(".mjs")
        return dict(
            json.loads(subprocess.check_output([program("node"), script, ROOT, pyodide_packages(), folder]))
        )
