"""One learner's long sitting, to see whether the server's memory levels off."""

import random
import time
from collections.abc import Iterator

from websockets.sync.client import connect

from benchmarks.bench import Bench
from benchmarks.processes import our_server, serving
from benchmarks.tab import Tab, next_press
from benchmarks.tables import make_table
from benchmarks.turns import print_row

_READINGS, _ROWS, _PREDICTORS = 10, 1_000, 12
_PAGES = ("model", "diagnostics", "selection", "data", "review", "learn", "exam", "")


def _formula(chance: random.Random) -> str:
    return "y ~ " + " + ".join(f"x{number}" for number in chance.sample(range(1, _PREDICTORS + 1), 3))


def _round(tab: Tab, chance: random.Random, awkward: bool) -> Iterator[None]:
    """A new table, new models, a view of every page, the console and some questions. It yields after each."""
    table = make_table(_ROWS, _PREDICTORS, chance.getrandbits(31), awkward).to_csv(index=False)
    yield tab.open("data")
    yield tab.send(cells={"string_value": table}, read_cells={"trigger_value": True})
    for path in _PAGES:
        yield tab.open(path)
        if views := tab.key(f"{path}_view"):
            label = chance.choice(tab.widgets[views].options).content
            yield tab.send(**{views: {"string_array_value": {"data": [label]}}})
        for _ in range(4):
            if box := tab.key("formula_"):
                yield tab.send(**{box: {"string_value": _formula(chance)}})
    yield tab.open("console")
    yield tab.send(code={"string_value": f"summary(lm({_formula(chance)}, mydata))"}, run={"trigger_value": True})
    yield tab.open("quiz")
    for _ in range(24):
        yield tab.send(next_press(tab.widgets["asking"]))


def soak(bench: Bench) -> None:
    chance, every = random.Random(bench.seed), bench.interactions // _READINGS
    print()
    print_row("Interactions", "Server's memory, MB", "Peak since the last, MB", "Mean time, ms")
    print_row(*["--:"] * 4)
    with (
        serving(our_server, bench.environment()) as server,
        connect(f"{server.address.replace('http', 'ws')}/_stcore/stream", max_size=None, proxy=None) as socket,
    ):
        tab, start = Tab(socket), time.perf_counter()
        while tab.runs < bench.interactions:
            for _ in _round(tab, chance, bench.awkward):
                if not tab.runs % every:
                    figures = server.memory(), server.peak_memory(), 1000 * (time.perf_counter() - start) / every
                    print_row(*(f"{figure:,.0f}" for figure in (tab.runs, *figures)))
                    start = time.perf_counter()
                if tab.runs == bench.interactions:
                    break


JOBS = {"soak": soak}
