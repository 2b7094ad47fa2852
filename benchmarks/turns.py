"""Timing two programs in turn, so that a busy moment falls on both, and the row that reports it."""

import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count

from benchmarks.bench import Bench

# Given the turn's number, it does the work once and returns the milliseconds.
Turn = Callable[[int], float]

HEADING = """| Work | regstudy, ms | Beside | Its time, ms | Ratio | Target | Met | Turns |
|---|--:|---|--:|---|---|---|--:|"""
USUAL_TURNS, _FEWEST_TURNS, _SECONDS_A_ROW = 7, 2, 20


@dataclass(frozen=True)
class Target:
    """At least `faster` times the rival's speed."""

    rival: str
    faster: float | None = None

    def cells(self, ours: float, theirs: float) -> tuple[str, str, str]:
        digits = 1 if theirs > 10 * ours else 2 if theirs > ours / 10 else 3
        ratio = f"{theirs / ours:.{digits}f}× as fast"
        return (ratio, f"{self.faster:g}×", _yes(theirs >= self.faster * ours)) if self.faster else (ratio, "", "")


def _yes(met: bool) -> str:
    return "yes" if met else "**no**"


def alternate(bench: Bench, *sides: Turn, usual: int = USUAL_TURNS) -> list[list[float]]:
    """Each side's times. The first turn warms them up, and is not counted."""
    times, start = [], time.monotonic()
    for turn in count():
        times.append([side(turn) for side in sides])
        is_overdue = bench.turns is None and turn >= _FEWEST_TURNS and time.monotonic() - start > _SECONDS_A_ROW
        if is_overdue or turn == (bench.turns or usual):
            break
    return [list(own) for own in zip(*times[1:], strict=True)]


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def report(work: str, target: Target, ours: list[float], theirs: list[float]) -> None:
    our_time, their_time = statistics.median(ours), statistics.median(theirs)
    verdict = target.cells(our_time, their_time)
    print_row(work, f"{our_time:,.0f}", target.rival, f"{their_time:,.0f}", *verdict, len(ours))
