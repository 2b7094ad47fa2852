"""What the forms of the further kinds of model share."""

import streamlit as st

from core.studies.choices import first_analysis
from core.studies.columns import varying_numbers
from core.studies.guidance import Guidance
from core.studies.spec import ModelSpec
from core.studies.wide import first_wide_spec
from core.tables.catalogue import bundled
from core.text import Text, code
from pages.widgets import prose
from pages.widgets.model_form import variable_pickers
from pages.widgets.settings import keep, setting
from pages.widgets.workspace import Workspace


def own_spec(work: Workspace, first: ModelSpec, responses: list[str]) -> ModelSpec:
    """The pickers of a formula that is kept apart from the current model's."""
    name = f"{work.family}_spec"
    spec = setting(name, first)
    variable_pickers(spec, first, keep(name), f"{work.family}_", responses)
    return spec


def wide_spec(work: Workspace) -> ModelSpec:
    """For a kind of model that needs a numeric response and several predictors."""
    if not (numbers := varying_numbers(work.dataset)):
        raise Guidance(
            "이 모형에는 수치형 종속변수가 필요합니다. 다른 데이터를 고르세요.",
            "This kind of model needs a numeric response. Choose another dataset.",
        )
    return own_spec(work, first_wide_spec(work.analysis.spec), numbers)


def example_button(work: Workspace, dataset: str, **choices: object) -> None:
    def open_example() -> None:
        work.use(first_analysis(bundled(dataset)), family=work.family)
        work.settings.clear()
        work.settings.update(choices)

    label = Text(f"예제로 보기: {code(dataset)}", f"See an example: {code(dataset)}")
    st.button(
        prose.button_label(label), "family_example", on_click=open_example, type="tertiary", icon=":material/lightbulb:"
    )
