"""Studies told in words: what one shows, and which model it calls for."""

from typing import NamedTuple

from core.text import Text
from quizzes.authoring.context import TemplateContext
from quizzes.authoring.forms.true_false_statements import Fact, statement_item
from quizzes.authoring.synthetic.samples import Survey
from quizzes.authoring.template import standalone
from quizzes.questions.exhibit import NO_EXHIBIT
from quizzes.questions.misconceptions import Misconception as M
from quizzes.questions.question import QuestionDraft
from quizzes.topics.basics.naming import kind_options

_POSITIVE, _NEGATIVE = Text("양", "positive"), Text("음", "negative")
_SURVEYS = (
    Survey(
        Text("초등학생", "schoolchildren"),
        Text("발 크기", "shoe size"),
        Text("어휘 점수", "vocabulary"),
        Text("나이", "age"),
    ),
    Survey(
        Text("화재 현장", "fires"),
        Text("출동 인원", "crew size"),
        Text("피해액", "damage"),
        Text("화재의 규모", "the size of the fire"),
    ),
    Survey(
        Text("도시", "cities"), Text("편의점 수", "shop count"), Text("범죄 건수", "crime"), Text("인구", "population")
    ),
    Survey(
        Text("직장인", "workers"),
        Text("커피 섭취량", "coffee intake"),
        Text("혈압", "blood pressure"),
        Text("스트레스", "stress"),
    ),
    Survey(
        Text("매장", "stores"),
        Text("광고비", "advertising"),
        Text("매출액", "revenue"),
        Text("매장의 규모", "the size of the store"),
    ),
    Survey(
        Text("가구", "households"),
        Text("책 보유량", "book ownership"),
        Text("자녀의 성적", "school performance"),
        Text("소득", "income"),
    ),
    Survey(
        Text("중학생", "pupils"),
        Text("게임 시간", "gaming time"),
        Text("시험 점수", "exam performance"),
        Text("가정 환경", "home life"),
        False,
    ),
    Survey(
        Text("성인", "adults"),
        Text("영양제 지출", "vitamin spending"),
        Text("결근 일수", "sick leave"),
        Text("운동 습관", "exercise"),
        False,
    ),
)


@standalone("purposes", 1)
def survey_conclusion(ctx: TemplateContext) -> QuestionDraft:
    cases, x, y, third, rises = ctx.pick(_SURVEYS)
    sign, opposite = (_POSITIVE, _NEGATIVE) if rises else (_NEGATIVE, _POSITIVE)
    lurking = Text(
        "관찰 데이터의 회귀분석은 연관성만 보여 줍니다. "
        f"{third.ko}처럼 두 변수에 함께 작용하는 요인이 있어도 같은 결과가 나옵니다.",
        f"A regression on observed data shows association. Something like {third.en}, acting on both, "
        "would give the same result.",
    )
    related, misread = (
        Text(
            f"{x.ko}과(와) {y.ko} 사이에는 {way.ko}의 연관성이 있다.",
            f"The association between {x.en} and {y.en} is {way.en}.",
        )
        for way in (sign, opposite)
    )
    by_sign = Text(
        f"연관성의 방향은 계수의 부호와 같고, 이 계수는 {sign.ko}수입니다.",
        f"The slope's sign gives the direction, and it is {sign.en}.",
    )
    facts = (
        Fact("direction", related, misread, M.SIGN, by_sign),
        Fact(
            "prediction",
            Text(
                f"원인이 아니더라도 {x.ko}은(는) {y.ko} 예측에 쓸 수 있다.",
                f"Cause or not, {x.en} can help to predict {y.en}.",
            ),
            Text(
                f"원인인 경우에만 {x.ko}을(를) {y.ko} 예측에 쓸 수 있다.",
                f"Unless it is a cause, {x.en} cannot help to predict {y.en}.",
            ),
            M.PURPOSE,
            Text(
                "예측에는 연관성만 있으면 되고, 인과관계는 필요하지 않습니다.",
                "Prediction needs association, not cause.",
            ),
        ),
        Fact(
            "third",
            Text(
                f"{third.ko}이(가) 두 변수에 함께 작용했을 가능성이 있다.",
                f"It is possible that {third.en} drives both of them.",
            ),
            Text(
                f"{third.ko}이(가) 두 변수에 함께 작용했을 가능성은 배제된다.",
                f"It is safely ruled out that {third.en} drives both of them.",
            ),
            M.CAUSE,
            lurking,
        ),
        Fact(
            "cause",
            Text(f"{x.ko}이(가) {y.ko}의 원인임이 입증되지는 않았다.", f"It is not proved that {x.en} affects {y.en}."),
            Text(f"{x.ko}이(가) {y.ko}의 원인임이 입증되었다.", f"It is now firmly proved that {x.en} affects {y.en}."),
            M.CAUSE,
            lurking,
        ),
        Fact(
            "cause",
            Text(
                f"{x.ko}만 바꾸었을 때 {y.ko}이(가) 달라질지는 알지 못한다.",
                f"It leaves open whether changing {x.en} would change {y.en}.",
            ),
            Text(
                f"{x.ko}만 바꾸어도 {y.ko}이(가) 달라진다는 것이 확인된다.",
                f"It makes certain that changing {x.en} would change {y.en}.",
            ),
            M.CAUSE,
            lurking,
        ),
    )
    setting = Text(
        f"가상의 {cases.ko} 조사에서 {y.ko}에 대한 {x.ko}의 회귀계수가 유의한 {sign.ko}수였다.",
        f"In an invented survey of {cases.en}, the slope of {y.en} on {x.en} was {sign.en} and significant.",
    )
    subject = Text("다음 결과", "the finding below")
    return statement_item(ctx, NO_EXHIBIT, facts, ctx.random.random() < 0.3, subject, setting=setting)


class _Aim(NamedTuple):
    """Two predictors, from which either an `amount` or a yes-or-no `outcome` might be predicted."""

    first: Text
    second: Text
    amount: Text
    outcome: Text


_AIMS = (
    _Aim(
        Text("공부 시간", "study time"),
        Text("출석률", "attendance"),
        Text("시험 점수", "exam marks"),
        Text("합격 여부", "whether a student passes"),
    ),
    _Aim(
        Text("연 소득", "income"),
        Text("나이", "age"),
        Text("카드 사용액", "card spending"),
        Text("연체 여부", "whether a loan goes unpaid"),
    ),
    _Aim(
        Text("가입 기간", "contract length"),
        Text("통화량", "call time"),
        Text("월 요금", "the monthly bill"),
        Text("해지 여부", "whether a customer leaves"),
    ),
    _Aim(
        Text("체중", "weight"),
        Text("운동 시간", "exercise time"),
        Text("혈압", "blood pressure"),
        Text("발병 여부", "whether a patient falls ill"),
    ),
    _Aim(
        Text("공정 온도", "temperature"),
        Text("압력", "pressure"),
        Text("제품의 강도", "a part's strength"),
        Text("불량 여부", "whether a part is faulty"),
    ),
)


@standalone("model-kinds", 1)
def kind_for_aim(ctx: TemplateContext) -> QuestionDraft:
    aim, is_multiple, is_logistic = ctx.pick(_AIMS), ctx.pick([True, False]), ctx.pick([True, False])
    xs = (
        Text(f"{aim.first.ko}과(와) {aim.second.ko}", f"{aim.first.en} and {aim.second.en}")
        if is_multiple
        else aim.first
    )
    y = aim.outcome if is_logistic else aim.amount
    count = (
        Text("독립변수가 둘이므로 다중회귀입니다.", "Two predictors make it multiple.")
        if is_multiple
        else Text("독립변수가 하나이므로 단순회귀입니다.", "One predictor makes it simple.")
    )
    family = Text(
        f"종속변수인 {y.ko}이(가) {'범주형이므로 로지스틱 회귀' if is_logistic else '연속형이므로 선형회귀'}를 씁니다.",
        "The response is yes or no, so the model is logistic."
        if is_logistic
        else "The response is an amount, so the model is linear.",
    )
    prompt = Text(
        f"{xs.ko}(으)로 {y.ko}을(를) 예측하는 데 가장 적절한 모형은?",
        f"Which model best suits predicting {y.en} from {xs.en}?",
    )
    return QuestionDraft(NO_EXHIBIT, prompt, kind_options(is_multiple, is_logistic, count, family))
