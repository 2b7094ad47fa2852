"""Run axe-core on every page and view, at a laptop's width and a phone's, light and dark.

    uv run --group dev python -m scripts.accessibility [PART ...]

The parts are study, lessons, analysis, classroom, handouts, manual and site. The exit status is 1 if there is any
finding other than those in STREAMLITS_OWN.
"""

import argparse
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path

from playwright.sync_api import Locator, Page, expect, sync_playwright

from pages.manual.files import MANUAL, READERS, guide_page
from pages.site.build import build, write
from pages.site.shell import Site
from quizzes.questions.syllabus import TOPICS
from tests import web_quizzes
from tests.browser.axe import WCAG, Fault, faults
from tests.browser.chromium import launch_chromium
from tests.browser.steps import settle, upload
from tests.file_host import file_host
from tests.server import serving

# A rule and the widget that breaks it, where no argument of Streamlit's changes the markup.
STREAMLITS_OWN = {
    ("landmark-banner-is-top-level", "stDateInputCalendar"),
    ("presentation-role-conflict", "stFileUploaderDropzone"),
}
_RULES = {"light": [*WCAG, "best-practice"], "dark": ["color-contrast", "link-in-text-block"]}
_WIDTHS, _TALLEST = (390, 1366), 8000
_HEIGHT = "(document.querySelector('[data-testid=stMain]') ?? document.documentElement).scrollHeight"
# page.js takes a click that comes sooner after another for half of a double click.
_PAUSE = 500
_TABLE = "ads,staff,area,sales\n" + "".join(f"{n},{n * 7 % 11},{'AB'[n % 2]},{3 * n + n * n % 7}\n" for n in range(30))

# A tour takes a page through its screens, and names each one when it is on show.
Screens = Iterator[tuple[Page, str]]


def _rest(page: Page) -> None:
    page.wait_for_timeout(_PAUSE)
    if page.locator("#root").count():
        page.locator(".menu").first.wait_for(state="attached")
        settle(page)
    expect(page.locator('[aria-busy="true"]:visible')).to_have_count(0)


def _press(page: Page, control: str | Locator) -> None:
    """A button by its name, or any control."""
    (page.get_by_role("button", name=control) if isinstance(control, str) else control).first.click()
    _rest(page)


def _choose(page: Page, name: str) -> None:
    _press(page, page.get_by_role("radio", name=name, exact=True))


def _open(page: Page, address: str) -> None:
    page.goto(address)
    _rest(page)


def _answer(page: Page) -> None:
    _press(page, page.locator(".options button"))


def _findings(page: Page) -> Iterator[tuple[str, Fault]]:
    """With all that is folded laid open, and the whole page on screen."""
    page.evaluate("for (const each of document.querySelectorAll('details:not([data-lesson])')) each.open = true")
    for width in _WIDTHS:
        page.set_viewport_size({"width": width, "height": 768})
        page.set_viewport_size({"width": width, "height": min(page.evaluate(_HEIGHT), _TALLEST)})
        for scheme in ("dark", "light"):
            page.emulate_media(color_scheme=scheme)
            page.wait_for_function(f"(document.querySelector('.stApp')?.dataset.scheme ?? '{scheme}') === '{scheme}'")
            yield from ((f"{width} px, {scheme}", fault) for fault in faults(page, _RULES[scheme]))


def _views(page: Page, name: str) -> Screens:
    """Each of the page's tabs."""
    if not (tabs := page.locator(".st-key-views button")).count():
        yield page, name
    for place in range(tabs.count()):
        _press(page, tabs.nth(place))
        yield page, f"{name}: {tabs.nth(place).inner_text()}"


def _popover(page: Page, name: str) -> Screens:
    _press(page, name)
    yield page, name
    page.keyboard.press("Escape")


def _exam(page: Page, name: str) -> Screens:
    _answer(page)
    _press(page, "제출하기")
    yield page, f"{name}: handing in"
    _press(page, "제출하고 채점하기")
    page.locator(".folded").first.wait_for()
    yield page, f"{name}: result"


def study(page: Page, app: str, _: Path) -> Screens:
    _open(page, app)
    yield page, "first visit"
    _press(page, page.locator(".st-key-course_adsp button"))
    page.get_by_role("spinbutton").first.click()
    yield page, "calendar"
    page.keyboard.type(time.strftime("%Y%m%d", time.localtime(time.time() + 14 * 86400)))
    _press(page, page.locator("h1"))
    _press(page, page.locator(".st-key-study button"))
    yield page, "quiz"
    while not page.locator(".debrief").count():
        _answer(page)
        _press(page, page.locator(".marking button"))
    yield page, "quiz: result"
    _open(page, app)
    yield page, "home"
    for question in web_quizzes.handout().versions[0]:
        _open(page, f"{app}/quiz?q={question.template}&seed={question.seed}")
        yield page, f"quiz: {question.template}"
    _answer(page)
    _press(page, "북마크")
    yield from _popover(page, "링크")
    _open(page, f"{app}/exam")
    yield page, "exam"
    _press(page, "시험 시작")
    yield from _exam(page, "exam")
    _open(page, f"{app}/review")
    yield from _views(page, "review")
    _open(page, f"{app}/explain")
    yield page, "explain"
    _press(page, "예시 보기")
    yield page, "explain: a printout"


def lessons(page: Page, app: str, _: Path) -> Screens:
    _open(page, f"{app}/learn")
    yield from _views(page, "learn")
    for topic in TOPICS:
        _open(page, f"{app}/learn?lesson={topic}")
        yield page, f"lesson: {topic}"


def analysis(page: Page, app: str, _: Path) -> Screens:
    for name in ("data", "console", "diagnostics", "selection", "model"):
        _open(page, f"{app}/{name}")
        yield from _views(page, name)
    yield from _popover(page, "QR 코드로 공유")
    _press(page, page.locator(".st-key-views button"))
    _press(page, "이 모형 고정")
    _press(page, "내용 고르기")
    _press(page, page.get_by_text("변환, 다항식"))
    _choose(page, "SPSS")
    yield page, "model: options"
    _choose(page, "로지스틱")
    yield from _views(page, "logistic model")
    _press(page, "다른 모형")
    kinds = page.locator(".st-key-form [role=radiogroup]").first.get_by_role("radio")
    for place in range(2, kinds.count()):
        _press(page, kinds.nth(place))
        yield page, f"model: {kinds.nth(place).inner_text()}"
    _open(page, f"{app}/data")
    upload(page, "shops.csv", _TABLE.encode())
    _press(page, page.get_by_text("읽는 방법 바꾸기"))
    yield page, "data: an upload"


def _join(teacher: Page, learner: Page) -> Screens:
    _press(teacher, "방 열기")
    _open(learner, teacher.get_by_text("/room/").inner_text())
    yield learner, "room: nickname"
    learner.locator("[name=nickname]").fill("민준")
    learner.keyboard.press("Enter")
    _rest(learner)
    yield learner, "room: joined"


def classroom(page: Page, app: str, _: Path) -> Screens:
    learner = page.context.browser.new_page(locale="ko-KR")
    _open(learner, f"{app}/join")
    yield learner, "join"
    _open(page, f"{app}/classroom")
    _press(page, "직접 쓰기")
    yield page, "classroom: writing a question"
    _press(page, "취소")
    _press(page, "바구니에 담기")
    _press(page, "모두 보기")
    yield from _views(page, "classroom")
    _choose(page, "문제")
    _choose(page, "실시간 퀴즈")
    yield from _join(page, learner)
    yield page, "live quiz: lobby"
    for step in ("asked", "revealed"):
        _press(page, page.locator('[class*="st-key-pace_"] button[kind=primary]'))
        yield from ((page, f"live quiz: {step}"), (learner, f"room: {step}"))
        if step == "asked":
            _answer(learner)
    _press(page, "퀴즈 끝내기")
    _press(page, "지금 끝내기")
    yield learner, "room: ended"
    yield from _views(page, "live quiz")
    _press(page, "방 목록")
    yield page, "classroom: rooms"
    _choose(page, "문제")
    _choose(page, "과제")
    yield from _join(page, learner)
    _answer(learner)
    yield learner, "room: marked"
    yield from _views(page, "assignment")


def handouts(page: Page, _: str, folder: Path) -> Screens:
    handout = web_quizzes.handout()
    for name, content in (("worksheet", handout.worksheet(questions=True, key=True)), ("web quiz", handout.whole())):
        (file := folder / f"{name}.html").write_bytes(content)
        _open(page, file.as_uri())
        yield page, name
    for question in web_quizzes.start(page, "민준", handout.versions):
        yield page, f"web quiz: {question.template}"
        page.wait_for_timeout(_PAUSE)
        _press(page, page.locator("#skip"))
        yield page, f"web quiz: {question.template}, marked"
        _press(page, page.locator(".marking button"))
    yield page, "web quiz: result"


def manual(page: Page, app: str, _: Path) -> Screens:
    for file in ("README.ko.md", "docs/r.md", "docs/hosting.ko.md", *(guide_page(each, "ko") for each in READERS)):
        _open(page, app + MANUAL + file)
        yield page, file


def site(page: Page, _: str, folder: Path) -> Screens:
    """With few questions, which are most of the time that a site takes to build."""
    write(build(Site("adsp", ("ko",), 1), 1000, 30), root := folder / "site")
    with file_host(root) as address:
        for file in sorted(root.glob("*.html")):
            _open(page, f"{address}/{file.name}")
            yield page, f"site: {file.stem}"
        _open(page, f"{address}/quiz.html")
        _answer(page)
        yield page, "site: quiz, marked"
        while not page.locator("#debrief").is_visible():
            _press(page, page.locator(".marking button, .options button"))
        yield page, "site: quiz, result"
        _open(page, f"{address}/exam.html")
        _press(page, "30문항")
        yield from _exam(page, "site: exam")
        for name in ("index", "review"):
            _open(page, f"{address}/{name}.html")
            yield page, f"site: {name}, with a record"


TOURS: dict[str, Callable[[Page, str, Path], Screens]] = {
    tour.__name__: tour for tour in (study, lessons, analysis, classroom, handouts, manual, site)
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", metavar="PART", default=list(TOURS))
    if unknown := set(parts := parser.parse_args().parts) - set(TOURS):
        parser.error(f"no such part: {', '.join(unknown)}")
    started, screens, ours, theirs = time.monotonic(), 0, set(), defaultdict(set)
    expect.set_options(timeout=60_000)
    with tempfile.TemporaryDirectory() as folder, serving(Path(folder)) as server, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        for part in parts:
            for page, screen in TOURS[part](browser.new_page(locale="ko-KR"), server.address, Path(folder)):
                screens += 1
                print(screen, flush=True)
                for look, fault in _findings(page):
                    if (fault.rule, fault.widget) in STREAMLITS_OWN:
                        theirs[fault.rule, fault.widget].add(screen)
                    elif (found := (fault.rule, fault.widget or fault.html)) not in ours:
                        ours.add(found)
                        print(f"  ✗ {fault.rule} ({look}) {fault.widget} {fault.html[:200]}")
                        print(f"    {' '.join(fault.advice.split())}")
            for context in browser.contexts:
                context.close()
    for (rule, widget), where in sorted(theirs.items()):
        print(f"Streamlit's own: {rule} in {widget}, on {len(where)} screens")
    print(f"{len(ours)} findings of ours on {screens} screens, in {time.monotonic() - started:.0f} s")
    return bool(ours)


if __name__ == "__main__":
    sys.exit(main())
