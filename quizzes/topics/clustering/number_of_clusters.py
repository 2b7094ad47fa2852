"""Choosing how many clusters: the elbow and the silhouette."""

import numpy as np

from core.rlang.vectors import Floats
from core.text import Text
from quizzes.authoring.context import TemplateContext
from quizzes.authoring.forms.calculation import Slip, calculation
from quizzes.authoring.forms.formats import two_places, whole
from quizzes.authoring.forms.worked import worked, worked_item
from quizzes.authoring.synthetic.exhibits import number_table, row_keys
from quizzes.authoring.synthetic.numbered_plot import numbered_plot
from quizzes.authoring.template import standalone
from quizzes.questions.exhibit import NO_EXHIBIT
from quizzes.questions.misconceptions import Misconception as M
from quizzes.questions.question import QuestionDraft, require

_MOST, _ROWS_EACH = 8, 12


def _within_sums(ctx: TemplateContext, groups: int) -> Floats:
    """For 1, 2, 3… clusters of data whose groups are about equally far apart, so that the curve bends just once."""
    from scipy.cluster.hierarchy import fcluster, linkage

    random = ctx.numpy_random()
    centres = np.diag(random.uniform(5.5, 7, groups))
    data = np.repeat(centres, _ROWS_EACH, axis=0) + random.normal(size=(groups * _ROWS_EACH, groups))
    merges = linkage(data, "ward")
    cuts = (fcluster(merges, count, "maxclust") for count in range(1, _MOST + 1))
    return np.array(
        [sum(data[cut == each].var(axis=0).sum() * (cut == each).sum() for each in set(cut)) for cut in cuts]
    )


@standalone("count", 1)
def elbow(ctx: TemplateContext) -> QuestionDraft:
    sums = _within_sums(ctx, groups := ctx.pick([2, 3, 3, 4, 4, 5]))
    drops = -np.diff(sums)
    require(drops[groups - 2] > max(5 * drops[groups - 1], 0.6 * drops[0]))
    early = Text(
        "군집을 하나 더 늘리면 제곱합이 아직 크게 줄어듭니다.", "One more cluster still lowers the sum steeply."
    )
    late = Text(
        "이미 완만해진 뒤입니다. 제곱합은 군집을 늘릴수록 줄어들므로 작다고 좋은 것은 아닙니다.",
        "The curve has levelled off by then. The sum keeps falling as clusters are added, so smaller is not better.",
    )
    slips = [Slip(count, M.ELBOW, early if count < groups else late) for count in range(1, _MOST + 1)]
    working = Text(
        "군집 내 제곱합이 가파르게 줄다가 완만해지는 팔꿈치는 k = {}입니다.",
        "The steep fall ends and the curve levels off at k = {}.",
    )
    asked = Text(
        "아래 그림에서 엘보우 방법으로 고른 군집의 수", "the number of clusters that the elbow method chooses below"
    )
    exhibit = numbered_plot(sums, "Number of clusters", "Within sum of squares")
    return calculation(ctx, exhibit, asked, groups, working, (), slips, whole, 1)


@standalone("count", 2)
def silhouette(ctx: TemplateContext) -> QuestionDraft:
    larger = ctx.pick([4, 5, 10])
    smaller = ctx.random.randint(1, larger - 1)
    own, other = (smaller, larger) if ctx.random.random() < 0.7 else (larger, smaller)
    gap = worked(other) - own
    slips = [
        ((worked(own) - other) / larger).slip(M.SIGN, "빼는 순서가 바뀌었습니다", "That subtracts the wrong way round"),
        (gap / smaller).slip(M.WRONG_FORMULA, "둘 중 작은 값으로 나누었습니다", "That divides by the smaller"),
        (gap / (worked(own) + other)).slip(
            M.WRONG_FORMULA, "두 거리의 합으로 나누었습니다", "That divides by their sum"
        ),
        (worked(own) / other).slip(M.WRONG_FORMULA, "두 거리의 비입니다", "That is the ratio of the two"),
        (worked(other) / (worked(own) + other)).slip(
            M.WRONG_FORMULA, "차이를 구하지 않았습니다", "That takes no difference"
        ),
        ((worked(own) - other) / (worked(own) + other)).slip(
            M.SIGN, "거꾸로 빼고 합으로 나누었습니다", "That subtracts the wrong way and divides by the sum"
        ),
    ]
    given = Text(
        f"같은 군집의 다른 관측치까지 평균 거리는 {own}, 가장 가까운 다른 군집의 관측치까지 평균 거리는 {other}이다.",
        f"Its mean distance is {own} to the rest of its cluster, and {other} to the nearest other cluster.",
    )
    method = Text(
        "자기 군집까지를 a, 이웃 군집까지를 b라 하면 (b − a) / max(a, b)입니다.",
        "With a for its own cluster and b for the other, it is (b − a) / max(a, b).",
    )
    asked = Text("아래 관측치의 실루엣 계수", "the silhouette of the observation below")
    return worked_item(ctx, NO_EXHIBIT, asked, method, gap / larger, slips, two_places, 0.05, given)


@standalone("count", 1)
def best_silhouette(ctx: TemplateContext) -> QuestionDraft:
    counts, peak = range(2, 7), ctx.random.uniform(0.55, 0.75)
    best = ctx.pick(counts)
    scores = [round(peak - 0.07 * abs(count - best) - ctx.random.uniform(0, 0.03), 2) for count in counts]
    sums = [ctx.random.randint(600, 900)]
    for count in counts[1:]:
        sums.append(round(sums[-1] * ctx.random.uniform(*((0.5, 0.65) if count <= best else (0.85, 0.93)))))
    exhibit = number_table(
        [*zip(sums, scores, strict=True)], [f"k = {count}" for count in counts], ["within.SS", "silhouette"]
    )
    slips = [
        Slip(
            count,
            M.NOT_THE_BEST,
            Text(
                f"평균 실루엣 계수({scores[row]:.2f})가 최대가 아닙니다. 군집 내 제곱합은 k가 클수록 줄어듭니다.",
                f"Its mean silhouette, {scores[row]:.2f}, is not the largest. The within sum falls as k grows.",
            ),
            row_keys(exhibit, row),
        )
        for row, count in enumerate(counts)
    ]
    working = Text(
        f"실루엣 계수는 1에 가까울수록 좋습니다. {max(scores):.2f}(으)로 가장 큰 곳은 k = {{}}입니다.",
        f"The nearer to 1 the better, and the largest, {max(scores):.2f}, is at k = {{}}.",
    )
    asked = Text(
        "아래 표에서 평균 실루엣 계수로 고른 군집의 수", "the number of clusters that the mean silhouette chooses below"
    )
    return calculation(ctx, exhibit, asked, best, working, row_keys(exhibit, counts.index(best)), slips, whole, 1)
