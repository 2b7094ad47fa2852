"""The way from a page to its guide."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.steps import arrive, menu_link


def test_a_guide_opens_beside_the_page_in_its_language_and_fits_a_phone(new_page, address):
    page = new_page(f"{address}/classroom?lang=ko", "en-US", phone=True)
    arrive(page, "수업")
    with page.context.expect_page() as opened:
        menu_link(page, "사용법").tap()
    expect((guide := opened.value).locator("h1")).to_have_text("교수자 안내")
    assert page.url == f"{address}/classroom"
    expect(guide.locator("img").first).not_to_have_js_property("naturalWidth", 0)
    assert guide.evaluate("document.documentElement.scrollWidth") <= 390
    assert Axe().run(guide).violations_count == 0

    guide.get_by_role("link", name="학생과 같은 방법으로").tap()
    expect(guide.get_by_role("heading", name="3. 모형 적합하기")).to_be_in_viewport()
    guide.get_by_role("link", name="EN", exact=True).tap()
    expect(guide.locator("h1")).to_have_text("A student's guide")
