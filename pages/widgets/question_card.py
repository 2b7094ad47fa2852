"""A question on the page: its stem, its exhibit and, once it is answered, the feedback."""

import json
from collections.abc import Sequence
from functools import partial
from html import escape
from urllib.parse import urlencode

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from core.printing.markup import prompted
from core.text import NO_TEXT, Text
from pages.widgets import prose
from pages.widgets.chart import sampling_caption, show_chart
from pages.widgets.current_model import r_code
from pages.widgets.language import t
from pages.widgets.learner import learner
from pages.widgets.navigation import go_to, lesson_link
from pages.widgets.printout import PICKABLE, printed, show_box
from pages.widgets.quiz_scope import DIFFICULTIES, SOURCES
from pages.widgets.store_notice import storing
from pages.widgets.terms import term_links
from pages.widgets.workspace import Workspace, reported
from quizzes.exhibit import ASKED
from quizzes.grading import Result
from quizzes.links import dataset_of, model_of
from quizzes.question import NUMERALS, Claim, Question
from quizzes.store.history import bookmarks, set_bookmark
from quizzes.syllabus import TOPICS


def setting_html(question: Question, labels: Sequence[Text], mark: str = "", praise: Text = NO_TEXT) -> str:
    """When `mark` changes, the page scrolls to it."""
    chips = "".join(prose.tag("span", label, "chip" + " strong" * (not place)) for place, label in enumerate(labels))
    chips += prose.tag("span", praise, "chip strong good") if praise else ""
    marked = f' data-question="{escape(mark)}"' * bool(mark)
    return prose.tag("p", chips, "chips") + f'<p class="setting"{marked}>{prose.markup(question.setting)}</p>'


def setting(question: Question, labels: Sequence[Text], mark: str = "", praise: Text = NO_TEXT) -> None:
    prose.show(setting_html(question, labels, mark, praise), style="stem")


def stem(question: Question, label: Text, praise: Text = NO_TEXT, mark: str = "") -> None:
    topic = TOPICS[question.topic].name if question.topic in TOPICS else Text.same(question.topic)
    setting(question, (label, topic, DIFFICULTIES[question.difficulty], SOURCES[question.source]), mark, praise)


def _marks(question: Question, result: Result | None) -> dict[str, str]:
    shown = question.exhibit
    asked = {key: "asked" for key, mark in shown.blanks.items() if mark == ASKED}
    if result is None:
        pickable = dict.fromkeys(shown.excerpt.figures if question.kind == "point" else (), PICKABLE)
        return pickable | dict.fromkeys(shown.blanks, "withheld") | asked
    chosen = (str(result.response),) if question.kind == "point" else result.claim.evidence if result.claim else ()
    return dict.fromkeys(chosen, "mistaken") | dict.fromkeys(question.answer.evidence, "proof") | asked


def passages_html(question: Question, result: Result | None) -> list[str]:
    """Without a result, they have their blanks."""
    exhibit, marks = question.exhibit if result else question.exhibit.blanked, _marks(question, result)
    return [prompted(each.command) + printed(each.printout, marks=marks) for each in exhibit.passages]


def beside_exhibit(question: Question, result: Result | None, key: str) -> DeltaGenerator:
    """Shows the exhibit and the prompt, and returns the place for the options."""
    exhibit = question.exhibit
    if exhibit.passages or exhibit.pictures:
        shown, asked = st.columns([6, 5], gap="large")
        with shown:
            if exhibit.excerpt.lines:
                show_box(*passages_html(question, result))
            for place, picture in enumerate(exhibit.pictures):
                show_chart(picture.figure, f"{key}_{place}", Text("문제의 그림", "The question's plot"))
                sampling_caption(picture.rows)
    else:
        asked = st.container(key=f"alone_{key}")
    with asked:
        prose.show(prose.tag("h2", question.prompt, "prompt"))
    return asked


def card(sentence: Text, claim: Claim | None, is_key: bool, is_chosen: bool) -> str:
    labels = [Text("정답", "Answer")] * is_key + [Text("내 선택", "Your choice")] * is_chosen
    chips = " ".join(prose.tag("span", label, "chip strong") for label in labels)
    trap = claim and claim.misconception and Text("함정:", "Trap:") + claim.misconception.value
    style, evidence = "key" if is_key else "chosen" if is_chosen else "", claim.evidence if claim else ()
    return (
        f'<li class="{style}" tabindex="0" data-evidence="{escape(json.dumps(evidence))}">'
        + prose.tag("p", f"{prose.markup(sentence)} {chips}", "sentence")
        + (prose.tag("p", claim.reason, "why") if claim else "")
        + (prose.tag("p", trap, "muted") if trap else "")
        + "</li>"
    )


def feedback_html(question: Question, result: Result) -> str:
    if question.kind == "choice":
        cards = [
            card(Text.same(numeral) + option.sentence, option, option is question.answer, option is result.claim)
            for numeral, option in zip(NUMERALS, question.options, strict=True)
        ]
    else:
        right, response = result.outcome == "right", str(result.response)
        cards = [card(question.answer.sentence, question.answer, True, False)]
        given = figure.shown if (figure := question.exhibit.excerpt.figures.get(response)) else response
        cards += [card(Text.same(given), result.claim, False, True)] * bool(response and not right)
    told = (question.answer.sentence, question.answer.reason, question.prompt)
    return prose.tag("ol", "".join(cards), "feedback") + term_links(told)


def feedback(question: Question, result: Result) -> None:
    prose.show(feedback_html(question, result))


def verdict_html(question: Question, result: Result) -> str:
    text, style = Text("정답입니다", "Correct"), "good"
    if result.outcome != "right":
        text, style = Text("오답입니다", "Not quite"), "error"
        if question.kind == "choice":
            key = NUMERALS[question.key]
            text = Text(f"오답입니다. 정답은 {key}번입니다", f"Not quite. The answer is {key}")
            if result.claim is None:
                text = Text(f"답하지 않았습니다. 정답은 {key}번입니다", f"Unanswered. The answer is {key}")
        elif result.response == "":
            text = Text("답하지 않았습니다", "Unanswered")
    return f'<p class="verdict {style}" role="status">{prose.markup(text)}</p>'


def verdict(question: Question, result: Result) -> None:
    prose.show(verdict_html(question, result))


def _set_bookmark(name: str, wanted: bool) -> None:
    with storing():
        set_bookmark(learner(), name, wanted)


def bookmark(name: str, marked: bool) -> None:
    st.button(
        t("북마크 해제", "Remove bookmark") if marked else t("북마크", "Bookmark"),
        f"bookmark_{name}",
        on_click=partial(_set_bookmark, name, not marked),
        icon=f":material/{'bookmark_remove' if marked else 'bookmark_add'}:",
    )


def further(work: Workspace, question: Question) -> None:
    """The question's model, code and link. Each could give the answer away, so they come with the feedback."""
    spec, script, name = question.exhibit.spec, question.exhibit.script, work.practice.ids[1]
    with st.container(key="further", horizontal=True, vertical_alignment="center"):
        with storing():
            bookmark(name, name in bookmarks(learner()))
        opens = question.exhibit.has_model and st.button(
            t("이 모형 열기", "Open this model"), "open", icon=":material/search:"
        )
        if script:
            with st.popover(t("R 코드", "R code"), icon=":material/code:"):
                r_code(script, spec.dataset if spec else dataset_of(question.link, work.own_datasets))
        with st.popover(t("링크", "Link"), icon=":material/link:"):
            prose.caption(Text("이 주소를 열면 같은 문제가 나옵니다.", "This address opens the same question."))
            st.code(f"{st.context.url or '/quiz'}?{urlencode(question.link)}", None, wrap_lines=True)
        lesson_link((question.topic, question.skill))
    if opens:
        with reported():
            work.visit(model_of(question, work.own_datasets))
            go_to("model")
