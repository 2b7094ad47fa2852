"""Nonlinear least squares."""

import streamlit as st
from msgspec.structs import replace

from core.analyses.column_choices import varying_numbers
from core.analyses.model_choices import Nonlinear
from core.analyses.run_code import script_of
from core.exports.contents import Contents
from core.exports.python.script import require_python
from core.methods.nonlinear.analysis import CurveSpec, best_shape, curve_spec, fit_curve, shaped_curve
from core.methods.nonlinear.charts import curve_chart
from core.methods.nonlinear.export import nonlinear_contents
from core.methods.nonlinear.readings import read_curve
from core.methods.nonlinear.self_starting import SHAPES
from core.rlang.deparse import quote_name
from core.tables.dataset import Dataset
from core.text import Guidance, LearnerError, Text
from pages.html.language import lang, t
from pages.model.downloads import Offer
from pages.model.kinds.form import change_model, example_button
from pages.server.streamlit_internals import DeltaGenerator
from pages.state.table import NoModel
from pages.state.workspace import Workspace
from pages.widgets import prose
from pages.widgets.chart import show_plot
from pages.widgets.controls import bound
from pages.widgets.current_model import code_section
from pages.widgets.layout import control_row, wide_and_narrow
from pages.widgets.model_form import FORMULA, RESPONSE
from pages.widgets.printout import output_section

_TYPED = "typed"
_SYNTAX = "`y ~ a * exp(b * x)`, `y ~ a + b * x^k`"
_IN_PYTHON = Text(
    "statsmodels에는 비선형 최소제곱이 없어 Python 스크립트는 SciPy를 씁니다.",
    "statsmodels has no nonlinear least squares, so the Python script uses SciPy.",
)


def _pair(work: Workspace, model: Nonlinear) -> tuple[str, str]:
    """At first the regression's response and first numeric predictor."""
    if len(numbers := varying_numbers(work.dataset)) < 2:
        raise Guidance(
            "비선형 회귀에는 수치형 변수가 둘 이상 필요합니다.", "A nonlinear curve needs two numeric columns."
        )
    if model.y not in numbers and work.table.regression is None:
        raise NoModel
    first = [name for name in [*work.table.model_columns, *numbers] if name in numbers]
    y = model.y if model.y in numbers else first[0]
    others = [name for name in numbers if name != y]
    x = next(name for name in [model.x, *first] if name in others)
    st.selectbox(
        RESPONSE.plain(lang()), numbers, **bound("curve_y", y, lambda new: change_model(work, Nonlinear, y=new))
    )
    st.selectbox(
        t("독립변수 (x)", "Predictor (x)"),
        others,
        **bound("curve_x", x, lambda new: change_model(work, Nonlinear, x=new)),
    )
    work.table.settle(replace(model, y=y, x=x))
    return y, x


def _shape_box(work: Workspace, key: str, written: CurveSpec) -> None:
    """Typing starts from what is `written`."""

    def choose(new: str) -> None:
        if new == _TYPED:
            change_model(work, Nonlinear, typed=True, formula=written.formula, start=written.start)
        else:
            change_model(work, Nonlinear, typed=False, shape=new)

    names = {name: shape.name.plain(lang()) for name, shape in SHAPES.items()} | {_TYPED: t("직접 입력", "Type my own")}
    st.selectbox(t("곡선", "Curve"), list(names), format_func=names.__getitem__, **bound("curve_shape", key, choose))
    example_button(work, "Puromycin", Nonlinear(shape="saturation", y="rate", x="conc"))


def _chosen(work: Workspace) -> CurveSpec:
    """A typed formula names its own variables, so it has no pickers."""
    if (model := work.table.model(Nonlinear)).typed:
        _shape_box(work, _TYPED, spec := curve_spec(work.dataset, model))
        return spec
    y, x = _pair(work, model)
    key = model.shape if model.shape in SHAPES else best_shape(work.dataset, y, x)
    spec = CurveSpec(f"{quote_name(y)} ~ a + b * {quote_name(x)}", "")
    try:
        spec = shaped_curve(work.dataset, y, x, key)
    finally:
        _shape_box(work, key, spec)
    return spec


def _form(work: Workspace) -> CurveSpec:
    with control_row():
        spec = _chosen(work)

    def typed(**change: str) -> None:
        if not work.table.model(Nonlinear).typed:
            change_model(work, Nonlinear, typed=True, formula=spec.formula, start=spec.start)
        change_model(work, Nonlinear, **change)

    formula, start = st.columns([7, 5])
    formula.text_input(
        FORMULA.plain(lang()),
        autocomplete="off",
        help=t(f"쓸 수 있는 꼴: {_SYNTAX}", f"You can write {_SYNTAX}"),
        **bound("curve_formula", spec.formula, lambda text: typed(formula=text)),
    )
    start.text_input(
        t("시작값 (비운 모수는 1)", "Starting values (1 if left out)"),
        autocomplete="off",
        **bound("start_formula", spec.start, lambda text: typed(start=text)),
    )
    return spec


def _offer(dataset: Dataset, spec: CurveSpec) -> Offer:
    """A typed curve may have no Python script, and a button cannot explain that once it is pressed."""
    language = lang()

    def contents(data: Dataset) -> Contents:
        return nonlinear_contents(fit_curve(data, spec), spec.shape, language)

    try:
        if not spec.shape:
            require_python(contents(dataset))
    except LearnerError as error:
        return Offer(contents, error.message, has_python=False)
    return Offer(contents, _IN_PYTHON)


def show(work: Workspace, form: DeltaGenerator) -> Offer:
    with form:
        spec = _form(work)
    fitted = fit_curve(work.dataset, spec)
    output, read = wide_and_narrow()
    with output:
        output_section(fitted.summary)
        show_plot(
            Text("데이터와 적합 곡선", "The data and the fitted curve"),
            curve_chart(fitted.fit, lang()),
            "curve",
            rows=fitted.fit.n,
        )
    with read:
        prose.reading(read_curve(fitted.fit, spec.shape))
        hint = Text(
            "계산 방법이 달라 R에서는 끝자리와 반복 횟수가 다르고, 더 가까운 시작값이 필요할 수 있습니다.",
            "R's solver differs: its last digits and iterations will too, and it may need a closer start.",
        )
        code_section(script_of(fitted.fitting, fitted.summary), work.dataset, hint)
    return _offer(work.dataset, spec)
