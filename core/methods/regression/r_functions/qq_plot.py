"""car's `qqPlot`: a Q-Q plot with a pointwise envelope, which gives the most extreme rows."""

from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd
import scipy

from core import limits
from core.methods.regression.diagnostics.deletion import leverages, studentised, weighted_basis
from core.methods.regression.fit.linear import LinearFit
from core.methods.regression.r_functions.labelled_plots import (
    FITTED,
    Labelling,
    Places,
    draw_scatter,
    extreme_rows,
    labelling,
    require_residuals,
    straight,
)
from core.models.huber import huber_line
from core.models.normal_scores import without_noise
from core.models.tails import critical_value
from core.rlang.arguments import DotsArgument, choose, missing_argument, refuse_settings, wrong_value
from core.rlang.base.random_numbers import Generator
from core.rlang.binding import bind
from core.rlang.budget import check_time
from core.rlang.deparse import deparse
from core.rlang.lists import RList
from core.rlang.scope import Scope
from core.rlang.syntax import Call
from core.rlang.vectors import Floats, Vector
from core.rlang.visibility import Invisible
from core.script.functions.graphics.canvas import Settings
from core.script.plots import Layer

# Past this many values, a simulated envelope cannot be told from the formula's.
_MOST_SIMULATED = 300_000
_MOST_CORNERS = 200


def _level(envelope: Vector | RList | None) -> float:
    """0 for no envelope."""
    given = envelope.named.get("level") if isinstance(envelope, RList) else envelope
    if not isinstance(given, Vector) or not len(given):
        return 0.95
    level = float(given.flat.numbers()[0])
    return level if 0 <= level < 1 else 0.95


def _simulated_envelope(scope: Scope, fit: LinearFit, replicates: int, level: float) -> Floats | None:
    """From the studentised residuals of normal errors. It uses up as many random numbers as R does."""
    limits.refuse_above(limits.RESAMPLED_VALUES, fit.n * replicates, "행 수 × 반복 횟수", "Rows × replicates")
    seeded = scope.state.get("generator")
    generator = seeded if isinstance(seeded, Generator) else Generator(1)
    if fit.n * replicates > _MOST_SIMULATED:
        for _ in range(replicates if generator is seeded else 0):
            check_time()
            generator.uniform(2 * fit.n)
        return None
    errors = generator.normal(fit.n * replicates).reshape(-1, fit.n)
    basis = weighted_basis(fit)
    errors -= errors @ basis @ basis.T
    rest = 1 - leverages(fit)
    scaled = errors[:, rest > 0] / np.sqrt(rest[rest > 0])
    variances = (np.sum(errors**2, axis=1, keepdims=True) - scaled**2) / (fit.df_residual - 1)
    return np.quantile(np.sort(scaled / np.sqrt(variances)), [(1 - level) / 2, (1 + level) / 2], axis=0)


def _draw(
    scope: Scope,
    settings: Settings,
    titles: tuple[str, str],
    values: Floats,
    labels: Labelling,
    law: Any,
    line: str,
    level: float,
    envelope: Floats | None = None,
) -> Places:
    """Gives the positions of the labelled values, the most extreme first. `law` is SciPy's distribution."""
    present = np.flatnonzero(np.isfinite(values))
    order = present[np.argsort(without_noise(values[present]), kind="stable")]
    y, count, offset = values[order], len(order), 3 / 8 if len(order) <= 10 else 1 / 2
    shares = (np.arange(1, count + 1) - offset) / (count + 1 - 2 * offset)
    x, quarters = law.ppf(shares), [0.25, 0.75]
    intercept, slope = (
        huber_line(x, y) if line == "robust" else np.polyfit(law.ppf(quarters), np.quantile(y, quarters), 1)[::-1]
    )
    if envelope is None:
        reach = critical_value(level, None) * slope / law.pdf(x) * np.sqrt(shares * (1 - shares) / count)
        envelope = intercept + slope * x + np.outer([-1, 1], reach)
    corners = np.unique(np.minimum(x.searchsorted(np.linspace(x[0], x[-1], _MOST_CORNERS)), count - 1))
    lines = [Layer("lines", x[corners], edge[corners], replace(FITTED, dashed=True)) for edge in envelope if level]
    lines += [] if line == "none" else [straight(x, intercept, slope)]
    picked = labels.picked(x, y, "y")
    draw_scatter(scope, settings, (*titles, ""), (x, y, labels.names[order]), lines, picked)
    return order[picked]


def _places_in_data(fit: LinearFit) -> Places:
    """Where the fit's rows are among those that it was given, incomplete ones included."""
    source = fit.frame.source
    if source.subset is None:
        return fit.frame.rows
    if not fit.frame.omitted:
        return np.arange(fit.n)
    chosen = source.scope.vector(source.subset).positions(len(source.scope.vector(fit.terms.response)))
    return np.flatnonzero(np.isin(chosen, fit.frame.rows))


def _law(name: str, df: float | None) -> Any:
    if name == "norm":
        return scipy.stats.norm
    if df is None or df <= 0:
        raise missing_argument("qqPlot", "df")
    return {"t": scipy.stats.t, "chisq": scipy.stats.chi2}[name](df)


def _qq_plot(
    scope: Scope,
    call: Call,
    x: LinearFit | Vector | Call,
    distribution: str | None = None,
    *items: DotsArgument,
    data: pd.DataFrame | None = None,
    df: float | None = None,
    envelope: Vector | RList | None = None,
    id: Vector | RList | None = None,
    line: str | None = None,
    reps: int = 100,
    simulate: bool = True,
) -> Vector | Invisible:
    refuse_settings("qqPlot", items, "groups", "mean", "sd")
    is_fit, written, settings, level = isinstance(x, LinearFit), call.operands[0], Settings(items), _level(envelope)
    law_name = choose(distribution or ("t" if is_fit else "norm"), ("norm", "t", "chisq"), "distribution")
    line = choose(line or ("robust" if is_fit else "quartiles"), ("quartiles", "robust", "none"), "line")
    if isinstance(x, LinearFit):
        require_residuals(x)
        if x.df_residual < 2:
            raise wrong_value("qqPlot", written)
        labels = labelling(scope, id, x.frame.row_names, True)
        titles = f"{law_name} Quantiles", f"Studentized Residuals({deparse(written)})"
        simulated = _simulated_envelope(scope, x, max(1, reps), level) if simulate else None
        law = _law(law_name, x.df_residual - 1)
        rows = np.sort(_draw(scope, settings, titles, studentised(x), labels, law, line, level, simulated))
        return extreme_rows(_places_in_data(x)[rows], labels.names[rows])
    if isinstance(x, Call):
        if x.function != "~" or len(x.operands) != 1:
            raise wrong_value("qqPlot", written)
        values = scope.of(x).within(data).vector(written := x.operands[0]).flat
        x = values if data is None or len(data) != len(values) else replace(values, names=data.index)
    if np.isfinite(x.flat.numbers()).sum() < 2:
        raise wrong_value("qqPlot", written)
    names = x.names if x.names is not None and len(x.names) == x.values.size else range(1, x.values.size + 1)
    labels, titles = labelling(scope, id, pd.Index(names), True), (f"{law_name} quantiles", deparse(written))
    rows = _draw(scope, settings, titles, x.flat.numbers(), labels, _law(law_name, df), line, level)
    return extreme_rows(rows, labels.names[rows])


FUNCTIONS = bind({"qqPlot": _qq_plot})
