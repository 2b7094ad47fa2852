"""A lesson's page: its prose, explained printouts, experiment and traps, then its checks."""

from html import escape

from core.charts.drawings import drawing_chart
from core.charts.svg import inline_svg
from core.script.csv_export import cleaned_csv
from core.script.loading import csv_name
from core.text import Text
from pages.assets import asset
from pages.html.language import lang, t
from pages.html.lesson import (
    ALL_LESSONS,
    CODE_AND_DATA,
    IN_FACT,
    OFTEN_SAID,
    drawings_of,
    first_explained,
    neighbours,
    numbered_name,
    section_headings,
    section_list,
    title_html,
)
from pages.html.links import anchor_at, link_at
from pages.html.markdown import markdown_html
from pages.html.printout import HINT, box, outputs_html
from pages.html.prose import markup, tag
from pages.site.addresses import TABS, lesson_address
from pages.site.reading.checks import checks_html
from pages.site.reading.scenes import experiment_html
from pages.site.reading.style import reading_style
from pages.site.shell import Site, site_asset
from quizzes.course.lessons import CodeBlock, Lab, Lesson, LessonBlock, Trap, lesson
from quizzes.export.player import player_script
from quizzes.questions.syllabus import TOPICS

_SCRIPTS = ("done_marks.js", "data.js", "deferred.js", "section_list.js", "scenes.js", "checks.js")
_PLOT_WIDTH = 380


def _run(run: CodeBlock, hinted: bool) -> str:
    plots = "".join(
        inline_svg(drawing_chart(drawing), drawing.title or t("그림", "Plot"), _PLOT_WIDTH)
        for drawing in drawings_of(run)
    )
    return (
        tag("div", outputs_html(*run.outputs), "rs")
        + (tag("p", HINT, "muted") if hinted else "")
        + (tag("div", plots, "drawings") if plots else "")
    )


def _block(site: Site, block: LessonBlock, hinted: bool) -> str:
    match block:
        case CodeBlock():
            return _run(block, hinted)
        case Lab(name):
            return experiment_html(site, name)
        case Trap(wrong, right):
            sides = ((OFTEN_SAID, wrong, "error"), (IN_FACT, right, "good"))
            halves = (tag("div", tag("strong", label) + markdown_html(words), tone) for label, words, tone in sides)
            return tag("div", "".join(halves), "prose correction")
        case _:
            return tag("div", markdown_html(block), "prose")


def _code_and_data(site: Site, shown: Lesson) -> str:
    def download(name: str, content: bytes) -> str:
        remark = Text(
            "R에서 실행하려면 작업 폴더에 내려받으세요:", "To run this in R, download into the working folder:"
        )
        return tag("p", f"{markup(remark)} " + anchor_at(site.add_file(name, content), name, f'download="{name}"'))

    downloads = "".join(download(name, cleaned_csv(each)) for each in shown.files if (name := csv_name(each)))
    return tag(
        "details", tag("summary", CODE_AND_DATA) + tag("div", box(escape(shown.script)), "rs") + downloads, "code"
    )


def _neighbours(course_id: str, topic: str) -> str:
    links = (
        link_at(lesson_address(other), numbered_name(course_id, other), is_back)
        if other
        else link_at(TABS["learn"], ALL_LESSONS, is_back)
        for other, is_back in zip(neighbours(course_id, topic), (True, False), strict=False)
    )
    return tag("div", "".join(links), "neighbours")


def add_lesson(site: Site, topic: str) -> None:
    shown, headings = lesson(topic, lang()), section_headings(site.course_id, topic)
    first_run = first_explained(shown)
    sections = "".join(
        f'<section id="section-{number}">{tag("h2", heading)}'
        f"{''.join(_block(site, block, block is first_run) for block in blocks)}</section>"
        for number, (heading, blocks) in enumerate(zip(headings, shown.sections, strict=True), 1)
    )
    body = (
        tag("div", link_at(TABS["learn"], ALL_LESSONS, back=True) + section_list(topic, headings), "rs lesson-bar")
        + tag("div", title_html(site.course_id, topic), "rs lesson-title")
        + sections
        + _code_and_data(site, shown)
        + f'<section id="section-{len(headings) + 1}" class="checks">{checks_html(site, topic)}</section>'
        + _neighbours(site.course_id, topic)
    )
    # A figure's note hears Enter before the player, which would take it for "next question".
    script = site.add_file("lesson.js", asset("figures.js") + player_script(*map(site_asset, _SCRIPTS)))
    name = lesson_address(topic)
    site.add_page(name, TOPICS[topic].name, tag("article", body, "lesson"), "learn", [reading_style(site)], [script])
