"""Statements about the tests in a summary."""

from core.models.design import INTERCEPT
from core.printing.printout import Figure
from core.text import Text, code
from quizzes.case import Case, is_below
from quizzes.forms import Fact
from quizzes.misconceptions import Misconception
from quizzes.question import keys, require


def at_level(level: float) -> Text:
    return Text(f"유의수준 {100 * level:g}%에서", f"at the {100 * level:g}% level")


def compared(p_value: Figure, level: float, subject: Text) -> Text:
    """The p-value of `subject` against the level."""
    below = is_below(p_value, level)
    return Text(
        f"{subject.ko}의 p값({p_value})이 유의수준 {level:g}보다 {'작습니다' if below else '큽니다'}.",
        f"The p-value of {subject.en} ({p_value}) is {'below' if below else 'above'} {level:g}.",
    )


def significance(matter: str, subject: Text, test: Text, p_value: Figure, level: float) -> Fact:
    """`subject` opens the sentence, with its Korean particle."""
    below, where = is_below(p_value, level), at_level(level)

    def statement(significant: bool) -> Text:
        return Text(
            f"{subject.ko} {where.ko} 통계적으로 {'유의하다' if significant else '유의하지 않다'}.",
            f"{subject.en} is {'' if significant else 'not '}statistically significant {where.en}.",
        )

    outcome = Text(
        "그래서 귀무가설을 기각합니다. 즉, 유의합니다."
        if below
        else "그래서 귀무가설을 기각하지 못합니다. 즉, 유의하지 않습니다.",
        "So the null hypothesis is rejected: significant."
        if below
        else "So the null is not rejected: not significant.",
    )
    reason = compared(p_value, level, test) + outcome
    return Fact(matter, statement(below), statement(not below), Misconception.DECISION_REVERSED, reason, keys(p_value))


def _matter(case: Case, name: str) -> str:
    # With one slope, its test is the model's test.
    return "model" if case.fit.df_model == 1 else f"test of {name}"


def model_test(case: Case) -> Fact:
    subject, test = Text("회귀모형은", "The model"), Text("F 검정", "the F test")
    return significance("model", subject, test, case.summary.figure("f_p_value"), case.level())


def coefficient_test(case: Case) -> Fact:
    name = case.pick(case.columns()).name
    subject, p_value = (
        Text(f"{code(name)}의 회귀계수는", f"The coefficient of {code(name)}"),
        case.summary.figure("p_value", name),
    )
    return significance(_matter(case, name), subject, Text.same(code(name)), p_value, case.level())


def intercept_test(case: Case) -> Fact:
    p_value = case.summary.figure("p_value", INTERCEPT)
    return significance("intercept", Text("절편은", "The intercept"), Text("절편", "the intercept"), p_value, 0.05)


def no_proof_of_zero(case: Case) -> Fact:
    *_, p_value = case.row(case.pick(case.columns()))
    require(p_value.printed > 0.15)
    name = code(p_value.row)
    return Fact(
        _matter(case, p_value.row),
        Text(
            f"{name}의 회귀계수가 0과 다르다고 할 근거는 부족하다.",
            f"There is too little evidence that the coefficient of {name} differs from 0.",
        ),
        Text(
            f"{name}의 회귀계수는 모집단에서 0이라는 것이 입증되었다.",
            f"The population coefficient of {name} has been shown to equal 0.",
        ),
        Misconception.NO_EFFECT_PROVED,
        Text(
            f"p값({p_value})이 커서 귀무가설을 기각하지 못할 뿐입니다. "
            "증거가 부족한 것은 계수가 0이라는 증명이 아닙니다.",
            f"The large p-value ({p_value}) only fails to reject the null. A lack of evidence is no proof of 0.",
        ),
        keys(p_value),
    )


def no_proof_of_cause(case: Case) -> Fact:
    *_, p_value = case.row(case.pick(case.significant("slope")))
    x, y = code(p_value.row), code(case.fit.response_label)
    return Fact(
        _matter(case, p_value.row),
        Text(
            f"{x}의 계수가 유의하다는 것만으로 {y}에 대한 인과관계가 입증되지는 않는다.",
            f"A significant coefficient alone does not prove that {x} causes changes in {y}.",
        ),
        Text(
            f"{x}의 계수가 유의하다는 것만으로 {y}에 대한 인과관계가 입증된다.",
            f"Its significant coefficient alone is enough to prove that {x} causes changes in {y}.",
        ),
        Misconception.CAUSE,
        Text(
            f"작은 p값({p_value})은 연관성의 증거입니다. 인과관계는 자료를 어떻게 모았는지에 달려 있습니다.",
            f"The small p-value ({p_value}) is evidence of association. Cause depends on how the data were collected.",
        ),
        keys(p_value),
    )
