"""What a teacher prints or projects."""

import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from quizzes.export.handout import Handout, first_version
from quizzes.generation.sampler import QuestionFilter


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="Reading a PDF needs poppler")
def test_each_version_and_each_key_numbers_its_own_pages(browser):
    first = first_version(1, QuestionFilter(), 5, None, on_paper=True)
    with browser.new_page() as page:
        page.set_content(Handout("html", first, 1, version_count=2, lang="en").whole().decode())
        printed = page.pdf(prefer_css_page_size=True)
    text = subprocess.run(["pdftotext", "-layout", "-", "-"], input=printed, capture_output=True, check=True).stdout
    pages, expected = text.decode().split("\f")[:-1], 0
    for each in pages:
        expected = 1 if "Regression worksheet" in each else expected + 1
        assert each.split()[-2] == str(expected)
    assert len(pages) > 4


def test_the_b_key_blanks_the_board_whatever_it_types(new_page, address):
    page = new_page(f"{address}/classroom", "en-US")
    page.locator(".st-key-views button", has_text="Present").click()
    expect(page.locator(".board .output")).to_be_visible()
    for key, blanked in (("B", 1), ("ㅠ", 0), ("Process", 1)):
        page.locator("body").dispatch_event("keydown", {"key": key, "code": "KeyB"})
        expect(page.locator(".board.dark")).to_have_count(blanked)
