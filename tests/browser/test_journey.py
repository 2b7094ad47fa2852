import re
import urllib.error
import urllib.request

import numpy as np
import pandas as pd
import pytest
from playwright.sync_api import expect

from tests.browser.steps import (
    arrive,
    charts_drawn,
    double_click_again,
    figure,
    go,
    settle,
    type_formula,
    unseen_rerun,
    upload,
)

ODD_NAMES = ["price($)", "a*b*c", "20~30대", "[x](y)", "<b>", ":red[x]", "a->b", "`q`"]


def shops():
    random = np.random.default_rng(7)
    table = pd.DataFrame(random.normal(50, 10, (60, 3)).round(1), columns=["광고비", "매장 면적", "직원수"])
    table["매출"] = (10 + 2 * table["광고비"] + table["매장 면적"] + random.normal(0, 8, 60)).round(1)
    table.loc[[3, 9], "직원수"] = np.nan
    return table


def options_of(page, serial):
    expect(page.locator(f'[data-question="{serial}"]')).to_be_attached()
    expect(options := page.locator(".options button")).to_have_count(4)
    settle(page)
    return options


def only_four_options(page):
    """In English or Korean. The second question is then on show."""
    expect(page.locator('[data-question="1"]')).to_be_visible()
    settle(page)
    page.locator(".st-key-scope summary").click()
    # While it unfolds, the switch can move between a click's press and its release.
    expect(page.locator('.st-key-scope details[open]:not([style*="overflow"])')).to_be_visible()
    with unseen_rerun(page):
        page.locator('[class*="st-key-exam_"] label').click()
    page.locator(".st-key-apply button").click()
    options_of(page, 2)
    page.locator(".st-key-scope summary").click()
    page.locator(".prompt").click()


def test_the_whole_journey_on_an_upload(new_page, address):
    page, table = new_page(address), shops()
    go(page, "데이터")
    upload(page, "가게.csv", table.to_csv(index=False).encode("cp949"))
    expect(page.locator(".chip", has_text="60행")).to_be_visible()
    expect(page.locator(".js-plotly-plot")).to_have_count(2)
    upload(page, "사진.csv", b"\x89PNG\r\n\x1a\n" + bytes(range(256)))
    expect(page.get_by_role("alert")).to_contain_text("그대로입니다")
    expect(page.locator(".chip", has_text="60행")).to_be_visible()

    go(page, "모형")
    type_formula(page, "매출 ~ .")
    expect(figure(page, "omitted:")).to_have_text("2")
    rows = table.dropna()
    slope = np.linalg.lstsq(np.column_stack([np.ones(58), rows.iloc[:, :3]]), rows["매출"])[0][1]
    assert float(figure(page, "estimate:광고비").inner_text()) == pytest.approx(slope, abs=1e-3)
    edges = page.locator('[data-key^="std_error:"]').evaluate_all(
        "all => all.map(e => e.getBoundingClientRect().right)"
    )
    assert len(edges) == 4 and np.ptp(edges) < 0.5
    figure(page, "statistic:광고비").hover()
    expect(page.get_by_role("tooltip")).to_contain_text(
        f"t = Estimate / SE = {figure(page, 'estimate:광고비').inner_text()}"
    )
    figure(page, "r_squared:").focus()
    expect(page.get_by_role("tooltip")).to_contain_text("SSR / SST")
    type_formula(page, "매출 ~ 광고")
    expect(page.get_by_role("alert")).to_contain_text("광고비")
    expect(figure(page, "omitted:")).to_have_text("2")

    go(page, "진단", "회귀 진단")
    expect(page.locator(".js-plotly-plot")).to_have_count(4)
    expect(dots := page.locator('.js-plotly-plot .layer-between path[d*="H"]')).to_have_count(4 * 3)
    assert sum(each.get_attribute("d").count("M") for each in dots.all()) == 4 * 58

    go(page, "변수 선택")
    expect(page.get_by_text("2행은 뺐습니다")).to_be_visible()
    expect(page.locator(".decision h2")).to_have_text("광고비 추가")
    page.get_by_role("button", name="다음").click()
    expect(page.locator(".decision h2")).to_have_text("`매장 면적` 추가")
    page.get_by_role("button", name="끝으로").click()
    page.get_by_role("button", name="현재 모형으로 쓰기").click()
    arrive(page, "모형")
    expect(page.locator(".output").first).to_contain_text("lm(formula = 매출 ~ 광고비 + `매장 면적`")

    page.get_by_role("button", name="이 모형으로 문제 풀기").click()
    expect(page.locator(".stem")).to_contain_text("가게.csv")
    only_four_options(page)
    page.keyboard.press("3")
    expect(page.locator(".feedback .key .why")).to_be_visible()
    expect(page.locator(".feedback li").nth(2)).to_contain_text("내 선택")
    page.get_by_text("EN", exact=True).click()
    expect(page.locator(".feedback li").nth(2)).to_contain_text("Your choice")
    page.get_by_role("button", name="Next question").click()
    expect(page.get_by_text("Question 3")).to_be_visible()


def test_a_phone_shows_the_whole_printout_and_never_scrolls_sideways(new_page, address):
    page = new_page(f"{address}/model", "en-US", phone=True)
    arrive(page, "Model")
    figure(page, "f_p_value:").tap()
    tip = page.get_by_role("tooltip")
    expect(tip).to_contain_text("every slope is 0")
    assert 0 <= tip.bounding_box()["x"] <= 390 - tip.bounding_box()["width"]
    assert page.locator(".output").first.evaluate("e => e.scrollWidth === e.clientWidth")
    for link, title in [("Data", None), ("Diagnostics", None), ("Selection", "Variable selection"), ("Quiz", None)]:
        go(page, link, title)
        charts_drawn(page)
        expect(page.get_by_test_id("stMain")).to_have_js_property("scrollWidth", 390)


def test_names_show_as_typed(new_page, address):
    page = new_page(f"{address}/data", "en-US")
    table = pd.DataFrame(np.random.default_rng(1).normal(size=(40, 9)), columns=[*ODD_NAMES, "y"])
    upload(page, "<i>$a$.csv", table.to_csv(index=False).encode())
    expect(page.get_by_role("heading", name="<i>$a$.csv")).to_be_visible()
    expect(page.locator(".variables td:first-child")).to_have_text([*ODD_NAMES, "y"])
    expect(page.locator("[data-chart=heat_map] .ytick text")).to_have_text(["y", *reversed(ODD_NAMES)])
    go(page, "Model")
    type_formula(page, "y ~ .")
    expect(page.locator('[data-key^="estimate:"]')).to_have_count(9)
    page.get_by_role("button", name="Quiz me on this model").click()
    only_four_options(page)
    for serial in range(2, 10):
        expect(page.locator(f'[data-question="{serial}"]')).to_be_visible()
        buttons = options_of(page, serial).all_inner_texts()
        page.keyboard.press("1")
        expect(page.locator(".feedback li")).to_have_count(4)
        settle(page)
        cards = page.locator(".feedback .sentence").all_inner_texts()
        assert [text.replace("\u2060", "") for text in buttons] == [
            re.sub(r"\s*(Answer|Your choice)", "", text).strip() for text in cards
        ]
        page.keyboard.press("Enter")


@pytest.mark.parametrize(("path", "shown"), [("quiz", "h2.prompt"), ("diagnostics", ".js-plotly-plot")])
def test_a_direct_link_works_on_a_fresh_server(new_page, server, path, shown):
    page = new_page(f"{server.address}/{path}", "de-DE")
    expect(page.locator(shown).first).to_be_visible()
    expect(page.get_by_role("link", name="Home")).to_be_visible()


def test_a_foreign_host_header_is_refused(address):
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    assert direct.open(address).status == 200
    with pytest.raises(urllib.error.HTTPError, match="400"):
        direct.open(urllib.request.Request(address, headers={"Host": "elsewhere.test"}))
    with pytest.raises(urllib.error.HTTPError, match="403"):
        direct.open(urllib.request.Request(address, headers={"Origin": "http://elsewhere.test"}))


def test_a_double_click_neither_skips_feedback_nor_answers_unseen(new_page, address):
    page = new_page(f"{address}/quiz?q=anova-wrong-reading&seed=4", "en-US")
    box = options_of(page, 1).first.bounding_box()
    page.evaluate("window.heard = 0, addEventListener('click', () => heard++)")
    for presses, shown in enumerate((".feedback", '[data-question="2"]'), 1):
        page.mouse.click(box["x"] + box["width"] - 30, box["y"] + 20)
        expect(page.locator(shown)).to_be_attached()
        settle(page)
        double_click_again(page)
        assert page.evaluate("heard") == presses
    # This rerun comes after any that a stray click began.
    page.get_by_text("한국어", exact=True).click()
    arrive(page, "퀴즈")
    expect(page.get_by_text(re.compile(r"^1문제 중 \d문제"))).to_be_visible()
    expect(page.locator('.pressable:has([data-question="2"]) button.skip')).to_be_visible()


def test_a_chosen_language_outlives_a_refresh(new_page, address):
    page = new_page(f"{address}/model?lang=ko", "en-US")
    arrive(page, "모형")
    page.get_by_text("EN", exact=True).click()
    expect(page.locator("html")).to_have_attribute("lang", "en")
    page.get_by_text("한국어", exact=True).click()
    expect(page.locator("html")).to_have_attribute("lang", "ko")
    page.reload()
    arrive(page, "모형")
