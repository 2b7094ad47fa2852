"""The form of a table that has no model to show: none is chosen yet, or the one that it has no longer fits."""

from dataclasses import replace
from functools import partial

import streamlit as st

from core.analyses.column_choices import response_columns
from core.analyses.formula_picks import Picks, picks_of, with_response
from core.analyses.model_choices import Multinomial
from core.analyses.model_spec import ModelSpec
from core.text import LearnerError, Text, code
from pages.html.fields import Field, one_of, several
from pages.html.language import t
from pages.server.streamlit_internals import DeltaGenerator
from pages.state.table import NoModel
from pages.state.workspace import Workspace
from pages.widgets import prose
from pages.widgets.errors import show_problem
from pages.widgets.form import show_form
from pages.widgets.model_form import PREDICTORS, RESPONSE, formula_field, has_classes, predictor_field

_NO_RESPONSE = Text(
    "종속변수로 쓸 열이 없습니다. 숫자 열이나 범주가 몇 가지뿐인 열이 필요합니다. 데이터 페이지에서 표를 확인하세요.",
    "No column can be a response. It takes a numeric column, or one with a few categories. "
    "Check the table on the Data page.",
)
_NOW_PREDICTORS = Text(
    "이제 독립변수를 하나 이상 고르세요. 고르면 바로 적합합니다.",
    "Now choose one or more predictors, and it is fitted.",
)


def _fit(work: Workspace, spec: ModelSpec) -> None:
    if has_classes(spec):
        work.keep(Multinomial(spec.formula))
        work.show(work.table)
    else:
        work.refit(spec)


def _choose_response(work: Workspace, picks: Picks, spec: ModelSpec, name: str) -> None:
    chosen = with_response(replace(spec, kind="linear"), picks, name)
    if picks.terms:
        _fit(work, chosen)
    else:
        work.show(work.table)
        work.keep_draft(chosen)


def _starting_point(work: Workspace) -> ModelSpec:
    """Of a model that no longer fits, just the formula, since its weights or reference levels may be at fault."""
    model = work.table.regression
    return work.draft or (ModelSpec(work.dataset, model.formula, model.kind) if model else ModelSpec(work.dataset, ""))


def _fields(work: Workspace) -> list[Field]:
    spec, fit = _starting_point(work), partial(_fit, work)
    picks = picks_of(spec) or Picks("", "", (), intercept=True)
    responses = list(dict.fromkeys([*response_columns(spec.dataset), *filter(None, [picks.response])]))
    choose, first = partial(_choose_response, work, picks, spec), Text("먼저 고르세요", "Choose it first")
    waiting = several("predictors", PREDICTORS, [], [], lambda _: None, Text("종속변수 다음에", "After the response"))
    return [
        one_of("response", RESPONSE, responses, picks.response, choose, first),
        predictor_field(spec, picks, fit) if picks.response else waiting,
        formula_field(spec, fit),
    ]


def ask_for_model(work: Workspace, form: DeltaGenerator, error: LearnerError) -> None:
    """Fills the `form`, and says below it what is missing."""
    with form:
        show_form(work, "model_form", partial(_fields, work))
    model = work.table.regression
    if "model" in work.problems:
        show_problem(work, "model")
    elif work.draft:
        prose.notice(_NOW_PREDICTORS)
    elif isinstance(error, NoModel) or model is None:
        prose.notice(error.message if response_columns(work.dataset) else _NO_RESPONSE)
    else:
        unfit = Text(
            f"이 표의 모형({code(model.formula)})은 지금의 데이터로는 적합할 수 없습니다.",
            f"This table's model, {code(model.formula)}, cannot be fitted to the data as it is now.",
        )
        kept = Text(
            "모형은 그대로 두었으니, 데이터를 되돌리거나 모형식을 고치세요.",
            "The model is kept: undo the change to the data, or change the formula.",
        )
        prose.notice(unfit + error.message, kept, tone="caution")
        if model.on(work.dataset) != _starting_point(work):
            label = t(
                "가중치, 기준 범주, 뺀 행 없이 적합하기",
                "Fit it without its weights, reference levels and left-out rows",
            )
            st.button(label, "fit_plain", on_click=lambda: work.refit(_starting_point(work)))
