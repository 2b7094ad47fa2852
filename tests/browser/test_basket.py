"""The basket as a teacher uses it, in two tabs."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.steps import fill_basket, settle

STEM = "<b>Mine</b> $x$"


def press(page, number, name):
    page.locator(".basket > li").nth(number - 1).get_by_role("button", name=name).click()


def test_a_teacher_writes_moves_deletes_and_finds_it_all_in_another_tab(new_page, address):
    page = new_page(f"{address}/classroom", "en-US")
    fill_basket(page, 2)
    prompts = page.locator(".basket h3 > :last-child")
    first, second = prompts.all_inner_texts()
    page.get_by_role("button", name="Write my own").click()
    page.get_by_label("Question", exact=True).fill(STEM)
    page.locator(".st-key-written_key").get_by_text("②").click()
    for numeral in "①②③④":
        page.get_by_label(f"Option {numeral}").fill(f"<i>{numeral}")
    page.reload()
    expect(page.get_by_label("Option ④")).to_have_value("<i>④")
    page.get_by_role("button", name="Add to the basket").click()
    expect(prompts).to_have_count(3)
    # Each press overtakes the run of the one before.
    page.locator(".basket").evaluate(
        """async (list) => {
            const [first, , third] = list.children;
            for (const button of [third.querySelector("[name=up]"), first.querySelector("[name=delete]")]) {
                button.click();
                await new Promise((done) => setTimeout(done, 30));
            }
        }"""
    )
    expect(prompts).to_have_text([STEM, second])
    press(page, 1, "Preview")
    expect(page.locator(".basket .key")).to_contain_text("<i>②")
    assert Axe().run(page, ".pressable").violations_count == 0

    (other := page.context.new_page()).goto(page.url)
    expect(other.locator(".basket > li")).to_have_count(2)
    expect(other.locator(".basket .key")).to_have_count(0)
    press(other, 2, "Delete")
    expect(other.locator(".basket > li")).to_have_count(1)
    page.get_by_role("button", name="Undo").click()
    expect(prompts).to_have_text([first, STEM])

    page.get_by_role("radio", name="Live quiz").click()
    page.get_by_role("button", name="Open the room").click()
    expect(page.locator(".invitation")).to_contain_text("show of hands")
    settle(page)
    assert page.locator(".qr").count() == 0
