"""Chromium, and the ways round the app that several jobs take."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.bench import HERE

FORMULA_BOX = "#field-formula"
_PATIENCE = 300_000


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


def new_page(browser: Browser) -> Page:
    page = browser.new_page(locale="en-GB")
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
