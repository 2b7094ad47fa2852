"""The relations among the figures of each kind of printout."""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import pairwise

import scipy
from scipy import special

from core.methods.anova.fit import RESIDUALS
from core.methods.htest.result import ALTERNATIVES
from core.methods.selection.fit.candidates import NO_CHANGE
from core.pasted.arithmetic.expressions import (
    ONE,
    TWO,
    Expression,
    Operator,
    Relation,
    absolute,
    atanh,
    chi_tail,
    constant,
    exp,
    f_tail,
    figure,
    log,
    r_ratio,
    root,
    square,
    t_point,
    t_tail,
    tanh,
    total,
    z_point,
    z_tail,
)
from core.pasted.arithmetic.intervals import Interval, monotone
from core.pasted.arithmetic.model_relations import (
    DF_MODEL,
    DF_RESIDUAL,
    RANK,
    SSE,
    SSR,
    N,
    model_relations,
    sums_of_squares,
)
from core.pasted.arithmetic.rounding import unit_of, value_of
from core.pasted.model import PrintedModel
from core.pasted.values import Pasted

_PENALTY = figure("penalty")
_n_of_cubes = Operator(
    "[n: n³ − n = {}]", monotone(lambda y: scipy.optimize.brentq(lambda n: n**3 - n - y, 1, 1e9, maxiter=200))
)
_cubes = Operator("({0}³ − {0})", monotone(lambda n: n**3 - n, Interval(1, 1e12)), [_n_of_cubes])


def _column(prefix: str, row: str, kinds: str) -> Iterator[Expression]:
    return (figure(f"{prefix}.{kind}", row) for kind in kinds.split())


def is_of_deviance(pasted: Pasted) -> bool:
    return any("deviance:" in key for key in pasted.figures)


def _anova(model: PrintedModel, assuming: bool) -> Iterator[Relation]:
    rows = model.pasted.rows
    if is_of_deviance(model.pasted):
        for above, row in pairwise(rows):
            df, fall, p_value = _column("anova", row, "df deviance p_value")
            yield Relation(df, figure("anova.residual_df", above) - figure("anova.residual_df", row))
            yield Relation(fall, figure("anova.residual_deviance", above) - figure("anova.residual_deviance", row))
            if model.has_fixed_dispersion or (assuming and not model.family):
                yield Relation(p_value, chi_tail(fall, df))
        yield Relation(N, figure("anova.residual_df", "NULL") + 1)
        return
    df_error, errors, mse = _column("anova", RESIDUALS, "df sum_sq mean_sq")
    yield Relation(mse, errors / df_error)
    for row in (terms := [row for row in rows if row != RESIDUALS]):
        df, squares, mean, f_value, p_value = _column("anova", row, "df sum_sq mean_sq f_value p_value")
        yield from (Relation(mean, squares / df), Relation(f_value, mean / mse))
        yield Relation(p_value, f_tail(f_value, df, df_error))
    if assuming and terms:
        yield from (
            Relation(DF_RESIDUAL, df_error),
            Relation(SSE, errors),
            Relation(figure("three.mean_sq", "Error"), mse),
        )
        yield Relation(DF_MODEL, total([figure("anova.df", row) for row in terms]))
        yield Relation(SSR, total([figure("anova.sum_sq", row) for row in terms]))
        yield from sums_of_squares(ONE)


def _fullest(model: PrintedModel) -> str:
    """The row of the model whose MSE each F is over. It is empty if blanks hide which that is."""
    rows = model.pasted.rows
    steps = [model.printed(f"nested.df:{row}", f"nested.sum_sq:{row}") for row in rows[1:]]
    if all(step > 0 for step in steps) or all(step < 0 for step in steps):
        return rows[-1] if min(steps, default=1) > 0 else rows[0]
    left = [model.printed(f"nested.residual_df:{row}") for row in rows]
    return "" if math.isnan(sum(left)) else rows[left.index(min(left))]


def _nested(model: PrintedModel, assuming: bool) -> Iterator[Relation]:
    rows, of_deviance = model.pasted.rows, is_of_deviance(model.pasted)
    misfit, change = ("residual_deviance", "deviance") if of_deviance else ("rss", "sum_sq")
    fullest = _fullest(model)
    df_error, errors = _column("nested", fullest, f"residual_df {misfit}")
    for above, row in pairwise(rows):
        df, fall, f_value, p_value = _column("nested", row, f"df {change} f_value p_value")
        yield Relation(df, figure("nested.residual_df", above) - figure("nested.residual_df", row))
        yield Relation(fall, figure(f"nested.{misfit}", above) - figure(f"nested.{misfit}", row))
        if f_value.keys[0] in model.pasted.figures:
            yield from () if of_deviance else [Relation(f_value, (fall / df) / (errors / df_error))]
            yield Relation(p_value, f_tail(f_value, absolute(df), df_error))
        elif of_deviance and assuming:  # The table does not say that the dispersion is 1.
            yield Relation(p_value, chi_tail(absolute(fall), absolute(df)))


def binary_rank(model: PrintedModel) -> int | None:
    """The current model's coefficients, if most rows of a step have an AIC of the deviance and twice theirs."""
    ranks = Counter[int]()
    for row in model.pasted.rows:
        change = 0 if row == NO_CHANGE else model.printed(f"move.df:{row}") * (1 if row[0] == "+" else -1)
        rank = (model.printed(f"move.aic:{row}") - model.printed(f"move.deviance:{row}")) / 2 - change
        if 0 < rank < 100 and abs(rank - round(rank)) <= 0.6 * unit_of(model.pasted.figures[f"move.aic:{row}"].text):
            ranks[round(rank)] += 1
    return next((rank for rank, count in ranks.items() if count >= max(2, len(model.pasted.rows) - 1)), None)


def _step(model: PrintedModel, assuming: bool) -> Iterator[Relation]:
    of_deviance, moves = is_of_deviance(model.pasted), [row for row in model.pasted.rows if row != NO_CHANGE]
    aic_now, now = _column("move", NO_CHANGE, "aic deviance" if of_deviance else "aic rss")
    yield Relation(figure("move.current"), aic_now)
    is_binary = of_deviance and binary_rank(model) is not None
    if of_deviance and not (is_binary or assuming):
        return  # Other families' AIC is not the deviance plus a penalty.
    penalty = TWO if assuming or is_binary else _PENALTY
    yield Relation(_PENALTY, TWO if penalty is TWO else constant(12.5, "k", 12.5))
    if is_binary or not of_deviance:
        yield Relation(aic_now, (now if of_deviance else N * log(now / N)) + penalty * RANK)
    for row in moves:
        df, change, aic, f_value, lrt, p_value = _column("move", row, "df sum_sq aic f_value lrt p_value")
        own, adds = figure("move.deviance" if of_deviance else "move.rss", row), row[0] == "+"
        moved = aic_now + (own - now if of_deviance else N * log(own / now))
        yield Relation(aic, moved + penalty * df if adds else moved - penalty * df)
        if of_deviance:
            yield from (Relation(lrt, now - own if adds else own - now), Relation(p_value, chi_tail(lrt, df)))
            continue
        yield Relation(own, now - change if adds else now + change)
        if f_value.keys[0] in model.pasted.figures:
            df_error = N - RANK - df if adds else N - RANK
            yield Relation(f_value, (change / df) / ((own if adds else now) / df_error))
            yield Relation(p_value, f_tail(f_value, df, df_error))
    # Between two like moves the penalty cancels, which gives n whatever it is.
    alike = sorted(moves, key=lambda row: row[0]) if penalty is _PENALTY else []
    for first, second in [*pairwise(alike), *zip(alike[:-2], alike[-1:] * len(alike), strict=False)]:
        if first[0] == second[0] and model.printed(f"move.df:{first}") == model.printed(f"move.df:{second}"):
            (aic, rss), (other_aic, other) = (_column("move", row, "aic rss") for row in (second, first))
            yield Relation(aic, other_aic + N * log(rss / other))


def symbol_in(pasted: Pasted) -> str:
    """The test statistic's."""
    rows = (key.partition(":")[2] for key in pasted.figures if not key.startswith("test.estimate"))
    return next(rows, "t")


def alternative_of(pasted: Pasted) -> str:
    """A key of ALTERNATIVES, or empty if it is not shown."""
    return next(
        (name for name, words in ALTERNATIVES.items() if words in pasted.hypothesis or name == pasted.hypothesis), ""
    )


def null_value_of(pasted: Pasted) -> str:
    found = re.search(r"(?:equal to|than) (\S+)$", pasted.hypothesis.strip())
    return found[1] if found and abs(value_of(found[1])) < 1e150 else ""


def estimates_of(pasted: Pasted) -> list[str]:
    return [key for key in pasted.figures if key.startswith("test.estimate:")]


def _test(model: PrintedModel, assuming: bool) -> Iterator[Relation]:
    pasted, symbol = model.pasted, symbol_in(model.pasted)
    statistic, df, p_value, low, high, r = _column("test", symbol, "statistic df p_value low high estimate")
    side = alternative_of(pasted)
    beyond = {"less": constant(-1, "−1") * statistic, "greater": statistic}.get(side, absolute(statistic))
    if side and symbol in ("t", "z"):
        area = t_tail(beyond, df) if symbol == "t" else z_tail(beyond)
        yield Relation(p_value, TWO * area if side == "two.sided" else area)
    tail = (1 - pasted.level) / (2 if side == "two.sided" else 1)
    ends = [
        (end, sign) for end, sign, open_at in ((low, "-", "less"), (high, "+", "greater")) if side not in ("", open_at)
    ]
    if pasted.kind == "cor.test":
        if symbol == "S":
            yield Relation(statistic, _cubes(N) * (ONE - r) / 6)
        if symbol == "t":
            yield from (Relation(statistic, root(df) * r_ratio(r)), Relation(N, df + 2))
            reach = z_point(tail) / root(N - 3)
            yield from (
                Relation(end, tanh(atanh(r) - reach if sign == "-" else atanh(r) + reach)) for end, sign in ends
            )
        return
    tested, error, means = (
        figure("tested"),
        figure("std_error"),
        [Expression(None, (), (key,)) for key in estimates_of(pasted)],
    )
    if len(means) == 2 or (means and "Two Sample" not in pasted.title and len(pasted.rows) < 2):
        yield Relation(tested, means[0] - means[1] if means[1:] else means[0])
    if mu := null_value_of(pasted):
        yield Relation(statistic, (tested - constant(value_of(mu), mu, 1e-6 * abs(value_of(mu)))) / error)
    reach = t_point(tail, df) * error
    yield from (Relation(end, tested - reach if sign == "-" else tested + reach) for end, sign in ends)
    if side == "two.sided":
        yield Relation(tested, (low + high) / 2)
    if "Welch" not in pasted.title and pasted.title:
        yield Relation(N, df + (2 if "Two Sample" in pasted.title else 1))


def _titled_test(model: PrintedModel, assuming: bool) -> Iterator[Relation]:
    """Exact p-values, and those of ranks, need more than is printed."""
    pasted, symbol, side = model.pasted, symbol_in(model.pasted), alternative_of(model.pasted)
    statistic, df, df1, df2, p_value, low, high, estimate = _column(
        "test", symbol, "statistic df df1 df2 p_value low high estimate"
    )
    yield Relation(high, low, is_floor=True)
    if symbol.endswith("squared") and (side == "two.sided" or "proportions" not in pasted.title):
        yield Relation(p_value, chi_tail(statistic, df))
    if symbol == "number of successes":
        yield Relation(estimate, statistic / df)
    if symbol != "F":
        return
    upper = special.fdtrc(*(model.printed(f"test.{kind}:F") for kind in ("df1", "df2", "statistic")))
    # Where the two tails are too near to tell which is smaller, there is nothing to check.
    if side in ("less", "greater") or (side and abs(upper - 0.5) > 1e-3):
        is_upper = side == "greater" or (side == "two.sided" and upper < 0.5)
        tail = f_tail(statistic, df1, df2) if is_upper else f_tail(ONE / statistic, df2, df1)
        yield Relation(p_value, TWO * tail if side == "two.sided" else tail)
    if ratio := null_value_of(pasted):
        yield Relation(estimate, statistic * constant(value_of(ratio), ratio, 1e-6 * abs(value_of(ratio))))


def _confint(model: PrintedModel, assuming: bool) -> Iterator[Relation]:
    return (Relation(figure("high", row), figure("low", row), is_floor=True) for row in model.pasted.rows)


def _vif(model: PrintedModel, assuming: bool) -> Iterator[Relation]:
    for row in model.pasted.rows:
        yield Relation(figure("vif", row), ONE, is_floor=True)
        if f"vif_root:{row}" in model.pasted.figures:
            yield Relation(figure("vif_root", row), exp(log(figure("vif", row)) / (TWO * figure("vif_df", row))))


def starts_at_first(pasted: Pasted) -> bool:
    return bool(pasted.rows) and re.fullmatch(r"\D*1", pasted.rows[0]) is not None


def _importance(model: PrintedModel, assuming: bool) -> Iterator[Relation]:
    rows, whole = model.pasted.rows, figure("total_variance")
    if starts_at_first(model.pasted):
        yield Relation(figure("cumulative", rows[0]), figure("share", rows[0]))
        # Only the shares can show that no component is cut off.
        has_shares = any(model.printed(f"{kind}:{row}") > 0 for kind in ("share", "cumulative") for row in rows)
        if assuming and has_shares and not model.printed(f"cumulative:{rows[-1]}") < 1:
            yield Relation(whole, total([figure("variance", row) for row in rows]))
    for row in rows:
        yield Relation(figure("variance", row), square(figure("deviation", row)))
        yield Relation(figure("share", row), figure("variance", row) / whole)
    for before, row in pairwise(rows):
        yield Relation(figure("cumulative", row), figure("cumulative", before) + figure("share", row))
        yield Relation(figure("deviation", before), figure("deviation", row), is_floor=True)


_BY_KIND: dict[str, Callable[[PrintedModel, bool], Iterator[Relation]]] = {
    "anova": _anova,
    "nested": _nested,
    "step": _step,
    "cor.test": _test,
    "t.test": _test,
    "htest": _titled_test,
    "confint": _confint,
    "vif": _vif,
    "importance": _importance,
}


def relations_of(model: PrintedModel, assuming: bool = False) -> list[Relation]:
    """Those that hold for every such printout. `assuming` adds the usual ones, which fill blanks but accuse none."""
    pasted = model.pasted
    if pasted.kind == "nested" and not pasted.rows:
        return []
    marks = (key.partition(":") for key in pasted.figures if key.partition(":")[0].endswith("stars"))
    stars = [Relation(figure(kind, row), figure(kind.replace("stars", "p_value"), row)) for kind, _, row in marks]
    return [*_BY_KIND.get(pasted.kind, model_relations)(model, assuming), *stars]
