"""An explanation for every figure of a printout."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from core.explain.anova_tables import explain_deviance_table, explain_variance_table
from core.explain.linear_summary import explain_linear
from core.explain.logistic_summary import explain_logistic
from core.explain.selection_steps import explain_step_figure
from core.explain.summaries import LEGEND, explain_stars
from core.explain.wording import Explanation
from core.models.fit import Fit
from core.models.linear import LinearFit
from core.models.logistic import LogisticFit
from core.printing.printout import Figure, Printout
from core.script.model_functions import SEPARATION_WARNING
from core.script.walk import Sheet, Walk
from core.text import Text

PERFECT_FIT = Text(
    "모형이 자료에 완전히 들어맞아 잔차가 계산 오차뿐입니다. 표준오차와 검정은 해석할 수 없습니다. "
    "종속변수로 만든 변수가 독립변수에 들어 있지 않은지 확인하세요.",
    "The model fits exactly, and the residuals are only rounding noise, so errors and tests cannot be read. "
    "Check that no predictor was computed from the response.",
)
_COUNTS = ("df", "omitted", "aliased", "legend", "dispersion")


def unreadable(fit: Fit) -> Text | None:
    """Why no conclusion may rest on this fit's estimates or tests, if none may."""
    if isinstance(fit, LogisticFit) and (fit.separation or not fit.overall.converged):
        return SEPARATION_WARNING
    return PERFECT_FIT if fit.is_perfect else None


def _notes(
    out: Printout, explain: Callable[[Figure], Explanation], caveat: Text | None = None
) -> dict[str, Explanation]:
    def note(figure: Figure) -> Explanation:
        if figure.kind == "legend":
            return LEGEND
        explanation = explain_stars(figure) if figure.kind.endswith("stars") else explain(figure)
        counts = any(word in figure.kind for word in _COUNTS)
        return replace(explanation, conclusion=caveat) if caveat and not counts else explanation

    return {key: note(figure) for key, figure in out.figures.items()}


def summary_notes(fit: Fit, out: Printout) -> dict[str, Explanation]:
    if isinstance(fit, LogisticFit):
        return _notes(out, partial(explain_logistic, fit, out), unreadable(fit))
    assert isinstance(fit, LinearFit)
    return _notes(out, partial(explain_linear, fit, out), unreadable(fit))


def anova_notes(fit: Fit, out: Printout) -> dict[str, Explanation]:
    if isinstance(fit, LinearFit):
        return _notes(out, partial(explain_variance_table, fit, out), unreadable(fit))
    return _notes(out, partial(explain_deviance_table, fit, out), unreadable(fit))


def step_notes(walk: Walk, sheet: Sheet) -> dict[str, Explanation]:
    return _notes(sheet.printout, partial(explain_step_figure, walk, sheet))
