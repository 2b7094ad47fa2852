"""The views of Learn, a page each: the list of lessons, the glossary, the formulas and the last-night sheet."""

from html import escape

from core.text import Text
from pages.html.experiment import button
from pages.html.glossary import NO_MATCH, glossary_html, search_box
from pages.html.language import lang
from pages.html.lesson import DONE, NOTATION, VIEW_NAMES, contents_html, lessons_done
from pages.html.links import TITLES, anchor_at
from pages.html.markdown import formula_html
from pages.html.prose import markup, notice_html, tag
from pages.html.sheet import PAPER, SHEET_TITLE, sheet_html
from pages.site.addresses import SHEET, TABS, lesson_address
from pages.site.reading.style import reading_style
from pages.site.shell import Site, site_asset
from quizzes.course.formulas import FORMULAS
from quizzes.course.sheet import last_night_sheet
from quizzes.course.term_search import search_index
from quizzes.export.player import joined
from quizzes.export.player.packing import script_json
from quizzes.questions.syllabus import TOPICS

_GLOSSARY, _FORMULAS = "glossary.html", "formulas.html"
_NAMES = {
    TABS["learn"]: VIEW_NAMES["lessons"],
    _GLOSSARY: VIEW_NAMES["glossary"],
    _FORMULAS: VIEW_NAMES["formulas"],
    SHEET: Text("막판 정리", "Last night"),
}
_LEAD = Text(
    "개념을 읽고, 예와 실험 장면을 살펴보고, 강의마다 세 문제로 확인합니다.",
    "Read the idea, follow its examples and experiments, and answer three questions.",
)


def _add(site: Site, name: str, title: Text, body: str, scripts: list[str], head: str = "") -> None:
    links = "".join(
        anchor_at(address, markup(label), 'aria-current="page"' if address == name else "")
        for address, label in _NAMES.items()
    )
    top = tag("div", tag("h1", TITLES["learn"]) + tag("p", _LEAD, "muted"), "rs title")
    views = f'<nav class="views" aria-label="{TITLES["learn"].plain(lang())}">{links}</nav>'
    script = site.add_file(scripts[-1], joined(*map(site_asset, scripts)))
    site.add_page(name, title, top + views + body, "learn", [reading_style(site)], [script], head)


def _lessons(site: Site) -> str:
    """lessons.js shows the marks, and the tally that fits them."""
    count = len(site.course.shares)
    tallies = [
        Text.join([site.course.name, lessons_done(done, count)], " · ").plain(lang()) for done in range(count + 1)
    ]
    cards = contents_html(
        site.course_id,
        lambda topic, card: anchor_at(lesson_address(topic), card, f'data-topic="{topic}"'),
        lambda _: f'<span class="chip strong good" hidden>{markup(DONE)}</span>',
    )
    tally = f'<p class="muted" data-tallies="{escape(script_json(tallies))}">{escape(tallies[0])}</p>'
    return tag("div", tally + cards, "rs lessons")


def _glossary(site: Site) -> str:
    terms = glossary_html(site.course_id, lambda skill, content: anchor_at(lesson_address(*skill), content))
    return tag(
        "div",
        f'{search_box()}<div id="all-terms">{terms}</div><ul id="found-terms" class="glossary" hidden></ul>'
        f'<div id="no-terms" role="status" hidden>{notice_html(NO_MATCH)}</div>'
        f'<script type="application/json" id="search-index">{script_json(search_index(lang()))}</script>',
        "rs glossary",
    )


def _print_bar(about: Text) -> str:
    return tag("div", tag("p", about, "muted") + button(Text("인쇄", "Print"), 'id="print"'), "print-bar")


def _formulas(site: Site) -> str:
    sections = (
        tag("h2", TOPICS[topic].name)
        + tag("ul", "".join(tag("li", markup(each.name) + formula_html(each.latex)) for each in FORMULAS[topic]))
        for topic in site.course.shares
    )
    return _print_bar(NOTATION) + tag("div", "".join(tag("section", each) for each in sections), "formulas")


def _sheet(site: Site) -> str:
    about = Text("A4 두 쪽으로 인쇄됩니다.", "It prints on two pages of A4.")
    return _print_bar(about) + tag("div", sheet_html(last_night_sheet(site.course_id, lang())), "rs paper")


def add_views(site: Site) -> None:
    _add(site, TABS["learn"], TITLES["learn"], _lessons(site), ["done_marks.js", "lessons.js"])
    _add(site, _GLOSSARY, _NAMES[_GLOSSARY], _glossary(site), ["search.js", "glossary.js"])
    _add(site, _FORMULAS, _NAMES[_FORMULAS], _formulas(site), ["print.js"])
    _add(site, SHEET, SHEET_TITLE, _sheet(site), ["print.js"], PAPER)
