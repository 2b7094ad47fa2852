"""The features that sweep.py leaves out, through their pages and commands, at a usual size and ten times that."""

import json
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

import numpy as np
from playwright.sync_api import Locator

from benchmarks.bench import REGSTUDY, ROOT, Bench
from benchmarks.browser import chromium, new_page, settle, timed, upload, visit
from benchmarks.processes import our_server, run_command, serving
from benchmarks.sweep import LEGEND, Tour, fill_record, print_columns
from pages.server.identity import COOKIE
from quizzes.export.player import joined
from quizzes.export.web.quiz import quiz_in
from quizzes.export.web.result_codes import listed_responses
from quizzes.questions.courses import COURSES
from tests.photographs import SOURCE_CODE, photograph, random_printout

_SCALES = {"Usual": 1, "Ten times": 10}
# At the usual size.
_PRINTOUTS, _EXERCISES, _ROWS, _ANSWERS, _QUESTIONS, _CODES = 2, 1, 100, 500, 10, 30
_SIZES = (
    f"The usual size is {_PRINTOUTS} printouts, {_EXERCISES} exercise with 4 plots, {_ROWS} rows, "
    f"{_ANSWERS} stored answers, {_QUESTIONS} questions and {_CODES} result codes. A photo has one size."
)
_EXERCISE = """fit <- lm(y ~ {0} + {1} + {2}, data = d)
summary(fit); anova(fit); confint(fit)
plot(y ~ {0}, data = d); abline(lm(y ~ {0}, data = d))
hist(resid(fit))
plot(fit, which = 1:2)
"""
# Each format, and the choice that leads to it from the one before.
_HANDOUTS = {"html": "Worksheet", "moodle": "Export", "anki": "Anki", "web": "Web quiz"}
_PLOTS = """untilChanged(() => {
  const charts = [...document.querySelectorAll('.stApp[data-test-script-state="notRunning"] .chart')];
  return charts.every(chart => chart.source && chart.source === chart.wanted) ? charts.map(chart => chart.source) : [];
})"""
_SCENE = "untilChanged(() => [document.querySelector('.experiment svg').innerHTML])"


def _printouts(bench: Bench, scale: int) -> str:
    random = np.random.default_rng(bench.seed)
    return "\n".join(random_printout(random) for _ in range(_PRINTOUTS * scale))


def _photo(bench: Bench) -> Path:
    random = np.random.default_rng(bench.seed)
    (file := bench.folder / "photo.jpg").write_bytes(photograph(random_printout(random), random, SOURCE_CODE))
    return file


def _homework(bench: Bench, scale: int, table: str) -> str:
    random, names = Random(bench.seed), [f"x{place}" for place in range(1, 21)]
    exercises = (_EXERCISE.format(*random.sample(names, 3)) for _ in range(_EXERCISES * scale))
    return f'd <- read.csv("{table}")\n{"".join(exercises)}'


def _button(tour: Tour, name: str) -> Locator:
    return tour.page.get_by_role("button", name=name).first


def _paste(box: Locator, text: str) -> None:
    """Playwright's `fill` takes minutes over many lines."""
    box.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    box.select_text()
    box.page.evaluate("text => navigator.clipboard.writeText(text)", text)
    box.press("Control+V")


def _go(tour: Tour, path: str, view: str = "") -> None:
    visit(tour.page, f"{tour.server.address}/{path}")
    if view:
        tour.unrecorded(tour.page.locator(".st-key-views button", has_text=view).click)


def _by_wall_clock(tour: Tour, name: str, work: Callable[[], object]) -> None:
    """For what does not end with a run of Streamlit's."""
    start = time.perf_counter()
    work()
    tour.cells[name] = f"{1000 * (time.perf_counter() - start):,.0f}"


def _download(tour: Tour, name: str, button: Locator, file: Path) -> None:
    def save() -> None:
        with tour.page.expect_download() as started:
            button.click()
        started.value.save_as(file)

    _by_wall_clock(tour, name, save)
    settle(tour.page)


def _explain(tour: Tour, bench: Bench, scale: int) -> None:
    _go(tour, "explain")
    _paste(tour.page.get_by_label("Paste the output"), _printouts(bench, scale))
    tour.step("Explain pasted printouts", _button(tour, "Explain it").click)
    for name in ("Explain a photo", "Explain a second photo") if scale == 1 else ():
        tour.step(name, partial(upload, tour.page, _photo(bench)))


def _cells(tour: Tour, bench: Bench, scale: int) -> None:
    page, table = tour.page, bench.table(_ROWS * scale)
    _go(tour, "data")
    page.get_by_text("Or paste cells").click()
    settle(page)
    _paste(page.get_by_label("Copy them with their header"), table.read_text().replace(",", "\t"))
    tour.step("Read pasted cells", _button(tour, "Read these cells").click)
    tour.unrecorded(page.locator(".st-key-views button", has_text="Edit").click)
    page.locator(".cell-grid tbody td.editable").nth(3).click()
    page.keyboard.type("1.5")
    tour.step("Edit a cell", partial(page.keyboard.press, "Enter"))
    tour.step("Undo the edit", _button(tour, "Undo the last").click)


def _hand_in(tour: Tour, bench: Bench, scale: int) -> None:
    page, table, file = tour.page, bench.table(_ROWS * scale), bench.folder / "homework.docx"
    _go(tour, "data")
    tour.unrecorded(partial(upload, page, table))
    _go(tour, "console")
    page.locator(".js-plotly-plot").wait_for()  # The opening example's.
    _paste(page.locator(".st-key-editor textarea"), _homework(bench, scale, table.name))
    run = page.locator(".st-key-run button:visible")
    tour.cells["Console: run the homework, until its plots are drawn"] = f"{timed(page, _PLOTS, run.click):,.0f}"
    _by_wall_clock(tour, "Console: copy a table", page.locator("[data-table]").first.click)
    tour.step("Console: add the run to the document", page.locator(".whole-result button").first.click)
    _download(tour, "Console: download the Word document", _button(tour, "Word document"), file)


def _learn(tour: Tour) -> None:
    page = tour.page
    _go(tour, "learn")
    tour.step("Open a lesson", page.locator(".contents a[href$='lesson=least-squares']").click)
    (handle := page.locator(".experiment .handle").first).focus()
    tour.cells["Move an experiment's line"] = f"{timed(page, _SCENE, partial(handle.press, 'ArrowDown')):,.0f}"


def _study(tour: Tour) -> None:
    page, option = tour.page, tour.page.locator(".options button").first
    _go(tour, "")
    tour.step("Today's study: start", page.locator(".st-key-study button").click)
    tour.step("Today's study: answer", option.click)
    tour.step("Today's study: next question", _button(tour, "Next question").click)
    tour.open("review")
    _go(tour, "exam")
    tour.step("Mock exam: start", page.locator(".st-key-start_exam button").click)
    tour.step("Mock exam: answer", option.click)
    tour.step("Mock exam: move", page.locator(".navigator button").last.click)
    _button(tour, "Hand in").click()
    tour.step("Mock exam: hand in", page.locator("button[name=hand_in]").click)


def _result_codes(tour: Tour, bench: Bench, count: int, file: Path) -> str:
    """Written by the web quiz's own script, for learners who guess."""
    quiz, random = quiz_in(file.read_bytes()), Random(bench.seed)
    lists = [listed_responses(question) for question in quiz.versions[0]]
    played = {"label": quiz.label, "versions": [[{"listed": each} for each in lists]]}
    papers = [[random.choice(each or ["1.5"]) for each in lists] for _ in range(count)]
    script = joined((ROOT / "quizzes/export/web/result_code.js").read_text(encoding="utf-8"))
    codes = f"papers.map((responses, place) => resultCode({json.dumps(played)}, `학생 ${{place}}`, 0, responses))"
    return "\n".join(tour.page.evaluate(f"papers => {{ {script}; return {codes} }}", papers))


def _teach(tour: Tour, bench: Bench, scale: int) -> None:
    page, file = tour.page, bench.folder / "handout"
    _go(tour, "classroom")
    page.get_by_label("Questions", exact=True).fill(str(_QUESTIONS * scale))
    tour.step("Basket: fill", page.locator(".st-key-fill_basket button").click)
    tour.step("Basket: swap a question", page.locator(".basket [name=swap]").first.click)
    for kind, choice in _HANDOUTS.items():
        tour.unrecorded(page.get_by_role("radio", name=choice).click)
        _download(tour, f"Basket: download as {kind}", page.locator(".stDownloadButton button").first, file)
    _go(tour, "classroom", "Result codes")
    _paste(page.get_by_label("The class's codes"), _result_codes(tour, bench, _CODES * scale, file))
    tour.step("Mark result codes", _button(tour, "Mark them").click)
    tour.step("Result codes by learner", page.get_by_role("radio", name="By learner").click)


def _through_pages(bench: Bench, scale: int) -> dict[str, str]:
    token = fill_record(bench, environment := bench.environment(), _ANSWERS * scale)
    with serving(our_server, environment) as server, chromium() as browser:
        tour = Tour(new_page(browser), server)
        tour.page.context.add_cookies([{"name": COOKIE, "value": token, "url": server.address}])
        _explain(tour, bench, scale)
        _cells(tour, bench, scale)
        _hand_in(tour, bench, scale)
        _learn(tour)
        _study(tour)
        _teach(tour, bench, scale)
    return tour.cells


def _through_commands(bench: Bench, scale: int) -> dict[str, str]:
    (pasted := bench.folder / "pasted.txt").write_text(_printouts(bench, scale), encoding="utf-8")
    (script := bench.folder / "homework.R").write_text(_homework(bench, scale, bench.table(_ROWS * scale).as_posix()))
    quiz = ("quiz", "--seed", bench.seed, "--count", _QUESTIONS * scale, "--output", bench.folder / "handout")
    commands = {"`explain`": ("explain", pasted), "`run` the homework": ("run", script)}
    commands |= {"`explain` a photo": ("explain", _photo(bench))} if scale == 1 else {}
    for course in COURSES:
        for kind in _HANDOUTS:
            commands[f"`quiz --course {course} --format {kind}`"] = (*quiz, "--course", course, "--format", kind)
    environment = bench.environment()
    return {name: f"{run_command([*REGSTUDY, *map(str, each)], environment):,.0f}" for name, each in commands.items()}


def _survey(timing: Callable[[Bench, int], dict[str, str]], legend: str, bench: Bench) -> None:
    print_columns({name: timing(bench, scale) for name, scale in _SCALES.items()}, f"{legend} {_SIZES}")


def features(bench: Bench) -> None:
    _survey(_through_pages, LEGEND, bench)
    _survey(_through_commands, "Milliseconds, as a whole process.", bench)


JOBS = {"features": features}
