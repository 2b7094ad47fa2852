"""A teacher with a clicker and a projector, and a learner who follows their link."""

from playwright.sync_api import expect

from tests.browser.steps import (
    charts_drawn,
    figure,
    go,
    settle,
)


def expect_size(page, selector, comparison):
    """Type is fitted to the window a moment after it is drawn."""
    size = "parseFloat(getComputedStyle(document.querySelector(selector)).fontSize)"
    page.wait_for_function(f"selector => document.querySelector(selector) && {size} {comparison}", arg=selector)


def present(page):
    go(page, "Classroom")
    page.locator(".st-key-views button", has_text="Present").click()
    expect(page.locator(".board .output")).to_be_visible()
    settle(page)


def test_presenting(new_page, address):
    page = new_page(address, "en-US")
    present(page)
    board, tip = page.locator(".board"), page.get_by_role("tooltip")
    estimate, p_value, stars = (figure(page, f"{kind}:Weight") for kind in ("estimate", "p_value", "stars"))
    for key, count in (("PageDown", 2), ("ArrowRight", 3), ("Space", 4), ("Space", 4), ("PageUp", 3)):
        expect(estimate).to_be_visible(visible=int(board.get_by_role("status").inner_text()[0]) >= 3)
        page.keyboard.press(key)
        expect(board.get_by_role("status")).to_have_text(f"{count} / 4")
    expect(figure(page, "r_squared:")).to_be_hidden()

    for name in ("p-values", "Explanations"):
        board.get_by_role("button", name=name).click()
    expect(p_value).to_be_hidden()
    expect(stars).to_be_hidden()
    assert "0.00111" not in board.inner_text()
    estimate.locator("..").click()
    expect(estimate).to_be_hidden()
    for each in (p_value, estimate, figure(page, "statistic:Weight")):
        each.locator("..").hover()
        expect(tip).to_contain_text("Weight")
        assert not any(secret in tip.inner_text() for secret in ("0.00111", "0.007", "significant", "rejected"))
    estimate.locator("..").press("Enter")
    expect(estimate).to_be_visible()
    page.keyboard.press("Tab")
    expect(figure(page, "std_error:Weight").locator("..")).to_be_focused()

    page.get_by_role("button", name="large type").click()
    go(page, "Model")
    page.reload()
    expect(estimate).to_be_visible()
    charts_drawn(page)
    for selector in (".output", ".reading .answer"):
        expect_size(page, selector, ">= 20")
    page.wait_for_function(
        "main => main.scrollWidth <= main.clientWidth", arg=page.get_by_test_id("stMain").element_handle()
    )
    page.get_by_role("button", name="Leave large type").click()
    expect_size(page, ".output", "< 15")

    present(page)
    expect(board.get_by_role("status")).to_have_text("3 / 4")
    expect(p_value).to_be_hidden()
    board.get_by_role("button", name="Unhide all").click()
    p_value.hover()
    expect(tip).to_contain_text("0.00111")

    go(page, "Selection", "Variable selection")
    page.locator(".st-key-next button").click()
    expect(page.get_by_text("Step 2 of 4")).to_be_visible()
    page.get_by_role("button", name="Share a link").click()
    learner = new_page(page.get_by_role("textbox", name="Link").input_value(), phone=True)
    expect(learner.get_by_text("2 / 4 단계")).to_be_visible()
