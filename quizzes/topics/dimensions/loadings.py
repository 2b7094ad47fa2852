"""Reading loadings, and computing a score from them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations

from core.printing.printout import PrintedNumber, Printout
from core.text import Text, code
from quizzes.authoring.bundled_columns import PCA, some_columns
from quizzes.authoring.context import TemplateContext
from quizzes.authoring.forms.formats import signed_term, two_places
from quizzes.authoring.forms.true_false_statements import Fact, Writer, right_first, statement_item
from quizzes.authoring.forms.worked import weighted_sum, worked_item
from quizzes.authoring.synthetic.exhibits import number_table
from quizzes.authoring.template import standalone
from quizzes.questions.exhibit import Exhibit, Passage
from quizzes.questions.misconceptions import Misconception as M
from quizzes.questions.question import Claim, QuestionDraft, keys, require


@dataclass(frozen=True)
class _Loadings(TemplateContext):
    """`columns` has each component's loadings, by variable. One that R leaves blank is not there."""

    exhibit: Exhibit
    setting: Text
    names: list[str]
    columns: list[dict[str, PrintedNumber]]


def _loadings(ctx: TemplateContext, count: int) -> _Loadings:
    """Without the lines under the table, whose proportions are not those of the variance."""
    data = some_columns(ctx, count)
    exhibit = data.exhibit(command := "princomp(x, cor = TRUE)$loadings")
    table = Printout(exhibit.output.lines[1 : count + 3])
    columns = [
        {name: cell for row, name in enumerate(data.names) if (cell := table.figures.get(f"cell:{row},{place}"))}
        for place in range(count)
    ]
    return _Loadings(
        ctx.random, ctx.typed, exhibit.showing(Passage(command, table)), data.setting(PCA), data.names, columns
    )


def _largest(pca: _Loadings) -> Fact:
    column = pca.columns[place := pca.pick(range(3))]
    first, second, *_ = sorted(column, key=lambda name: -abs(column[name].printed))
    require(abs(column[first].printed) > abs(column[second].printed) + 0.03)
    rival = max(column.keys() - {first}, key=lambda name: (column[name].printed, name))
    right, wrong = (
        Text(
            f"제{place + 1}주성분에 가장 크게 기여하는 변수는 {code(name)}이다.",
            f"{code(name)} weighs most in component {place + 1}.",
        )
        for name in (first, rival)
    )
    reason = Text(
        "기여는 부호가 아니라 절댓값으로 봅니다. "
        f"Comp.{place + 1} 열에서는 {code(first)}의 적재값({column[first]})이 절댓값으로 가장 큽니다.",
        f"Weight is the absolute value. In Comp.{place + 1}, the largest is that of {code(first)}, {column[first]}.",
    )
    return Fact(f"largest {place}", right, wrong, M.LOADINGS, reason, keys(column[first], column[rival]))


def _signs(pca: _Loadings) -> Fact:
    column = pca.columns[place := pca.pick(range(2))]
    a, b = pca.pick(combinations(column, 2))
    same, opposite = (
        Text(
            f"제{place + 1}주성분에서 {code(a)}, {code(b)}의 계수는 부호가 서로 {ko}.",
            f"In component {place + 1}, {code(a)} and {code(b)} have {en}.",
        )
        for ko, en in (("같다", "the same sign"), ("반대이다", "opposite signs"))
    )
    reason = Text(
        f"Comp.{place + 1} 열에서 두 적재값({column[a]}, {column[b]})의 부호를 비교합니다.",
        f"Compare the signs of their loadings in Comp.{place + 1}: {column[a]} and {column[b]}.",
    )
    agree = column[a].printed * column[b].printed > 0
    return Fact(f"signs {place}", *right_first(same, opposite, agree), M.SIGN, reason, keys(column[a], column[b]))


def _raises(pca: _Loadings) -> Fact:
    name, loading = pca.pick(pca.columns[place := pca.pick([1, 2])].items())
    up, down = (
        Text(
            f"다른 변수가 같다면 {code(name)} 변수가 클수록 제{place + 1}주성분 점수는 {ko}.",
            f"Other things equal, a larger {code(name)} gives a {en} score on component {place + 1}.",
        )
        for ko, en in (("커진다", "higher"), ("작아진다", "lower"))
    )
    reason = Text(
        f"점수는 표준화한 변수에 적재값을 곱해 더한 것이고, 이 변수의 적재값은 {loading}입니다.",
        f"A score adds the standardised variables times their loadings, and this one's is {loading}.",
    )
    return Fact(f"raises {place}", *right_first(up, down, loading.printed > 0), M.SIGN, reason, keys(loading))


_CORRELATIONS = Fact(
    "matrix",
    Text("상관행렬을 사용하여 분석하였다.", "The analysis used the correlation matrix."),
    Text("공분산행렬을 사용하여 분석하였다.", "The analysis used the covariance matrix."),
    M.R_USAGE,
    Text(
        f"{code('cor = TRUE')} 인수는 상관행렬을 쓰라는 뜻입니다.",
        f"{code('cor = TRUE')} asks for the correlation matrix.",
    ),
)


@standalone("loadings", 2, "bundled")
def wrong_on_loadings(ctx: TemplateContext) -> QuestionDraft:
    pca = _loadings(ctx, 4)
    facts: list[Writer[_Loadings]] = [_largest, _largest, _signs, _signs, _raises, _CORRELATIONS]
    return statement_item(pca, pca.exhibit, facts, ctx.random.random() < 0.25, setting=pca.setting)


def _equation(weights: Iterable[float], names: Sequence[str]) -> Text:
    first, *rest = (f"{weight:.3f} {code(name)}" for weight, name in zip(weights, names, strict=True))
    return Text.same(" ".join([first, *map(signed_term, rest)]))


@standalone("loadings", 1, "bundled")
def component_equation(ctx: TemplateContext) -> QuestionDraft:
    pca, place = _loadings(ctx, 3), ctx.pick([0, 1, 1])
    require(all(len(column) == 3 for column in pca.columns))
    columns = [[*column.values()] for column in pca.columns]
    rows = [[*row] for row in zip(*columns, strict=True)]
    # A whole component may change sign, so no wrong option may have the key's sizes.
    sizes = [[abs(cell.printed) for cell in cells] for cells in (columns[place], rows[place], rows[1 - place])]
    require(sizes[0] not in sizes[1:])

    def claim(cells: list[PrintedNumber], reason: Text, misconception: M | None = M.LOADINGS) -> Claim:
        return Claim(_equation((cell.printed for cell in cells), pca.names), reason, keys(*cells), misconception)

    across = Text(
        "한 행을 가로로 읽었습니다. 주성분 하나는 열 하나입니다.", "That reads along a row. A component is a column."
    )
    claims = (
        claim(
            columns[place],
            Text(
                f"Comp.{place + 1} 열의 적재값이 각 변수의 계수입니다.",
                f"The coefficients are the column Comp.{place + 1}.",
            ),
            None,
        ),
        claim(columns[1 - place], Text(f"Comp.{2 - place} 열을 읽었습니다.", f"That is the column Comp.{2 - place}.")),
        claim(rows[0], across),
        claim(rows[1], across),
    )
    prompt = Text(
        f"표준화한 변수로 나타낸 제{place + 1}주성분의 식은?",
        f"Which is component {place + 1}, in the standardised variables?",
    )
    return QuestionDraft(pca.exhibit, prompt, claims, setting=pca.setting)


@standalone("loadings", difficulty=3)
def score(ctx: TemplateContext) -> QuestionDraft:
    # Two standardised variables always have loadings of ±0.707, so these are of a covariance matrix.
    (a, b), sign, place = ctx.sample([0.6, 0.8], 2), ctx.pick([-1, 1]), ctx.pick([0, 1])
    columns, means = [(a, sign * b), (b, -sign * a)], ctx.sample([2, 3, 4, 5, 10], 2)
    gaps = ctx.sample([-2, -1, 1, 2, 3, 5], 2)
    values = [mean + gap for mean, gap in zip(means, gaps, strict=True)]

    own, other = columns[place], columns[1 - place]
    slips = [
        weighted_sum(own, values).slip(M.TERM_OMITTED, "평균을 빼지 않았습니다", "That does not subtract the means"),
        weighted_sum(other, gaps).slip(M.LOADINGS, "다른 주성분의 점수입니다", "That is the other component's score"),
        weighted_sum(map(abs, own), map(abs, gaps)).slip(M.SIGN, "부호를 무시했습니다", "That ignores the signs"),
        weighted_sum(own, [-gap for gap in gaps]).slip(
            M.SIGN, "평균에서 관측치를 뺐습니다", "That subtracts from the means"
        ),
        weighted_sum(own, gaps[::-1]).slip(
            M.LOADINGS, "두 변수의 적재값을 바꾸어 곱했습니다", "That swaps the two loadings"
        ),
        weighted_sum([weight**2 for weight in own], gaps).slip(
            M.SQUARE_ROOT, "적재값을 제곱했습니다", "That squares the loadings"
        ),
    ]
    exhibit = number_table(
        [[means[row], columns[0][row], columns[1][row]] for row in range(2)], ["x1", "x2"], ["mean", "PC1", "PC2"]
    )
    given = Text(
        "공분산행렬로 구한 적재값과 변수의 평균이다. 점수는 평균을 뺀 값으로 계산한다.",
        "The table has the means, and loadings from the covariance matrix. Scores use the centred values.",
    )
    point = f"(x1, x2) = ({values[0]}, {values[1]})"
    asked = Text(f"{point}인 관측치의 PC{place + 1} 점수", f"the PC{place + 1} score of {point}")
    method = Text("평균을 뺀 값에 적재값을 곱하여 더합니다.", "Add the centred values times their loadings.")
    require(abs(weighted_sum(own, gaps).value) > 0.1)
    return worked_item(ctx, exhibit, asked, method, weighted_sum(own, gaps), slips, two_places, 0.15, given)
