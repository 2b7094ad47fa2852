"""Every page, view and command, once each, at the usual size and at large ones."""

import subprocess
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial

from playwright.sync_api import Page

from benchmarks.bench import REGSTUDY, Bench
from benchmarks.browser import FORMULA_BOX, VIEWS, chromium, new_page, timed, upload, visit
from benchmarks.processes import Server, our_server, run_command, serving
from benchmarks.tables import LINEAR, LOGISTIC
from benchmarks.turns import print_row
from benchmarks.whole_commands import SCRIPTS, write_script
from pages.server.identity import COOKIE

_USUAL_ROWS, _LONGEST_SILENCE = 93, 500
_MODEL_PAGES, _RECORD_PAGES = ("model", "diagnostics", "selection"), ("review", "quiz", "exam", "")
_LINKS = 'nav a[href^="/"]:not([target])'
_KINDS = '[class*="st-key-kind_"] button'
LEGEND = (
    "Milliseconds from the press to the end of the run. † Progress was shown. "
    f"**Bold** is over {_LONGEST_SILENCE} ms without it. ‡ The page gave an error or a refusal."
)


@dataclass
class Tour:
    """`cells` has each step's time, and `peak` the server's greatest memory in megabytes."""

    page: Page
    server: Server
    peak: float = 0
    cells: dict[str, str] = field(default_factory=dict)

    def step(self, name: str, press: Callable[[], object]) -> None:
        elapsed, showed_progress = timed(self.page, "untilSettled()", press)
        self.peak = max(self.peak, self.server.peak_memory())
        has_error = self.page.locator(".notice.error:visible").count() > 0
        shown = f"{elapsed:,.0f}" + "†" * showed_progress + "‡" * has_error
        self.cells[name] = f"**{shown}**" if elapsed > _LONGEST_SILENCE and not showed_progress else shown

    def paths(self) -> list[str]:
        links = self.page.locator(_LINKS).all()
        return [(link.get_attribute("href") or "").rpartition("/")[2] for link in links]

    def _choices(self, name: str, buttons: str, places: Iterable[int]) -> None:
        for button in (self.page.locator(buttons).nth(place) for place in places):
            self.step(f"{name}: {button.inner_text()}", button.click)

    def open(self, path: str, suffix: str = "") -> None:
        """The page and each of its views. It is left on the first, where the next visit starts."""
        link = self.page.locator(_LINKS).nth(self.paths().index(path))
        self.step(name := link.inner_text() + suffix, link.click)
        if (count := self.page.locator(VIEWS).count()) > 1:
            self._choices(name, VIEWS, range(1, count))
            self.unrecorded(self.page.locator(VIEWS).first.click)

    def unrecorded(self, press: Callable[[], object]) -> None:
        timed(self.page, "untilSettled()", press)

    def fit(self, kind: int, formula: str, suffix: str) -> None:
        self.unrecorded(self.page.locator('nav a[href$="model"]').click)
        if kind:
            self._choices("Model", _KINDS, [kind])
        self.page.locator(FORMULA_BOX).fill(formula)
        self.step(f"Fit 20 predictors{suffix}", partial(self.page.keyboard.press, "Enter"))

    def other_kinds(self) -> None:
        self.unrecorded(self.page.locator('nav a[href$="model"]').click)
        self.unrecorded(self.page.locator(".st-key-unfold_kinds button").click)
        self._choices("Model", _KINDS, range(2, self.page.locator(_KINDS).count()))


def print_columns(columns: dict[str, dict[str, str]], legend: str) -> None:
    print(f"\n{legend}\n")
    print_row("Step", *columns)
    print_row("---", *["--:"] * len(columns))
    for step in dict.fromkeys(step for column in columns.values() for step in column):
        print_row(step, *(column.get(step, "") for column in columns.values()))


def _tour_with_table(bench: Bench, rows: int) -> dict[str, str]:
    table = bench.table(rows)
    with serving(our_server, bench.environment()) as server, chromium() as browser:
        visit(page := new_page(browser), f"{server.address}/diagnostics")
        # The libraries, plotly.js among them, load here and not during the first step.
        page.locator(".js-plotly-plot").first.wait_for()
        timed(page, "untilSettled()", page.locator('nav a[href$="data"]').click)
        tour, idle = Tour(page, server), server.memory()
        tour.step("Upload", partial(upload, page, table))
        tour.open("data")
        tour.fit(0, LINEAR, "")
        for path in [path for path in tour.paths() if path != "data"]:
            tour.open(path)
        tour.fit(1, LOGISTIC, ", logistic")
        for path in reversed(_MODEL_PAGES):
            tour.open(path, ", logistic")
        tour.other_kinds()
    memory = {"Idle server, MB": idle, "Peak, MB": tour.peak}
    return tour.cells | {name: f"{value:,.0f}" for name, value in memory.items()}


def _sweep_tables(bench: Bench) -> None:
    columns = {f"{rows:,} rows": _tour_with_table(bench, rows) for rows in (_USUAL_ROWS, *bench.rows)}
    print_columns(columns, LEGEND)


def fill_record(bench: Bench, environment: dict[str, str], answers: int) -> str:
    """The token of the learner who has given them."""
    command = [sys.executable, "-m", "benchmarks.records", str(answers), str(bench.seed)]
    return subprocess.check_output(command, env=environment, text=True).strip()


def _tour_with_record(bench: Bench, answers: int) -> dict[str, str]:
    token = fill_record(bench, environment := bench.environment(), answers)
    with serving(our_server, environment) as server, chromium() as browser:
        page = new_page(browser)
        page.context.add_cookies([{"name": COOKIE, "value": token, "url": server.address}])
        visit(page, f"{server.address}/data")
        tour = Tour(page, server)
        for path in _RECORD_PAGES:
            tour.open(path)
        tour.open("quiz", ", again")
    return tour.cells | {"Peak, MB": f"{tour.peak:,.0f}"}


def _sweep_records(bench: Bench) -> None:
    print_columns({f"{count:,} answers": _tour_with_record(bench, count) for count in bench.answers}, LEGEND)


def _sweep_commands(bench: Bench) -> None:
    environment = bench.environment()

    def took(*arguments: object) -> str:
        return f"{run_command([*REGSTUDY, *map(str, arguments)], environment):,.0f}"

    quiz = ("quiz", "--seed", bench.seed, "--output", bench.folder / "questions")
    by_rows = {
        f"{rows:,} rows": {
            **{f"`run`: {name}": took("run", write_script(bench, rows, code)) for name, code in SCRIPTS.items()},
            "`quiz --data`": took(*quiz, "--data", bench.table(rows), "--formula", "y ~ x1 + x2 + x3"),
        }
        for rows in (_USUAL_ROWS, *bench.rows)
    }
    print_columns(by_rows, "Milliseconds, as a whole process.")


JOBS = {"sweep-tables": _sweep_tables, "sweep-records": _sweep_records, "sweep-commands": _sweep_commands}
