"""The Console's code box, and what its session holds."""

import streamlit as st

from core.analyses.console.adoption import adopt_model
from core.rlang.deparse import deparse, quote_name
from core.tables.catalogue import dataset_names
from core.text import Text, code, codes
from pages.assets import asset
from pages.html.language import t
from pages.html.prose import definitions
from pages.state.workspace import Workspace
from pages.widgets import prose
from pages.widgets.errors import show_problem
from pages.widgets.navigation import go_to

_FIRST_CODE = """fit <- lm(dist ~ speed, data = cars)
summary(fit)
plot(cars$speed, cars$dist, pch = 19,
     xlab = "speed", ylab = "dist")
abline(fit, col = "red")
predict(fit, data.frame(speed = 21),
        interval = "prediction")"""
_MOST_MODELS = 8


def _run(work: Workspace) -> None:
    with st.spinner(t("실행하는 중…", "Running…")):
        work.run_code(work.console_code or "")


def editor(work: Workspace) -> None:
    if work.console_code is None:
        work.console_code = _FIRST_CODE
        _run(work)
    # Setting the value on every rerun would undo what is being typed meanwhile.
    st.session_state.setdefault("code", work.console_code)
    with st.container(key="editor"):
        work.console_code = st.text_area("R 코드 / R code", key="code", height=300, label_visibility="collapsed")
    with st.container(key="console_draft"):
        script = asset("drafts.js") + asset("console.js")
        keeping_draft = st.components.v2.component("console", js=script, isolate_styles=False)
        keeping_draft(key="draft", data={"code": work.console_code})
    with st.container(horizontal=True, vertical_alignment="center"):
        if st.button(t("실행", "Run"), "run", type="primary", icon=":material/play_arrow:", help="Ctrl+Enter"):
            _run(work)
        st.button(
            t("변수와 출력 지우기", "Clear variables and output"),
            "clear",
            on_click=work.console.clear,
            type="tertiary",
        )


def _adopt(work: Workspace, name: str) -> None:
    dataset, choice = adopt_model(work.console.models[name], work.console.available.in_use())
    table = work.tables.holding(dataset, work.table)
    table.keep(choice)
    work.open(table)
    work.views["model"] = "summary"


def models(work: Workspace) -> None:
    if not (fitted := list(work.console.models.items())[-_MOST_MODELS:]):
        return
    prose.heading(
        Text("적합한 모형", "Fitted models"),
        Text(
            "누르면 현재 모형이 되어 다른 페이지에서 쓸 수 있습니다.",
            "Press one to make it the current model, for the other pages.",
        ),
    )
    with st.container(key="suggestions", gap="xsmall"):
        for place, (name, model) in enumerate(fitted):
            formula = deparse(model.formula)
            label = Text.same(f"{code(name)} {code(formula[:120])}")
            if st.button(
                prose.button_label(label), f"adopt_{place}", icon=":material/arrow_forward:", width="stretch", wrap=True
            ):
                with work.attempt("console"):
                    _adopt(work, name)
                    go_to("model")
    show_problem(work, "console", Text("현재 모형은 그대로입니다.", "The current model is unchanged."))
    work.problems.pop("console", None)


def in_scope(work: Workspace) -> None:
    available, variables = work.console.available, work.console.variables
    files = codes(f'read.csv("{filename}")' for filename in available.filenames)
    with st.expander(t("쓸 수 있는 데이터와 함수", "Data and functions that you can use")):
        prose.show(
            definitions(
                (Text("내 변수", "Variables"), Text.same(codes(map(quote_name, variables), 40))),
                (
                    Text("내 데이터", "Your data"),
                    Text.join(map(Text.same, [codes(map(quote_name, available.names)), files]), ", "),
                ),
                (Text("내장 데이터", "Bundled"), Text.same(codes(dataset_names(), 100))),
                (
                    Text("패키지의 데이터", "From packages"),
                    Text(f"{code('data()')}로 목록을 봅니다.", f"{code('data()')} lists them."),
                ),
                (Text("함수", "Functions"), Text.same(", ".join(work.console.function_names))),
            )
        )
