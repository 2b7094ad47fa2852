from playwright.sync_api import expect

from tests.browser.steps import double_click_again, settle


def test_a_press_straight_after_typing_pins_what_was_typed_and_a_double_click_unpins_one(new_page, address):
    page = new_page(f"{address}/model", "en-US")
    for count, formula in enumerate(("Price ~ RPM", "Price ~ RPM + Weight"), 1):
        page.locator("#field-formula").fill(formula)
        page.locator(".st-key-pin button").click()
        expect(compare := page.get_by_role("button", name=f"Compare the {count} pinned")).to_be_visible()
        settle(page)
    compare.click()
    expect(page.locator(".compared tr", has_text="F change").last).to_contain_text("***")
    settle(page)
    page.locator(".st-key-pin_remove_0 button").click()
    expect(page.locator(".st-key-pins code")).to_have_text(["Price ~ RPM + Weight"])
    double_click_again(page)
    settle(page)
    expect(page.locator(".st-key-pin_remove_0 button")).to_be_visible()
