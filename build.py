"""Builds the site into dist/. Needs Python 3.11+ and Node 20+, and installs the rest into this folder."""

import argparse
import os
import subprocess
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("pysolvers needs Python 3.11 or later.")

from pysolvers import InputError
from tools import environment
from tools.paths import DIST

GROUPS = {"build": ["site"], "serve": ["site"], "test": ["site", "test"], "data": ["data"]}
GROUPS["bench"] = ["site", "test", "bench"]
PORTS = range(2**16)


def port(text: str) -> int:
    if int(text) not in PORTS:
        raise argparse.ArgumentTypeError(f"{text} is not a port. Give a number up to {PORTS[-1]}.")
    return int(text)


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("verb", nargs="?", default="build", choices=GROUPS, help="what to do (build, unless given)")
    add("--word-list", metavar="FILE", help="build, serve: make this the site's word list")
    add("--port", type=port, help="serve: the port (8000, or any that is free)")
    add("--lan", action="store_true", help="serve: to phones on this network too")
    add("--all-browsers", action="store_true", help="test: in Firefox and WebKit too")
    add("--real", type=Path, metavar="DIR", help="bench: measure accuracy on the real puzzles in DIR")
    add("--only", nargs="+", metavar="PART", help="bench: run just these parts")
    return parser.parse_args()


def run(options: argparse.Namespace) -> None:
    from tools import site

    if options.verb == "data":
        from tools.data import recipes

        return recipes.build()
    print("Building dist/...", flush=True)
    site.build(options.word_list)
    if options.verb == "serve":
        from tools.serve import serve

        serve(DIST, options.port, options.lan)
    elif options.verb == "test":
        from tools.checks import check

        check(options.all_browsers)
    elif options.verb == "bench":
        from tools.bench.parts import report

        report(options.only, options.real)
    return None


if __name__ == "__main__":
    options = parse()
    try:
        if environment.is_active():
            environment.prepare(["package", *GROUPS[options.verb]])
            run(options)
        else:
            environment.prepare([])
            environment.rerun_inside()
    except InputError as error:
        sys.exit(str(error))
    except subprocess.CalledProcessError as error:
        sys.exit(f"{(error.stderr or b'').decode()}Failed: {' '.join(map(str, error.cmd))}")
    except OSError as error:
        where = f" ({error.filename})" if error.filename else ""
        print(f"Failed: {error.strerror or error}{where}", file=sys.stderr, flush=True)
        # If the output is what cannot be written, an ordinary exit would try it again.
        os._exit(1)
    except KeyboardInterrupt:
        sys.exit(130)
