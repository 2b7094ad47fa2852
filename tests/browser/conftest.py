import os
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.browser.chromium import launch_chromium
from tests.server import serving

expect.set_options(timeout=30_000)

# page.js drops a click that comes soon after another. Here a test says which those are, and not the machine's speed.
_CLICK_CLOCK = """{
  let clock = 0;
  addEventListener("click", (event) => {
    clock += event.detail > 1 ? 250 : 1000;
    Object.defineProperty(event, "timeStamp", { value: clock });
  }, true);
}"""


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        try:
            launched = launch_chromium(playwright)
        except Error as error:
            if os.environ.get("CI"):
                raise
            pytest.skip(f"No Chromium on PATH or from `playwright install`: {error.message.splitlines()[0]}")
        yield launched
        launched.close()


@pytest.fixture(scope="session")
def _lasting_server(browser, tmp_path_factory):
    (folder := tmp_path_factory.mktemp("server")).joinpath("test").touch()
    with serving(folder, before="from tests.chance import follow; follow('test')") as running:
        yield running


@pytest.fixture
def host(_lasting_server, request):
    """A server that the tests share."""
    (_lasting_server.folder / "test").write_text(request.node.nodeid)
    return _lasting_server


@pytest.fixture
def address(host):
    return host.address


@pytest.fixture
def server(browser, tmp_path):
    """A fresh one. It is not seeded, or a question that a restart lost would be drawn again."""
    with serving(tmp_path) as running:
        yield running


@pytest.fixture
def new_page(browser):
    """Fails the test if the page throws, or asks anything of another host."""
    contexts, faults = [], []

    def watch(request):
        if urlsplit(request.url.removeprefix("blob:")).hostname != "127.0.0.1":
            faults.append(request.url)

    def open_page(url, locale="ko-KR", phone=False):
        viewport = {"width": 390 if phone else 1280, "height": 800}
        contexts.append(
            context := browser.new_context(locale=locale, viewport=viewport, has_touch=phone, is_mobile=phone)
        )
        context.on("request", watch)
        context.add_init_script(_CLICK_CLOCK)
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on("websocket", lambda socket: setattr(page, "socket", socket))
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
