"""The analysis pages' other presses, each a rerun, beside the least rerun that Streamlit can do."""

import random
import statistics
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator

from playwright.sync_api import Page

from benchmarks.bench import HERE, Bench
from benchmarks.browser import VIEWS, chromium, fit, new_page, open_table, timed
from benchmarks.processes import our_server, serving
from benchmarks.turns import print_row

_COLUMNS, _TURNS, _WITHIN = 24, 5, 4


def _empty_server(port: str) -> list[str]:
    options = ["--server.headless=true", "--logger.hideWelcomeMessage=true", f"--server.port={port}"]
    return [sys.executable, "-m", "streamlit", "run", str(HERE / "empty_app.py"), *options]


def _presses(page: Page) -> Iterator[tuple[str, Callable[[], object]]]:
    """Each page is left on its first view."""
    for path in "diagnostics", "selection", "model":
        link = page.locator(f'nav a[href$="{path}"]')
        yield f"Open {(name := link.inner_text())}", link.click
        if (step := page.locator(".st-key-next button:enabled")).count():
            yield f"{name}: the next step", step.click
        first, *others = page.locator(VIEWS).all()
        for view in *others, first:
            yield f"{name}: {view.inner_text()}", view.click


def _predictors(chance: random.Random, size: int) -> list[int]:
    """The first eight matter, so a selection has steps to take."""
    return chance.sample(range(1, 9 if size < 8 else _COLUMNS + 1), size)


def _time_presses(bench: Bench) -> None:
    chance, times = random.Random(bench.seed), defaultdict[str, dict[int, list[float]]](lambda: defaultdict(list))
    with (
        serving(our_server, bench.environment()) as our_app,
        serving(_empty_server, bench.environment()) as empty_app,
        chromium() as browser,
    ):
        page, empty = open_table(browser, our_app.address, bench.table(93, _COLUMNS)), new_page(browser)
        empty.goto(empty_app.address)
        reruns = []
        # Every turn has new models, and the first warms up.
        for _ in range(1 + (bench.turns or _TURNS)):
            for size in 3, 20:
                fit(page, "y ~ " + " + ".join(f"x{each}" for each in _predictors(chance, size)))
                for name, press in _presses(page):
                    times[name][size].append(timed(page, "untilSettled()", press)[0])
                reruns += [timed(empty, "untilSettled()", empty.locator(".stButton button").click)[0] for _ in range(2)]
    rerun = statistics.median(reruns[4:])
    print(f"\nAn empty rerun takes {rerun:.0f} ms. **Bold** is over {_WITHIN} times that.\n")
    print_row("Press, at 93 rows", "3 predictors, ms", "Times that", "20 predictors, ms", "Times that")
    print_row("---", *["--:"] * 4)
    for name, by_size in times.items():
        medians = [statistics.median(each[1:] or each) for _, each in sorted(by_size.items())]
        ratios = (f"**{each / rerun:.1f}**" if each > _WITHIN * rerun else f"{each / rerun:.1f}" for each in medians)
        print_row(name, *(cell for each, ratio in zip(medians, ratios, strict=True) for cell in (f"{each:.0f}", ratio)))


JOBS = {"presses": _time_presses}
