import re

from playwright.sync_api import expect

from tests.browser.steps import (
    arrive,
    centre,
    charts_drawn,
    go,
    settle,
    type_formula,
    upload,
)

PASTED = """> shops <- read.csv(“C:/book/shops.csv”)
> line = lm(sales ~ ads,
+     data = shops)  # a comment
> plot(shops$ads, shops$sales, xlab = “Spent”)
> abline(line)
> identify(shops$ads, shops$sales)
> line"""


def choose(page, name):
    page.get_by_test_id("stButtonGroup").get_by_text(name, exact=True).click()


def influence_point(page, row):
    """Of the first model, whose rows are numbered from 1."""
    expect(points := page.locator(".st-key-chart_pick .scatterlayer .trace").first.locator(".point")).not_to_have_count(
        0
    )
    charts_drawn(page)
    # Plotly takes any two presses within 300 ms for a double click.
    page.wait_for_function("!(Date.now() - document.querySelector('.st-key-chart_pick .chart')._mouseDownTime < 300)")
    return centre(points.nth(row - 1))


def test_points_are_picked_by_click_and_by_box_and_then_left_out(new_page, address):
    page = new_page(f"{address}/diagnostics", "en-US")
    choose(page, "Influence")
    page.mouse.click(*influence_point(page, 59), delay=50)
    expect(page.get_by_text("Refitted without 1 row")).to_be_visible()
    x, y = influence_point(page, 19)
    page.mouse.move(x - 25, y - 25)
    page.mouse.down()
    page.mouse.move(x + 15, y + 25, steps=5)
    page.mouse.up()
    expect(page.get_by_text("Refitted without 2 row")).to_be_visible()
    page.mouse.click(*influence_point(page, 59), delay=50)
    expect(page.get_by_text("Refitted without 1 row")).to_be_visible()
    expect(page.locator(".r-code").first).to_contain_text("Cars93[-c(19), ]")
    page.get_by_role("button", name="Go on without these rows").click()
    expect(page.get_by_text("n = 92")).to_be_visible()
    page.get_by_role("button", name="Put them back").click()
    expect(page.get_by_text("n = 93")).to_be_visible()


def test_a_finger_picks_a_point(new_page, address):
    page = new_page(f"{address}/diagnostics", phone=True)
    choose(page, "이상치·영향점")
    page.touchscreen.tap(*influence_point(page, 59))
    expect(page.get_by_text("1개 행을 빼고 다시 적합하면")).to_be_visible()
    expect(page.locator(".r-code").first).to_contain_text("Cars93[-c(59), ]")


def test_the_cut_off_moves_the_confusion_matrix_and_the_ring(new_page, address):
    page = new_page(f"{address}/model", "en-US")
    choose(page, "Logistic")
    choose(page, "Classify")
    matrix, ring = page.get_by_label("R output").first, page.locator("[data-chart=roc] .point")
    expect(matrix).to_contain_text(re.compile(r"Yes +54 +7\s+No +9 +23"))
    charts_drawn(page)
    before = ring.get_attribute("transform")
    page.get_by_role("slider").press("End")
    expect(matrix).to_contain_text(re.compile(r"p >= 0.99.*No +0 +32", re.DOTALL))
    expect(ring).not_to_have_attribute("transform", before)


def test_a_move_stays_hidden_until_it_is_called(new_page, address):
    page = new_page(f"{address}/selection", "en-US", phone=True)
    page.get_by_text("Let me call each move first").click()
    onward = page.get_by_role("button", name="Next")
    expect(onward).to_be_disabled()
    settle(page)
    expect(page.locator(".decision, .proof, [data-note], .chart")).to_have_count(0)
    page.get_by_role("button", name="Add EngineSize").click()
    expect(page.get_by_text("(0 of 1 right)")).to_be_visible()
    expect(page.locator(".decision")).to_contain_text("Add Weight")
    charts_drawn(page)
    onward.scroll_into_view_if_needed()
    expect(onward).to_be_in_viewport(ratio=1)
    onward.click()
    expect(page.get_by_text("Step 2", exact=True)).to_be_visible()
    expect(page.locator(".decision")).to_have_count(0)


def test_pasted_code_runs_on_an_upload_and_its_model_is_adopted(new_page, address):
    page = new_page(f"{address}/data", "en-US")
    content = b"staff,ads,sales\n3,1,3\n1,2,4\n4,3,8\n2,4,9\n"
    upload(page, "shops.csv", content)
    expect(page.get_by_text("4 rows", exact=True)).to_be_visible()
    go(page, "Console")
    expect(page.locator('[data-key="estimate:speed"]')).to_be_visible()
    page.locator("textarea").fill(PASTED)
    page.locator("textarea").press("Control+Enter")
    expect(page.locator('[data-key="estimate:ads"]')).to_have_text("2.2")
    expect(page.locator(".chart .xtitle")).to_have_text("Spent")
    expect(page.locator(".chart .js-line")).to_have_count(1)
    expect(page.get_by_role("note").filter(has_text="identify")).to_contain_text(re.compile("hover", re.IGNORECASE))
    page.get_by_role("button", name="sales ~ ads").click()
    expect(page.locator("#field-formula")).to_have_value("sales ~ ads")


def test_a_cloud_is_drawn_as_dots(new_page, address):
    page = new_page(f"{address}/model", "en-US")
    arrive(page, "Model")
    page.locator('[class*="st-key-dataset_"] input').fill("Wage")
    expect(page.get_by_role("option").first).to_contain_text("Wage")
    page.keyboard.press("Enter")
    expect(page.locator(".summary")).to_contain_text("data = Wage")
    go(page, "Diagnostics")
    charts_drawn(page)
    expect(page.locator("[data-chart=leverage] .layer-between path")).not_to_have_count(0)
    first, dots = page.locator(".chart").first, "chart => [...chart.querySelectorAll('.layer-between path[d*=H]')]"
    drawn = first.evaluate(dots + ".map(path => path.getAttribute('d')).join('').split('M').length - 1")
    assert drawn == first.evaluate("chart => chart.data[0].x.length") > 1000


def test_a_redrawn_plot_keeps_no_line_of_the_last_model(new_page, address):
    page = new_page(f"{address}/diagnostics", "en-US")
    arrive(page, "Diagnostics")
    for formula, contours in ("Price ~ Weight + RPM + EngineSize", 2), ("Wheelbase ~ Origin + Man.trans.avail", 0):
        type_formula(page, formula)
        charts_drawn(page)
        # Three layers of dots, the level line and the smoother.
        expect(page.locator("[data-chart=leverage] .layer-between path")).to_have_count(5 + contours)
