"""What browser tests do to a page. Each step waits until the page is ready for the next."""

from contextlib import contextmanager

from playwright.sync_api import expect
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

# A skeleton stands for an element whose script is still loading.
_AT_REST = """() => document.querySelector('.stApp[data-test-script-state="notRunning"]')
  && !document.querySelector('[data-stale="true"], [data-testid="stSkeleton"], .working')"""


def settle(page):
    """Only after some sign of the run, since a page is also at rest just before one."""
    page.wait_for_function(_AT_REST)
    # A component draws itself after Streamlit has made room for it.
    page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")


@contextmanager
def unseen_rerun(page):
    """Round a step that leaves no sign on the page, until the server has dealt with it."""
    settle(page)
    with page.socket.expect_event(
        "framereceived", lambda frame: ForwardMsg.FromString(frame).HasField("script_finished")
    ):
        yield


def arrive(page, title):
    # As a list, it waits for the last page's heading to go. Alone, it would fail at once on finding two.
    expect(page.get_by_role("heading", level=1)).to_have_text([title])
    settle(page)


def menu_link(page, name):
    """On a phone, the menu is opened for a link that is not on the bar."""
    link = page.locator("nav").get_by_role("link", name=name, exact=True)
    expect(page.locator("nav")).to_be_visible()
    if not link.count() and (opener := page.locator(".menu .opener")).is_visible():
        opener.click()
    return link


def go(page, link, title=None):
    menu_link(page, link).click()
    arrive(page, title or link)


def upload(page, name, content):
    page.locator("input[type=file]").set_input_files({"name": name, "mimeType": "text/csv", "buffer": content})


def fill_basket(page, count):
    page.get_by_label("Questions", exact=True).fill(str(count))
    page.get_by_role("button", name="Fill the basket").click()
    expect(page.locator(".basket > li")).to_have_count(count)
    settle(page)


def type_formula(page, formula):
    page.locator("#field-formula").fill(formula)
    page.locator("#field-formula").press("Enter")
    settle(page)


def figure(page, key):
    return page.locator(f'[data-key="{key}"]')


def charts_drawn(page):
    """A chart is drawn, or drawn again, some time after its run has ended."""
    settle(page)
    page.wait_for_function(
        "[...document.querySelectorAll('.chart')].every(chart => chart.source && chart.source === chart.wanted)"
    )


def centre(locator):
    """Once it has stopped moving."""
    locator.evaluate("element => element.scrollIntoView({block: 'center'})")
    locator.scroll_into_view_if_needed()
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def double_click_again(page):
    """The second half of a double click, where the pointer is. See `_CLICK_CLOCK` in conftest.py."""
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
