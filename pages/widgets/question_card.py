"""A question, before and after it is answered."""

import json
from html import escape

import streamlit as st

from core.figures.diagnostic import panel_figure
from core.text import Text
from pages.widgets import prose
from pages.widgets.chart import sampling_caption, show_chart
from pages.widgets.printout import show_printout
from quizzes.engine import TOPICS
from quizzes.practice import Practice
from quizzes.question import ASKED, Question

_NUMBERS = "①②③④"


def stem(question: Question, serial: int) -> None:
    label = Text(f"문제 {serial}", f"Question {serial}")
    prose.show(
        prose.tag(
            "p", prose.tag("span", label, "chip strong") + prose.tag("span", TOPICS[question.topic], "chip"), "chips"
        ),
        f'<p data-question="{serial}">{prose.markup(question.setting)}</p>',
        style="stem",
    )


def exhibit(question: Question, choice: int | None) -> None:
    shown = question.exhibit
    if shown.panel:
        show_chart(panel_figure(shown.panel), "question", Text.same(shown.panel.title))
        sampling_caption(len(shown.panel.x))
    elif choice is None:
        marks = {key: "asked" if mark == ASKED else "withheld" for key, mark in shown.blanks.items()}
        show_printout(shown.blanked, shown.command, marks=marks)
    else:
        marks = dict.fromkeys(question.options[choice].evidence, "mistaken")
        marks |= dict.fromkeys(question.options[question.key].evidence, "proof")
        marks |= {key: "asked" for key, mark in shown.blanks.items() if mark == ASKED}
        show_printout(shown.excerpt, shown.command, marks=marks)


def options(practice: Practice, question: Question) -> None:
    with st.container(key="options"):
        for index, option in enumerate(question.options):
            st.button(
                prose.button_label(Text.same(_NUMBERS[index]) + option.sentence),
                f"option_{practice.serial}_{index}",
                on_click=practice.answer,
                args=(index,),
                shortcut=str(index + 1),
                width="stretch",
                wrap=True,
            )


def feedback(question: Question, choice: int) -> None:
    def card(index: int) -> str:
        option, is_key = question.options[index], index == question.key
        labels = [Text("정답", "Answer")] * is_key + [Text("내 선택", "Your choice")] * (index == choice)
        chips = " ".join(prose.tag("span", label, "chip strong") for label in labels)
        trap = option.misconception and Text("함정:", "Trap:") + option.misconception.value
        style = "key" if is_key else "chosen" if index == choice else ""
        return (
            f'<li class="{style}" tabindex="0" data-evidence="{escape(json.dumps(option.evidence))}">'
            + prose.tag("p", f"{_NUMBERS[index]} {prose.markup(option.sentence)} {chips}", "sentence")
            + prose.tag("p", question.why(option), "why")
            + (prose.tag("p", trap, "muted") if trap else "")
            + "</li>"
        )

    prose.show(prose.tag("ol", "".join(map(card, range(len(question.options)))), "feedback"))


def verdict(question: Question, choice: int) -> None:
    key = _NUMBERS[question.key]
    if choice == question.key:
        text, style = Text("정답입니다", "Correct"), "good"
    else:
        text, style = Text(f"오답입니다. 정답은 {key}번입니다", f"Not quite. The answer is {key}"), "error"
    prose.show(f'<p class="verdict {style}" role="status">{prose.markup(text)}</p>')
