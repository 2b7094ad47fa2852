"""The study site: its build, its size, and a first visit on slow 4G from a host that compresses nothing."""

import subprocess
import time
from statistics import median

from playwright.sync_api import Browser

from benchmarks.bench import REGSTUDY, Bench
from benchmarks.browser import chromium
from benchmarks.phone_visit import slow_phone
from tests.file_host import file_host

_WATCH = """new MutationObserver((_, observer) => {
  if (!document.querySelector(".prompt")) return;
  observer.disconnect();
  const loaded = performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0);
  requestAnimationFrame(() => setTimeout(() => (window.shown = [performance.now(), loaded / 1000])));
}).observe(document, { childList: true, subtree: true })"""
# From the press to the end of the frame that shows what it brought.
_PRESS = """async ([pressed, awaited]) => {
  await new Promise(requestAnimationFrame);
  const start = performance.now();
  document.querySelector(pressed).click();
  do await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  while (!document.querySelector(awaited));
  return performance.now() - start;
}"""


def _first_visit(browser: Browser, address: str, locale: str) -> list[float]:
    with slow_phone(browser, locale) as page:
        page.add_init_script(_WATCH)
        page.goto(address, wait_until="commit")
        page.locator(".prompt").wait_for()
        page.wait_for_timeout(1000)
        shown = page.evaluate("window.shown")
        feedback = page.evaluate(_PRESS, [".options button, #skip", ".verdict"])
        page.wait_for_timeout(3000)
        return [*shown, feedback, page.evaluate(_PRESS, [".marking button", "#skip:not([hidden])"])]


def site(bench: Bench) -> None:
    print("\n| Course | Build, s | Size, MB | First question, ms | Its KB | Feedback, ms | Next question, ms |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    for course in ("adsp", "regression"):
        folder, start = bench.folder / "host" / course, time.perf_counter()
        command = [*REGSTUDY, "site", str(folder), "--course", course, "--seed", str(bench.seed)]
        subprocess.run(command, env=bench.environment(), check=True, capture_output=True)
        seconds = time.perf_counter() - start
        size = sum(file.stat().st_size for file in folder.rglob("*") if file.is_file())
        with file_host(folder.parent) as host, chromium() as browser:
            pages = [f"{host}/{course}/quiz.html{query}" for query in ("", "?topic=significance", "?topic=diagnostics")]
            visits = [_first_visit(browser, page, "ko-KR") for page in pages for _ in range(bench.turns or 3)]
        cells = (f"{median(each):,.0f} ({max(each):,.0f})" for each in zip(*visits, strict=True))
        print(f"| {course} | {seconds:.0f} | {size / 1e6:.1f} | {' | '.join(cells)} |")


JOBS = {"site": site}
