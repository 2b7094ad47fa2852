"""The summary value that a fit would give, made from a pasted model's figures."""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import pandas as pd

from core.methods.anova.fit import THREE_ROWS
from core.methods.regression.fit.linear import PERFECT_FIT
from core.methods.regression.fit.summary import GlmSummary, LinearSummary, LogisticSummary, Summary
from core.methods.regression.printing import QUARTILES
from core.models.model import COEFFICIENT_COLUMNS
from core.pasted.explainers.base import Explainer
from core.printing.printout import Printout
from core.rlang.syntax import Argument, Call, apply
from core.text import Text

SUMS = [f"three.sum_sq:{row}" for row in THREE_ROWS]
LAST_LINES = ("sigma", "r_squared", "adj_r_squared", "f_statistic", "f_p_value")
RUN_OFF = Text(
    "완전 분리, 준완전 분리 또는 수렴 실패의 징후가 있습니다(0에 가까운 이탈도, 지나치게 큰 표준오차, 25회의 반복). "
    "그렇다면 출력된 계수와 표준오차, p-value를 해석할 수 없습니다.",
    "There are signs of separation or of a failure to converge: a deviance near 0, huge standard errors, or 25 "
    "iterations. In that case the printed estimates, errors and p-values cannot be read.",
)
_REDUNDANT = Text(
    "계수의 줄이 자유도보다 많습니다. 완전히 겹치는 열이 있어, 계수가 하나로 정해지지 않습니다.",
    "There are more coefficients than the df allow. Some columns are redundant, so the estimates are not unique.",
)


@dataclass(frozen=True, eq=False, kw_only=True)
class _RobustSummary(LinearSummary):
    statistic_letter = "z"


class SummaryExplainer(Explainer):
    """`whole` is the summary, and `out` has every figure that its notes may ask for."""

    @property
    def is_linear(self) -> bool:
        return self.pasted.kind != "glm" and self.model.link == "identity"

    @cached_property
    def out(self) -> Printout:
        kinds = "df_residual df_model " + (" ".join(LAST_LINES) if self.is_linear else "null_deviance deviance aic")
        rows = [column.name for column in self.model.columns if not self.model.is_aliased(column.name)]
        keys = self.keys("", " ".join(COEFFICIENT_COLUMNS), rows) if rows else []
        quartiles = self.keys("", "quartile", QUARTILES) if "quartile:" in " ".join(self.pasted.figures) else []
        residuals = [key for key in self.pasted.figures if key.startswith("residual:")]
        return self.figures.printout([*keys, *quartiles, *residuals, *self.keys("", kinds, [""])])

    @cached_property
    def caveat(self) -> Text | None:
        model, printed = self.model, self.model.printed
        if self.figures.has("rank:") and self.figures["rank:"] < sum(not model.is_aliased(row) for row in model.rows):
            return _REDUNDANT if self.pasted.source == "statsmodels" and not self.solution.misprints else None
        if self.is_linear:
            sizes = (abs(printed(f"statistic:{row}")) for row in model.slopes)
            is_exact = printed("f_statistic:", "three.f_value:Regression") > 1e22 or any(size > 1e11 for size in sizes)
            return PERFECT_FIT if is_exact or printed("df_residual:", "three.df:Error") == 0 else None
        pairs = ((abs(printed(f"estimate:{row}")), printed(f"std_error:{row}")) for row in model.rows)
        is_flat = any(size > 10 and error > 30 * size for size, error in pairs) and not printed("iterations:") < 12
        is_split = model.is_binary and printed("deviance:") < 2 * math.log(2)
        return RUN_OFF if model.has_fixed_dispersion and (is_flat or is_split or printed("iterations:") >= 25) else None

    @cached_property
    def _shared(self) -> dict[str, Any]:
        model, figures, out = self.model, self.figures, self.out
        names = [column.name for column in model.columns]
        table = [
            [math.nan if model.is_aliased(row) else out.figure(kind, row).value for kind in COEFFICIENT_COLUMNS]
            for row in names
        ]
        unshown, terms = int(figures["df_model:"]) - len(model.slopes), model.terms
        if unshown > 0 or not figures.has("df_model:"):
            terms = replace(
                terms, terms=(*terms.terms, frozenset(["…"])), variables={**terms.variables, "…": apply("…")}
            )
        residuals = {each.row: each.value for each in out.column("residual")}
        return {
            "call": model.call or Call("lm", (Argument(terms.formula, "formula"),)),
            "terms": terms,
            "columns": model.columns,
            "coefficients": pd.DataFrame(table, names, COEFFICIENT_COLUMNS, dtype=float),
            "df_residual": int(figures["df_residual:"]),
            "unshown": unshown,
            "residuals": pd.Series(residuals) if residuals else None,
            "omitted": int(figures["omitted:"]) if "omitted:" in self.pasted.figures else 0,
            "is_weighted": self.pasted.is_weighted or (self.is_linear and "weights" in self.pasted.call),
            "caveat": self.caveat,
            "printout": out,
        }

    @cached_property
    def generalised(self) -> GlmSummary:
        model, kinds = self.model, ("null_deviance", "deviance", "aic")
        lines: dict[str, Any] = {kind: self.figures[f"{kind}:"] for kind in kinds}
        return (LogisticSummary if model.is_logistic and self.is_binary else GlmSummary)(
            **self._shared,
            **lines,
            family=model.family,
            link=model.link,
            iterations=0,
            dispersion=model.printed("dispersion:"),
            has_dispersion=model.letter == "t",
            has_offset=model.has_offset,
            is_binary=self.is_binary,
        )

    @cached_property
    def whole(self) -> Summary:
        if self.is_linear:
            sums = (self.figures[SUMS[0]], self.figures[SUMS[1]]) if self.figures.has(*SUMS[:2]) else None
            lines: dict[str, Any] = {kind: self.out.figure(kind).value for kind in LAST_LINES}
            linear = LinearSummary if self.model.letter == "t" else _RobustSummary
            return linear(**self._shared, **lines, sums_of_squares=sums)
        return self.generalised

    @property
    def is_binary(self) -> bool:
        return bool(self.model.is_binary or (self.model.is_binary is None and self.solution.is_usual))
