"""A pasted printout, tidy and in R's layout, with each figure as it was printed."""

import math
from collections.abc import Callable, Iterable, Mapping

from core.methods.anova.fit import THREE_ROWS
from core.methods.htest.result import df_kinds
from core.methods.regression.printing import QUARTILES
from core.models.model import COEFFICIENT_COLUMNS
from core.pasted.arithmetic.relations import estimates_of, is_of_deviance, symbol_in
from core.pasted.model import PrintedModel
from core.pasted.names import IMPORTANCE_KINDS, r_label_of, symbol_of
from core.pasted.titled_tests import titled_test
from core.printing.layout import matrix_lines, named_vector_lines, pad, width
from core.printing.model_lines import call_lines
from core.printing.printout import Line, Printout, labelled
from core.printing.tables import SIGNIFICANCE_CODES, coefficient_headers
from core.text import Text

_SUMS = {"df": "Df", "sum_sq": "Sum Sq", "mean_sq": "Mean Sq", "f_value": "F value"}
_DEVIANCES = {"df": "Df", "deviance": "Deviance", "residual_df": "Resid. Df", "residual_deviance": "Resid. Dev"}
_NESTED = {"residual_df": "Res.Df", "rss": "RSS", "df": "Df", "sum_sq": "Sum of Sq", "f_value": "F"}
_NESTED_DEVIANCES = {kind: _DEVIANCES[kind] for kind in ("residual_df", "residual_deviance", "df", "deviance")}
_MOVES = {"df": "Df", "sum_sq": "Sum of Sq", "rss": "RSS", "deviance": "Deviance", "aic": "AIC", "lrt": "LRT"}
_ADDED = {"beta": "Beta", "wald": "Wald", "odds_ratio": "exp(Estimate)", "tolerance": "Tolerance", "vif": "VIF"}


class _Layout:
    """It keeps track of the figures that are `left`, so that those for which R has no place can be listed last."""

    def __init__(self, model: PrintedModel, values: Mapping[str, float]) -> None:
        self.model, self.pasted, self.values, self.left = model, model.pasted, values, dict(model.pasted.figures)

    def cell(self, key: str) -> Line:
        if not (figure := self.pasted.figures.get(key)):
            return ("",)
        self.left.pop(key, None)
        kind, _, row = key.partition(":")
        return labelled(kind, self.values.get(key, math.nan), figure.text or figure.mark or "?", row)

    def line(self, *phrases: str) -> list[Line]:
        """Each phrase has keys between braces. It is left out if one is absent, and the line if the first is."""
        pieces = [phrase.replace("}", "{").split("{") for phrase in phrases]
        there = [each for each in pieces if all(key in self.pasted.figures for key in each[1::2])]
        spans = (self.cell(piece) if place % 2 else (piece,) for each in there for place, piece in enumerate(each))
        return [tuple(span for each in spans for span in each)] if there[:1] == pieces[:1] else []

    def named(self, kind: str, rows: Iterable[str]) -> list[Line]:
        shown = [row for row in rows if f"{kind}:{row}" in self.pasted.figures]
        return named_vector_lines(shown, [self.cell(f"{kind}:{row}") for row in shown]) if shown else []

    def table(self, prefix: str, headers: Mapping[str, str], rows: Iterable[str] = ()) -> list[Line]:
        rows = [*(rows or self.pasted.rows)]
        kinds = [kind for kind in headers if any(f"{prefix}{kind}:{row}" in self.pasted.figures for row in rows)]
        columns = [[self.cell(f"{prefix}{kind}:{row}") for row in rows] for kind in kinds]
        if "stars" in kinds:
            marks = columns[kinds.index("stars")]
            size = max(map(width, marks))
            marks[:] = [pad(mark, size, right=False) for mark in marks]
        legend: list[Line] = [("---",), (SIGNIFICANCE_CODES,)] if "stars" in kinds else []
        return [*matrix_lines(rows, [headers[kind] for kind in kinds], columns), *legend]

    def tests(self, prefix: str, headers: Mapping[str, str], rows: Iterable[str] = ()) -> list[Line]:
        has_f = any("f_value:" in key for key in self.pasted.figures)
        p_value = "Pr(>Chi)" if is_of_deviance(self.pasted) and not has_f else "Pr(>F)"
        return self.table(
            prefix, {**headers, "f_value": headers.get("f_value", "F value"), "p_value": p_value, "stars": ""}, rows
        )

    @property
    def limits(self) -> dict[str, str]:
        tail = 50 * (1 - self.pasted.level)
        return {"low": f"{tail:.3g} %", "high": f"{100 - tail:.4g} %"}


def _headed(heading: str, lines: list[Line]) -> list[Line]:
    return [(heading,), *lines, ("",)] if lines else []


def _summary(page: _Layout) -> Printout:
    model, pasted = page.model, page.pasted
    call: list[Line] = call_lines(model.call) if model.call else [(line,) for line in pasted.call.splitlines()]
    own = [key.partition(":")[2] for key in pasted.figures if key.startswith("residual:")]
    kind = "Deviance " if pasted.kind == "glm" else "Weighted " if pasted.is_weighted else ""
    usual = dict(zip(COEFFICIENT_COLUMNS, coefficient_headers(model.letter), strict=True))
    table = page.table("", usual | {"stars": ""} | _ADDED | page.limits)
    aliased = page.line("Coefficients: ({aliased:} not defined because of singularities)")
    omitted = page.line("  ({omitted:} observations deleted due to missingness)")
    family = pasted.family.replace("{", "").replace("}", "")
    dispersion = page.line(f"(Dispersion parameter for {family} family taken to be {{dispersion:}})")
    three = page.tests("three.", _SUMS, THREE_ROWS)
    return Printout.of(
        _headed("Call:", call) or ([(f"Response: {pasted.response}",), ("",)] if pasted.response else []),
        _headed(f"{kind}Residuals:", page.named("quartile", QUARTILES) + page.named("residual", own)),
        [*(aliased or [("Coefficients:",)]), *table, ("",)] if table else aliased,
        [*dispersion, ("",)] if dispersion else [],
        page.line("Residual standard error: {sigma:}", " on {df_residual:} degrees of freedom"),
        page.line("    Null deviance: {null_deviance:}", "  on {df_null:}  degrees of freedom"),
        page.line("Residual deviance: {deviance:}", "  on {df_residual:}  degrees of freedom"),
        omitted,
        page.line("Multiple R-squared:  {r_squared:}", ",\tAdjusted R-squared:  {adj_r_squared:}"),
        page.line("F-statistic: {f_statistic:}", " on {df_model:} and {df_residual:} DF", ",  p-value: {f_p_value:}"),
        page.line("AIC: {aic:}"),
        [("",), *lines] if (lines := page.line("Number of Fisher Scoring iterations: {iterations:}")) else [],
        [("",), *_headed("Analysis of Variance Table", three)] if three else [],
    )


def _anova(page: _Layout) -> Printout:
    pasted, of_deviance = page.pasted, is_of_deviance(page.pasted)
    title = f"Analysis of {'Deviance' if of_deviance else 'Variance'} Table"
    if pasted.kind == "nested":
        models: list[Line] = [(f"Model {place}: {formula}",) for place, formula in enumerate(pasted.formulas, 1)]
        return Printout.of(title, "", models, page.tests("nested.", _NESTED_DEVIANCES if of_deviance else _NESTED))
    heading: list[Line] = [
        (f"{name}: {text}",) for name, text in (("Model", pasted.family), ("Response", pasted.response)) if text
    ]
    return Printout.of(title, "", heading, page.tests("anova.", _DEVIANCES if of_deviance else _SUMS))


def _step(page: _Layout) -> Printout:
    heading = page.line(f"{'Start' if page.pasted.is_start else 'Step'}:  AIC={{move.current:}}")
    return Printout.of(heading, *page.pasted.formulas, "", page.tests("move.", _MOVES))


def _test(page: _Layout) -> Printout:
    pasted, symbol = page.pasted, symbol_in(page.pasted)
    line: Line = ()
    df_names = titled.df_names if (titled := titled_test(pasted.title)) else ("df",)
    for kind, name in (
        ("statistic", symbol),
        *zip(df_kinds(len(df_names)), df_names, strict=True),
        ("p_value", "p-value"),
    ):
        if figure := pasted.figures.get(key := f"test.{kind}:{symbol}"):
            line += (f"{', ' if line else ''}{name} {'' if figure.text[:1] == '<' else '= '}", *page.cell(key))
    ends = [span for kind in ("low", "high") for span in (" ", *page.cell(f"test.{kind}:{symbol}"))]
    keys = estimates_of(pasted)
    names = pasted.rows if len(pasted.rows) == len(keys) else [key.partition(":")[2] for key in keys]
    texts = (("data:  ", pasted.data_name), ("alternative hypothesis: ", pasted.hypothesis))
    data, alternative = ([(opening + text,)] if text else [] for opening, text in texts)
    return Printout.of(
        [(f"\t{pasted.title}",), ("",)] if pasted.title else [],
        *(data, line, alternative),
        [(f"{100 * pasted.level:g} percent confidence interval:",), tuple(ends)] if width(tuple(ends)) > 2 else [],
        [("sample estimates:",), *named_vector_lines(names, [*map(page.cell, keys)])] if keys else [],
    )


def _vif(page: _Layout) -> Printout:
    if not any(key.startswith("vif_") for key in page.pasted.figures):
        return Printout.of(page.named("vif", page.pasted.rows))
    return Printout.of(page.table("", {"vif": "GVIF", "vif_df": "Df", "vif_root": "GVIF^(1/(2*Df))"}))


def _importance(page: _Layout) -> Printout:
    rows = page.pasted.rows
    kinds = [kind for kind in IMPORTANCE_KINDS if any(f"{kind}:{row}" in page.pasted.figures for row in rows)]
    columns = [[page.cell(f"{kind}:{row}") for kind in kinds] for row in rows]
    return Printout.of(
        "Importance of components:", matrix_lines([r_label_of(f"{kind}:") for kind in kinds], rows, columns)
    )


_BY_KIND: dict[str, Callable[[_Layout], Printout]] = {
    "anova": _anova,
    "nested": _anova,
    "step": _step,
    "cor.test": _test,
    "t.test": _test,
    "htest": _test,
    "confint": lambda page: Printout.of(page.table("", page.limits)),
    "vif": _vif,
    "importance": _importance,
}


def tidy(model: PrintedModel, values: Mapping[str, float]) -> Printout:
    page = _Layout(model, values)
    lines = [*_BY_KIND.get(model.pasted.kind, _summary)(page).lines]
    for key, figure in [*page.left.items()]:
        label = figure.label or Text.same(symbol_of(key, model.letter)).plain("en")
        lines.append((f"{label.rstrip(':')}: ", *page.cell(key)))
    filled = [place for place, line in enumerate(lines) if width(line)] or [0]
    return Printout(tuple(lines[filled[0] : filled[-1] + 1]))
