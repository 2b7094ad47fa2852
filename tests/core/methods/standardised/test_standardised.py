import numpy as np
import pytest

from core.text import LearnerError

FIT = "lm(mpg ~ wt + hp, mtcars)"


@pytest.mark.parametrize(
    ("model", "scaled"),
    [
        (FIT, "lm(mpg ~ wt + hp, data.frame(scale(mtcars)))"),
        (
            "lm(Ozone ~ Wind + Solar.R + Temp, airquality)",
            "lm(Ozone ~ Wind + Solar.R + Temp, data.frame(scale(na.omit(airquality))))",
        ),
        ("lm(mpg ~ wt + I(2 * wt) + hp, mtcars)", "lm(mpg ~ wt + I(2 * wt) + hp, data.frame(scale(mtcars)))"),
        (
            "lm(mpg ~ wt + hp, mtcars, weights = gear)",
            "lm(mpg ~ wt + hp, data.frame(scale(mtcars[rep(1:32, mtcars$gear), ])))",
        ),
    ],
)
def test_they_are_the_slopes_of_standardised_data(evaluate, model, scaled):
    betas = evaluate(f"coef(lm.beta({model}))").values
    assert np.isnan(betas[0])
    assert betas[1:] == pytest.approx(evaluate(f"coef({scaled})").values[1:], nan_ok=True)


def test_without_an_intercept_the_spreads_are_about_zero_unless_asked(evaluate):
    fit = "fit <- lm(mpg ~ 0 + wt, mtcars)\n"
    about_zero, centred = (
        evaluate(f"{fit}coef(fit) * with(mtcars, {ratio})").values
        for ratio in ("sqrt(sum(wt^2) / sum(mpg^2))", "sd(wt) / sd(mpg)")
    )
    assert evaluate(f"{fit}coef(lm.beta(fit))").values == pytest.approx(about_zero)
    assert evaluate(f"{fit}lm.beta(fit, TRUE)$standardized.coefficients").values == pytest.approx(centred)


def test_the_package_prints_them_alone_and_in_the_summary(printed):
    assert "Coefficients::\n(Intercept)          wt          hp \n         NA  -0.6295545  -0.3614507 \n" in printed(
        f"lm.beta({FIT})"
    )
    plain, wider = (printed(f"summary({each})").splitlines() for each in (FIT, f"lm.beta({FIT})"))
    assert [line for line in wider if line not in plain] == [
        "            Estimate Standardized Std. Error t value Pr(>|t|)    ",
        "(Intercept) 37.22727           NA    1.59879  23.285  < 2e-16 ***",
        "wt          -3.87783     -0.62955    0.63273  -6.129 1.12e-06 ***",
        "hp          -0.03177     -0.36145    0.00903  -3.519  0.00145 ** ",
    ]


def test_the_package_that_was_loaded_last_decides(printed):
    assert printed(f"library(lm.beta); library(QuantPsyc); lm.beta({FIT})").split() == [
        "wt",
        "hp",
        "-0.6295545",
        "-0.3614507",
    ]
    assert "Call:" in printed(f"library(QuantPsyc); library(lm.beta); lm.beta({FIT})")
    assert "Call:" not in printed(f"library(lm.beta); QuantPsyc::lm.beta({FIT})")
    with pytest.raises(LearnerError, match="numeric main effects"):
        printed("library(QuantPsyc); lm.beta(lm(mpg ~ wt * hp, mtcars))")
