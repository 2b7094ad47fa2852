"""One step of k-means, and of a self-organising map."""

from itertools import product
from statistics import mean, median

from core.text import Text
from quizzes.authoring.context import TemplateContext
from quizzes.authoring.forms.calculation import Slip, calculation
from quizzes.authoring.forms.formats import comes_to, one_place
from quizzes.authoring.synthetic.exhibits import number_table, row_keys
from quizzes.authoring.template import standalone
from quizzes.questions.exhibit import NO_EXHIBIT
from quizzes.questions.misconceptions import Misconception as M
from quizzes.questions.question import Claim, QuestionDraft, require


@standalone("k-means", 2)
def updated_centre(ctx: TemplateContext) -> QuestionDraft:
    values = sorted(ctx.sample(range(1, 21), 6))
    (low, high), asks_low = sorted(ctx.sample(values, 2)), ctx.pick([True, False])
    require(low + high not in [2 * value for value in values])
    own = [value for value in values if (2 * value < low + high) == asks_low]
    rest, start = [value for value in values if value not in own], low if asks_low else high
    require(1 < len(own) < 5 and 2 * sum(own) % len(own) == 0 and mean(own) != start)
    nearest_other, edge = (rest[0], own[-1]) if asks_low else (rest[-1], own[0])
    slips = [
        Slip.of(
            start,
            M.K_MEANS,
            "초기 중심 그대로입니다. 중심은 평균으로 옮깁니다.",
            "That is the old centre, not the mean.",
        ),
        Slip.of(mean(rest), M.K_MEANS, "다른 군집의 새 중심입니다.", "That is the other cluster's new centre."),
        Slip.of(mean(values), M.K_MEANS, "군집이 아니라 전체의 평균입니다.", "That is the mean of all the data."),
        Slip.of(
            median(own), M.K_MEANS, "군집의 평균이 아니라 중앙값입니다.", "That is the cluster's median, not its mean."
        ),
        Slip.of(
            mean([*own, nearest_other]),
            M.K_MEANS,
            f"다른 중심에 더 가까운 {nearest_other}까지 넣었습니다.",
            f"That includes {nearest_other}, which is nearer the other centre.",
        ),
        Slip.of(
            mean(value for value in own if value != edge),
            M.K_MEANS,
            f"이 중심에 더 가까운 {edge}을(를) 빠뜨렸습니다.",
            f"That leaves out {edge}, which is nearer this centre.",
        ),
    ]
    members, arithmetic = ", ".join(map(str, own)), f"{sum(own)} / {len(own)} {comes_to(mean(own))}"
    working = Text(
        f"중심 {start}에 더 가까운 관측치는 {members}입니다. 새 중심은 그 평균입니다. {arithmetic}",
        f"Nearer to {start} are {members}. The new centre is their mean: {arithmetic}",
    )
    name, listed = "A" if asks_low else "B", ", ".join(map(str, values))
    given = Text(
        f"데이터는 {listed}이다. 군집 A의 초기 중심은 {low}, 군집 B의 초기 중심은 {high}이다.",
        f"The data are {listed}. Cluster A starts with its centre at {low}, and B at {high}.",
    )
    asked = Text(
        f"k-평균 군집에서 배정과 갱신을 한 번 마친 뒤 군집 {name}의 중심값",
        f"the centre of {name} after k-means has assigned and updated once",
    )
    return calculation(ctx, NO_EXHIBIT, asked, mean(own), working, (), slips, one_place, 0.5, given)


def _nearest(ctx: TemplateContext, prompt: Text, given: Text, misconception: M) -> QuestionDraft:
    """Which of four rows is nearest to a point. `given` has {} for the point."""
    (x, y), *centres = ctx.sample(product(range(1, 9), repeat=2), 5)
    squares = [(a - x) ** 2 + (b - y) ** 2 for a, b in centres]
    least, second, *_ = sorted(squares)
    require(4 <= least < second <= 2.5 * least)
    exhibit = number_table(centres, "ABCD", ["x1", "x2"])

    def claim(row: int) -> Claim:
        (a, b), is_nearest = centres[row], squares[row] == least
        arithmetic = f"({a} − {x})² + ({b} − {y})² = {squares[row]}"
        reason = Text(f"거리의 제곱은 {arithmetic}입니다.", f"The squared distance is {arithmetic}.") + (
            Text("넷 중 가장 가깝습니다.", "It is the nearest of the four.")
            if is_nearest
            else Text(f"가장 작은 것은 {least}입니다.", f"The smallest is {least}.")
        )
        return Claim(Text.same("ABCD"[row]), reason, row_keys(exhibit, row), None if is_nearest else misconception)

    setting = given.format((x, y)) + Text("유클리드 거리를 쓴다.", "Distances are Euclidean.")
    return QuestionDraft(exhibit, prompt, tuple(map(claim, range(4))), given=setting)


@standalone("k-means", 1)
def assigned_cluster(ctx: TemplateContext) -> QuestionDraft:
    prompt = Text(
        "k-평균 군집에서 아래 관측치가 배정되는 군집은?", "To which cluster does k-means assign the observation?"
    )
    given = Text(
        "관측치는 {}이고, 표는 네 군집의 중심이다.", "The observation is {}, and the table has the four centres."
    )
    return _nearest(ctx, prompt, given, M.K_MEANS)


@standalone("som", 2)
def winning_node(ctx: TemplateContext) -> QuestionDraft:
    prompt = Text(
        "자기조직화지도(SOM)에서 승자(BMU)가 되는 노드는?", "Which node of the self-organising map wins (the BMU)?"
    )
    given = Text(
        "입력 벡터는 {}이고, 표는 경쟁층 노드의 가중치이다.", "The input is {}, and the table has the nodes' weights."
    )
    return _nearest(ctx, prompt, given, M.SELF_ORGANISING_MAP)
