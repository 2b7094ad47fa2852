"""A reading of a nonlinear least-squares fit."""

from core.explain.reading_step import ReadingStep, cannot_be_read
from core.explain.wording import LEVEL, number
from core.methods.nonlinear.fit import NonlinearFit
from core.methods.nonlinear.notes import APPROXIMATE
from core.models.tails import critical_value
from core.rlang.deparse import deparse
from core.text import NO_TEXT, Text, code

_LIMIT = Text("곡선이 다가가는 수평 점근선의 높이입니다.", "The height of the asymptote that the curve approaches.")
# What each of a shape's parameters does, in their order.
_ROLES = {
    "asymptotic": (
        _LIMIT,
        Text("x가 0일 때의 높이입니다.", "The height at x = 0."),
        Text("점근선에 다가가는 속도의 로그입니다.", "The log of the rate of approach."),
    ),
    "exponential": (
        Text("x가 0일 때의 높이입니다.", "The height at x = 0."),
        Text(
            "x가 1 커질 때마다 높이가 exp(이 모수)배가 됩니다.",
            "Each unit of x multiplies the height by exp(this value).",
        ),
    ),
    "power": (
        Text("x가 1일 때의 높이입니다.", "The height at x = 1."),
        Text(
            "x가 1% 커질 때 높이가 약 몇 % 변하는지를 나타냅니다.",
            "Roughly the percent change in height for 1% more x.",
        ),
    ),
    "saturation": (
        _LIMIT,
        Text(
            "양수라면, 높이가 점근선의 절반이 되는 x입니다.",
            "If positive, the x at which the curve is at half the asymptote.",
        ),
    ),
    "logistic": (
        _LIMIT,
        Text("높이가 점근선의 절반이 되는 x입니다.", "The x at which the curve is at half the asymptote."),
        Text("절댓값이 클수록 곡선이 완만합니다.", "The larger its absolute value, the gentler the curve."),
    ),
    "gompertz": (
        _LIMIT,
        Text("곡선을 좌우로 옮깁니다.", "It shifts the curve sideways."),
        Text("1에서 멀수록 곡선이 가파릅니다.", "The further from 1, the steeper the curve."),
    ),
}


def read_curve(fit: NonlinearFit, shape: str) -> list[ReadingStep]:
    if reason := fit.caveat:
        return cannot_be_read(reason)
    table, critical = fit.coefficients, critical_value(1 - LEVEL, fit.df_residual)
    roles = _ROLES.get(shape, [NO_TEXT] * len(table))
    parameters = tuple(
        Text.same(f"{code(name)} = {number(row['estimate'], 5)} ± {number(critical * row['std_error'], 3)}.") + role
        for (name, row), role in zip(table.iterrows(), roles, strict=True)
    )
    y, spread = code(deparse(fit.formula.operands[0])), number(fit.response.std(ddof=1))
    return [
        ReadingStep(
            Text("모수의 추정값은?", "What are the estimates?"),
            Text("추정값 ± 근사 95% 오차한계", "Each with its approximate 95% margin"),
            details=(*parameters, APPROXIMATE),
        ),
        ReadingStep(
            Text("곡선은 얼마나 잘 맞는가?", "How close is the curve?"),
            Text(f"잔차 표준오차 {number(fit.sigma)}", f"Residual standard error {number(fit.sigma)}"),
            details=(
                Text(
                    f"곡선 없이 평균만 쓸 때 {y}의 표준편차는 {spread}입니다.",
                    f"About its mean alone, {y} has a standard deviation of {spread}.",
                ),
                Text(
                    "SST = SSR + SSE가 일반적으로 성립하지 않아 R은 결정계수를 출력하지 않습니다.",
                    "SST = SSR + SSE need not hold, so R gives no R².",
                ),
            ),
        ),
        ReadingStep(
            Text("다항회귀와 무엇이 다른가?", "How does it differ from a polynomial?"),
            Text(
                "비선형은 곡선이라는 뜻이 아니라, 모수에 대해 선형이 아니라는 뜻입니다.",
                "Nonlinear means not linear in the parameters, not merely curved.",
            ),
            details=(
                Text(
                    "그래서 반복 계산이 필요하고, 시작값에 따라 다른 해에 이르거나 실패할 수 있습니다.",
                    "So it needs iteration, and other starting values may lead to another solution, or fail.",
                ),
            ),
        ),
    ]
