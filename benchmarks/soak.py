"""One learner's long sitting, and their reloads, to see whether the server's memory levels off."""

import random
import time
from collections.abc import Iterator

from benchmarks.bench import Bench
from benchmarks.processes import our_server, serving
from benchmarks.tab import Tab, new_tab, next_press
from benchmarks.tables import make_table
from benchmarks.turns import print_row
from quizzes.store.tokens import new_token

_READINGS, _ROWS, _PREDICTORS, _TABLES_KEPT = 10, 1_000, 12, 10
_LONG_ROWS, _RELOADS = 400_000, 10
_PAGES = ("model", "diagnostics", "selection", "data", "review", "learn", "exam", "")


def _formula(chance: random.Random) -> str:
    return "y ~ " + " + ".join(f"x{number}" for number in chance.sample(range(1, _PREDICTORS + 1), 3))


def _round(tab: Tab, chance: random.Random, awkward: bool) -> Iterator[None]:
    """A new table, new models, a view of every page, the console and some questions. It yields after each."""
    table = make_table(_ROWS, _PREDICTORS, chance.getrandbits(31), awkward).to_csv(index=False)
    yield tab.open("data")
    if len(own := [key for key in tab.widgets if key.startswith("delete_")]) >= _TABLES_KEPT:
        yield tab.press(own[-1])
        yield tab.press("delete_table")
    yield tab.send(cells={"string_value": table}, read_cells={"trigger_value": True})
    for path in _PAGES:
        yield tab.open(path)
        if views := tab.key(f"{path}_view"):
            yield tab.choose(views, chance.choice(tab.options(views)))
        for _ in range(4):
            if tab.form():
                yield tab.fit(_formula(chance))
    yield tab.open("console")
    yield tab.run_code(f"summary(lm({_formula(chance)}, mydata))")
    yield tab.open("quiz")
    for _ in range(24):
        yield tab.send(next_press(tab.widgets["asking"]))


def soak(bench: Bench) -> None:
    chance, every = random.Random(bench.seed), bench.interactions // _READINGS
    print()
    print_row("Interactions", "Server's memory, MB", "Peak since the last, MB", "Mean time, ms")
    print_row(*["--:"] * 4)
    with serving(our_server, bench.environment()) as server, new_tab(server.address, new_token(), "") as tab:
        start = time.perf_counter()
        while tab.runs < bench.interactions:
            for _ in _round(tab, chance, bench.awkward):
                if not tab.runs % every:
                    figures = server.memory(), server.peak_memory(), 1000 * (time.perf_counter() - start) / every
                    print_row(*(f"{figure:,.0f}" for figure in (tab.runs, *figures)))
                    start = time.perf_counter()
                if tab.runs == bench.interactions:
                    break


def reloads(bench: Bench) -> None:
    """A large upload on a server that is not shared. Streamlit keeps each reloaded tab's session for an hour."""
    token, chance, table = new_token(), random.Random(bench.seed), bench.table(_LONG_ROWS).read_bytes()
    print()
    print_row(f"With an upload of {len(table) / 1e6:.0f} MB", "Server's memory, MB", "Peak since the last, MB")
    print_row("---", "--:", "--:")
    with serving(our_server, bench.environment()) as server:

        def report(step: str) -> None:
            print_row(step, f"{server.memory():,.0f}", f"{server.peak_memory():,.0f}")

        with new_tab(server.address, token, "model") as tab:
            tab.open("diagnostics")
            tab.open("data")
            report("Before it")
            tab.upload("large.csv", table)
            tab.open("model")
            tab.fit(_formula(chance))
            report("Uploaded and fitted")
        for count in range(1, _RELOADS + 1):
            with new_tab(server.address, token, ("model", "diagnostics")[count % 2]) as tab:
                if count % 3 == 0:
                    tab.fit(_formula(chance))
                report(f"Reload {count}")
        with new_tab(server.address, token, "data") as tab:
            tab.press(tab.key("delete_") or "")
            tab.press("delete_table")
            report("Deleted")


JOBS = {"soak": soak, "reloads": reloads}
