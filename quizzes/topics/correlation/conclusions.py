"""What a correlation does and does not let one conclude."""

from core.text import Text, code
from quizzes.authoring.context import FitContext, TemplateContext
from quizzes.authoring.forms.true_false_statements import Fact, right_first, statement_item
from quizzes.authoring.forms.two_part_options import crossed
from quizzes.authoring.model_sampling import ModelShape
from quizzes.authoring.synthetic.samples import Survey
from quizzes.authoring.template import on_model, standalone
from quizzes.questions.exhibit import NO_EXHIBIT
from quizzes.questions.misconceptions import Misconception as M
from quizzes.questions.question import QuestionDraft, keys
from quizzes.topics.correlation.facts import stated
from quizzes.topics.correlation.matrices import correlation_matrix
from quizzes.topics.correlation.pairs import numeric_columns

_NOT_CAUSE = Text(
    "상관계수는 함께 움직이는 정도일 뿐입니다. 제3의 변수나 반대 방향의 영향으로도 상관이 생깁니다.",
    "A correlation shows that they move together. A third variable, or influence the other way, does that too.",
)
_NO_EQUATION = Text(
    "상관계수는 방향과 강도만 나타냅니다. 예측에 쓸 절편과 기울기는 회귀분석으로 구합니다.",
    "A correlation gives direction and strength. The intercept and slope for predicting come from a regression.",
)

_INVERSE_PROPORTION = Fact(
    "direction",
    Text(
        "한쪽이 2배이면 다른 쪽은 절반이라는 뜻은 아니다.",
        "It does not mean that twice the one goes with half the other.",
    ),
    Text(
        "한쪽이 2배이면 다른 쪽은 절반인 반비례 관계를 뜻한다.",
        "It means inverse proportion: twice the one, half the other.",
    ),
    M.INVERSE_PROPORTION,
    Text(
        "음의 상관은 한쪽이 클수록 다른 쪽이 작은 경향입니다. 두 변수의 곱이 일정한 반비례와는 다릅니다.",
        "A negative r is a tendency for one to fall as the other rises. Inverse proportion is a constant product.",
    ),
)

# The second halves of options. In the last two the cautious one is wrong, so that caution alone does not answer.
_CAUSE = Fact(
    "cause",
    Text("인과관계인지는 알 수 없다.", "and whether one causes the other is unknown."),
    Text("한쪽이 다른 쪽의 원인이다.", "and one of the two is the cause of the other."),
    M.CAUSE,
    _NOT_CAUSE,
)
_LIMITS = (
    _CAUSE,
    _CAUSE,
    Fact(
        "prediction",
        Text("예측식은 따로 구해야 한다.", "and predicting takes a separate equation."),
        Text("상관계수만으로 예측식이 정해진다.", "and r alone fixes the predicting equation."),
        M.CORRELATION_PREDICTS,
        _NO_EQUATION,
    ),
    Fact(
        "slope",
        Text("단순회귀의 기울기도 부호가 같다.", "and a simple regression's slope has that sign."),
        Text("단순회귀의 기울기는 부호를 알 수 없다.", "and a simple regression's slope has an unknown sign."),
        M.R_AS_SLOPE,
        Text(
            "단순회귀의 기울기는 상관계수에 표준편차의 비를 곱한 것이므로 부호가 같습니다.",
            "A simple regression's slope is r times a ratio of standard deviations, so it has the sign of r.",
        ),
    ),
    Fact(
        "share",
        Text("단순회귀의 결정계수는 상관계수의 제곱이다.", "and a simple regression's R² is the square of r."),
        Text("단순회귀의 결정계수는 알 수 없다.", "and a simple regression's R² is unknown."),
        M.SQUARE_ROOT,
        Text(
            "단순회귀의 결정계수는 상관계수를 제곱하면 구할 수 있습니다.",
            "Squaring r gives the R² of the simple regression.",
        ),
    ),
)


@on_model("cause", 1, ModelShape(numbers=(2, 8)))
def conclusion_from_matrix(ctx: FitContext) -> QuestionDraft:
    names = numeric_columns(ctx, 3, 3)
    shown, exhibit, opening = correlation_matrix(ctx, names)
    pair = shown.one(0.3)
    right, wrong = right_first(
        Text("양의 상관관계이며,", "They are positively correlated,"),
        Text("음의 상관관계이며,", "They are negatively correlated,"),
        pair.figure.printed > 0,
    )
    a, b = (ctx.named([name]) for name in names if code(name) in (pair.a, pair.b))
    prompt = Text(
        f"아래 결과만으로 {a.ko}과(와) {b.ko}의 관계를 옳게 해석한 것은?",
        f"From the output alone, which is right about {a.en} and {b.en}?",
    )
    claims = crossed(Fact("sign", right, wrong, M.SIGN, stated(pair), keys(pair.figure)), ctx.pick(_LIMITS))
    return QuestionDraft(exhibit, prompt, claims, setting=opening)


_SURVEYS = (
    Survey(
        Text("초등학생", "schoolchildren"),
        Text("발 크기", "shoe size"),
        Text("어휘력", "vocabulary"),
        Text("나이", "age"),
    ),
    Survey(
        Text("도시", "towns"), Text("편의점 수", "shop count"), Text("범죄 건수", "crime"), Text("인구", "population")
    ),
    Survey(
        Text("가구", "households"), Text("장서 수", "book count"), Text("여행 횟수", "travel"), Text("소득", "income")
    ),
    Survey(
        Text("직장인", "office workers"),
        Text("커피 섭취량", "coffee intake"),
        Text("수면 시간", "sleep"),
        Text("업무량", "workload"),
        False,
    ),
    Survey(
        Text("성인", "adults"),
        Text("게임 시간", "gaming time"),
        Text("혈압", "blood pressure"),
        Text("나이", "age"),
        False,
    ),
    Survey(
        Text("일별 판매", "daily sales"),
        Text("빙수 매출", "shaved-ice revenue"),
        Text("어묵 매출", "fish-cake soup revenue"),
        Text("기온", "temperature"),
        False,
    ),
)


def _tendency(survey: Survey) -> Fact:
    x, y = survey.x, survey.y
    right, wrong = right_first(
        Text(
            f"{x.ko}이(가) 증가할수록 {y.ko}도 증가하는 경향이 있다.", f"Higher {x.en} tends to go with higher {y.en}."
        ),
        Text(
            f"{x.ko}이(가) 증가할수록 {y.ko}은(는) 감소하는 경향이 있다.",
            f"Higher {x.en} tends to go with lower {y.en}.",
        ),
        survey.rises,
    )
    reason = Text(
        f"상관계수가 {'양수이므로 같은' if survey.rises else '음수이므로 반대'} 방향으로 움직이는 경향이 있습니다.",
        f"As r is {'positive, they tend to move together' if survey.rises else 'negative, they tend to move apart'}.",
    )
    return Fact("direction", right, wrong, M.SIGN, reason)


def _limits(survey: Survey, r: float) -> list[Fact]:
    x, y, third = survey.x, survey.y, survey.third
    return [
        Fact(
            "cause",
            Text(
                f"{x.ko}이(가) {y.ko}의 원인이라고 단정할 수 없다.",
                f"It falls short of proof that {x.en} affects {y.en}.",
            ),
            Text(
                f"{x.ko}이(가) {y.ko}의 원인이라고 단정할 수 있다.",
                f"It amounts to a proof that {x.en} affects {y.en}.",
            ),
            M.CAUSE,
            _NOT_CAUSE,
        ),
        Fact(
            "third",
            Text(
                f"{third.ko}이(가) 두 변수에 함께 영향을 주었을 수 있다.",
                f"A third variable such as {third.en} may lie behind both.",
            ),
            Text(
                f"상관이 강하므로 {third.ko}의 영향은 배제할 수 있다.",
                f"With so strong an r, the influence of {third.en} can be ruled out.",
            ),
            M.CAUSE,
            Text(
                f"{third.ko}처럼 두 변수에 함께 영향을 주는 변수가 있으면, 서로 원인이 아니어도 강한 상관이 생깁니다.",
                f"A variable behind both, as {third.en} might be, gives a strong r though neither causes the other.",
            ),
        ),
        Fact(
            "prediction",
            Text(
                f"{y.ko}의 예측식을 얻으려면 회귀분석을 한다.", f"An equation for predicting {y.en} takes a regression."
            ),
            Text(f"상관계수만으로 {y.ko}의 예측식이 정해진다.", f"The correlation alone fixes an equation for {y.en}."),
            M.CORRELATION_PREDICTS,
            _NO_EQUATION,
        ),
        Fact(
            "roles",
            Text(f"두 변수의 순서를 바꾸어도 상관계수는 {r}이다.", f"With the two variables swapped, r is {r}."),
            Text(f"두 변수의 순서를 바꾸면 상관계수는 {-r}이다.", f"With the two variables swapped, r is {-r}."),
            M.ROLES_SWAPPED,
            Text(
                "상관분석에는 독립변수와 종속변수의 구분이 없어, 순서를 바꾸어도 상관계수가 같습니다.",
                "Correlation has no predictor and response, so the order makes no difference.",
            ),
        ),
    ]


@standalone("cause", 1)
def reported_correlation(ctx: TemplateContext) -> QuestionDraft:
    survey = ctx.pick(_SURVEYS)
    r = ctx.pick([0.75, 0.8, 0.85]) * (1 if survey.rises else -1)
    direction = _INVERSE_PROPORTION if r < 0 and ctx.random.random() < 0.7 else _tendency(survey)
    setting = Text(
        f"가상의 {survey.cases.ko} 조사에서 {survey.x.ko}과(와) {survey.y.ko}의 상관계수가 {r}이다.",
        f"In an invented survey of {survey.cases.en}, {survey.x.en} and {survey.y.en} have a correlation of {r}.",
    )
    facts, subject = [direction, *_limits(survey, r)], Text("아래 결과", "the finding below")
    return statement_item(ctx, NO_EXHIBIT, facts, ctx.random.random() < 0.35, subject, setting=setting)
