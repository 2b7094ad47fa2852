"""The study site's questions and record, under a sub-path: online, offline, and across builds."""

import gzip
import json
import re
from dataclasses import replace
from pathlib import Path

import pytest
from playwright.sync_api import expect

from core.text import Text
from pages.site.build import finished, write
from pages.site.questions import Questions, add_questions
from pages.site.shell import Site
from pages.site.study import add_study
from quizzes.generation.engine import TEMPLATES
from quizzes.store.exams import past_exams
from quizzes.store.history import history
from quizzes.store.records import from_record
from quizzes.store.transfer import import_all
from tests.browser import axe
from tests.browser.webkit import DEPRECATED_CALL, virtual_display, webkit
from tests.file_host import file_host

PATH = "/school/adsp/"
_PLACE = """JSON.parse(sessionStorage.getItem(
  Object.keys(sessionStorage).find((key) => key.endsWith(location.search ? " anova,," : " ,,"))))"""


@pytest.fixture(scope="module")
def built():
    site = Site("adsp", ("ko", "en"), 1)
    return site, add_questions(site, 1000, 30)


def publish(site, questions, folder):
    site = replace(site, files=dict(site.files))
    add_study(site, questions)
    for _ in site.each_language():
        site.add_page("learn.html", Text.same("Lessons"), "<h1>Lessons</h1>", "learn")
    write(finished(site), folder / PATH.strip("/"))


@pytest.fixture
def folder(built, tmp_path):
    """The host's, with only the topic that most tests ask about, so that saving it takes no time."""
    site, questions = built
    stocks = {skill: each for skill, each in questions.stocks.items() if skill[0] in ("basics", "anova")}
    kept = {file for each in stocks.values() for stock in each for file, _ in stock.files} | {*questions.papers[30]}
    publish(
        replace(site, files={path: site.files[path] for path in kept}), Questions(stocks, questions.papers), tmp_path
    )
    return tmp_path


@pytest.fixture
def root(browser, folder):
    with file_host(folder) as address:
        yield address + PATH


def questions_in(site, file):
    return [from_record(json.dumps(each)) for each in json.loads(gzip.decompress(site.files[file]))["records"]]


def shown(page, built):
    """The question on the page, as Python knows it."""
    expect(page.locator(".options button")).to_have_count(4)
    turn = page.evaluate(_PLACE)
    question = questions_in(built[0], turn["file"])[turn["place"]]
    expect(page.locator(".prompt")).to_have_text(question.prompt.plain(page.get_attribute("html", "lang")))
    return question


def answer(page, built, right):
    question = shown(page, built)
    page.locator(".options button").nth((question.key + (not right)) % 4).click()
    expect(page.locator(".verdict.good" if right else ".verdict.error")).to_be_visible()
    return question


def go_on(page):
    page.locator(".marking button").click()


def exported(page, root):
    page.goto(f"{root}review.html")
    with page.expect_download() as download:
        page.locator("#export").click()
    return Path(download.value.path())


def assert_accessible(page):
    assert axe.faults(page) == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_every_template_of_the_course_is_in_stock_and_each_file_holds_what_it_is_said_to(built):
    site, questions = built
    stocks = [stock for each in questions.stocks.values() for stock in each]
    assert {stock.template for stock in stocks} == {name for name in TEMPLATES if site.course.weight(name)}
    assert sum(count for stock in stocks for _, count in stock.files) == 1000
    for stock in stocks:
        for file, count in stock.files:
            assert [each.template for each in questions_in(site, file)] == [stock.template] * count


def test_a_days_set_brings_back_a_miss_with_new_numbers_and_ends(new_page, root, built):
    page = new_page(root, phone=True)
    expect(page.locator("[data-topic=basics]")).to_contain_text("풀이 없음")
    assert_accessible(page)
    page.get_by_role("link", name="10문제 시작").click()
    first = shown(page, built)
    page.reload()
    assert shown(page, built).seed == first.seed
    asked = []
    for number in range(10):
        asked.append(answer(page, built, right=number > 0))
        if number == 0:
            assert_accessible(page)
            page.get_by_role("link", name="EN").click()
            expect(page.locator(".verdict")).to_contain_text("Not quite")
        go_on(page)
    assert (asked[4].template, asked[4].seed != first.seed) == (first.template, True)
    assert len({(each.topic, each.skill) for each in asked[:4]}) == 4
    expect(page.locator("#debrief .score")).to_have_text("9 / 10")
    page.get_by_role("link", name="Redo those you missed").click()
    page.locator(".options button").nth(first.key).click()
    go_on(page)
    expect(page.locator(".folded summary")).to_contain_text(["Right on a retry"])
    assert_accessible(page)
    page.get_by_role("link", name="Home").click()
    expect(page.locator(".today")).to_contain_text("Right: 9 / 10")
    # The retry is not counted.
    basics = [number > 0 for number, each in enumerate(asked) if each.topic == "basics"]
    expect(page.locator("[data-topic=basics] td").nth(2)).to_have_text(f"{sum(basics)}/{len(basics)}")


def test_an_exam_outlasts_a_reload_ends_on_time_and_goes_into_the_app(new_page, root, built, database):
    page = new_page(f"{root}exam.html")
    page.get_by_role("button", name="30문항 · 54분").dblclick()
    for choice in (2, 0):
        page.locator(".options button").nth(choice).click()
        page.get_by_role("button", name="다음", exact=True).click()
    page.get_by_role("switch").click()
    assert_accessible(page)
    page.reload()
    expect(page.locator(".navigator button")).to_have_text(["1✓", "2✓", "3⚑", *map(str, range(4, 31))])
    page.clock.set_system_time(page.evaluate("Date.now() / 1000") + 30 * 108 + 5)
    expect(page.locator("#result")).to_contain_text("자동으로 제출")
    expect(page.locator("#redo")).to_contain_text(re.compile(r"\((28|29|30)\)"))
    expect(page.locator("#result")).to_contain_text(re.compile("과락 기준 40% 미만.*30문항 중 12문항", re.S))
    expect(page.locator(".folded")).to_have_count(30)
    score = page.locator("#result .score b").inner_text()
    page.goto(f"{root}quiz.html?topic=anova")
    page.get_by_role("button", name="모르겠어요").click()
    expect(page.locator(".verdict.error")).to_be_visible()

    file = exported(page, root)
    for added in ((3, 0, 1, 0), (0, 0, 0, 0)):
        with file.open("rb") as content:
            assert import_all("learner", content) == added
    (exam,) = past_exams("learner")
    assert [item[1:] for item in exam.items[:3]] == [(2, False), (0, False), (None, True)]
    assert sum(each.is_right for each in history("learner")) == int(score)

    other = new_page(f"{root}review.html")
    other.locator("#file").set_input_files({"name": "a.json", "mimeType": "text/plain", "buffer": b'{"answers": 1}'})
    expect(other.get_by_text("손상되었거나")).to_be_visible()
    other.locator("#file").set_input_files(file)
    expect(other.locator("[data-slot=added]")).to_have_text("3")
    expect(other.locator(".folded")).to_have_count(3 - int(score))


def test_it_works_offline_and_a_new_build_keeps_the_record(new_page, folder, built):
    with file_host(folder) as address:
        page = new_page(root := address + PATH)
        expect(page.get_by_text("이 기기에 저장했습니다")).to_be_visible()
        page.goto(f"{root}quiz.html?topic=anova")
        missed = answer(page, built, right=False)

        site, questions = built
        (skill, stocks), *_ = questions.stocks.items()
        files = {file: site.files[file] for stock in stocks for file, _ in stock.files}
        publish(replace(site, files=files), Questions({skill: stocks}, {}), folder)
        assert not list(folder.rglob("anova-*"))
        build = json.loads((folder / PATH.strip("/") / "files.json").read_bytes())["build"]
        page.goto(root)
        is_saved = "async (build) => (await (await caches.match('files.json')).json()).build === build"
        assert any(page.wait_for_timeout(100) or page.evaluate(is_saved, build) for _ in range(300))
    page.goto(f"{root}review.html")
    assert page.get_attribute("html", "data-build") == build
    page.locator(".folded summary").click()
    expect(page.locator(".unfolded .prompt")).to_have_text(missed.prompt.plain("ko"))
    page.goto(f"{root}en/quiz.html")
    assert (answer(page, built, right=True).skill) == skill[1]


def test_a_full_cache_gives_way_to_the_record(new_page, root, built):
    # The database is not opened before the quota falls, since Chromium remembers the room that it found then.
    page = new_page(f"{root}learn.html")
    page.evaluate("new Promise((end) => addEventListener('offlinecopy', (note) => note.detail === 'saved' && end()))")
    tools, origin = page.context.new_cdp_session(page), root.removesuffix(PATH)
    used = tools.send("Storage.getUsageAndQuota", {"origin": origin})["usage"]
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": used - 100_000})
    page.goto(f"{root}quiz.html?topic=anova")
    answer(page, built, right=False)
    go_on(page)
    shown(page, built)
    expect(page.locator("#not-kept")).to_be_hidden()
    page.goto(root)
    expect(page.locator("[data-slot=missed]")).to_have_text("1")
    expect(page.get_by_text("저장 공간이 모자라 이 기기에")).to_be_visible()


def test_it_says_when_nothing_is_kept_or_nothing_comes(new_page, root, built):
    page = new_page(root + "learn.html")
    page.add_init_script("indexedDB.open = () => { throw new DOMException('', 'SecurityError') }")
    page.add_init_script("delete Navigator.prototype.serviceWorker")
    page.goto(f"{root}quiz.html")
    expect(page.locator("#not-kept")).to_be_visible()
    shown(page, built)
    page.route("**/questions/*", lambda route: route.abort())
    answer(page, built, right=True)
    go_on(page)
    expect(page.locator("#unreachable")).to_be_visible()
    page.unroute("**/questions/*")
    go_on(page)
    expect(page.locator(".run")).to_contain_text("2 / 10")
    expect(page.locator("#unreachable")).to_be_hidden()


@DEPRECATED_CALL
def test_in_webkit_it_keeps_the_record_and_works_offline(folder, tmp_path_factory):
    with virtual_display() as display, webkit(display, tmp_path_factory.mktemp("webkit"), "dark") as page:
        with file_host(folder) as address:
            page.open(f"{address}{PATH}?lang=ko")
            page.find("[data-when=saved]:not([hidden])")
            page.check()
        page.open(f"{address}{PATH}quiz.html?lang=ko")
        page.click("#skip")
        prompt = page.find(".prompt").text
        page.find(".verdict.error")
        page.check()
        page.click('.menu a[href="review.html"]')
        page.find(".folded .gist", prompt)
        page.click('.menu a[href="exam.html"]')
        page.click("#starter button")
        page.click(".options button")
        page.find(".navigator button", "1✓")
        page.check()
