"""Takes the manual's pictures, in both languages, by doing each guide's job in Chromium. It takes a few minutes.

    uv run --group dev python -m scripts.screenshots [candidate] [site] [student] [teacher]

The questions and the data are seeded. The machine needs a Korean font.
"""

import io
import os
import re
import shutil
import sys
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PIL import Image
from playwright.sync_api import Browser, Locator, Page, expect, sync_playwright

from core.text import Lang, Text
from pages.manual.files import ROOT, guide_page, source_of
from pages.server.identity import COOKIE
from pages.site.build import finished, write
from pages.site.questions import Questions
from pages.site.shell import Site
from pages.site.study import add_study
from quizzes.questions.question import OPTIONS, Question
from quizzes.store.answers import stored_question
from quizzes.store.basket import basket_of
from quizzes.store.exams import mark_item, running_exam
from quizzes.store.tokens import learner_of
from tests.browser.steps import charts_drawn, figure, type_formula, upload
from tests.file_host import file_host
from tests.server import serving

# The browser finds the app under this name, so that a room shows its QR code and no port.
HOST = "stats.example.org"
_SEEDING = """from tests.chance import follow; follow("seed")
import random, secrets; secrets.choice = random.Random(1).choice"""
_PHONE = {"viewport": {"width": 390, "height": 700}, "device_scale_factor": 1.5, "is_mobile": True, "has_touch": True}
_LAPTOP = {"viewport": {"width": 1080, "height": 700}, "device_scale_factor": 1.25}
_CLASS = Text("민준 서연 도윤 하은 지호 수아 예준 지유", "Mina Joon Sara Theo Hana Omar Lucy Ben")


@dataclass
class Visit:
    """One reader's browser."""

    page: Page
    lang: Lang

    @property
    def learner(self) -> str:
        return learner_of(next(each["value"] for each in self.page.context.cookies() if each["name"] == COOKIE))

    def t(self, ko: str, en: str) -> str:
        return Text(ko, en).plain(self.lang)

    def rest(self) -> None:
        # Long enough for a run to begin, and for page.js to take the next click for a new one.
        self.page.wait_for_timeout(900)
        if self.page.locator("#root").count():
            charts_drawn(self.page)

    def click(self, target: Locator) -> None:
        target.first.click()
        self.rest()

    def press(self, ko: str, en: str, role: str = "button") -> None:
        self.click(self.page.get_by_role(role, name=self.t(ko, en)))

    def go(self, path: str) -> None:
        self.click(self.page.locator(f'.menu a[href="{path}"]'))

    def scroll_to(self, target: Locator, above: int = 12) -> None:
        target.first.evaluate(f"each => {{ each.style.scrollMarginTop = '{above}px'; each.scrollIntoView(); }}")

    def save(self, name: str, height: int | None = None) -> None:
        """The window or its top, with few enough colours to make a small file."""
        self.page.mouse.move(0, 0)
        self.rest()
        top = height and {"x": 0, "y": 0, "width": self.page.viewport_size["width"], "height": height}
        picture = Image.open(io.BytesIO(self.page.screenshot(clip=top))).convert("RGB")
        few = picture.quantize(128, Image.Quantize.MAXCOVERAGE, kmeans=2, dither=Image.Dither.NONE)
        few.save(ROOT / "docs" / "images" / f"{name}-{self.lang}.png", optimize=True)


Opener = Callable[[str, dict], Visit]


def _choice(question: Question, random: np.random.Generator) -> int:
    """That of a learner who knows half the answers, and guesses the rest."""
    return question.key if random.random() < 0.5 else int(random.integers(OPTIONS))


def site(visit: Opener) -> None:
    # Its home page needs no questions, which take minutes to write.
    add_study(built := Site("adsp", ("ko", "en"), 1), Questions({}, {}))
    with TemporaryDirectory() as folder, file_host(folder) as address:
        write(finished(built), Path(folder))
        visit(address, _PHONE).save("site-home")


def candidate(visit: Opener) -> None:
    page = (reader := visit(f"http://{HOST}", _PHONE)).page
    reader.click(page.locator(".st-key-course_adsp button"))
    page.locator(".stDateInput [role=spinbutton]").first.click()
    page.keyboard.type(f"{date.today() + timedelta(21):%Y%m%d}")
    reader.click(page.get_by_role("heading", level=1))
    expect(page.get_by_text(reader.t("시험까지 21일", "21 days to the exam"))).to_be_visible()
    reader.scroll_to(page.locator(".menu"))
    reader.save("home")

    reader.press("문제 시작", "Start")
    while True:
        reader.click(page.locator(".options button"))
        if page.locator(".feedback .chosen").count():
            break
        reader.press("다음 문제", "Next question")
    reader.scroll_to(page.locator("[data-question]"), 36)
    reader.save("solution")
    reader.press("강의:", "Lesson:", "link")
    reader.save("lesson")

    reader.go("/exam")
    reader.press("시험 시작", "Start an exam")
    page.locator(".exam-bar").wait_for()
    while not page.locator(".output").count():
        reader.click(page.locator(".exam-steps .next"))
    reader.scroll_to(page.locator(".menu"))
    reader.save("exam")
    random = np.random.default_rng(1)
    for item in running_exam(learner := reader.learner).items:
        mark_item(learner, item.question, choice=_choice(stored_question(learner, item.question), random))
    reader.press("제출하기", "Hand in")
    reader.press("제출하고 채점하기", "Hand in and see the score")
    page.locator(".debrief .score").wait_for()
    reader.save("exam-result")


def _shops(header: str) -> bytes:
    random = np.random.default_rng(7)
    area = random.integers(30, 160, 40)
    staff = np.maximum(1, area / 25 + random.normal(0, 1.3, 40)).round()
    sales = 800 + 21 * area + 130 * staff + random.normal(0, 330, 40)
    return "\n".join([header, *(f"{a:.0f},{b},{c:.0f}" for a, b, c in zip(sales, area, staff, strict=True))]).encode()


def student(visit: Opener) -> None:
    page = (reader := visit(f"http://{HOST}/data", _LAPTOP)).page
    response, *predictors = reader.t("매출 면적 직원수", "sales area staff").split()
    upload(page, reader.t("매장.csv", "shops.csv"), _shops(",".join([response, *predictors])))
    page.get_by_text(reader.t("이렇게 읽었습니다", "How it was read")).wait_for()
    reader.save("data", 575)

    reader.press("모형 적합하기", "Fit a model")
    type_formula(page, f"{response} ~ {' + '.join(predictors)}")
    reader.scroll_to(page.locator(".st-key-views"))
    reader.click(figure(page, f"estimate:{predictors[0]}"))
    reader.save("model", 645)
    page.keyboard.press("Escape")
    reader.press("문서에 담기", "Add to document")

    reader.go("/diagnostics")
    reader.scroll_to(page.locator(".st-key-views"))
    reader.save("diagnostics", 620)
    reader.press("문서에 담기", "Add to document")

    reader.go("/console")
    script = re.search(r"```r\n(.*?)```", source_of(guide_page("student", reader.lang)), re.DOTALL)[1]
    page.locator(".st-key-editor textarea").fill(script)
    reader.click(page.locator(".st-key-run button:visible"))
    page.locator(".chart").first.wait_for()
    expect(page.get_by_text(reader.t("문서에 담았습니다", "Added to the document"))).to_be_hidden()
    reader.save("console", 645)

    reader.go("/model")
    reader.press("내용 고르기", "Choose its contents")
    page.set_viewport_size(_LAPTOP["viewport"] | {"height": 370})
    reader.scroll_to(page.get_by_role("heading", name=reader.t("내려받기", "Download")))
    reader.save("document")


def teacher(visit: Opener) -> None:
    page = (reader := visit(f"http://{HOST}/classroom", _LAPTOP)).page
    reader.click(page.get_by_text(reader.t("출제 범위", "What to ask"), exact=True))
    reader.click(page.get_by_text(reader.t("4지선다만", "As in the exam")))
    reader.click(page.get_by_text(reader.t("출제 범위", "What to ask"), exact=True))
    page.get_by_label(reader.t("문제 수", "Questions"), exact=True).fill("3")
    reader.press("바구니에 담기", "Fill the basket")
    expect(page.locator(".basket > li")).to_have_count(3)
    reader.press("실시간 퀴즈", "Live quiz", "radio")
    reader.save("basket")

    reader.press("방 열기", "Open the room")
    link = page.get_by_text("/room/").inner_text()
    phones = [visit(link, _PHONE).page for _ in _CLASS.ko.split()]
    for phone, nickname in zip(phones, _CLASS.plain(reader.lang).split(), strict=True):
        phone.locator("[name=nickname]").fill(nickname)
        phone.keyboard.press("Enter")
    expect(page.locator(".names .chip")).to_have_count(len(phones))
    reader.save("lobby", 620)

    random = np.random.default_rng(1)
    for place, item in enumerate(basket_of(reader.learner)):
        reader.click(page.locator(f".st-key-pace_{2 * place} button"))
        for phone in phones:
            phone.locator(".options button:enabled").nth(_choice(item.question, random)).click()
        expect(page.locator(".st-key-pace .headcount")).to_contain_text(f"{len(phones)} / {len(phones)}")
        reader.press("정답 공개", "Reveal")
        if place == 0:
            reader.save("reveal")
    reader.press("끝내고 결과 보기", "Finish and see results")
    reader.press("학생별", "By learner", "radio")
    reader.save("results")


JOBS = {job.__name__: job for job in (site, candidate, student, teacher)}


def _do(job: Callable[[Opener], None], browser: Browser, lang: Lang) -> None:
    def visit(address: str, device: dict) -> Visit:
        page = browser.new_page(locale=lang, reduced_motion="reduce", **device)
        page.set_default_timeout(180_000)
        page.goto(address)
        return Visit(page, lang)

    job(visit)
    for context in browser.contexts:
        context.close()


def main(names: list[str]) -> None:
    expect.set_options(timeout=180_000)
    installed = next(filter(None, map(shutil.which, ("chromium-headless-shell", "chromium"))), None)
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        (seed := Path(folder, "seed")).touch()
        with serving(Path(folder), "--allow-host", HOST, before=_SEEDING) as server:
            # The keys are read from the server's database.
            os.environ["REGSTUDY_HOME"] = str(server.home)
            rules = f"--host-resolver-rules=MAP {HOST} 127.0.0.1:{server.port}, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
            options = ["--no-proxy-server", "--font-render-hinting=none", rules]
            browser = playwright.chromium.launch(executable_path=installed, args=options)
            for name in names:
                for lang in ("ko", "en"):
                    seed.write_text(f"{name} {lang}")
                    _do(JOBS[name], browser, lang)


if __name__ == "__main__":
    main(sys.argv[1:] or list(JOBS))
