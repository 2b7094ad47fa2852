"""Nonlinear least squares: R's `nls`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
import scipy

from core import limits
from core.methods.regression.fit.linear import PERFECT_FIT, normal_log_likelihood
from core.models.frame import Frame, ModelData, build_frame, require_equal_lengths
from core.models.model import COEFFICIENT_COLUMNS, EquationModel
from core.models.new_data import require_columns
from core.models.qr import reduce
from core.models.summary import ModelSummary
from core.models.tails import two_sided_p_values
from core.rlang.deparse import deparse
from core.rlang.scope import Scope, column_of
from core.rlang.syntax import DOT, ONE, Call, Name, Node, apply, names_in, substituted
from core.rlang.vectors import Floats, Vector, doubles
from core.text import LearnerError, Text, code, codes

# A search by cheap one-sided differences, then a short and precise one. R's own solver gives up after 50 steps.
_ROUNDS = (("2-point", 80), ("3-point", 15))
# The share of the residuals' length that one more step may still promise to remove.
_LOOSEST_OFFSET = 1e-4


@dataclass(frozen=True, eq=False)
class NonlinearFit(EquationModel):
    """`offset` is Bates and Watts's measure of how far from converged it stopped."""

    r_class = ("nls",)
    curve: Call
    coefficients: pd.DataFrame
    fitted: Floats
    iterations: int
    offset: float
    covariance: Floats

    @property
    def formula(self) -> Call:
        return self.curve

    @property
    def parameter_names(self) -> list[str]:
        return list(self.coefficients.index)

    @property
    def caveat(self) -> Text | None:
        return PERFECT_FIT if self.is_perfect else None

    def updated_formula(self, response: Node, right: Node) -> Call:
        return apply("~", response, substituted(right, {DOT: self.curve.operands[1]}.get))

    @property
    def response(self) -> Floats:
        return self.frame.response.values

    @property
    def sigma(self) -> float:
        return (self.deviance / self.df_residual) ** 0.5

    @property
    def is_perfect(self) -> bool:
        return self.deviance <= 1e-18 * float(self.response @ self.response)

    @property
    def log_likelihood(self) -> float:
        return normal_log_likelihood(self.deviance, self.frame)

    @property
    def parameter_count(self) -> int:
        return self.rank + 1

    @property
    def summary(self) -> "NonlinearSummary":
        return NonlinearSummary(
            formula=self.formula,
            coefficients=self.coefficients,
            sigma=self.sigma,
            df_residual=self.df_residual,
            iterations=self.iterations,
            tolerance=self.offset,
            sse=self.deviance,
            omitted=self.frame.omitted,
            caveat=self.caveat,
        )

    def predict(self, new: pd.DataFrame) -> Floats:
        for label in self.frame.variables:
            require_columns(label, self.formula.operands[1], new[[name for name in new if name == label]])
        scope = self.frame.source.scope.within(new)
        heights = _curve(scope, self.formula.operands[1], self.parameter_names)
        return np.resize(heights(self.coefficients["estimate"].to_numpy()), len(new))


def _curve(scope: Scope, expression: Node, parameters: list[str]) -> Callable[[Floats], Floats]:
    """The heights, as a function of the parameters' values. A parameter hides a column of the same name."""
    hidden = substituted(
        expression, lambda x: Name(f"\0{x.name}") if isinstance(x, Name) and x.name in parameters else None
    )
    # A search evaluates it hundreds of times, so the columns are read once.
    table = pd.DataFrame() if scope.table is None else scope.table
    columns = {name: column_of(table, name) for name in names_in(hidden) if name in table}
    plain = replace(scope.binding(columns), table=None, warnings=[])

    def heights(values: Floats) -> Floats:
        known = {f"\0{name}": doubles(value) for name, value in zip(parameters, values, strict=True)}
        return plain.binding(known).vector(hidden).flat.numbers()

    return heights


def plain_names(node: Node) -> list[str]:
    """The names in an expression, but for those on either side of a `$`."""
    return names_in(substituted(node, lambda x: ONE if isinstance(x, Call) and x.function == "$" else None))


def numeric_frame(source: ModelData, response: Node, variables: Mapping[str, Node]) -> Frame:
    frame = build_frame(source, response, variables)
    frame.response.numbers()
    if any(x.columns for x in (frame.response, *frame.variables.values())):
        raise LearnerError(
            "비선형 모형의 변수는 저마다 열 하나여야 합니다. 행렬이라면 열을 하나씩 꺼내 쓰세요.",
            "Each variable of a nonlinear model must be a single column. Take a matrix's columns one at a time.",
        )
    return frame


def _frame_of(source: ModelData, formula: Call, parameters: list[str]) -> Frame:
    response, right = formula.operands
    count = len(source.scope.vector(response))
    values = {name: source.scope.evaluate(Name(name)) for name in plain_names(right) if name not in parameters}
    columns = {name: Name(name) for name, x in values.items() if isinstance(x, Vector) and len(x) == count}
    return numeric_frame(source, response, columns)


def _failure(start: Mapping[str, float]) -> LearnerError:
    shown = codes(f"{name} = {value:.4g}" for name, value in start.items())
    return LearnerError(
        f"시작값({shown})에서 출발해 최소제곱 해를 찾지 못했습니다. 시작값을 바꾸거나, 데이터의 모양에 맞고 "
        "모수끼리 역할이 겹치지 않는 곡선을 쓰세요. 연도처럼 0에서 먼 독립변수는 첫 값을 빼고 쓰세요.",
        f"No least-squares solution was found from the starting values ({shown}). Try others, or a curve that suits "
        "the data's shape and has no parameter that another can stand in for. From a predictor far from 0, such as a "
        "year, subtract its first value.",
    )


@np.errstate(all="ignore")
def fit_nonlinear(call: Call, formula: Call, source: ModelData, start: Mapping[str, float]) -> NonlinearFit:
    names, right = list(start), formula.operands[1]
    limits.refuse_above(limits.PARAMETERS, len(names), "모수의 수", "The number of parameters")
    if not names or (idle := [name for name in names if name not in names_in(right)]):
        example = code("y ~ a * exp(b * x)")
        unused = f" ({codes(idle)})" if names else ""
        raise LearnerError(
            f"식에는 {example}처럼 추정할 모수가 있어야 하고, 시작값을 준 모수{unused}는 모두 식에 있어야 합니다.",
            f"The formula needs parameters to estimate, as in {example}, and must use all that have a start{unused}.",
        )
    frame = _frame_of(source, formula, names)
    response, count = frame.response.values, len(source.scope.vector(formula.operands[0]))
    if (df := len(response) - len(names)) < 1:
        raise LearnerError(
            f"모수 {len(names)}개를 추정하려면 {len(names) + 1}행 이상이 필요합니다.",
            f"Estimating {len(names)} parameters needs at least {len(names) + 1} rows.",
        )

    at_every_row = _curve(source.scope, right, names)

    def curve(values: Floats) -> Floats:
        heights = at_every_row(values)
        if len(heights) != 1:
            require_equal_lengths({deparse(formula.operands[0]): range(count), deparse(right): heights})
        return np.broadcast_to(heights, count)[frame.rows]

    estimates, steps, size = np.array(list(start.values())), 0, np.linalg.norm(response) or 1
    # Each parameter is measured in units of its own size, and the second round corrects a poor guess at that.
    for differences, most_steps in _ROUNDS:
        units = np.where(estimates == 0, 1, np.abs(estimates))
        try:
            result = scipy.optimize.least_squares(
                lambda scaled, units=units: (curve(scaled * units) - response) / size,
                estimates / units,
                differences,
                x_scale="jac",
                ftol=1e-14,
                xtol=1e-12,
                gtol=None,
                max_nfev=most_steps,
            )
        except (ValueError, np.linalg.LinAlgError) as error:  # The curve is undefined there.
            raise _failure(start) from error
        estimates, steps = result.x * units, steps + result.njev - 1
    fitted = curve(estimates)
    if not np.isfinite(result.jac).all():
        raise _failure(start)
    reduction = reduce(result.jac * size, response - fitted)
    offset = float(np.sqrt(np.sum(reduction.effects**2) / np.float64(reduction.residual_sum)))
    if reduction.rank < len(names):
        raise _failure(start)
    root = reduction.inverse * np.linalg.norm(response - fitted) / np.sqrt(df)
    errors, root = np.linalg.norm(root, axis=1) * units, root * units[:, None]
    figures = [estimates, errors, estimates / errors, two_sided_p_values(estimates / errors, df)]
    table = pd.DataFrame(np.column_stack(figures), index=names, columns=COEFFICIENT_COLUMNS)
    sse = float(np.sum((response - fitted) ** 2))
    fit = NonlinearFit(call, frame, sse, formula, table, fitted, steps, offset, root @ root.T)
    if not (fit.is_perfect or offset < _LOOSEST_OFFSET):
        raise _failure(start)
    return fit


@dataclass(frozen=True, eq=False, kw_only=True)
class NonlinearSummary(ModelSummary):
    """A printout does not show `sse`."""

    r_class = ("summary.nls",)
    formula: Call
    coefficients: pd.DataFrame
    sigma: float
    df_residual: int
    iterations: int
    tolerance: float
    sse: float | None = None
