"""The model on the Model page as a report and as scripts. Nothing is built until its button is pressed."""

from collections.abc import Callable
from functools import partial
from typing import Any

import streamlit as st

from core.exports import contents
from core.exports.contents import Contents
from core.exports.download import HTML, ZIP, FileType
from core.exports.python.script import python_file_type, python_script, require_python
from core.exports.r_script import r_file_type, r_script
from core.exports.report import report
from core.exports.source import STEM
from core.models.shapes import SHAPES
from core.studies.curve_fitting import CurveSpec, fit_curve
from core.studies.families import multinomial, several_responses
from core.studies.shrinkage import regress_on_components, shrink
from core.studies.spec import ModelSpec
from core.text import NO_TEXT, Lang, LearnerError, Text
from pages.widgets import prose, settings
from pages.widgets.language import lang
from pages.widgets.workspace import Workspace

_NOT_IN_STATSMODELS = {
    "nonlinear": Text(
        "statsmodels에는 비선형 최소제곱이 없어 Python 스크립트는 SciPy를 씁니다.",
        "statsmodels has no nonlinear least squares, so the Python script uses SciPy.",
    ),
    "penalised": Text(
        "statsmodels에는 교차검증이 없어 Python 스크립트는 지금의 λ로만 적합합니다.",
        "statsmodels has no cross-validation, so the Python script fits only this λ.",
    ),
}


def _shown(name: str, absent: object = None) -> Any:
    """The value in one of the controls that the view above has just drawn."""
    return st.session_state.get(f"{name}_{lang()}", absent)


def _maker(work: Workspace) -> Callable[[], Contents]:
    """It runs on another thread, which cannot see the session."""
    dataset, family, language = work.dataset, work.family, lang()
    if family is None:
        return partial(contents.of_model, work.analysis)
    if family == "nonlinear":
        curve, shape = CurveSpec(_shown("curve_formula"), _shown("start_formula")), _shown("curve_shape")
        return lambda: contents.of_curve(fit_curve(dataset, curve), shape * (shape in SHAPES), language)
    spec = settings.setting(f"{family}_spec", ModelSpec(dataset, _shown(f"{family}_formula")))
    if family == "responses":
        return lambda: contents.of_responses(several_responses(spec))
    if family == "multinomial":
        return lambda: contents.of_multinomial(multinomial(spec), language)
    if family == "components":
        count = _shown("components", 1)
        return lambda: contents.of_components(
            dataset, spec.formula, regress_on_components(dataset, spec.formula, count), language
        )
    alpha = round(_shown("alpha"), 1) if _shown("penalty") == "net" else float(_shown("penalty") == "lasso")
    seed, place = _shown("seed"), _shown("lambda")
    return lambda: contents.of_penalised(dataset, shrink(dataset, spec.formula, alpha, seed, place), language)


def _python_problem(work: Workspace, make: Callable[[], Contents]) -> Text:
    """Only a typed curve can have no script, and a button cannot explain that once it is pressed."""
    try:
        if work.family == "nonlinear" and _shown("curve_shape") not in SHAPES:
            require_python(make())
    except LearnerError as error:
        return error.message
    return NO_TEXT


def model_downloads(work: Workspace) -> None:
    make, language = _maker(work), lang()

    def button(name: str, label: Text, icon: str, kind: FileType, write: Callable[[Contents, Lang], bytes]) -> None:
        st.download_button(
            f"{label.plain(language)} (.{kind.suffix})",
            lambda: write(make(), language),
            f"{STEM}{f'-{name}' * (kind is ZIP)}.{kind.suffix}",
            kind.media_type,
            f"download_{name}",
            on_click="ignore",
            icon=f":material/{icon}:",
        )

    problem = _python_problem(work, make)
    hint = Text(
        "보고서는 인터넷 없이 열리고, 스크립트는 데이터를 함께 담고 있어 그대로 실행됩니다.",
        "The report opens offline. The scripts bring their data, and run as they are.",
    )
    with st.container(key="model_downloads"):
        prose.heading(
            Text("내려받기", "Downloads"), hint + (problem or _NOT_IN_STATSMODELS.get(work.family or "", NO_TEXT))
        )
        with st.container(horizontal=True):
            button("report", Text("보고서", "Report"), "description", HTML, report)
            button("r", Text("R 스크립트", "R script"), "code", r_file_type(work.dataset), r_script)
            if not problem:
                button(
                    "python",
                    Text("Python 스크립트", "Python script"),
                    "code",
                    python_file_type(work.dataset),
                    python_script,
                )
