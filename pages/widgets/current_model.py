"""The current model as the pages mention it: what it is, its R code, and where to go with it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import streamlit as st

from core.analyses.model_choices import KIND_NAMES, FurtherChoice, Nonlinear, Regression
from core.methods.regression.analysis.fitted_model import FittedModel
from core.script.csv_export import cleaned_csv
from core.script.loading import csv_name, loading_code
from core.tables.dataset import Dataset
from core.text import NO_TEXT, Text, code, codes
from pages.html.code import code_html
from pages.html.language import t
from pages.html.links import PageName, lesson_html, link_html
from pages.html.prose import tag
from pages.html.result_tools import note_script
from pages.session.workspace import workspace
from pages.state.workspace import Workspace
from pages.widgets.controls import download_button
from pages.widgets.direct import part
from pages.widgets.navigation import go_to, link, links
from pages.widgets.prose import caption, heading, notice, show
from quizzes.questions.syllabus import Skill

_SAME_IN_R = Text("R에 붙여 넣으면 같은 결과가 나옵니다.", "Paste it into R for the same output.")
_AFTER_READING = Text("R에서 실행하려면 아래의 전체 코드를 쓰세요.", "To run it in R, use the whole script below.")
_ONWARD: dict[PageName, Text] = {
    "diagnostics": Text("진단 그림 보기", "See the diagnostic plots"),
    "selection": Text("변수 선택 따라가기", "Step through selection"),
}


def _facts(dataset: Dataset, formula: str, *facts: Text) -> None:
    source = dataset.about.title if dataset.uploaded else Text.same(dataset.name)
    show(tag("p", Text.same(code(formula)), "formula"), tag("p", Text.join([source, *facts], " · "), "muted"))


def _bar(show_facts: Callable[[], None]) -> None:
    with st.container(key="model_bar", horizontal=True, vertical_alignment="center"):
        part("model_facts", show_facts)
        link("model", Text("모형 바꾸기", "Change model"))


def further_model_bar(dataset: Dataset, model: FurtherChoice) -> None:
    formula = f"{model.y} ~ {model.x}" if isinstance(model, Nonlinear) and not model.typed else model.formula
    _bar(partial(_facts, dataset, formula, KIND_NAMES[model.kind]))


def _kind_name(analysis: FittedModel) -> Text:
    return Text("로지스틱 회귀", "logistic") if analysis.spec.logistic else Text("선형회귀", "linear")


def model_facts(work: Workspace) -> None:
    def show_facts() -> None:
        analysis, spec = work.analysis, work.analysis.spec
        weights = Text(f"가중치 {code(spec.weights)}", f"weights {code(spec.weights)}") if spec.weights else NO_TEXT
        _facts(spec.dataset, spec.formula, _kind_name(analysis), weights, Text.same(f"n = {analysis.fit.n:,}"))

    _bar(show_facts)


def model_cautions(analysis: FittedModel) -> None:
    if not isinstance(shown := workspace().table.shown, Regression):
        kind, other = _kind_name(analysis), KIND_NAMES[shown.kind]
        notice(
            Text(
                f"모형 페이지에서 고른 {other.ko} 모형이 아니라, 위의 {kind.ko} 모형에 대한 결과입니다.",
                f"This is about the {kind.en} model above, and not the one on the Model page ({other.en}).",
            ),
            tone="caution",
        )
    excluded_rows()


def model_bar(analysis: FittedModel) -> None:
    model_facts(workspace())
    model_cautions(analysis)


def _csv_download(script: str, dataset: Dataset | None, place: str) -> None:
    if dataset and (name := csv_name(dataset)) and name in script:
        caption(
            Text(
                f"R에서 실행하려면 {code(name)} 파일을 내려받아 작업 폴더에 두세요.",
                f"To run this in R, download {code(name)} into the working folder.",
            )
        )
        label, table = t("CSV 내려받기", "Download the CSV"), workspace().recall(dataset)
        download_button(label, lambda: cleaned_csv(table()), name, "text/csv", f"csv_{place}")


def r_code(script: str, dataset: Dataset | None, place: str = "") -> None:
    """`place` tells the scripts of one page apart."""
    show(code_html(script))
    _csv_download(script, dataset, place)


def code_section(script: str, dataset: Dataset, hint: Text = _SAME_IN_R, place: str = "") -> None:
    code_parts(lambda: script, dataset, hint, place)


def code_parts(script: Callable[[], str], dataset: Dataset, hint: Text = _SAME_IN_R, place: str = "") -> None:
    """The lines that read a file are the same on every page, so the script that has them is folded away."""
    reading, recalled = "\n".join(loading_code(dataset.root)) if csv_name(dataset) else "", workspace().recall(dataset)
    is_folded = bool(reading) and reading in script()

    def show_code() -> None:
        note_script(whole := script(), recalled())
        heading(Text("R 코드", "R code"), _AFTER_READING if is_folded and hint == _SAME_IN_R else hint)
        if shown := whole.replace(reading, "", 1).strip() if is_folded else whole:
            show(code_html(shown))

    part(f"code_{place}", show_code)
    if not is_folded:
        _csv_download(script(), dataset, place)
        return
    with st.expander(t("데이터 불러오기를 포함한 전체 코드", "The whole script, with its data")):
        part(f"whole_code_{place}", lambda: show(code_html(script())))
        _csv_download(script(), dataset, place)


def excluded_rows() -> None:
    """Rows that the learner has left out are named on every page that uses the model."""
    work = workspace()
    if not (excluded := work.analysis.spec.excluded):
        return
    names = codes(work.dataset.table.index[list(excluded[:9])], 8)
    with st.container(horizontal=True, vertical_alignment="center"):
        notice(
            Text(
                f"직접 고른 {len(excluded):,}개 행({names})을 빼고 적합했습니다.",
                f"The fit leaves out {len(excluded):,} row(s) that you picked: {names}.",
            ),
            tone="caution",
        )
        st.button(
            t("모두 다시 넣기", "Put them back"),
            "put_back",
            on_click=lambda: work.refit(replace(work.analysis.spec, excluded=())),
        )


def onward(lesson: Skill, *pages: PageName) -> None:
    with st.container(key="onward", horizontal=True, vertical_alignment="center"):
        if st.button(t("이 모형으로 문제 풀기", "Quiz me on this model"), type="primary", icon=":material/quiz:"):
            workspace().practice.restart(own_model=True)
            go_to("quiz")
        links(*(link_html(name, _ONWARD[name]) for name in pages), lesson_html(lesson))
