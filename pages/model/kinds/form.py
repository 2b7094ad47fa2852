"""What the forms of the further kinds of model share."""

from collections.abc import Callable
from typing import TypeVar

import streamlit as st
from msgspec.structs import replace

from core.analyses.column_choices import varying_numbers
from core.analyses.formula_picks import formula_of
from core.analyses.many_predictors import first_wide_spec
from core.analyses.model_choices import AnyChoice, Components, Multinomial, Nonlinear, Penalised, Responses
from core.analyses.model_spec import ModelSpec
from core.rlang.deparse import quote_name
from core.text import Guidance, Text, code
from pages.html.fields import Field
from pages.state.workspace import Workspace
from pages.widgets import prose
from pages.widgets.form import show_form
from pages.widgets.model_form import model_fields

M = TypeVar("M", Multinomial, Responses, Nonlinear, Penalised, Components)


def own_model(work: Workspace, kind: type[M], first_formula: Callable[[], str]) -> M:
    """The table's model of this kind, which gets a formula the first time that it is shown."""
    if not (model := work.table.model(kind)).formula:
        work.table.settle(model := replace(model, formula=first_formula()))
    return model


def change_model(work: Workspace, kind: type[M], **changes: object) -> None:
    work.keep(replace(work.table.model(kind), **changes))


def own_pickers(work: Workspace, model: M, responses: list[str]) -> None:
    kind = type(model)

    def change(spec: ModelSpec) -> None:
        change_model(work, kind, formula=spec.formula)

    def fields() -> list[Field]:
        fallback = ModelSpec(work.dataset, formula_of(quote_name(responses[0]), []))
        return model_fields(work.table.model(kind).on(work.dataset), fallback, change, responses)

    show_form(work, "model_form", fields, model.kind)


def wide_model(work: Workspace, kind: type[M]) -> M:
    """With its pickers, for a kind of model that needs a numeric response and several predictors."""
    if not (numbers := varying_numbers(work.dataset)):
        raise Guidance(
            "이 모형에는 수치형 종속변수가 필요합니다. 다른 데이터를 고르세요.",
            "This kind of model needs a numeric response. Choose another dataset.",
        )
    model = own_model(work, kind, lambda: first_wide_spec(work.analysis.spec).formula)
    own_pickers(work, model, numbers)
    return model


def example_button(work: Workspace, dataset: str, model: AnyChoice) -> None:
    def open_example() -> None:
        (table := work.tables.bundled(dataset)).keep(model)
        work.open(table)

    label = Text(f"예제로 보기: {code(dataset)}", f"See an example: {code(dataset)}")
    st.button(
        prose.button_label(label), "family_example", on_click=open_example, type="tertiary", icon=":material/lightbulb:"
    )
