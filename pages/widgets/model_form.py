"""Choosing a model. The pickers and the formula box are two views of one formula."""

from collections.abc import Callable
from dataclasses import replace

import streamlit as st

from core.analyses.column_choices import class_columns, response_columns, varying_numbers
from core.analyses.formula_picks import Picks, picks_of, term_options, with_response, with_terms
from core.analyses.model_choices import Multinomial
from core.analyses.model_spec import ModelSpec
from core.text import Text, code, codes
from pages.html.fields import Field, code_box, one_of, several
from pages.html.language import t
from pages.state.workspace import Workspace
from pages.widgets import prose
from pages.widgets.errors import show_problem
from pages.widgets.form import show_form
from pages.widgets.navigation import go_to

Change = Callable[[ModelSpec], object]

_SYNTAX = ("a + b", ". - a", "a * b", "a:b", "(a + b)^2", "I(a^2)", "log(a)", "factor(a)", "`a b`")
RESPONSE, PREDICTORS = Text("종속변수 (y)", "Response (y)"), Text("독립변수 (x)", "Predictors (x)")
FORMULA = Text("R 모형식 (직접 고치고 Enter)", "R formula (edit it and press Enter)")


def formula_field(spec: ModelSpec, change: Change) -> Field:
    forms = codes(_SYNTAX, len(_SYNTAX))
    note = Text(f"쓸 수 있는 꼴: {forms}", f"You can write {forms}")
    return code_box("formula", FORMULA, spec.formula, lambda typed: change(replace(spec, formula=typed)), note)


def predictor_field(spec: ModelSpec, picks: Picks, change: Change) -> Field:
    options = term_options(spec.dataset, picks)
    return several("predictors", PREDICTORS, options, picks.terms, lambda terms: change(with_terms(spec, picks, terms)))


def model_fields(
    spec: ModelSpec, fallback: ModelSpec, change: Change, responses: list[str] | None = None
) -> list[Field]:
    """The pickers show `fallback` while the typed formula cannot be read."""
    picks = picks_of(spec) or picks_of(fallback)
    assert picks
    options = list(dict.fromkeys([*(responses or response_columns(spec.dataset)), picks.response]))
    return [
        one_of("response", RESPONSE, options, picks.response, lambda name: change(with_response(spec, picks, name))),
        predictor_field(spec, picks, change),
        formula_field(spec, change),
    ]


def formula_form(work: Workspace) -> None:
    show_form(work, "formula_form", lambda: [formula_field(work.typed, work.refit)])


def has_classes(spec: ModelSpec) -> bool:
    picks, dataset = picks_of(spec), spec.dataset
    return bool(picks and picks.response in set(class_columns(dataset)) - set(varying_numbers(dataset)))


def show_model_problem(work: Workspace) -> None:
    shown = code(work.analysis.spec.formula)
    kept = Text(f"아래 결과는 직전 모형({shown})의 것입니다.", f"The output below is still that of {shown}.")
    if not ((draft := work.draft) and "model" in work.problems and has_classes(draft)):
        show_problem(work, "model", kept)
        return
    prose.notice(work.problems["model"], kept, tone="caution")
    if st.button(t("다항 로지스틱 회귀로 적합하기", "Fit it as a multinomial model"), "as_multinomial", type="primary"):
        work.keep(Multinomial(draft.formula))
        work.show(work.table)
        go_to("model")
