"""The fits that have a call, a formula and a summary."""

from core.models.fit import Fit
from core.models.linear import MultiResponseFit
from core.models.multinomial import MultinomialFit
from core.models.nonlinear import NonlinearFit
from core.rlang.syntax import Call

Model = Fit | MultiResponseFit | MultinomialFit | NonlinearFit


def model_formula(model: Model) -> Call:
    return model.formula if isinstance(model, NonlinearFit) else model.terms.formula


def information(fit: Fit | MultinomialFit | NonlinearFit, penalty: float) -> float:
    """AIC or BIC, on the scale of the R functions of those names."""
    return -2 * fit.log_likelihood + penalty * fit.parameter_count
