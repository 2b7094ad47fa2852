"""A change of model in the browser, beside a minimal Shiny app that shows the same output."""

from collections.abc import Callable
from functools import partial
from itertools import combinations
from typing import NamedTuple

from playwright.sync_api import Page

from benchmarks.bench import HERE, Bench
from benchmarks.browser import FORMULA_BOX, chromium, each, fit, new_page, open_table, settle, timed
from benchmarks.processes import our_server, serving
from benchmarks.turns import Target, alternate, report

_FORMULAS = [f"y ~ x{a} + x{b} + x{c}" for a, b, c in combinations(range(1, 21), 3)]
_POINTS = "element.querySelector('.layer-between path')?.outerHTML"


def _type(box: str, page: Page, read: str, turn: int) -> float:
    """Every turn has a formula that is new to both apps."""
    # Shiny would also send the text a moment after typing, so Enter follows at once.
    page.locator(box).fill(_FORMULAS[37 * (turn + 1) % len(_FORMULAS)])
    return timed(page, f"untilChanged({read})", partial(page.keyboard.press, "Enter"))


def _pick(box: str, page: Page, read: str, turn: int) -> float:
    """A third predictor, clicked in the open list. It is then taken out again."""
    page.locator(box).click()
    (option := page.locator(f'[data-value="x{3 + turn % 18}"]:visible')).hover()
    settle(page)
    elapsed = timed(page, f"untilChanged({read})", option.click)
    timed(page, f"untilChanged({read})", partial(page.keyboard.press, "Backspace"))
    page.locator(box).blur()
    return elapsed


class _Work(NamedTuple):
    """`reads` gives what to watch on our page and on Shiny's."""

    name: str
    path: str
    change: Callable[[str, Page, str, int], float]
    boxes: tuple[str, str]
    reads: tuple[str, str]


_SUMMARIES = each(".summary .output"), each("#summary")
_PICKERS, _BOXES = ("#field-predictors", ".selectize-input input"), (FORMULA_BOX, "#formula")
_PLOTS = each(".js-plotly-plot", _POINTS), each("#plots img", "element.src")
_WORKS = {
    "picker": _Work("Add a predictor with the picker, to the summary", "model", _pick, _PICKERS, _SUMMARIES),
    "summary": _Work("Type a formula, to the summary", "model", _type, _BOXES, _SUMMARIES),
    "plots": _Work("Type a formula, to the four plots", "diagnostics", _type, _BOXES, _PLOTS),
}


def _compare(job: str, bench: Bench) -> None:
    work = _WORKS[job]
    for rows in 93, 930, 100_000:
        shiny = [bench.shiny_rscript, str(HERE / "shiny_app.R"), str(table := bench.table(rows)), job]
        with (
            serving(our_server, bench.environment()) as our_app,
            serving(lambda port, shiny=shiny: [*shiny, port], bench.environment()) as their_app,
            chromium() as browser,
        ):
            ours, theirs = open_table(browser, our_app.address, table), new_page(browser)
            fit(ours, "y ~ x1 + x2")
            ours.locator(f'nav a[href$="{work.path}"]').click()
            theirs.goto(their_app.address)
            sides = []
            for page, box, read in zip((ours, theirs), work.boxes, work.reads, strict=True):
                page.wait_for_function(f"({read})()[0]")
                page.set_viewport_size({"width": 1280, "height": 1200})  # With all four plots on the screen.
                settle(page)
                sides.append(partial(work.change, box, page, read))
            # Shiny sends a text box's value on its change event.
            theirs.evaluate("$('#formula').on('keydown', event => $(event.target).trigger('change'))")
            report(f"{work.name}, {rows:,} rows", Target("Shiny", 2), *alternate(bench, *sides, usual=15))


JOBS = {job: partial(_compare, job) for job in _WORKS}
