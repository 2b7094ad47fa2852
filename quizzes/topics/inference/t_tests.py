"""Reading `t.test`: one sample, two samples and pairs."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from math import isfinite

from core.methods.htest.notes import RELATIONS
from core.printing.printout import PrintedNumber
from core.text import Text, code
from quizzes.authoring.context import TemplateContext
from quizzes.authoring.forms.formats import one_place
from quizzes.authoring.forms.true_false_statements import Fact, Writer, right_first, statement_item
from quizzes.authoring.synthetic.exhibits import output_exhibit, r_vector
from quizzes.authoring.template import standalone
from quizzes.questions.exhibit import Exhibit
from quizzes.questions.misconceptions import Misconception as M
from quizzes.questions.question import QuestionDraft, keys, require
from quizzes.topics.inference.facts import Hypotheses, count, decision, hypothesis

# How the first mean stands to the second under each of R's alternatives. Korean has the particle before the verb.


@dataclass(frozen=True)
class Printed:
    """The output of a test that the `first` mean equals the `second`, which may be a number."""

    exhibit: Exhibit
    first: Text
    second: Text
    side: str
    null_value: int = 0

    def figure(self, kind: str, row: str = "t") -> PrintedNumber:
        return self.exhibit.excerpt.figure(f"test.{kind}", row)

    @property
    def hypotheses(self) -> Hypotheses:
        null, alternative = (
            Text(f"{self.first.ko}이(가) {self.second.ko}{each.ko}", f"{self.first.en} {each.en} {self.second.en}")
            for each in (Text("과(와) 같다", "equals"), RELATIONS[self.side])
        )
        return Hypotheses(null, alternative, self.side != "two.sided")


def _sample(ctx: TemplateContext, n: int, centre: float, spread: float) -> list[float]:
    return [round(ctx.random.gauss(centre, spread), 1) for _ in range(n)]


def _design(ctx: TemplateContext, error: float) -> tuple[float, str, str]:
    """A true difference that is often, but not always, found; an alternative that suits it; and R's argument."""
    shift = ctx.pick([-1, 1]) * ctx.random.uniform(1, 3.2) * error
    if ctx.random.random() < 0.7:
        return shift, "two.sided", ""
    side = "greater" if shift > 0 else "less"
    return shift, side, f', alternative = "{side}"'


def _sides(test: Printed, _: TemplateContext) -> Fact:
    both, one = (
        Text("양측검정을 한 결과이다.", "The test is two-sided."),
        Text("단측검정을 한 결과이다.", "The test is one-sided."),
    )
    reason = Text(
        "대립가설 줄에 not equal이 있으면 양측검정이고, greater나 less가 있으면 단측검정입니다.",
        "The alternative's line says “not equal” for a two-sided test, and “greater” or “less” for a one-sided one.",
    )
    return Fact("hypothesis", *right_first(both, one, test.side == "two.sided"), M.TEST_SIDES, reason)


def _interval(test: Printed, _: TemplateContext) -> Fact:
    require(test.side == "two.sided")
    low, high, value = test.figure("low"), test.figure("high"), test.null_value
    holds = low.printed < value < high.printed
    inside, outside = (
        Text(f"95% 신뢰구간은 {value}을(를) {ko}.", f"The 95% confidence interval {en} {value}.")
        for ko, en in (("포함한다", "includes"), ("포함하지 않는다", "leaves out"))
    )
    reason = Text(
        f"구간은 {low}부터 {high}까지입니다. 귀무가설의 값을 포함하지 않을 때 유의수준 5%에서 기각합니다.",
        f"It runs from {low} to {high}. The null is rejected at 5% when its value lies outside.",
    )
    return Fact("interval", *right_first(inside, outside, holds), M.INTERVAL_READING, reason, keys(low, high))


def _estimate(name: Text, test: Printed, ctx: TemplateContext) -> Fact:
    estimate = test.figure("estimate")
    other = ctx.pick(each for each in map(test.figure, ("statistic", "low", "high")) if isfinite(each.value))
    require(abs(other.printed - estimate.printed) > 0.5)
    right, wrong = (
        Text(f"{name.ko}의 점추정값은 약 {shown}이다.", f"The point estimate of {name.en} is about {shown}.")
        for shown in (one_place(estimate.printed), one_place(other.printed))
    )
    reason = Text(
        f"점추정값은 맨 아래 sample estimates의 {estimate}입니다.",
        f"It is {estimate}, at the foot, under sample estimates.",
    )
    return Fact("estimate", right, wrong, M.WRONG_FIGURE, reason, keys(estimate))


def _size(sentence: Text, lost: int, wrong: int, test: Printed, _: TemplateContext) -> Fact:
    """`lost` degrees of freedom went on means."""
    df = test.figure("df")
    n = round(df.value) + lost
    reason = Text(
        f"이 검정의 자유도는 n − {lost}이므로 n = {df} + {lost} = {n}입니다.",
        f"This test has n − {lost} degrees of freedom, so n = {df} + {lost} = {n}.",
    )
    return count(sentence, n, wrong, reason, df)


def _item(ctx: TemplateContext, test: Printed, given: Text, own: Sequence[Writer[TemplateContext]]) -> QuestionDraft:
    # The exam nearly always asks for the decision, so it has two chances of being drawn.
    shared = [
        *[partial(decision, test.hypotheses, test.figure("p_value"))] * 2,
        partial(hypothesis, test.hypotheses),
        partial(_sides, test),
        partial(_interval, test),
    ]
    return statement_item(ctx, test.exhibit, [*shared, *own], ctx.random.random() < 0.2, given=given)


_CLAIMS = (
    (Text("과자 한 봉지의 무게", "the weight of a bag of snacks"), "weight", 150, 6),
    (Text("배터리의 사용 시간", "a battery's life"), "hours", 40, 4),
    (Text("배달에 걸린 시간", "delivery time"), "minutes", 30, 5),
    (Text("음료 한 병의 용량", "the volume of a bottle"), "volume", 500, 8),
)


@standalone("t-tests", 2)
def wrong_one_sample(ctx: TemplateContext) -> QuestionDraft:
    (measure, name, mu, spread), n = ctx.pick(_CLAIMS), ctx.random.randint(10, 30)
    shift, side, argument = _design(ctx, spread / n**0.5)
    exhibit = output_exhibit(
        f"{name} <- {r_vector(_sample(ctx, n, mu + shift, spread))}", command=f"t.test({name}, mu = {mu}{argument})"
    )
    mean = Text("모평균", "the population mean")
    test = Printed(exhibit, mean, Text.same(str(mu)), side, mu)
    size = Text("표본의 크기는 {}이다.", "The sample has {} values.")
    given = Text(f"{measure.ko}({code(name)})의 평균을 검정한 결과이다.", f"This tests the mean of {measure.en}.")
    return _item(ctx, test, given, [partial(_estimate, mean, test), partial(_size, size, 1, n - 1, test)])


def _population_mean(name: str) -> Text:
    return Text(f"{code(name)}의 모평균", f"the true mean of {code(name)}")


def _larger_mean(names: tuple[str, str], gap: float, reason: Text, *figures: PrintedNumber) -> Fact:
    """`gap` is the first sample's mean less the second's."""
    require(abs(gap) > 0.1)
    first, second = map(code, names)
    larger, smaller = (
        Text(f"표본평균은 {first}이(가) {second}보다 {ko}.", f"{first} has a {en} sample mean than {second}.")
        for ko, en in (("크다", "larger"), ("작다", "smaller"))
    )
    return Fact("estimate", *right_first(larger, smaller, gap > 0), M.SIGN, reason, keys(*figures))


def _pairing(is_paired: bool, _: TemplateContext) -> Fact:
    paired = Text("짝을 이룬 관측치의 차이를 검정하였다.", "It tests the differences within pairs.")
    independent = Text("서로 독립인 두 표본을 비교하였다.", "It compares two independent samples.")
    reason = Text(
        "제목이 Paired t-test이면 대응표본, Two Sample t-test이면 독립표본 검정입니다.",
        "The title is “Paired t-test” for pairs, and “Two Sample t-test” for independent samples.",
    )
    return Fact("pairing", *right_first(paired, independent, is_paired), M.TEST_CHOICE, reason)


def _variances(is_pooled: bool, _: TemplateContext) -> Fact:
    assumed = Text("두 모분산이 같다고 가정한 검정이다.", "It assumes that the two variances are equal.")
    free = Text("두 모분산이 달라도 되는 검정이다.", "It allows the two variances to be unequal.")
    reason = Text(
        f"제목에 Welch가 있으면 등분산을 가정하지 않고, 없으면 가정한 검정({code('var.equal = TRUE')})입니다.",
        f"With Welch in its title it allows unequal variances. Without, it pools them ({code('var.equal = TRUE')}).",
    )
    return Fact("variances", *right_first(assumed, free, is_pooled), M.R_USAGE, reason)


_COMPARISONS = (
    (Text("두 교수법으로 배운 학생들의 점수", "the marks of pupils taught in two ways"), 70, 8),
    (Text("두 사료를 먹인 병아리의 무게", "the weights of chicks on two feeds"), 240, 30),
    (Text("두 공장에서 만든 부품의 강도", "the strength of parts from two plants"), 55, 5),
    (Text("두 지점 고객의 대기 시간", "customers' waits at two branches"), 25, 4),
)


@standalone("t-tests", 2)
def wrong_two_sample(ctx: TemplateContext) -> QuestionDraft:
    (measure, centre, spread), n, m = ctx.pick(_COMPARISONS), ctx.random.randint(8, 20), ctx.random.randint(8, 20)
    (shift, side, argument), is_pooled = _design(ctx, spread * (1 / n + 1 / m) ** 0.5), ctx.pick([True, False])
    exhibit = output_exhibit(
        f"A <- {r_vector(_sample(ctx, n, centre + shift, spread))}",
        f"B <- {r_vector(_sample(ctx, m, centre, spread))}",
        command=f"t.test(A, B{', var.equal = TRUE' if is_pooled else ''}{argument})",
    )
    test = Printed(exhibit, _population_mean("A"), _population_mean("B"), side)
    a, b = (test.figure("estimate", f"mean of {each}") for each in "xy")
    means = Text(
        f"mean of x가 A의 평균({a}), mean of y가 B의 평균({b})입니다.", f"x is A, with mean {a}, and y is B, with {b}."
    )
    own: list[Writer[TemplateContext]] = [
        lambda _: _larger_mean(("A", "B"), a.printed - b.printed, means, a, b),
        partial(_pairing, False),
        partial(_variances, is_pooled),
    ]
    if is_pooled:
        size = Text("두 표본의 관측치는 모두 {}개이다.", "The two samples have {} values in all.")
        own.append(partial(_size, size, 2, n + m - ctx.pick([1, 2]), test))
    return _item(ctx, test, Text(f"{measure.ko}을(를) 비교한 결과이다.", f"This compares {measure.en}."), own)


_CHANGES = (
    (Text("운동 프로그램 전후의 체중", "weight before and after a course of exercise"), 72, 9),
    (Text("투약 전후의 혈압", "blood pressure before and after a drug"), 135, 12),
    (Text("특강 전후의 시험 점수", "marks before and after extra lessons"), 65, 10),
)


@standalone("t-tests", 2)
def wrong_paired(ctx: TemplateContext) -> QuestionDraft:
    (measure, centre, spread), n = ctx.pick(_CHANGES), ctx.random.randint(8, 25)
    shift, side, argument = _design(ctx, spread / 2 / n**0.5)
    before = _sample(ctx, n, centre, spread)
    after = (value + change for value, change in zip(before, _sample(ctx, n, shift, spread / 2), strict=True))
    exhibit = output_exhibit(
        f"before <- {r_vector(before)}",
        f"after <- {r_vector(after)}",
        command=f"t.test(after, before, paired = TRUE{argument})",
    )
    test = Printed(exhibit, _population_mean("after"), _population_mean("before"), side)
    gap = test.figure("estimate")
    order = Text(
        f"mean difference의 {gap}은(는) 앞에 쓴 변수에서 뒤에 쓴 변수를 뺀 차이의 평균입니다.",
        f"The mean difference, {gap}, is of the first variable less the second.",
    )
    size = Text("측정한 사람은 {}명이다.", "{} people were measured.")
    own: list[Writer[TemplateContext]] = [
        lambda _: _larger_mean(("after", "before"), gap.printed, order, gap),
        partial(_pairing, True),
        partial(_size, size, 1, ctx.pick([n - 1, n + 1]), test),
    ]
    return _item(ctx, test, Text(f"{measure.ko}을(를) 비교한 결과이다.", f"This compares {measure.en}."), own)
