"""Tests and plots of a linear model's assumptions."""

from dataclasses import dataclass, replace
from functools import partial

from core.diagnostics.panels import COOK_LEVELS, R_NUMBERS, PanelName, panel
from core.explain.wording import number
from core.printing.printout import Figure, Printout
from core.text import Text, code
from quizzes.case import Case, is_below
from quizzes.facts.decisions import compared
from quizzes.forms import Fact, Member, judged, one_of, sets
from quizzes.misconceptions import Misconception as M
from quizzes.question import Claim, Exhibit, Item, keys, require

_LEVEL = 0.05


@dataclass(frozen=True)
class _Test:
    """`holds` and `fails` are the hypotheses, as clauses. Every Korean `assumption` ends in 성."""

    call: str
    symbol: str
    name: Text
    assumption: Text
    holds: Text
    fails: Text


_NORMALITY = _Test(
    "shapiro.test(resid(fit))",
    "W",
    Text("샤피로-윌크 검정", "the Shapiro-Wilk test"),
    Text("정규성", "normality"),
    Text("오차가 정규분포를 따른다", "the errors are normal"),
    Text("오차가 정규분포를 따르지 않는다", "the errors are not normal"),
)
_VARIANCE = _Test(
    "bptest(fit)",
    "BP",
    Text("브로이슈-페이건 검정", "the Breusch-Pagan test"),
    Text("등분산성", "equal variance"),
    Text("오차의 분산이 일정하다", "the errors' variance is constant"),
    Text("오차의 분산이 일정하지 않다", "the errors' variance is not constant"),
)
_INDEPENDENCE = _Test(
    'dwtest(fit, alternative = "two.sided")',
    "DW",
    Text("더빈-왓슨 검정", "the Durbin-Watson test"),
    Text("독립성", "independence"),
    Text("이웃한 오차 사이에 자기상관이 없다", "neighbouring errors are uncorrelated"),
    Text("이웃한 오차 사이에 자기상관이 있다", "neighbouring errors are correlated"),
)
_TESTS = (_NORMALITY, _VARIANCE, _INDEPENDENCE)
# Where each statistic lies when its assumption holds, where it does not, and why.
_SCALES = {
    "W": (
        Text("1에 가깝다", "nearer to 1"),
        Text("0에 가깝다", "nearer to 0"),
        Text(
            "W는 정규분포에 가까울수록 1에 가깝고, 벗어날수록 작아집니다.",
            "W is near 1 for normal residuals, and falls as they depart.",
        ),
    ),
    "BP": (
        Text("작다", "smaller"),
        Text("크다", "larger"),
        Text(
            "BP는 잔차의 크기가 독립변수에 따라 달라질수록 커집니다.",
            "BP grows as the residuals' size depends on the predictors.",
        ),
    ),
    "DW": (
        Text("2에 가깝다", "nearer to 2"),
        Text("0에 가깝다", "nearer to 0"),
        Text(
            "DW는 자기상관이 없으면 2, 양의 자기상관이면 0, 음의 자기상관이면 4에 가깝습니다.",
            "DW is near 2 with no autocorrelation, near 0 if it is positive, and near 4 if negative.",
        ),
    ),
}


def _run(case: Case, *tests: _Test) -> Exhibit:
    packages = ["lmtest"] * (tests != (_NORMALITY,))
    return case.exhibit(case.analysis.run("\n".join(test.call for test in tests)), *packages)


def _figure(case: Case, test: _Test, kind: str = "p_value") -> Figure:
    return case.analysis.run(test.call).printout.figure(f"test.{kind}", test.symbol)


def _purpose(test: _Test, case: Case) -> Fact:
    other = case.pick(each for each in _TESTS if each is not test)
    right, wrong = (
        Text(
            f"오차의 {each.assumption.ko} 가정을 확인하는 검정이다.",
            f"The test checks the assumption of {each.assumption.en}.",
        )
        for each in (test, other)
    )
    reason = Text(
        f"{test.name.ko}은 {test.assumption.ko}을, {other.name.ko}은 {other.assumption.ko}을 확인합니다.",
        f"For {test.assumption.en} there is {test.name.en}; for {other.assumption.en}, {other.name.en}.",
    )
    return Fact("hypothesis", right, wrong, M.OTHER_FAULT, reason)


def _null(test: _Test, case: Case) -> Fact:
    right, wrong = (
        Text(f"귀무가설은 ‘{clause.ko}’이다.", f"The null hypothesis is that {clause.en}.")
        for clause in (test.holds, test.fails)
    )
    reason = Text(
        f"가정을 검정할 때는 가정이 성립한다는 쪽(‘{test.holds.ko}’)이 귀무가설입니다.",
        f"In a test of an assumption, the null is that it holds: {test.holds.en}.",
    )
    return Fact("hypothesis", right, wrong, M.HYPOTHESES_SWAPPED, reason)


def _conclusion(test: _Test, case: Case) -> Fact:
    p_value = _figure(case, test)
    rejected = is_below(p_value, _LEVEL)

    def statement(evidence: bool) -> Text:
        return Text(
            f"유의수준 5%에서 가정에 어긋난다는 증거가 {'있다' if evidence else '부족하다'}.",
            f"At the 5% level there is {'' if evidence else 'too little '}evidence against the assumption.",
        )

    reason = compared(p_value, _LEVEL, test.name) + Text(
        f"‘{test.holds.ko}’는 귀무가설을 {'기각합니다' if rejected else '기각하지 못합니다'}.",
        f"The null, that {test.holds.en}, is {'' if rejected else 'not '}rejected.",
    )
    return Fact("decision", statement(rejected), statement(not rejected), M.DECISION_REVERSED, reason, keys(p_value))


def _proof(case: Case) -> Fact:
    return Fact(
        "proof",
        Text(
            "이 검정에서는 p값이 크게 나오더라도 가정이 증명되지는 않는다.",
            "In this test, even a large p-value would not prove the assumption.",
        ),
        Text(
            "이 검정에서는 p값이 크게 나오면 가정이 성립함이 증명된다.",
            "In this test, a large p-value would prove that the assumption holds.",
        ),
        M.NO_EFFECT_PROVED,
        Text(
            "기각하지 못한다는 것은 어긋난다는 증거가 부족하다는 뜻일 뿐입니다.",
            "Not rejecting only means too little evidence against it.",
        ),
    )


def _statistic(test: _Test, case: Case) -> Fact:
    statistic, symbol = _figure(case, test, "statistic"), test.symbol
    suits, rival, scale = _SCALES[symbol]
    right, wrong = (
        Text(
            f"잔차가 가정에 잘 맞을수록 {symbol} 통계량은 {side.ko}.",
            f"The better the residuals suit the assumption, the {side.en} {symbol} is.",
        )
        for side in (suits, rival)
    )
    here = Text(f"여기서는 {statistic}입니다.", f"Here it is {statistic}.")
    return Fact("statistic", right, wrong, M.CRITERION_REVERSED, scale + here, keys(statistic))


def _read_test(test: _Test, case: Case) -> Item:
    facts = [partial(write, test) for write in (_purpose, _null, _conclusion, _statistic)]
    return judged(case, _run(case, test), [*facts, _proof], asks_true=case.random.random() < 0.25)


def shapiro_wilk(case: Case) -> Item:
    return _read_test(_NORMALITY, case)


def breusch_pagan(case: Case) -> Item:
    return _read_test(_VARIANCE, case)


def durbin_watson(case: Case) -> Item:
    return _read_test(_INDEPENDENCE, case)


def rejected_assumptions(case: Case) -> Item:
    members = {}
    for test in _TESTS:
        rejected = is_below(p_value := _figure(case, test), _LEVEL)
        outcome = Text(
            f"그래서 {test.assumption.ko} 가정은 {'기각됩니다' if rejected else '기각되지 않습니다'}.",
            f"So {test.assumption.en} is {'' if rejected else 'not '}rejected.",
        )
        members[test.assumption] = Member(rejected, compared(p_value, _LEVEL, test.name) + outcome, keys(p_value))
    prompt = Text(
        "유의수준 5%에서 기각되는 오차의 가정을 모두 고른 것은?",
        "Which option lists all the assumptions rejected at the 5% level, and no others?",
    )
    return Item(_run(case, *_TESTS), prompt, sets(case, members))


def remedy(case: Case) -> Item:
    test = case.pick([_VARIANCE, _INDEPENDENCE])
    p_value = _figure(case, test)
    require(p_value.printed < 0.02)
    found = compared(p_value, _LEVEL, test.name) + Text(
        f"{test.assumption.ko} 가정이 기각됩니다.", f"So {test.assumption.en} is rejected."
    )
    remedies = [
        (
            _VARIANCE,
            Text(
                "분산이 큰 관측값에 작은 가중치를 주어 적합한다.",
                "Weight the rows, giving less to those that vary more.",
            ),
            Text("이분산", "unequal variance"),
        ),
        (
            _INDEPENDENCE,
            Text(
                "앞선 시점의 오차를 반영하는 시계열 모형을 쓴다.", "Use a time-series model in which errors carry over."
            ),
            Text("자기상관", "autocorrelation"),
        ),
        (
            None,
            Text(
                "계수의 크기에 벌점을 주는 릿지 회귀를 쓴다.",
                "Use ridge regression, which penalises large coefficients.",
            ),
            Text("다중공선성", "collinearity"),
        ),
        (
            None,
            Text("독립변수를 평균 0, 표준편차 1로 표준화한다.", "Standardise the predictors to mean 0 and variance 1."),
            Text("단위 차이", "unlike units"),
        ),
    ]
    claims = tuple(
        Claim(
            action,
            Text(f"{fault.ko}에 대한 처방입니다.", f"This treats {fault.en}.") + found,
            keys(p_value),
            None if treats is test else M.OTHER_FAULT,
        )
        for treats, action, fault in remedies
    )
    prompt = Text(
        "검정에서 드러난 문제에 대한 조치로 가장 적절한 것은?", "Which step best treats the fault that the test found?"
    )
    item = Item(_run(case, test), prompt, claims)
    return (
        replace(item, given=Text("행은 시간 순서로 관측되었다고 가정한다.", "Assume that the rows are in time order."))
        if test is _INDEPENDENCE
        else item
    )


def _plot(case: Case, name: PanelName) -> Exhibit:
    command, drawn = f"plot(fit, which = {R_NUMBERS[name]})", panel(case.fit, name)
    require(name != "leverage" or (drawn.contours and len(drawn.x) == case.fit.n))
    return Exhibit(case.analysis.script(command, without_files=True), Printout(), command, Printout(), panel=drawn)


_USES: dict[str, tuple[Text, Text]] = {
    "qq": (
        Text("오차가 정규분포를 따르는지", "Whether the errors are normal"),
        Text(
            "정규성은 Q-Q 그림에서 점이 직선을 따르는지로 봅니다.",
            "Normality shows in the Q-Q plot, as points along the line.",
        ),
    ),
    "scale": (
        Text("오차의 분산이 일정한지", "Whether the errors' variance is constant"),
        Text(
            "등분산성은 척도-위치 그림에서 추세선이 수평인지로 봅니다.",
            "Equal variance shows in Scale-Location, as a level trend.",
        ),
    ),
    "leverage": (
        Text("계수를 크게 바꾸는 관측값이 있는지", "Whether single rows sway the coefficients"),
        Text(
            "영향점은 잔차 대 레버리지 그림의 쿡의 거리로 봅니다.",
            "Influence shows in Residuals vs Leverage, by Cook's distance.",
        ),
    ),
    "order": (
        Text("이웃한 오차끼리 상관되어 있는지", "Whether neighbouring errors are correlated"),
        Text(
            "자기상관은 잔차를 관측 순서대로 그리거나 더빈-왓슨 검정으로 봅니다.",
            "That takes residuals in row order, or Durbin-Watson.",
        ),
    ),
    "collinearity": (
        Text("독립변수끼리 강하게 상관되어 있는지", "Whether the predictors are collinear"),
        Text(
            "다중공선성은 잔차 그림이 아니라 분산팽창요인(VIF)으로 봅니다.",
            "Collinearity shows in the VIF, not in a residual plot.",
        ),
    ),
}


def plot_purpose(case: Case) -> Item:
    names: list[PanelName] = ["qq", "scale", "leverage"]
    name = case.pick(names)
    # Any of the plots may reveal an outlier, and the leverage plot a spread too, so those are never rivals.
    rivals = {"qq": ["scale"], "scale": ["qq"], "leverage": ["qq"]}[name] + ["order", "collinearity"]
    claims = one_of(case, Claim(*_USES[name]), (Claim(*_USES[use], (), M.OTHER_FAULT) for use in rivals))
    prompt = Text("이 그림을 그리는 주된 목적은 무엇을 확인하는 것인가?", "What is this plot mainly drawn to check?")
    return Item(_plot(case, name), prompt, claims)


def influential_point(case: Case) -> Item:
    exhibit, bound = _plot(case, "leverage"), COOK_LEVELS[0]
    largest = case.fit.observations["cooks_distance"].nlargest(3)
    beyond = largest.iloc[0] > bound
    require(largest.iloc[1] < 0.7 * bound and abs(largest.iloc[0] / bound - 1) > 0.3)
    # Few fits have such a point, and "none" must not be the usual key.
    require(beyond or case.random.random() < 0.08)

    def row(name: object, distance: float) -> Claim:
        reason = Text(
            f"이 점은 {bound} 점선의 {'바깥' if distance > bound else '안'}쪽에 있습니다(쿡의 거리 {number(distance, 2)}).",
            f"It lies {'beyond' if distance > bound else 'inside'} the {bound} curve: its Cook's distance is {number(distance, 2)}.",
        )
        return Claim(
            Text(f"{code(name)} 행", f"Row {code(name)}"), reason, (), None if distance > bound else M.INFLUENCE
        )

    top = Text(
        f"쿡의 거리가 가장 큰 {code(largest.index[0])} 행의 값은 {number(largest.iloc[0], 2)}입니다.",
        f"The largest Cook's distance is {number(largest.iloc[0], 2)}, in row {code(largest.index[0])}.",
    )
    none = Claim(Text("그런 관측값은 없다", "No row"), top, (), M.INFLUENCE if beyond else None)
    given = Text(
        "회색 파선은 쿡의 거리(Cook's distance)가 0.5, 1인 곳이며, 그림의 범위 밖에 있으면 보이지 않는다.",
        "Dashed grey curves mark Cook's distances of 0.5 and 1, where they fall within view.",
    )
    prompt = Text(f"쿡의 거리가 {bound}보다 큰 관측값은?", f"Which row has a Cook's distance above {bound}?")
    return Item(exhibit, prompt, (*(row(name, distance) for name, distance in largest.items()), none), given=given)


TEMPLATES = (shapiro_wilk, breusch_pagan, durbin_watson, rejected_assumptions, remedy, plot_purpose, influential_point)
