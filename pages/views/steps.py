"""A selection one step at a time, shown or called by the learner."""

from dataclasses import replace
from functools import partial

import streamlit as st

from core.explain.selection_steps import describe_call
from core.studies.calling import Call, Choice, choice_at, made
from core.text import NO_TEXT, Text
from pages.widgets import prose, selection_steps
from pages.widgets.controls import bound
from pages.widgets.current_model import code_section
from pages.widgets.language import t
from pages.widgets.layout import control_row, wide_and_narrow
from pages.widgets.workspace import Workspace


def _ask(work: Workspace, choice: Choice) -> None:
    def answer(step: int, call: Call) -> None:
        work.calls.setdefault(step, call)

    seen = Text(
        "앞에서 본 단계입니다. 방법이나 기준을 바꾸면 1단계부터 새로 맞힐 수 있습니다.",
        "You have seen this step. Change the direction or criterion to call a new search from its start.",
    )
    prose.show(
        prose.tag("h2", Text("표를 읽고 다음 행동을 고르세요.", "Read the table, and call the next move."), "prompt"),
        prose.tag("p", seen, "muted") * (work.step < work.steps_seen),
    )
    with st.container(key="calls", horizontal=True):
        for place, call in enumerate(choice.options):
            st.button(
                prose.button_label(describe_call(call)),
                f"call_{work.step}_{place}",
                on_click=answer,
                args=(work.step, call),
            )


def _judge(work: Workspace, choices: list[Choice | None], actual: Call) -> None:
    call, choice = work.calls[work.step], choices[work.step]
    assert choice
    right = sum(call in each.right for step, call in work.calls.items() if (each := choices[step]))
    score = Text(f"({len(work.calls)}번 중 {right}번 정답)", f"({right} of {len(work.calls)} right)")
    if call == actual:
        prose.notice(Text("정답입니다.", "Correct.") + score, tone="good")
    elif call in choice.right:
        tie = Text(
            "표의 값이 같아 그것도 정답입니다. 순서는 표에 보이지 않는 자릿수가 정합니다.",
            "The printed figures tie, so that is right too. Digits that the table hides decide.",
        )
        prose.notice(tie + score, tone="good")
    else:
        called = describe_call(call)
        prose.notice(
            Text(f"오답입니다. 고른 답: {called.ko}.", f"Not quite. You called: {called.en}.") + score, tone="error"
        )


def _set_calling(work: Workspace, on: bool) -> None:
    work.views["calling"] = on
    if on and (walk := work.walk):
        unseen = (step for step in range(work.steps_seen, len(walk.stages)) if choice_at(walk, walk.stages[step]))
        work.step, work.calls = next(unseen, 0), {}


def show(work: Workspace) -> None:
    walk = work.walk
    assert walk
    calling = work.views.get("calling") is True
    stage, choices = walk.stages[work.step], [choice_at(walk, stage) if calling else None for stage in walk.stages]
    asked = None if work.step in work.calls else choices[work.step]
    if asked is None:
        work.steps_seen = max(work.steps_seen, work.step + 1)
    with control_row():
        selection_steps.stepper(work, walk, calling, waiting=asked is not None)
        st.toggle(
            t("다음 행동을 내가 먼저 맞히기", "Let me call each move first"),
            **bound("calling", calling, partial(_set_calling, work)),
        )
    left, right = wide_and_narrow()
    with left:
        selection_steps.tables(walk, stage, revealed=asked is None)
    with right:
        if asked:
            _ask(work, asked)
            return
        if calling and choices[work.step]:
            _judge(work, choices, made(stage))
        selection_steps.decision(walk, work.step)
        if work.step == len(walk.stages) - 1:
            selection_steps.final_model(work, walk)
    left, right = wide_and_narrow()
    with left:
        selection_steps.path(replace(walk, stages=walk.stages[: work.step + 1]) if calling else walk, work.step)
    with right:
        code_section(walk.script(work.step), work.dataset, NO_TEXT)
