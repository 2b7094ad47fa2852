"""The R code behind the checklist of assumptions, and behind influence and collinearity."""

from contextlib import suppress
from dataclasses import replace
from typing import Literal

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from core.memo import latest, remembered
from core.rlang.deparse import escape, quote_name
from core.studies.analysis import Analysis, analyse
from core.studies.running import Output, run_after
from core.tables.profile import is_numeric
from core.text import LearnerError

TestName = Literal["reset", "durbin_watson", "breusch_pagan", "shapiro_wilk", "kolmogorov_smirnov"]


def _residuals(analysis: Analysis) -> str:
    return "weighted.residuals(fit)" if analysis.fit.is_weighted else "resid(fit)"


@remembered
def tests_of(analysis: Analysis) -> dict[TestName, Output]:
    """Those that R's functions can run on this linear fit."""
    calls: dict[TestName, str] = {
        "reset": "resettest(fit, power = 2)",
        "durbin_watson": 'dwtest(fit, alternative = "two.sided")',
        "breusch_pagan": "bptest(fit)",
        "shapiro_wilk": f"shapiro.test({_residuals(analysis)})",
        "kolmogorov_smirnov": 'ks.test(rstandard(fit), "pnorm")',
    }
    found = {}
    for name, call in calls.items():
        with suppress(LearnerError):
            found[name] = analysis.run(call)
    return found


def in_row_order(analysis: Analysis) -> Output:
    return analysis.run(f'plot({_residuals(analysis)}, type = "b", ylab = "Residuals")\nabline(h = 0, lty = 2)')


def histogram(analysis: Analysis) -> Output:
    return analysis.run(f'hist({_residuals(analysis)}, main = "", xlab = "Residuals")')


@remembered
def against_predictor(analysis: Analysis, name: str) -> Output:
    """It follows the code of `used_rows`."""
    making, used = analysis.used_rows
    table = analysis.fit.frame.source.scope.table
    assert table is not None
    x, y = f"{used}${quote_name(name)}", _residuals(analysis)
    numeric = is_numeric(table[name])
    statements = [
        f'plot({x if numeric else f"factor({x})"}, {y}, xlab = {escape(name, chr(34))}, ylab = "Residuals")',
        "abline(h = 0, lty = 2)",
        # Robust passes would take the rarer outcome of a logistic fit for outliers.
        *[f'lines(lowess({x}, {y}{", iter = 0" * analysis.spec.logistic}), col = "red")'] * numeric,
    ]
    return run_after(analysis.spec.dataset, analysis.run("\n".join(making)), *statements)


def most_influential(analysis: Analysis) -> Output:
    return analysis.run(
        "measures <- cbind(leverage = hatvalues(fit), rstudent = rstudent(fit), cook = cooks.distance(fit))\n"
        'round(head(measures[order(-measures[, "cook"]), ]), 3)'
    ).known_as("influence", analysis.fit)


def cooks_distances(analysis: Analysis) -> Output:
    return analysis.run("plot(fit, which = 4)")


def positions_of(analysis: Analysis, row_names: pd.Index) -> NDArray[np.intp]:
    return analysis.spec.dataset.table.index.get_indexer(row_names)


@latest
def without_rows(analysis: Analysis, positions: tuple[int, ...]) -> Analysis:
    return analyse(replace(analysis.spec, excluded=tuple(sorted({*analysis.spec.excluded, *positions}))))


def inflation(analysis: Analysis) -> Output:
    return analysis.run("vif(fit)")


def condition_indices(analysis: Analysis) -> Output:
    """Belsley's: the columns, the intercept's too, are scaled to one length and not centred."""
    output = analysis.run("d <- svd(scale(model.matrix(fit), center = FALSE))$d\nmax(d) / d")
    return output.known_as("condition", analysis.fit, output.variables["d"].values)
