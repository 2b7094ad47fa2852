"""A linear model with several responses."""

from dataclasses import replace

from core.analyses.column_choices import varying_numbers
from core.analyses.formula_picks import picks_of
from core.analyses.model_choices import Responses
from core.analyses.model_spec import ModelSpec
from core.analyses.run_code import script_of
from core.methods.regression.analysis.several_responses import (
    first_responses_formula,
    responses_formula,
    several_responses,
)
from core.methods.regression.export.contents import responses_contents
from core.methods.regression.readings.summary import read_responses
from core.rlang.deparse import deparse, quote_name
from core.rlang.syntax import Call
from core.text import Text
from pages.html.fields import Field, several
from pages.model.downloads import Offer
from pages.model.kinds.form import change_model, own_model
from pages.server.streamlit_internals import DeltaGenerator
from pages.state.workspace import Workspace
from pages.widgets import prose
from pages.widgets.current_model import code_section
from pages.widgets.fitted_line import response_plot
from pages.widgets.form import show_form
from pages.widgets.layout import wide_and_narrow
from pages.widgets.model_form import formula_field, predictor_field
from pages.widgets.printout import output_section


def _fields(work: Workspace) -> list[Field]:
    spec = work.table.model(Responses).on(work.dataset)

    def change(new: ModelSpec) -> None:
        change_model(work, Responses, formula=new.formula)

    # The pickers are empty while the typed formula cannot be read.
    readable = spec if picks_of(spec) else replace(spec, formula="cbind() ~ 1")
    picks, joined = picks_of(readable), readable.terms.response
    assert picks
    chosen = [*map(deparse, joined.operands if isinstance(joined, Call) and joined.function == "cbind" else [joined])]
    responses = several(
        "responses",
        Text("종속변수 (둘 이상)", "Responses (two or more)"),
        list(dict.fromkeys([*map(quote_name, varying_numbers(work.dataset)), *chosen])),
        chosen,
        lambda names: change_model(work, Responses, formula=responses_formula(names, picks.terms)),
    )
    return [responses, predictor_field(spec, picks, change), formula_field(spec, change)]


def show(work: Workspace, form: DeltaGenerator) -> Offer:
    spec = own_model(work, Responses, lambda: first_responses_formula(work.analysis.spec)).on(work.dataset)
    with form:
        show_form(work, "model_form", lambda: _fields(work), spec.kind)
    fitted = several_responses(spec)
    coefficients = fitted.run("fit")
    output, read = wide_and_narrow()
    with output:
        output_section(coefficients, fitted.summary)
    with read:
        prose.reading(read_responses(fitted.fit))
        response_plot(fitted.fit.fits)
        code_section(script_of(fitted.fitting, coefficients, fitted.summary), work.dataset)
    model = work.table.model(Responses)
    return Offer(lambda dataset: responses_contents(several_responses(model.on(dataset))))
