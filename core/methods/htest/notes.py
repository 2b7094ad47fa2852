"""Explanations of the figures that every hypothesis test prints. Each test supplies its own wording."""

import math
from dataclasses import dataclass, replace
from typing import Any

from core.explain.cell import Cell, Explainers
from core.explain.notes import Notes, figure_notes, notes_for, notes_in
from core.explain.p_values import p_value_working
from core.explain.wording import Explanation, level_percent, number, verdict
from core.methods.htest.result import HypothesisTest
from core.printing.printout import PrintedNumber, Printout
from core.rlang.generics import GenericFunction
from core.text import NO_TEXT, Text, code

NOT_PROOF = Text(
    "귀무가설에 반하는 증거가 부족할 뿐, 귀무가설이 증명된 것은 아닙니다.",
    "The test finds no evidence against it, which is not proof that it is true.",
)
LARGER_IS_STRONGER = Text(
    "클수록 귀무가설에 반하는 증거가 강합니다.", "The larger it is, the stronger the evidence against the null."
)
GROUPS_LESS_ONE = Text("집단의 수에서 1을 뺀 값입니다.", "It is the number of groups minus 1.")
RELATIONS = {
    "two.sided": Text("과(와) 다르다", "differs from"),
    "greater": Text("보다 크다", "is above"),
    "less": Text("보다 작다", "is below"),
}


@dataclass(frozen=True)
class TestWording:
    """`null` completes "the null hypothesis is that …". `what`, `how` and `direction` explain the statistic.

    `rejected` and `kept` follow the decision, `df` is how those are counted, and `side` notes a one-sided test.
    A test that estimates a `parameter` says what its `estimate` is, and how its `interval` is found.
    """

    null: Text
    what: Text
    how: Text
    direction: Text
    rejected: Text
    kept: Text = NOT_PROOF
    df: Text = NO_TEXT
    side: Text = NO_TEXT
    parameter: Text = NO_TEXT
    estimate: Text = NO_TEXT
    interval: Text = NO_TEXT

    def for_sign(self, test: HypothesisTest, relation: Text) -> "TestWording":
        """Of a test that may look only for a positive `relation`, or only for a negative one."""
        if test.alternative == "two.sided":
            return self
        sign = Text("양", "positive") if test.alternative == "greater" else Text("음", "negative")
        sought = Text(f"{sign.ko}의 {relation.ko}", f"{sign.en} {relation.en}")
        side = Text(f"{sought.ko}만 검정하는 단측검정입니다.", f"The test is one-sided: it looks only for {sought.en}.")
        kept = Text(
            f"{sought.ko}이(가) 있다는 증거가 부족할 뿐이며, 반대 방향은 검정하지 않았습니다.",
            f"There is no evidence of {sought.en}. The other direction was not tested.",
        )
        return replace(self, side=side, kept=kept)


# A method takes the test and its printout.
wording_for = GenericFunction[TestWording]("notes")


def hypotheses_about(parameter: Text, value: str, alternative: str) -> dict[str, Any]:
    """The fields of a `TestWording` that state a test of one parameter against a value."""
    relation = RELATIONS[alternative]
    claim = Text(f"‘{parameter.ko}이(가) {value}{relation.ko}’", f"{parameter.en} {relation.en} {value}")
    both = {
        "parameter": parameter,
        "null": Text(f"{parameter.ko}은(는) {value}이다", f"{parameter.en} is {value}"),
        "rejected": Text(f"{claim.ko}는 증거가 있습니다.", f"There is evidence that {claim.en}."),
    }
    if alternative == "two.sided":
        return both
    return both | {
        "side": Text(
            f"대립가설이 {claim.ko}인 단측검정입니다.", f"It is one-sided: the alternative is that {claim.en}."
        ),
        "kept": Text(
            "그 방향의 증거가 부족할 뿐이며, 반대 방향은 검정하지 않았습니다.",
            "The evidence in that direction is too weak. The other direction was not tested.",
        ),
    }


def null_value(test: HypothesisTest, usual: float) -> str:
    return number(test.null_value[1] if test.null_value else usual, 7)


def _p_value(test: HypothesisTest, wording: TestWording, figure: PrintedNumber) -> Explanation:
    what = Text(
        f"귀무가설 ‘{wording.null.ko}’가 참일 때, 관측된 값만큼 또는 그보다 더 극단적인 통계량이 나올 확률입니다.",
        f"The chance of a statistic at least this extreme if the null hypothesis, that {wording.null.en}, is true.",
    )
    seen = Text.same(test.symbol) if " " not in test.symbol and test.symbol else Text("결과", "a result")
    tail = Text(f"P(관측된 값 이상으로 극단적인 {seen.ko})", f"P({seen.en} at least this extreme)")
    how = Text(p_value_working(tail.ko, figure).ko, p_value_working(tail.en, figure).en)
    conclusion = verdict(figure.value, wording.rejected, wording.kept) + test.caution
    return Explanation(Text("p-value(유의확률)", "p-value"), what + wording.side, how, conclusion)


def explain_test(test: HypothesisTest, wording: TestWording, figure: PrintedNumber) -> Explanation:
    """The statistic, its degrees of freedom or the p-value."""
    if figure.kind == "test.statistic":
        title = Text(f"검정통계량 {test.symbol}", f"The statistic {test.symbol}")
        return Explanation(title, wording.what, wording.how, wording.direction)
    if figure.kind == "test.p_value":
        return _p_value(test, wording, figure)
    return Explanation(
        Text("자유도", "Degrees of freedom"),
        Text(
            "귀무가설이 참일 때 통계량이 따르는 분포를 정합니다.",
            "It fixes the statistic's distribution under the null.",
        ),
        wording.df,
        Text("p-value는 이 분포에서 구합니다.", "The p-value comes from that distribution."),
    )


def explain_limit(
    test: HypothesisTest, parameter: Text, figure: PrintedNumber, how: Text, conclusion: Text
) -> Explanation:
    level, is_upper = level_percent(test.level), figure.kind == "test.high"
    title = Text(
        f"{parameter.ko}의 {level} 신뢰구간 {'상한' if is_upper else '하한'}",
        f"{'Upper' if is_upper else 'Lower'} {level} limit for {parameter.en}",
    )
    if test.alternative == ("greater" if is_upper else "less"):
        what = Text(
            "단측검정의 구간이어서 이쪽에는 제한이 없습니다.", "A one-sided interval sets no limit on this side."
        )
        return Explanation(title, what, NO_TEXT, conclusion)
    what = Text(
        f"검정의 가정이 맞을 때, 표본을 반복해서 뽑아 같은 방법으로 만든 구간의 약 {level}가 참값을 포함합니다.",
        f"If the test's assumptions hold, about {level} of such intervals, over repeated samples, "
        "contain the true value.",
    )
    return Explanation(title, what, how, conclusion)


def _against_null_value(test: HypothesisTest) -> Text:
    """Not every interval is the inverse of its test, so this draws no decision."""
    if not test.interval or math.isnan(sum(map(abs, test.interval))):
        return NO_TEXT
    value = test.null_value[1] if test.null_value else 0
    inside, shown = test.interval[0] <= value <= test.interval[1], number(value, 7)
    return Text(
        f"구간은 귀무가설의 값 {shown}을(를) {'포함합니다' if inside else '포함하지 않습니다'}.",
        f"The interval {'contains' if inside else 'excludes'} the null hypothesis's value, {shown}.",
    )


@notes_for.method(HypothesisTest)
def whole_test_notes(test: HypothesisTest, out: Printout) -> Notes:
    if not wording_for.method_for(test):
        return {}
    wording = wording_for(test, out)

    def explain(figure: PrintedNumber) -> Explanation:
        if figure.kind in ("test.low", "test.high"):
            return explain_limit(test, wording.parameter, figure, wording.interval, _against_null_value(test))
        if figure.kind == "test.estimate":
            name = code(figure.row if len(test.estimates) > 1 else next(iter(test.estimates), ""))
            varies = Text("점추정값이므로 표본에 따라 달라집니다.", "As an estimate, it varies from sample to sample.")
            return Explanation(
                Text(f"표본 추정값({name})", f"Sample estimate ({name})"), wording.estimate, NO_TEXT, varies
            )
        return explain_test(test, wording, figure)

    return figure_notes(out, explain)


def _part(cell: Cell) -> Explanation | None:
    return notes_in(cell.subject).get(f"{cell.origin.detail}:{cell.subject.symbol}")


CELLS: Explainers = {"test part": _part}
