"""Choosing a model. The pickers and the formula box are two views of one formula."""

from dataclasses import replace

import streamlit as st

from core.script.analysis import ModelSpec, analyse
from core.script.choices import picks_of, term_options, with_kind, with_response, with_terms
from core.text import Text, code
from pages.widgets.controls import bound, segments
from pages.widgets.data_source import dataset_picker
from pages.widgets.language import t
from pages.widgets.prose import caption
from pages.widgets.workspace import Workspace

_KINDS = {False: Text("선형회귀", "Linear"), True: Text("로지스틱 회귀", "Logistic")}
_SYNTAX = ", ".join(code(each) for each in ("a + b", ". - a", "a * b", "a:b", "I(a^2)", "log(a)", "factor(a)"))


def model_form(work: Workspace) -> None:
    spec = work.draft or work.analysis.spec
    picks = picks_of(spec) or picks_of(work.analysis.spec)
    assert picks

    def fit(wanted: ModelSpec) -> None:
        work.draft = replace(wanted, complete_in=())
        with work.attempt("model"):
            work.use(analyse(work.draft))

    with st.container(border=True, key="form"):
        left, right = st.columns([3, 2])
        with left:
            dataset_picker(work)
        with right:
            segments(
                "kind",
                Text("모형의 종류", "Kind of model"),
                _KINDS,
                spec.logistic,
                lambda kind: fit(with_kind(spec, kind)),
            )
        left, right = st.columns([1, 3])
        left.selectbox(
            t("종속변수 (y)", "Response (y)"),
            list(dict.fromkeys([*spec.dataset.table.columns, picks.response])),
            **bound("response", picks.response, lambda name: fit(with_response(spec, picks, name))),
        )
        right.multiselect(
            t("독립변수 (x)", "Predictors (x)"),
            term_options(spec.dataset.table, picks),
            placeholder=t("변수를 고르세요", "Choose variables"),
            select_all=False,
            wrap=True,
            **bound("predictors", list(picks.terms), lambda terms: fit(with_terms(spec, picks, terms))),
        )
        st.text_input(
            t("R 모형식 (직접 고치고 Enter)", "R formula (edit it and press Enter)"),
            autocomplete="off",
            **bound("formula", spec.formula, lambda formula: fit(replace(spec, formula=formula))),
        )
        caption(Text(f"쓸 수 있는 꼴: {_SYNTAX}", f"You can write {_SYNTAX}"))
    shown = code(work.analysis.spec.formula)
    work.show_problem(
        "model", Text(f"아래 결과는 직전 모형({shown})의 것입니다.", f"The output below is still that of {shown}.")
    )
