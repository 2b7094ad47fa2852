"""The app on a phone's screen."""

from statistics import mean

import pytest
from playwright.sync_api import expect

from pages.html.language import use_language
from pages.html.question import page_renderer
from tests.browser.steps import arrive, settle
from tests.browser.test_accessibility import faults
from tests.quizzes.exam_style import exam_items

SCREEN = {"width": 390, "height": 720}
QUESTION = "/quiz?q=significance-t-value&seed=1"
# Puts each question where the page's own stands. The labels stay the page's, and so does all that is above them.
_MEASURE = """questions => questions.map(([asked, body]) => {
  const stem = document.querySelector(".pressable .stem");
  stem.innerHTML = stem.querySelector(".chips").outerHTML + asked;
  document.querySelector(".pressable .sides").outerHTML = body;
  document.querySelector("[data-testid=stMain]").scrollTo(0, 0);
  const output = document.querySelector(".pressable .output");
  return {
    screens: document.querySelector(".pressable .options").getBoundingClientRect().bottom / innerHeight,
    is_cut: Boolean(output) && output.scrollWidth > output.clientWidth,
    type_size: output && parseFloat(getComputedStyle(output).fontSize),
  };
})"""


def on_a_phone(new_page, url, locale="ko-KR", **screen):
    (page := new_page(url, locale, phone=True)).set_viewport_size(SCREEN | screen)
    return page


def asking(new_page, address, name):
    """The Quiz page or a mock exam, with a question on show."""
    page = on_a_phone(new_page, address + (QUESTION if name == "quiz" else "/exam"))
    if name == "exam":
        page.locator(".st-key-start_exam button").first.tap()
    expect(page.locator(".options button")).to_have_count(4)
    settle(page)
    return page


def measured(page, items):
    page.evaluate("document.fonts.load('12px \"Source Code Pro\"')")
    with use_language("ko"):
        renderer = page_renderer()
        parts = [(renderer.asked(each), renderer.body(each, None, renderer.controls(each))) for each in items]
    return page.evaluate(_MEASURE, parts)


def fits(measure):
    return measure["screens"] <= 1.3 and not measure["is_cut"]


@pytest.fixture(scope="module")
def items():
    return exam_items(80)


@pytest.mark.parametrize("name", ["quiz", "exam"])
def test_the_question_comes_first_and_nine_items_in_ten_fit(new_page, address, items, name):
    page = asking(new_page, address, name)
    bar, prompt = (page.locator(part).bounding_box() for part in (".menu", ".prompt"))
    assert bar["height"] <= 48 and prompt["y"] - bar["height"] <= 64
    measures = measured(page, items)
    assert mean(map(fits, measures)) >= 0.9
    assert [item.template for item, each in zip(items, measures, strict=True) if each["is_cut"]] == []


def test_the_verdict_and_the_way_on_stay_in_view(new_page, address):
    page = asking(new_page, address, "quiz")
    page.set_viewport_size(SCREEN | {"height": 480})
    page.locator(".options button").last.tap()
    for card in page.locator(".feedback li").first, page.locator(".feedback li").last:
        card.scroll_into_view_if_needed()
        expect(page.locator(".verdict")).to_be_in_viewport(ratio=1)
        expect(page.locator(".marking button")).to_be_in_viewport(ratio=1)
    page.locator(".marking button").tap()
    expect(page.locator(".feedback")).to_have_count(0)
    expect(page.locator(".prompt")).to_be_in_viewport(ratio=1)


def test_the_menu_works_by_touch_and_by_keyboard_on_the_narrowest_phone(new_page, address):
    page = on_a_phone(new_page, address + QUESTION, "en-US", width=320)
    arrive(page, "Quiz")
    links, opener = page.locator("nav").get_by_role("link"), page.get_by_role("button", name="More", exact=True)
    on_the_bar, press = ["Skip to the page", "Home", "Learn", "Quiz", "Exam", "Review"], page.keyboard.press
    expect(links).to_have_text(on_the_bar)
    expect(opener).to_be_in_viewport(ratio=1)
    assert faults(page) == []

    opener.tap()
    expect(page.get_by_role("link", name="Classroom")).to_be_in_viewport(ratio=1)
    assert faults(page) == []
    option = page.locator(".options button").first.bounding_box()
    page.touchscreen.tap(option["x"] + 20, option["y"] + 20)
    expect(links).to_have_text(on_the_bar)
    expect(page.locator('.options [aria-pressed="false"]')).to_have_count(4)

    opener.press("Enter")
    press("Tab")
    press("Escape")
    expect(opener).to_be_focused()
    expect(links).to_have_text(on_the_bar)
    for key in "Enter", "Tab", "Tab", "Enter":
        press(key)
    arrive(page, "Model")
    expect(page.get_by_role("heading", level=1)).to_be_focused()
    expect(opener).to_have_attribute("aria-current", "true")

    opener.tap()
    page.get_by_role("button", name="Share a link").tap()
    expect(page.get_by_label("Link", exact=True)).to_be_in_viewport()
    page.get_by_role("button", name="Close the link").tap()
    expect(page.locator(".st-key-link_panel")).to_have_count(0)
    opener.tap()
    page.get_by_role("link", name="한국어").tap()
    arrive(page, "모형")
