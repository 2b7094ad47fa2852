"""The app in Safari's engine."""

import pytest
from selenium.webdriver import Keys
from selenium.webdriver.common.by import By

from quizzes.generation.engine import make_question
from quizzes.store import rooms
from tests.browser.webkit import DEPRECATED_CALL, virtual_display, webkit
from tests.server import serving

_TEMPLATE = "anova-wrong-reading"
pytestmark = DEPRECATED_CALL


@pytest.fixture(scope="module")
def display():
    with virtual_display() as name:
        yield name


@pytest.fixture(scope="module")
def host(display, tmp_path_factory):
    with serving(tmp_path_factory.mktemp("webkit")) as running:
        yield running


def test_the_main_journey(display, host, tmp_path):
    with webkit(display, tmp_path, "light") as page:
        page.open(f"{host.address}/?lang=ko")
        page.find(".output")
        page.check()
        page.click(".st-key-examples button", "다중회귀")
        page.find('[data-key="estimate:RPM"]')
        page.check()

        box = page.find("#field-formula")
        page.until(lambda: "RPM" in box.get_property("value"))
        box.send_keys(Keys.CONTROL, "a")
        box.send_keys("Price ~ Horsepower", Keys.ENTER)
        # The figure is R's. Its note comes with the rerun, after the summary is first painted.
        page.click('[data-key="estimate:Horsepower"][data-note]', "0.1454")
        page.find("[role=tooltip]", "Horsepower")
        assert page.style(".tip", "backgroundColor") == "rgb(255, 255, 255)"

        page.click(".menu .opener")
        page.click('nav a[href^="/diagnostics"]')
        page.until(lambda: len(page.driver.find_elements(By.CSS_SELECTOR, ".js-plotly-plot .main-svg .xy")) >= 4)
        page.check()
        page.click(".menu .opener")
        page.click('nav a[href^="/selection"]')
        page.find(".decision h2")
        page.check()

        page.open(f"{host.address}/quiz?q={_TEMPLATE}&seed=1")
        page.click(".options button")
        page.find(".feedback .key")
        page.check()


def test_a_learner_joins_a_room_in_the_dark_and_answers(display, host, tmp_path, monkeypatch):
    monkeypatch.setenv("REGSTUDY_HOME", str(host.home))
    room = rooms.open_room("kim", "assignment", [make_question(_TEMPLATE, 1)])
    with webkit(display, tmp_path, "dark") as page:
        page.open(f"{host.address}/join?lang=ko")
        assert page.style("[name=code]", "borderTopColor") == "rgb(154, 165, 184)"
        assert page.style("button.primary", "backgroundColor") == "rgb(63, 108, 216)"
        page.find("[name=code]").send_keys("x", Keys.ENTER)
        assert page.style(".notice > p", "content", "::before").startswith('"✕"')
        page.check()
        page.find("[name=code]").clear()
        page.find("[name=code]").send_keys(room.code.lower(), Keys.ENTER)
        page.find("[name=nickname]").send_keys("Minjun")
        page.click("button.primary")
        page.find(".options button")
        page.check()
        page.click(".options button")
        page.find(".feedback .key")
        page.check()
