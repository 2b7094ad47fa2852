"""Expectations and variances: from a table, of a binomial count, and of a sample mean."""

from itertools import pairwise

from core.text import Text
from quizzes.authoring.context import TemplateContext
from quizzes.authoring.forms.formats import trimmed
from quizzes.authoring.forms.true_false_statements import Fact
from quizzes.authoring.forms.two_part_options import OptionHalf, crossed, from_halves
from quizzes.authoring.forms.worked import Worked, added, weighted_sum, worked, worked_item
from quizzes.authoring.synthetic.exhibits import r_vector, table_exhibit
from quizzes.authoring.template import standalone
from quizzes.questions.exhibit import NO_EXHIBIT, Exhibit
from quizzes.questions.misconceptions import Misconception as M
from quizzes.questions.question import QuestionDraft, require


def _distribution(ctx: TemplateContext, values: list[int]) -> tuple[Exhibit, list[Worked]]:
    """A table of the values' probabilities, which are tenths."""
    cuts = [0, *sorted(ctx.sample(range(1, 10), len(values) - 1)), 10]
    chances = [(high - low) / 10 for low, high in pairwise(cuts)]
    names = ", ".join(f'"x={value}"' for value in values)
    exhibit = table_exhibit(f'matrix({r_vector(chances)}, 1, dimnames = list("P(X=x)", c({names})))')
    return exhibit, [*map(worked, chances)]


def _expected(values: list[int], chances: list[Worked], power: int = 1) -> Worked:
    return weighted_sum([value**power for value in values], chances)


@standalone("expectation", 1)
def expected_value(ctx: TemplateContext) -> QuestionDraft:
    values = sorted(ctx.sample(range(7), ctx.pick([3, 4])))
    exhibit, chances = _distribution(ctx, values)
    mean, n = _expected(values, chances), len(values)
    likeliest = max(range(n), key=lambda place: chances[place].value)
    slips = [
        (added(values) / n).slip(M.TERM_OMITTED, "확률을 무시하고 값만 평균했습니다", "That ignores the probabilities"),
        added(values).slip(M.TERM_OMITTED, "확률을 곱하지 않고 값만 더했습니다", "That adds the values as they are"),
        worked(values[-1]).slip(M.CENTRES_SWAPPED, "가장 큰 값입니다", "That is the largest value"),
        (mean.as_number / n).slip(M.WRONG_DIVISOR, "값의 개수로 또 나누었습니다", "That divides again by the count"),
        _expected(values, chances, 2).slip(
            M.SQUARE_ROOT, "제곱의 기댓값입니다", "That is the expectation of the square"
        ),
        worked(values[likeliest]).slip(M.CENTRES_SWAPPED, "확률이 가장 큰 값입니다", "That is a likeliest value"),
        _expected(values, chances[::-1]).slip(
            M.WRONG_FIGURE, "확률을 거꾸로 짝지었습니다", "That pairs them in reverse"
        ),
        _expected(values[:-1], chances[:-1]).slip(
            M.TERM_OMITTED, "마지막 항을 빠뜨렸습니다", "That drops the last term"
        ),
    ]
    method = Text("값마다 확률을 곱해 더합니다.", "Multiply each value by its probability, and add.")
    asked = Text("확률분포가 아래와 같은 확률변수 X의 기댓값", "the expectation of X, which has the distribution below")
    return worked_item(ctx, exhibit, asked, method, mean, slips, trimmed, 0.1)


@standalone("expectation", 2)
def variance_from_moments(ctx: TemplateContext) -> QuestionDraft:
    mean, variance, a, b = (
        ctx.random.randint(2, 5),
        ctx.random.randint(2, 9),
        ctx.pick([2, 3]),
        ctx.random.randint(1, 7),
    )
    square, factor = worked(variance + mean**2), worked(a)
    spread = square - worked(mean).squared
    answer = factor.squared * spread
    slips = [
        (factor * spread).slip(M.RESCALING, "곱한 수를 제곱하지 않았습니다", "That leaves the factor unsquared"),
        (factor * spread + b).slip(M.RESCALING, "기댓값처럼 계산했습니다", "That treats it like an expectation"),
        (answer + b).slip(
            M.RESCALING, "더한 상수는 분산을 바꾸지 않습니다", "An added constant does not change a variance"
        ),
        spread.slip(M.RESCALING, "X의 분산입니다", "That is the variance of X"),
        (factor.squared * square).slip(
            M.TERM_OMITTED, "평균의 제곱을 빼지 않았습니다", "That does not subtract the squared mean"
        ),
        (factor.squared * (square - mean)).slip(
            M.SQUARE_ROOT, "평균을 제곱하지 않고 뺐습니다", "That leaves the mean unsquared"
        ),
    ]
    method = Text(
        "Var(X) = E(X²) − [E(X)]²이고, Var(aX + b) = a²Var(X)입니다.",
        "Var(X) = E(X²) − [E(X)]², and Var(aX + b) = a²Var(X).",
    )
    given = Text(f"E(X) = {mean}, E(X²) = {square}이다.", f"E(X) = {mean} and E(X²) = {square}.")
    asked = Text(f"아래에서 {a}X + {b}의 분산", f"the variance of {a}X + {b}")
    return worked_item(ctx, NO_EXHIBIT, asked, method, answer, slips, trimmed, 1, given)


def _halves(right: float, reason: Text, misconception: M, *wrong: float) -> list[OptionHalf]:
    return [OptionHalf(trimmed(right), reason), *(OptionHalf(trimmed(each), reason, misconception) for each in wrong)]


@standalone("distributions", 2)
def binomial_moments(ctx: TemplateContext) -> QuestionDraft:
    n, p = ctx.pick([20, 40, 50, 100, 200]), ctx.pick([0.1, 0.2, 0.3, 0.4, 0.6, 0.8])
    q = round(1 - p, 1)
    mean, variance = n * p, n * p * q
    by_mean = Text(
        f"이항분포의 기댓값은 np = {n} × {p} = {trimmed(mean)}입니다.",
        f"A binomial mean is np = {n} × {p} = {trimmed(mean)}.",
    )
    product = f"np(1 − p) = {n} × {p} × {q} = {trimmed(variance)}"
    by_variance = Text(f"분산은 {product}입니다.", f"Its variance is {product}.")
    claims = from_halves(
        ctx,
        _halves(mean, by_mean, M.WRONG_FORMULA, n * q, n / 2),
        _halves(variance, by_variance, M.WRONG_FORMULA, mean, p * q, n * p * p),
        lambda left, right: Text(f"기댓값 {left}, 분산 {right}", f"Mean {left}, variance {right}"),
    )
    given = Text(
        f"성공 확률이 {p}인 시행을 독립적으로 {n}번 반복할 때, 성공한 횟수를 X라 한다.",
        f"X counts the successes in {n} independent trials, each with a chance of {p}.",
    )
    prompt = Text("아래 X의 기댓값과 분산으로 옳은 것은?", "What are the mean and the variance of X below?")
    return QuestionDraft(NO_EXHIBIT, prompt, claims, given=given)


@standalone("central-limit", 2)
def mean_of_a_sample(ctx: TemplateContext) -> QuestionDraft:
    root, error, centre = ctx.pick([6, 7, 8, 10, 20]), ctx.pick([0.5, 2, 3, 4]), 10 * ctx.random.randint(5, 12)
    n, deviation = root**2, root * error
    require(float(deviation).is_integer())
    shape = Text(
        "표본이 크면 모집단의 모양과 상관없이 표본평균은 근사적으로 정규분포를 따릅니다(중심극한정리).",
        "In a large sample the mean is nearly normal, whatever the population's shape (the central limit theorem).",
    )
    spread = Text(
        f"표본평균의 표준편차는 σ / √n = {deviation:g} / {root} = {error:g}입니다.",
        f"The sample mean's standard deviation is σ / √n = {deviation:g} / {root} = {error:g}.",
    )
    wrong = ctx.pick([deviation, deviation, deviation / n, error**2])
    shapes = (
        Text("정규분포에 가까운 모양이고,", "Shaped much like a normal curve,"),
        Text("모집단과 같은 모양이고,", "Shaped like the population,"),
    )
    right_spread, wrong_spread = (
        Text(f"표준편차는 {trimmed(each)}이다.", f"with standard deviation {trimmed(each)}.") for each in (error, wrong)
    )
    claims = crossed(
        Fact("shape", *shapes, M.CENTRAL_LIMIT, shape),
        Fact("spread", right_spread, wrong_spread, M.DEVIATION_AS_ERROR, spread),
    )
    given = Text(
        f"평균이 {centre}, 표준편차가 {deviation:g}이고 오른쪽 꼬리가 "
        f"긴 모집단에서 크기가 {n}인 표본을 무작위로 뽑는다.",
        f"A random sample of {n} is drawn from a right-skewed population "
        f"with mean {centre} and standard deviation {deviation:g}.",
    )
    prompt = Text(
        "아래에서 표본평균의 분포로 가장 적절한 것은?", "Which best describes the distribution of the sample mean?"
    )
    return QuestionDraft(NO_EXHIBIT, prompt, claims, given=given)
