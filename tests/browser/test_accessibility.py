"""A quick part of the sweep in scripts/accessibility.py: each page as it opens, on a laptop, in the light."""

from playwright.sync_api import expect

from pages.html.links import TITLES
from tests.browser import axe
from tests.browser.steps import (
    figure,
    settle,
)

QUESTION = "/quiz?q=significance-t-value&seed=1"


def faults(page):
    settle(page)
    return axe.faults(page)


def test_every_page_passes_axe_and_the_keyboard_keeps_its_place(new_page, address):
    page = new_page(address)
    # A plot is one labelled image to axe, and drawing them all would take much of this test's time.
    page.route("**/plotly.min.js", lambda route: route.abort())
    heading, press = page.get_by_role("heading", level=1), page.keyboard.press
    expect(page.locator(".output")).to_be_visible()
    page.set_viewport_size({"width": 1280, "height": 2600})
    assert faults(page) == []
    press("Tab")
    expect(page.get_by_role("link", name="본문으로 건너뛰기")).to_be_focused()
    press("Enter")
    expect(heading).to_be_focused()

    figure(page, "estimate:(Intercept)").focus()
    press("ArrowDown")
    press("ArrowRight")
    expect(figure(page, "std_error:speed")).to_be_focused()
    expect(page.get_by_role("tooltip")).to_contain_text("표준오차")
    press("Tab")
    expect(page.locator(".st-key-example_0 button")).to_be_focused()

    for name in (name for name in TITLES if name not in ("home", "quiz")):
        page.locator(f'nav a[href="/{name}"]').press("Enter")
        expect(page.locator(f'nav a[href="/{name}"]')).to_have_attribute("aria-current", "page")
        settle(page)
        expect(heading).to_be_focused()
        assert faults(page) == [], name

    page.evaluate("to => (history.pushState({}, '', to), dispatchEvent(new PopStateEvent('popstate')))", QUESTION)
    expect(page.locator(".options button")).to_have_count(4)
    assert faults(page) == []
    page.locator(".options button").first.press("Enter")
    expect(page.locator(".verdict")).to_be_focused()
    assert faults(page) == []
    press("Enter")
    expect(page.locator("[data-question]")).to_be_focused()
