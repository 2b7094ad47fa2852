import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import Error, expect, sync_playwright

ROOT = Path(__file__).resolve().parents[2]
expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        installed = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
        try:
            launched = playwright.chromium.launch(executable_path=installed)
        except Error as error:
            if os.environ.get("CI"):
                raise
            pytest.skip(f"No Chromium on PATH or from `playwright install`: {error.message.splitlines()[0]}")
        yield launched
        launched.close()


@contextmanager
def serving(folder):
    """The real launcher, started from a folder that is not the project's."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [sys.executable, "-c", "import regstudy; regstudy.main()", "--no-browser", "--port", str(port)]
    log = folder / "server.log"
    with log.open("w") as output:
        server = subprocess.Popen(
            command, cwd=folder, env=os.environ | {"PYTHONPATH": str(ROOT)}, stdout=output, stderr=output
        )
    try:
        for _ in range(600):
            with socket.socket() as probe:
                if server.poll() is not None or not probe.connect_ex(("127.0.0.1", port)):
                    break
            time.sleep(0.1)
        assert server.poll() is None, log.read_text()
        yield f"http://127.0.0.1:{port}"
    finally:
        server.kill()
        server.wait()
    assert "Traceback" not in log.read_text(), log.read_text()


@pytest.fixture(scope="session")
def address(browser, tmp_path_factory):
    with serving(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def fresh_address(browser, tmp_path):
    with serving(tmp_path) as running:
        yield running


@pytest.fixture
def new_page(browser):
    """Fails the test if the page throws, or asks anything of another host."""
    contexts, faults = [], []

    def watch(route):
        faults.append(route.request.url)
        route.abort()

    def open_page(url, locale="ko-KR", phone=False):
        viewport = {"width": 390 if phone else 1280, "height": 800}
        contexts.append(
            context := browser.new_context(locale=locale, viewport=viewport, has_touch=phone, is_mobile=phone)
        )
        context.route(lambda url: urlsplit(url).hostname != "127.0.0.1", watch)
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
