"""A click straight after typing, on a connection that stalls."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.steps import arrive, go, settle
from tests.stalling import proxying


@pytest.fixture
def proxy(host):
    with proxying(host) as running:
        yield running


def saved(download):
    return download.path().read_text(encoding="utf-8")


def test_a_worksheet_and_its_key_follow_the_form(new_page, proxy):
    page = new_page(f"{proxy.address}/classroom", "en-US")
    page.get_by_text("What to ask").click()
    settle(page)
    with proxy.stalled():
        page.get_by_role("button", name="Basic", exact=True).click()
        page.get_by_label("Questions", exact=True).fill("2")
        page.get_by_text("As in the exam").click()
        page.get_by_role("button", name="Fill the basket").click()
    expect(page.locator(".basket > li", has_text="· Basic")).to_have_count(2)
    expect(page.locator(".stCheckbox input")).to_be_checked()
    page.get_by_role("radio", name="Worksheet").click()
    worksheet, key = (page.get_by_role("button", name=name) for name in ("Worksheet (.html)", "Key (.html)"))
    expect(key).to_be_visible()
    settle(page)
    files, count = [], page.get_by_label("Parallel versions", exact=True)
    page.on("download", lambda file: files.append(file))
    with page.expect_download(lambda file: file.suggested_filename == "key.html"), proxy.stalled():
        count.fill("2")
        page.get_by_label("Title (optional)").fill("Week 3")
        worksheet.click()
        key.click()
    sheet, answers = map(saved, files)
    assert sheet.count('class="question"') == answers.count('class="solution"') == 4
    assert "<h1>Week 3" in sheet and re.findall(r"Sheet \w{6}", sheet) == re.findall(r"Sheet \w{6}", answers)

    for refused in ("", "5000"):
        count.fill(refused)
        worksheet.click()
        expect(count).to_be_focused()
    count.fill("1")
    with page.expect_download() as made:
        worksheet.click()
    assert saved(made.value).count('class="question"') == 2 and len(files) == 3


def test_what_follows_a_typed_formula_has_that_formula(new_page, proxy):
    page = new_page(f"{proxy.address}/model", "en-US")
    arrive(page, "Model")
    box = page.locator("#field-formula")
    with page.expect_download() as made, proxy.stalled():
        box.fill("Price ~ Length")
        page.get_by_role("button", name="R script").click()
    assert "lm(Price ~ Length" in saved(made.value)

    with proxy.stalled():
        box.fill("Price ~ Width")
        page.locator(".st-key-views button", has_text="Predict").click()
    value = page.get_by_role("spinbutton", name="Width")
    value.fill("")
    value.press("Enter")
    expect(page.get_by_text("To predict, enter a value for")).to_be_visible()
    expect(page.locator(".output")).to_have_count(0)

    with proxy.stalled():
        box.fill("Price ~ RPM")
        page.locator("nav").get_by_role("link", name="Diagnostics").click()
    arrive(page, "Diagnostics")
    expect(page.locator(".st-key-model_bar .formula")).to_have_text("Price ~ RPM")

    go(page, "Data")
    page.locator(".st-key-views button", has_text="Edit").click()
    expect(page.get_by_label("Expression (editable)")).to_be_visible()
    settle(page)
    with proxy.stalled():
        page.get_by_label("Name", exact=True).fill("twice")
        page.get_by_label("Expression (editable)").fill("2 * RPM")
        page.get_by_role("button", name="Add", exact=True).click()
    expect(page.locator(".r-code")).to_contain_text("Cars93_edit$twice <- with(Cars93_edit, 2 * RPM)")
    # Those runs, like any other learner's, have not discarded a file that was slow to be fetched.
    assert page.request.get(made.value.url).text() == saved(made.value)
