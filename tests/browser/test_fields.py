"""The Model page's pickers and formula box, whose presses go round Streamlit."""

from playwright.sync_api import expect
from streamlit.proto.BackMsg_pb2 import BackMsg

from tests.browser.steps import arrive, charts_drawn, settle, type_formula


def opened(new_page, address):
    page = new_page(f"{address}/model", "en-US")
    arrive(page, "Model")
    type_formula(page, "Price ~ RPM")
    return page, page.get_by_role("combobox", name="Predictors (x)"), page.locator("#field-formula")


def test_picks_by_mouse_and_keyboard_redraw_the_page_without_a_rerun(new_page, address):
    (page, picker, formula), sent = opened(new_page, address), []
    page.socket.on("framesent", lambda frame: sent.append(BackMsg.FromString(frame).WhichOneof("type")))
    picker.click()
    for name in "Weight", "Length", "RPM":
        page.get_by_role("option", name=name, exact=True).click()
    expect(formula).to_have_value("Price ~ Weight + Length")
    picker.fill("wid")
    for key in "Enter", "Escape":
        picker.press(key)
    page.get_by_role("button", name="Remove Weight").click()
    expect(page.locator(".summary")).to_contain_text("Price ~ Length + Width,")
    expect(page.locator(".r-code")).to_contain_text("Price ~ Length + Width,")
    page.get_by_role("combobox", name="x axis").click()
    for key in "ArrowDown", "Enter":
        page.keyboard.press(key)
    expect(page.locator("[data-chart=fitted] .xtitle")).to_have_text("Width")
    settle(page)
    assert "rerun_script" not in sent
    page.reload()
    expect(formula).to_have_value("Price ~ Length + Width")


def test_a_rerun_puts_back_what_it_drew_before_and_serves_when_the_route_fails(new_page, address):
    page, picker, formula = opened(new_page, address)
    page.get_by_role("radio", name="Logistic").click()
    expect(page.locator(".summary")).to_contain_text("glm(")
    page.get_by_role("radio", name="Linear").click()
    expect(page.locator(".summary")).to_contain_text("lm(formula = Price ~ RPM,")
    settle(page)
    page.route("**/direct", lambda route: route.abort())
    picker.fill("Weight")
    picker.press("Enter")
    expect(page.locator(".summary")).to_contain_text("Price ~ RPM + Weight,")
    expect(formula).to_have_value("Price ~ RPM + Weight")
    charts_drawn(page)


def test_an_unfinished_formula_or_click_outlasts_a_slow_answer(new_page, address):
    (page, picker, formula), held = opened(new_page, address), []
    page.route("**/direct", lambda route: held.append(route))
    picker.fill("Weight")
    with page.expect_request("**/direct"):
        picker.press("Enter")
    formula.fill("Price ~ log(")
    held.pop().continue_()
    expect(page.locator(".summary")).to_contain_text("Price ~ RPM + Weight,")
    expect(formula).to_have_value("Price ~ log(")
    formula.fill("Price ~ RPM")
    with page.expect_request("**/direct"):
        picker.click()
    page.get_by_role("option", name="Length").hover()
    page.mouse.down()
    held.pop().continue_()
    expect(page.locator(".summary")).to_contain_text("Price ~ RPM,")
    page.unroute("**/direct")
    page.mouse.up()
    expect(formula).to_have_value("Price ~ RPM + Length")
