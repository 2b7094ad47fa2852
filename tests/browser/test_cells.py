"""Mending cells and deleting rows, faster than the server answers."""

from playwright.sync_api import expect

from tests.browser.steps import arrive, go, menu_link, settle
from tests.stalling import proxying


def cell(page, row, column):
    return page.locator(f".cell-grid tbody tr:nth-child({row}) td").nth(column)


def test_mending_on_a_phone_whose_connection_stalls(new_page, host):
    with proxying(host) as proxy:
        page = new_page(f"{proxy.address}/data", "en-US", phone=True)
        arrive(page, "Data")
        cell(page, 1, 4).dblclick()
        expect(page.locator(".cell-grid input")).to_have_count(0)
        page.locator(".st-key-views button", has_text="Edit").tap()
        expect(page.locator(".cell-grid .editable").first).to_be_visible()
        settle(page)

        with proxy.stalled():
            cell(page, 1, 4).tap()
            page.keyboard.type("11\ncheap\n33\n4")
        expect(page.get_by_role("alert")).to_contain_text("cheap")
        expect(page.locator(".cell-grid .sending")).to_have_count(0)
        settle(page)
        # The box that was open meanwhile has kept its text and the focus.
        with proxy.stalled():
            page.keyboard.type("4")
            page.get_by_role("button", name="Row 2: Delete").tap()
            menu_link(page, "Model").tap()
        arrive(page, "Model")
        expect(page.locator(".r-code").first).to_contain_text('Cars93_edit["4", "Price"] <- 44')

        go(page, "Data")
        prices = page.locator(".cell-grid tbody tr:nth-child(-n + 3) td:nth-of-type(5)")
        expect(prices).to_have_text(["11", "33", "44"])
        page.get_by_role("button", name="Undo the last").tap()
        expect(prices).to_have_text(["11", "33.9", "33"])
        page.get_by_role("button", name="Undo all").tap()
        page.get_by_role("button", name="Yes, undo all").tap()
        expect(prices).to_have_text(["15.9", "33.9", "29.1"])
