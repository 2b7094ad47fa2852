"""The hosted app's first question on slow 4G, beside a Streamlit app of one line. Neither has a proxy before it."""

import sys
from functools import partial

from playwright.sync_api import Browser, Page

from benchmarks.bench import Bench
from benchmarks.browser import chromium
from benchmarks.phone_visit import slow_phone
from benchmarks.processes import our_server, serving
from benchmarks.turns import Target, alternate, report

_RIVAL, _PATIENCE = "An empty Streamlit app", 120_000
_QUESTION, _TEXT = ".prompt", '[data-testid="stMarkdown"] p'
_UNTIL_PAINTED = """async (awaited) => {
  while (!document.querySelector(awaited)) await new Promise((done) => setTimeout(done, 20));
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return performance.now();
}"""


def _painted(page: Page, awaited: str) -> float:
    """The milliseconds since the visit began."""
    overdue = f"new Promise((_, fail) => setTimeout(fail, {_PATIENCE}, 'It was never painted'))"
    return page.evaluate(f"(awaited) => Promise.race([({_UNTIL_PAINTED})(awaited), {overdue}])", awaited)


def _first_visit(browser: Browser, address: str, awaited: str, *pressed: str) -> float:
    """Each of the buttons is `pressed` as soon as it is painted."""
    with slow_phone(browser, "ko-KR") as page:
        page.goto(address, wait_until="commit")
        for button in pressed:
            _painted(page, button)
            page.evaluate("(button) => document.querySelector(button).click()", button)
        return _painted(page, awaited)


def hosted(bench: Bench) -> None:
    (script := bench.folder / "one_line.py").write_text('import streamlit as st; st.markdown("Hello")')
    stock = [sys.executable, "-m", "streamlit", "run", str(script), "--server.headless=true"]
    # The welcome would look this computer's address up on the internet.
    stock += ["--logger.hideWelcomeMessage=true", "--logger.level=warning"]
    with (
        serving(lambda port: [*our_server(port), "--allow-host", "stats.example.org"], bench.environment()) as ours,
        serving(lambda port: [*stock, f"--server.port={port}"], bench.environment()) as theirs,
        chromium() as browser,
    ):
        visit = partial(_first_visit, browser)
        start = ".st-key-course_adsp button", "body:not(:has(.st-key-which_course)) .st-key-study button"
        quiz, home, empty = alternate(
            bench,
            lambda _: visit(f"{ours.address}/quiz", _QUESTION),
            lambda _: visit(ours.address, _QUESTION, *start),
            lambda _: visit(theirs.address, _TEXT),
        )
    report("First question on slow 4G, at /quiz", Target(_RIVAL, 2), quiz, empty)
    report("The same from Home: choose ADsP, start today's study", Target(_RIVAL), home, empty)


JOBS = {"hosted": hosted}
