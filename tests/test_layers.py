"""Imports go one way."""

import ast
import re
import sys

from tools.paths import PACKAGE, WEB

PUZZLES = {"quartiles", "rack", "board", "jumble", "jigsaw"}
LAYERS = [{"core"}, {"words", "vision"}, PUZZLES, {"api"}, {"cli"}, {"__init__", "__main__"}]
DEPENDENCIES = {"charset_normalizer", "numpy", "PIL"}
LAYER_OF = {part: height for height, layer in enumerate(LAYERS) for part in layer}


def python_imports():
    for path in PACKAGE.rglob("*.py"):
        part = path.relative_to(PACKAGE).parts[0].removesuffix(".py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from ((part, alias.name) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from ((part, f"{node.module}.{alias.name}") for alias in node.names)


def test_the_package_imports_only_lower_layers_and_its_dependencies():
    for part, name in python_imports():
        top, other, *_ = *name.split("."), ""
        if top == "pysolvers":
            assert other == part or LAYER_OF[other] < LAYER_OF[part], (part, name)
        else:
            assert top in sys.stdlib_module_names | DEPENDENCIES, (part, name)
            assert part not in PUZZLES or top not in ("json", "argparse"), (part, name)


def test_the_page_imports_only_lower_layers():
    layers = [
        {"protocol", "buffers", "caches", "generated"},
        {"state", "scripts", "worker", "offline"},
        {"solver"},
        {"puzzle"},
        {"widgets"},
        PUZZLES,
    ]
    layers += [{"puzzles"}, {"shell"}, {"main", "embed"}]
    height = {part: at for at, layer in enumerate(layers) for part in layer}

    def part_of(path):
        return next(part for part in path.relative_to(WEB).with_suffix("").parts if part != "page")

    sources = [path for folder in ("page", "worker", "offline") for path in (WEB / folder).rglob("*.ts*")]
    assert sources
    for path in sources:
        for target in re.findall(r'from "(\.[^"]*)"', path.read_text(encoding="utf-8")):
            part, other = part_of(path), part_of((path.parent / target).resolve())
            assert other == part or height[other] < height[part], (path, target)
