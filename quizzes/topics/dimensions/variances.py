"""How much each component explains, and how many to keep."""

import numpy as np

from core.rlang.vectors import Floats
from core.text import Text
from quizzes.authoring.bundled_columns import PCA, some_columns
from quizzes.authoring.context import TemplateContext
from quizzes.authoring.facts.components import IMPORTANCE_FACTS, ImportanceTable, fewest_components, from_correlations
from quizzes.authoring.forms.calculation import Slip, calculation
from quizzes.authoring.forms.formats import two_places, whole
from quizzes.authoring.forms.true_false_statements import statement_item
from quizzes.authoring.forms.worked import added, worked, worked_item
from quizzes.authoring.synthetic.exhibits import number_table, row_keys
from quizzes.authoring.synthetic.numbered_plot import numbered_plot
from quizzes.authoring.template import standalone
from quizzes.questions.exhibit import NO_EXHIBIT
from quizzes.questions.misconceptions import Misconception as M
from quizzes.questions.question import Claim, QuestionDraft, require


def _importance(ctx: TemplateContext, count: int) -> ImportanceTable:
    columns = some_columns(ctx, count)
    return ImportanceTable.read(ctx, columns.exhibit("summary(prcomp(x, scale. = TRUE))"), columns.setting(PCA), count)


@standalone("importance", 2, "bundled")
def wrong_on_importance(ctx: TemplateContext) -> QuestionDraft:
    pca = _importance(ctx, 4)
    return statement_item(pca, pca.exhibit, [*IMPORTANCE_FACTS, from_correlations], setting=pca.setting)


@standalone("count", 1, "bundled")
def components_for_share(ctx: TemplateContext) -> QuestionDraft:
    draft = fewest_components(_importance(ctx, ctx.pick([4, 5, 5])))
    # These variables correlate strongly, so one or two components would nearly always be the answer.
    require((draft.claims[0].value or 0) >= ctx.pick([1, 2, 2, 3, 3, 3, 4, 4]))
    return draft


def _eigenvalues(ctx: TemplateContext, count: int, total: int) -> list[float]:
    """Different values with one decimal, from the largest, that add up to `total`."""
    tenths = np.diff([0, *sorted(ctx.sample(range(1, 10 * total), count - 1)), 10 * total])
    require(len(set(tenths)) == count)
    return sorted((tenths / 10).tolist(), reverse=True)


@standalone("importance", 1)
def share_from_eigenvalues(ctx: TemplateContext) -> QuestionDraft:
    total, kept = ctx.pick([4, 5, 10]), ctx.pick([1, 2, 2])
    values = _eigenvalues(ctx, 5 if total == 5 else 4, total)
    part = added(values[:kept])
    slips = [
        (1 - part / total).slip(
            M.COMPONENTS, "나머지 주성분들의 몫입니다", "That is the share of the other components"
        ),
        (worked(kept) / len(values)).slip(
            M.COMPONENTS, "분산이 아니라 개수의 비율입니다", "That counts components, not variance"
        ),
        (worked(values[1]) / total).slip(
            M.WRONG_FIGURE, "제2주성분 하나의 몫입니다", "That is the second's share alone"
        ),
        (added(values[: kept + 1]) / total).slip(
            M.WRONG_FIGURE, "주성분을 하나 더 넣었습니다", "That takes one component more"
        ),
        (part / added(values[: kept + 1])).slip(
            M.TERM_OMITTED, "분모에서 뒤쪽의 고윳값을 빠뜨렸습니다", "That omits the last eigenvalues"
        ),
        Slip.of(
            sum(value**2 for value in values[:kept]) / sum(value**2 for value in values),
            M.SQUARE_ROOT,
            "고윳값은 이미 분산인데 다시 제곱했습니다.",
            "That squares the eigenvalues, which are variances already.",
        ),
    ]
    listed = ", ".join(map(str, values))
    given = Text(f"주성분분석에서 얻은 고윳값은 {listed}이다.", f"The eigenvalues of a PCA are {listed}.")
    which = (
        Text("제1주성분이", "the first component")
        if kept == 1
        else Text("처음 두 주성분이", "the first two components")
    )
    asked = Text(f"{which.ko} 설명하는 분산의 비율", f"the share of variance explained by {which.en}")
    method = Text(
        f"고윳값은 주성분의 분산이고, 그 합은 {total}입니다.",
        f"The eigenvalues are the components' variances, and add up to {total}.",
    )
    return worked_item(ctx, NO_EXHIBIT, asked, method, part / total, slips, two_places, 0.03, given)


def _simulated_eigenvalues(ctx: TemplateContext, factors: int, count: int, noise: float) -> Floats:
    """Of the correlation matrix of `count` variables, each of which measures one of a few factors."""
    random = ctx.numpy_random()
    data = random.normal(size=(150, factors))[:, np.arange(count) % factors] + random.normal(0, noise, (150, count))
    return np.linalg.eigvalsh(np.corrcoef(data.T))[::-1].astype(float)


@standalone("count", 1)
def eigenvalues_over_one(ctx: TemplateContext) -> QuestionDraft:
    factors, count = ctx.pick([2, 3, 3, 4, 4]), 8
    values = _simulated_eigenvalues(ctx, factors, count, 1.1).round(2)
    require(values[factors - 1] > 1.02 and values[factors] < 0.98)
    exhibit = number_table([[value] for value in values], [f"PC{place + 1}" for place in range(count)], ["eigenvalue"])
    slips = [
        Slip(
            kept,
            M.THRESHOLD,
            Text(
                f"PC{place + 1}의 고윳값({values[place]:.2f})은 1보다 {ko}.",
                f"The eigenvalue of PC{place + 1}, {values[place]:.2f}, is {en} 1.",
            ),
            row_keys(exhibit, place),
        )
        for kept in range(1, factors + ctx.pick([3, 4]))
        for place, ko, en in [(kept, "큽니다", "above") if kept < factors else (kept - 1, "작습니다", "below")]
    ]
    working = Text(
        "상관행렬의 고윳값은 평균이 1이므로, 고윳값이 그보다 큰 {}개를 남깁니다.",
        "A correlation matrix's eigenvalues average 1, so keep the {} that are larger.",
    )
    asked = Text(
        "평균 고윳값을 기준으로 할 때 선택되는 주성분의 수",
        "the number of components kept by the rule of the mean eigenvalue",
    )
    given = Text(
        f"변수 {count}개의 상관행렬에서 구한 고윳값이다.",
        f"These are the eigenvalues of the correlation matrix of {count} variables.",
    )
    return calculation(
        ctx, exhibit, asked, factors, working, row_keys(exhibit, *range(factors)), slips, whole, 1, given
    )


@standalone("count", 1)
def scree(ctx: TemplateContext) -> QuestionDraft:
    factors, count = ctx.pick([2, 3, 3, 4, 4]), 9
    values = _simulated_eigenvalues(ctx, factors, count, 0.55)
    drops = -np.diff(values)
    require(drops[factors - 1] > max(6 * drops[factors], drops[: factors - 1].max()))
    few = Text("분산이 큰 주성분까지 버리게 됩니다.", "That leaves out a component with a large variance.")
    many = Text("이미 완만해진 부분의 주성분까지 넣었습니다.", "That goes well into the flat part.")
    # Some books keep the first component of the flat part too, so that count is never offered.
    offered = (kept for kept in range(1, factors + ctx.pick([4, 5])) if kept != factors + 1)
    slips = [Slip(kept, M.ELBOW, few if kept < factors else many) for kept in offered]
    working = Text(
        f"제{factors + 1}주성분부터 분산이 작고 선이 완만합니다. 그 앞의 {{}}개를 남깁니다. "
        "완만해지는 첫 점까지 세는 책도 있습니다.",
        f"From component {factors + 1} on, the variances are small and the line is flat. Keep the {{}} before it. "
        "Some books count the first flat point too.",
    )
    asked = Text(
        "아래 스크리 그림에서 완만해지기 전까지 남길 주성분의 수",
        "the number of components before the flat part of the scree plot",
    )
    return calculation(
        ctx, numbered_plot(values, "Component", "Variance"), asked, factors, working, (), slips, whole, 1
    )


@standalone("scaling", 2)
def dominant_variable(ctx: TemplateContext) -> QuestionDraft:
    deviations = [ctx.random.randint(*ends) for ends in ((60, 95), (6, 12), (3, 5), (1, 2))]
    means = [ctx.random.randint(*ends) for ends in ((200, 400), (30, 90), (500, 900), (3, 5))]
    order = ctx.sample(range(4), 4)
    names = [f"x{row + 1}" for row in range(4)]
    exhibit = number_table([[means[each], deviations[each]] for each in order], names, ["mean", "sd"])
    reason = Text(
        f"표준화하지 않으면 분산이 압도적으로 큰 변수(표준편차 {deviations[0]})가 제1주성분을 좌우합니다. "
        "평균은 빼고 계산하므로 상관없습니다.",
        f"Unscaled, the variable with by far the largest variance (sd {deviations[0]}) "
        "dominates the first component. Means are subtracted, and do not matter.",
    )
    claims = tuple(
        Claim(Text.same(names[row]), reason, row_keys(exhibit, row), M.RESCALING if each else None)
        for row, each in enumerate(order)
    )
    prompt = Text(
        "아래 변수들의 공분산행렬로 주성분분석을 할 때 제1주성분을 좌우하는 변수는?",
        "In a PCA of these variables' covariance matrix, which dominates the first component?",
    )
    return QuestionDraft(exhibit, prompt, claims)
