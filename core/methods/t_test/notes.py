"""Explanations of the figures of `t.test`."""

from core.explain.notes import Notes, figure_notes, notes_for
from core.explain.wording import Explanation, bracketed, level_percent, number
from core.methods.htest.notes import TestWording, explain_limit, explain_test, hypotheses_about, wording_for
from core.methods.t_test.fit import Design, TTest
from core.models.tails import critical_value
from core.printing.printout import PrintedNumber, Printout
from core.text import NO_TEXT, Text, code

_DIFFERENCE = Text("두 모평균의 차(첫째 − 둘째)", "the true difference in means (first − second)")
_PARAMETERS: dict[Design, Text] = {
    "one sample": Text("모평균", "the true mean"),
    "paired": Text("대응하는 두 값의 차(첫째 − 둘째)의 모평균", "the true mean of the differences (first − second)"),
    "pooled": _DIFFERENCE,
    "welch": _DIFFERENCE,
}
# The estimate's symbol, and its standard error.
_FORMULAS: dict[Design, tuple[str, str]] = {
    "one sample": ("x̄", "s / √n"),
    "paired": ("d̄", "SD(d) / √n"),
    "pooled": ("x̄₁ − x̄₂", "sₚ × √(1/n₁ + 1/n₂)"),
    "welch": ("x̄₁ − x̄₂", "√(s₁²/n₁ + s₂²/n₂)"),
}


def _mu(test: TTest) -> float:
    assert test.null_value
    return test.null_value[1]


def _degrees_of_freedom(test: TTest, shown: PrintedNumber) -> Text:
    if test.design == "welch":
        return Text(
            "두 집단의 분산이 같다고 가정하지 않는 웰치의 근사값이어서, 정수가 아닐 수 있습니다.",
            "It is Welch's approximation, which does not assume equal variances, so it need not be a whole number.",
        )
    if test.design == "pooled":
        return Text.same(f"df = n₁ + n₂ − 2 = {test.sizes[0]} + {test.sizes[1]} − 2 = {shown}")
    pairs = Text("n은 쌍의 수입니다.", "Here n counts the pairs.") if test.design == "paired" else NO_TEXT
    return Text.same(f"df = n − 1 = {test.sizes[0]} − 1 = {shown}.") + pairs


@wording_for.method(TTest)
def wording_of(test: TTest, out: Printout) -> TestWording:
    mu = number(_mu(test), 7)
    symbol, error = _FORMULAS[test.design]
    working = f"({number(test.estimate, 10)} − {bracketed(mu)}) / {number(test.std_error, 7)}"
    return TestWording(
        **hypotheses_about(_PARAMETERS[test.design], mu, test.alternative),
        what=Text(
            "표본에서 구한 추정값이 귀무가설의 값에서 표준오차의 몇 배만큼 떨어져 있는지를 나타냅니다.",
            "How many standard errors the sample's estimate lies from the null hypothesis's value.",
        ),
        how=Text.same(f"t = ({symbol} − μ₀) / ({error}) = {working} ≈ {out.figure('test.statistic', 't')}"),
        direction=Text(
            "대립가설의 방향으로 0에서 멀수록 귀무가설에 반하는 증거가 강합니다.",
            "The further it is from 0 in the alternative's direction, the stronger the evidence against the null.",
        ),
        df=_degrees_of_freedom(test, out.figure("test.df", "t")),
    )


def _interval_end(test: TTest, figure: PrintedNumber) -> Explanation:
    assert test.interval
    is_upper = figure.kind == "test.high"
    critical = critical_value(test.level, test.df[0], test.alternative)
    sign = "+" if is_upper else "−"
    figures = f"{number(test.estimate, 10)} {sign} {number(critical, 7)} × {number(test.std_error, 7)}"
    mu, alpha = number(_mu(test), 7), level_percent(1 - test.level)
    if test.interval[0] <= _mu(test) <= test.interval[1]:
        conclusion = Text(
            f"구간이 귀무가설의 값 {mu}을(를) 포함하므로 유의수준 {alpha}에서 귀무가설을 기각하지 못합니다.",
            f"The interval contains {mu}, so the null hypothesis is not rejected at the {alpha} level.",
        )
    else:
        conclusion = Text(
            f"구간이 귀무가설의 값 {mu}을(를) 포함하지 않으므로 유의수준 {alpha}에서 귀무가설을 기각합니다.",
            f"The interval excludes {mu}, so the null hypothesis is rejected at the {alpha} level.",
        )
    how = f"{_FORMULAS[test.design][0]} {sign} t({number(test.df[0], 5)}) × SE = {figures} ≈ {figure}"
    return explain_limit(test, _PARAMETERS[test.design], figure, Text.same(how), conclusion)


def _mean(test: TTest, figure: PrintedNumber) -> Explanation:
    if test.design == "paired":
        return Explanation(
            Text("차의 표본평균", "Mean of the differences"),
            Text(
                f"{test.sizes[0]}쌍 각각에서 첫째 값에서 둘째 값을 뺀 뒤 평균한 값입니다.",
                f"The first value minus the second, averaged over the {test.sizes[0]} pairs.",
            ),
            Text.same(f"d̄ = Σ(x − y) / n ≈ {figure}"),
            Text("양수이면 첫째 변수가 평균적으로 더 큽니다.", "If it is positive, the first is larger on average."),
        )
    place = list(test.estimates).index(figure.row) if len(test.sizes) > 1 else 0
    name, difference = code(list(test.estimates)[place]), number(test.estimate, 7)
    compared = Text(
        f"검정하는 것은 두 표본평균의 차({difference})입니다.",
        f"What is tested is the difference between the two means, {difference}.",
    )
    alone = Text(
        "모평균의 점추정값이며, 표본에 따라 달라집니다.",
        "It estimates the true mean, and varies from sample to sample.",
    )
    return Explanation(
        Text(f"표본평균({name})", f"Sample mean ({name})"),
        Text(
            f"결측이 아닌 값 {test.sizes[place]}개의 평균입니다.",
            f"The mean of the {test.sizes[place]} value(s) that are not missing.",
        ),
        Text.same(f"x̄ = Σx / n ≈ {figure}"),
        compared if len(test.sizes) > 1 else alone,
    )


@notes_for.method(TTest)
def _test_notes(test: TTest, out: Printout) -> Notes:
    wording = wording_of(test, out)

    def explain(figure: PrintedNumber) -> Explanation:
        if figure.kind in ("test.low", "test.high"):
            return _interval_end(test, figure)
        return _mean(test, figure) if figure.kind == "test.estimate" else explain_test(test, wording, figure)

    return figure_notes(out, explain)
