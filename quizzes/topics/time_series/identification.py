"""Naming a model from its correlograms, and testing for white noise."""

from itertools import islice

import numpy as np

from core.methods.time_series.fit.autocorrelation import autocorrelations
from core.rlang.vectors import Floats
from core.script.plots import Plot
from core.text import Text
from quizzes.authoring.context import TemplateContext
from quizzes.authoring.forms.true_false_statements import Fact, right_first
from quizzes.authoring.forms.two_part_options import crossed
from quizzes.authoring.guards import is_clearly_large, is_clearly_small
from quizzes.authoring.synthetic.exhibits import output_exhibit, plot_exhibit, r_vector
from quizzes.authoring.template import standalone
from quizzes.questions.exhibit import NO_EXHIBIT
from quizzes.questions.misconceptions import Misconception as M
from quizzes.questions.question import Claim, QuestionDraft, keys, require

_LAGS, _LENGTH, _BURN_IN = 10, 400, 50
# Coefficients whose last term is large, and whose other correlogram dies away slowly.
_MODELS = {
    "AR": ((0.85,), (-0.85,), (0.4, 0.45), (-0.4, 0.45), (0.25, 0.25, 0.35)),
    "MA": ((0.95,), (-0.95,), (1.8, 0.9), (-1.8, 0.9), (0.95, 0.9, 0.85)),
}
_CUTS_OFF = {"AR": "PACF", "MA": "ACF"}


def _simulated(ctx: TemplateContext, family: str, coefficients: tuple[float, ...], length: int) -> Floats:
    from scipy.signal import lfilter

    noise, weights = (
        ctx.numpy_random().normal(0, 5, length + _BURN_IN),
        np.array(coefficients),
    )
    sides = ([1], [1, *-weights]) if family == "AR" else ([1, *weights], [1])
    return lfilter(*sides, noise)[_BURN_IN:].round(1)


def _in_bounds(values: Floats, kind: str) -> Floats:
    """Each lag's correlation, from lag 1, as a multiple of the dashed line's height."""
    found = autocorrelations("x", values, 1, kind, _LAGS)
    return abs(found.values[-_LAGS:]) / found.bound()


def _is_clear(values: Floats, family: str, order: int) -> bool:
    cut, tail = (_in_bounds(values, kind) for kind in ("partial", "correlation")[:: 1 if family == "AR" else -1])
    return cut[:order].min() > 1.5 and cut[order:].max() < 0.85 and (tail[order:] > 1.25).sum() >= 4


def _model_claims(ctx: TemplateContext, family: str, order: int, differences: int | None = None) -> tuple[Claim, ...]:
    """Both families at the right order and at a wrong one. With `differences`, they are named as ARIMA models."""
    function = _CUTS_OFF[family]
    rule = Text(
        f"{function}이(가) 시차 {order}까지만 뚜렷하고 {order + 1}부터 절단되므로 {family}({order})입니다.",
        f"The {function} stands out up to lag {order} and is cut off from {order + 1}, which means {family}({order}).",
    )
    if differences is not None:
        rule += Text(
            f"차분한 횟수 {differences}은(는) 가운데의 d에 적습니다.", f"The middle order, d, is {differences}."
        )
    swapped = Text("AR은 PACF가, MA는 ACF가 절단됩니다.", "AR cuts off in the PACF, and MA in the ACF.")

    def claim(named: str, lags: int) -> Claim:
        p, q = (lags, 0) if named == "AR" else (0, lags)
        sentence = Text.same(f"{named}({lags})" if differences is None else f"ARIMA({p}, {differences}, {q})")
        if named != family:
            return Claim(sentence, swapped + rule, (), M.AR_MA_SWAPPED)
        return Claim(sentence, rule, (), None if lags == order else M.MODEL_ORDER)

    orders = order, ctx.pick([order + 1, order - 1 or order + 1, order - 1 or order + 1])
    return tuple(claim(named, lags) for named in _MODELS for lags in orders)


@standalone("identification", 2)
def model_from_correlograms(ctx: TemplateContext) -> QuestionDraft:
    coefficients = ctx.pick(_MODELS[family := ctx.pick(_MODELS)])
    # A clear picture is rarer for some models, so each gets many tries, lest the others crowd it out.
    samples = (_simulated(ctx, family, coefficients, _LENGTH) for _ in range(40))
    values = ctx.pick(islice((each for each in samples if _is_clear(each, family, len(coefficients))), 1))
    exhibit = plot_exhibit(
        f"x <- {r_vector(values)}", *(f'{name}(x, lag.max = {_LAGS}, main = "")' for name in ("acf", "pacf"))
    )
    for plot in exhibit.drawings:
        assert isinstance(plot, Plot)
        plot.ticks = {lag: str(lag) for lag in range(_LAGS + 1)}
    prompt = Text(
        "정상 시계열의 ACF와 PACF가 아래와 같을 때 가장 알맞은 모형은?",
        "Which model suits a stationary series with this ACF and PACF?",
    )
    return QuestionDraft(exhibit, prompt, _model_claims(ctx, family, len(coefficients)))


@standalone("identification", 2)
def model_from_description(ctx: TemplateContext) -> QuestionDraft:
    family, order, differences = ctx.pick(_MODELS), ctx.pick([1, 2, 2, 3]), ctx.pick([None, None, 1, 2])
    (other,) = set(_CUTS_OFF.values()) - {function := _CUTS_OFF[family]}
    series = (
        Text("어떤 정상 시계열의", "For a stationary series,")
        if differences is None
        else Text(
            f"{differences}번 차분하여 정상이 된 시계열의",
            f"For a series made stationary by differencing {'once' if differences == 1 else 'twice'},",
        )
    )
    given = series + Text(
        f"{other}은(는) 서서히 감소하고, {function}은(는) 시차 {order}까지 유의하다가 시차 {order + 1}부터 0에 가깝다.",
        f"the {other} dies away, while the {function} is significant "
        f"up to lag {order} and near 0 from lag {order + 1}.",
    )
    prompt = Text("아래 시계열에 가장 알맞은 모형은?", "Which model suits the series below?")
    return QuestionDraft(NO_EXHIBIT, prompt, _model_claims(ctx, family, order, differences), given=given)


@standalone("white-noise", 2)
def ljung_box(ctx: TemplateContext) -> QuestionDraft:
    values = _simulated(ctx, "AR", (ctx.pick([0, 0.45]),), 60)
    exhibit = output_exhibit(f"e <- {r_vector(values)}", command=f'Box.test(e, lag = {_LAGS}, type = "Ljung-Box")')
    (p_value,) = exhibit.excerpt.column("test.p_value")
    rejects = is_clearly_small(p_value)
    require(rejects or is_clearly_large(p_value))
    decision = Fact(
        "decision",
        *right_first(
            Text("귀무가설을 기각하며,", "The null is rejected, so"),
            Text("귀무가설을 기각하지 못하며,", "The null is not rejected, so"),
            rejects,
        ),
        M.DECISION_REVERSED,
        Text(
            f"p-value는 {p_value}(으)로 0.05보다 {'작습니다' if rejects else '큽니다'}.",
            f"The p-value, {p_value}, is {'below' if rejects else 'above'} 0.05.",
        ),
        keys(p_value),
    )
    meaning = Fact(
        "meaning",
        *right_first(
            Text("자기상관이 있다는 근거가 충분하다.", "evidence of autocorrelation is present."),
            Text("자기상관이 있다는 근거가 부족하다.", "evidence of autocorrelation is lacking."),
            rejects,
        ),
        M.HYPOTHESES_SWAPPED,
        Text(
            "귀무가설은 자기상관이 없다는 것이므로, 기각될 때 자기상관의 근거가 됩니다.",
            "The null is no autocorrelation, so it is a rejection that shows some.",
        ),
        keys(p_value),
    )
    prompt = Text(
        "유의수준 5%에서 아래 결과에 대한 해석으로 옳은 것은?", "At the 5% level, which reading of the output is right?"
    )
    return QuestionDraft(
        exhibit,
        prompt,
        crossed(decision, meaning),
        given=Text("시계열이 백색잡음인지 검정하였다.", "A series was tested for being white noise."),
    )
