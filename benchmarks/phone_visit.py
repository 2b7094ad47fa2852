"""A phone on slow 4G, with an empty cache."""

from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Page

_SLOW_4G = {"offline": False, "latency": 150, "downloadThroughput": 1.6e6 / 8, "uploadThroughput": 750e3 / 8}


@contextmanager
def slow_phone(browser: Browser, locale: str) -> Iterator[Page]:
    with browser.new_context(locale=locale, viewport={"width": 390, "height": 720}, is_mobile=True) as context:
        tools = context.new_cdp_session(page := context.new_page())
        tools.send("Network.enable")
        tools.send("Network.emulateNetworkConditions", _SLOW_4G)
        tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        yield page
