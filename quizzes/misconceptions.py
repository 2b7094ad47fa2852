"""The habits of thought behind wrong options. A member's name is its stable tag."""

from enum import Enum

from core.text import Text


class Misconception(Enum):
    CAUSE = Text("연관성을 인과관계로 읽음", "Association read as cause")
    HYPOTHESES_SWAPPED = Text("귀무가설과 대립가설을 혼동함", "Null and alternative swapped")
    WRONG_HYPOTHESIS = Text("검정의 대상을 혼동함", "What is being tested")
    DECISION_REVERSED = Text("기각 여부를 거꾸로 판단함", "The decision reversed")
    NO_EFFECT_PROVED = Text("큰 p값을 귀무가설의 증명으로 봄", "A large p-value taken as proof")
    P_AS_BELIEF = Text("p값을 가설이 참일 확률로 봄", "The p-value as the chance of a hypothesis")
    P_AS_SIZE = Text("p값을 효과의 크기로 봄", "The p-value as the size of an effect")
    E_NOTATION = Text("지수 표기를 잘못 읽음", "e-notation misread")
    ERROR_AS_ESTIMATE = Text("표준오차를 추정값으로 읽음", "Std. Error read as the estimate")
    WRONG_FIGURE = Text("다른 칸의 값을 읽음", "The wrong figure read")
    INTERCEPT_AS_SLOPE = Text("절편과 기울기를 혼동함", "Intercept and slope swapped")
    SIGN = Text("부호를 잘못 봄", "The sign missed")
    RAW_SIZE = Text("계수가 크면 더 중요하다고 봄", "The larger coefficient called more important")
    REFERENCE_SWAPPED = Text("기준 범주를 혼동함", "The reference group swapped")
    RATIO_INVERTED = Text("분자와 분모를 바꿈", "The ratio inverted")
    WRONG_FORMULA = Text("공식을 잘못 적용함", "The formula misapplied")
    DEGREES_OF_FREEDOM = Text("자유도를 잘못 셈", "Degrees of freedom miscounted")
    INTERCEPT_UNCOUNTED = Text("절편을 세지 않음", "Off by the intercept")
    WRONG_DIVISOR = Text("제곱합을 자유도가 아닌 수로 나눔", "A sum of squares over the wrong divisor")
    UNEXPLAINED_SHARE = Text("SSE/SST를 결정계수로 봄", "SSE/SST given for R²")
    ADJUSTED_SWAPPED = Text("결정계수와 수정된 결정계수를 혼동함", "Adjusted and plain R² swapped")
    SQUARE_ROOT = Text("제곱과 제곱근을 혼동함", "A square taken for its root")
    SUMS_SWAPPED = Text("제곱합의 종류를 혼동함", "Sums of squares confused")
    OTHER_FAULT = Text("다른 가정의 검정이나 처방을 씀", "The test or remedy of another fault")
    INFLUENCE = Text("이상치와 영향점을 혼동함", "An outlier taken for an influential point")
    CRITERION_REVERSED = Text("선택 기준의 방향을 거꾸로 봄", "The criterion read the wrong way")
    NOT_THE_BEST = Text("가장 좋은 후보를 고르지 않음", "Not the best candidate")
    STOPPING_RULE = Text("멈추는 조건을 잘못 앎", "The stopping rule missed")
    PROCEDURE = Text("선택 방법을 혼동함", "One procedure taken for another")
    OLD_COEFFICIENTS = Text("변수가 바뀌어도 계수가 그대로라고 봄", "Old coefficients kept after a move")
    PENALTY = Text("AIC와 BIC의 벌점을 혼동함", "The penalty mistaken")
    ODDS_SCALE = Text("로짓, 오즈, 확률을 혼동함", "Logit, odds and probability confused")
    SEVERAL_UNITS = Text("exp(kβ)를 k·exp(β)로 계산함", "k·exp(β) for exp(kβ)")
    RATIO_AS_CHANGE = Text("오즈비를 변화율로 읽음", "An odds ratio read as the change")
    EVENT_SWAPPED = Text("사건 범주를 혼동함", "The event swapped")
    LINEAR_HABIT = Text("선형회귀의 성질을 로지스틱 회귀에 적용함", "Linear regression's rules applied to logistic")

    @property
    def tag(self) -> str:
        return self.name.lower().replace("_", "-")
