"""Chromium, and the ways round the app that several jobs take."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.bench import HERE

FORMULA_BOX, VIEWS = "#field-formula", ".st-key-views button"
_PATIENCE = 300_000


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


def new_page(browser: Browser) -> Page:
    page = browser.new_page(locale="en-GB", viewport={"width": 1920, "height": 1080})
    page.set_default_timeout(_PATIENCE)
    page.add_init_script(path=HERE / "clock.js")
    return page


def settle(page: Page) -> None:
    page.evaluate("untilStill()")


def visit(page: Page, address: str) -> None:
    page.goto(address)
    page.locator("h1").first.wait_for()
    settle(page)


def timed(page: Page, clock: str, press: Callable[[], object]) -> Any:
    """`clock` is a call of one of the clocks in clock.js. It returns once the page is still again."""
    page.evaluate(f"() => {{ window.timing = {clock} }}")
    press()
    overdue = f"new Promise((_, fail) => setTimeout(fail, {_PATIENCE}, 'The page never changed'))"
    timing = page.evaluate(f"Promise.race([window.timing, {overdue}])")
    settle(page)
    return timing


def upload(page: Page, table: Path) -> None:
    page.locator("input[type=file]").set_input_files(table)


def open_table(browser: Browser, address: str, table: Path) -> Page:
    """The Model page, with the table uploaded."""
    visit(page := new_page(browser), f"{address}/data")
    timed(page, "untilSettled()", partial(upload, page, table))
    timed(page, "untilSettled()", page.locator('nav a[href$="model"]').click)
    return page


def fit(page: Page, formula: str) -> None:
    page.locator(FORMULA_BOX).fill(formula)
    timed(page, "untilSettled()", partial(page.keyboard.press, "Enter"))


def each(selector: str, value: str = "element.textContent") -> str:
    """For a clock to watch: this value of each element."""
    return f"() => [...document.querySelectorAll(`{selector}`)].map(element => {value})"
