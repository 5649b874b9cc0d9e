"""What every benchmark shares: a stopwatch, and figures printed beside their targets."""

import statistics
import time
from collections.abc import Callable
from typing import NamedTuple


class Figure(NamedTuple):
    """One line of the report. `met` is None for a figure that has no target."""

    name: str
    value: str
    target: str = ""
    met: bool | None = None

    def __str__(self) -> str:
        verdict = {True: "ok", False: "MISSED", None: ""}[self.met]
        return f"{verdict:>6}  {self.name}: {self.value}" + (f"  [{self.target}]" if self.target else "")


def seconds(work: Callable[[], object], runs: int = 5) -> float:
    """The median time that the work takes."""
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def duration(time: float) -> str:
    """Seconds to three figures, in the unit that reads best."""
    return f"{time:.3g} s" if time >= 0.9995 else f"{time * 1000:.3g} ms"


def timing(name: str, time: float, within: float | None = None) -> Figure:
    """A time, and the most that it may be."""
    if within is None:
        return Figure(name, duration(time))
    return Figure(name, duration(time), f"within {duration(within)}", time <= within)


def speedup(name: str, ours: float, baseline: float, at_least: float | None = None) -> Figure:
    """Our time beside a baseline's from the same run."""
    ratio = baseline / ours
    value = f"{duration(ours)} against {duration(baseline)}, {ratio:.1f}x"
    if at_least is None:
        return Figure(name, value)
    return Figure(name, value, f"at least {at_least:g}x", ratio >= at_least)


def share(name: str, right: int, of: int, at_least: float | None = None) -> Figure:
    """How many of a set came out right; the target is a percentage."""
    percent = 100 * right / of
    value = f"{percent:.1f}% ({right:,} of {of:,})"
    if at_least is None:
        return Figure(name, value)
    return Figure(name, value, f"at least {at_least:g}%", percent >= at_least)


def size(name: str, amount: float, unit: str, at_most: float | None = None) -> Figure:
    """An amount of data or memory, and the most that it may be."""
    if at_most is None:
        return Figure(name, f"{amount:.3g} {unit}")
    return Figure(name, f"{amount:.3g} {unit}", f"at most {at_most:g} {unit}", amount <= at_most)
