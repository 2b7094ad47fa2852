"""R's `anova`."""

from core.methods.anova.fit import Anova, anova
from core.methods.regression.fit.base import Fit
from core.methods.regression.fit.generalised import GlmFit
from core.methods.selection.r_functions import chosen_test
from core.rlang.arguments import DotsArgument, values_of
from core.rlang.binding import bind
from core.rlang.scope import Scope
from core.rlang.vectors import Vector


def _anova(scope: Scope, object_: Fit, *others: DotsArgument, test: Vector | None = None) -> Anova:
    fits = [object_, *values_of(Fit, "anova", others)]  # type: ignore[type-abstract]
    if test is None:
        return anova(*fits)
    if test.kind == "logical" and not test.values.any() and isinstance(object_, GlmFit):
        return anova(*fits, test="none")
    return anova(*fits, test=chosen_test(scope, object_, " ".join(map(str, test.strings()))))


FUNCTIONS = bind({"anova": _anova})
