"""`plot` of a linear or logistic fit."""

from copy import copy

import numpy as np

from core.methods.regression.diagnostics.panels import R_NUMBERS, extremes, panel
from core.methods.regression.fit.base import Fit
from core.methods.regression.r_functions.labelled_plots import require_residuals
from core.rlang.arguments import DotsArgument, choose
from core.rlang.scope import Scope
from core.rlang.vectors import Vector, doubles
from core.script.functions.graphics.canvas import Settings, layers_of, show_apart
from core.script.functions.graphics.charts import plot
from core.script.plots import Layer, Look
from core.text import Text


def _plot_cooks_distances(scope: Scope, fit: Fit) -> None:
    distances, names = doubles(fit.observations["cooks_distance"], fit.frame.row_names), fit.frame.row_names
    bars = layers_of(doubles(np.arange(fit.n) + 1), distances, "h", Look())
    top = extremes(np.nan_to_num(distances.values))
    labels = Layer("labels", bars[0].x[top], distances.values[top], names=names[top])
    Settings(()).new_plot(scope, [*bars, labels], "Obs. number", "Cook's distance", "Cook's distance")


@plot.method(Fit)
def _plot_fit(scope: Scope, x: Fit, which: Vector | None = None, *items: DotsArgument) -> None:
    require_residuals(fit := x)
    by_number = {str(number): name for name, number in R_NUMBERS.items()}
    for text in sorted(set(by_number if which is None else map(str, which.strings()))):
        if choose(text, ("1", "2", "3", "4", "5", "6"), "which") == "6":
            scope.warnings.append(
                Text("여섯째 진단 그림은 그리지 않습니다.", "The sixth diagnostic plot is not drawn.")
            )
        elif text == "4":
            _plot_cooks_distances(scope, fit)
        else:
            # The same drawing, shown again, would take the place of the first.
            show_apart(scope, copy(panel(fit, by_number[text])))
