"""Starting Chromium: the system's, or else Playwright's own."""

import shutil

# The headless shell needs a third less CPU time than the whole browser.
_BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
# Nothing but the app can be reached. Routing requests would do too, but it turns the browser's cache off.
_OFFLINE = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]


def launch_chromium(playwright):
    installed = next(filter(None, map(shutil.which, _BROWSERS)), None)
    return playwright.chromium.launch(executable_path=installed, args=[*_OFFLINE, "--disable-gpu"])
