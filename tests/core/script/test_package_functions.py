"""ROC curves, resampling and robust fits: their refusals, their explanations, and what theory says of them."""

import pytest

from core.explain.notes import notes_of
from core.script.session import Session
from core.text import InternalError

BOOT = "set.seed(1); b <- boot(cars, function(d, i) colMeans(d[i, ]), 60); "


def outcomes(script):
    return list(Session(None).run(script))


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("roc(mtcars$wt, mtcars$am)", "two classes"),
        ("roc(mtcars$am, mtcars$wt, smooth = TRUE)", "smooth"),
        ("ci.auc(c(0, 0, 1), 1:3)", "two or more rows"),
        (BOOT + "boot.ci(b)", "studentised"),
        ("boot(cars$dist, function(x, i) unique(x[i]), 20)", "as many numbers"),
        ("boot(cars$dist, function(x, i) mean(x[i]), 1e9)", "limit"),
        ("cv.glm(airquality, glm(Ozone ~ Wind, data = airquality))", "153 rows"),
        ("rlm(dist ~ speed, cars, psi = psi.bisquare)", "psi.huber"),
        ("lm(Ozone ~ Wind, airquality, na.action = na.exclude)", "na.omit"),
        ("leveneTest(mpg ~ cyl, mtcars)", "factor(g)"),
        ("combn(60, 30)", "limit"),
        ("Hmisc::describe(cars)", "psych"),
        ("kappa(cor(cars))", "exact = TRUE"),
        ("terms(dist ~ speed)", "term.labels"),
        ("max.col(diag(2) * 0)", "tie"),
        ("aggregate(mpg ~ cyl, mtcars, range)[1]", "cannot use"),
        ("optimize(function(x) NA, 0:1)", "finite"),
    ],
)
def test_a_refusal_names_its_cause(script, words):
    error = outcomes(script)[-1].error
    assert not isinstance(error, InternalError)
    assert words in error.message.en


@pytest.mark.parametrize(
    "script",
    [
        BOOT + "b",
        BOOT + "boot.ci(b, index = 1)",
        "cv.glm(cars, glm(dist ~ speed, data = cars), K = 2)$delta",
        "roc(am ~ wt, mtcars)",
        "ci.auc(mtcars$am, mtcars$wt)",
        "summary(rlm(dist ~ speed, cars))",
        "leveneTest(weight ~ group, PlantGrowth)",
        "oneway.test(weight ~ group, PlantGrowth)",
        "dropterm(lm(mpg ~ wt + hp, mtcars), test = 'F')",
        "summary(lm(mpg ~ wt + hp, mtcars), correlation = TRUE)",
    ],
)
def test_every_figure_is_explained(script):
    blocks = [block for block in outcomes(script)[-1].blocks if block.printout.figures]
    assert blocks
    for block in blocks:
        assert notes_of(block).keys() == block.printout.figures.keys()


@pytest.mark.parametrize(
    "difference",
    [
        # The AUC is the chance that a case outscores a control, a tie counting half.
        "auc(d$am, d$gear) - mean((sign(outer(d$gear[d$am == 1], d$gear[d$am == 0], '-')) + 1) / 2)",
        # Leaving one row out at a time gives PRESS / n.
        "cv.glm(d, g)$delta[1] - mean((resid(g) / (1 - hatvalues(g)))^2)",
    ],
)
def test_an_identity_holds(difference):
    *_, last = outcomes(f"d <- mtcars; g <- glm(mpg ~ wt, data = d); {difference}")
    assert last.values[-1].values[0] == pytest.approx(0, abs=1e-10)


def test_a_choice_that_starts_another_is_taken_as_it_is():
    (outcome,) = outcomes('ggplot2::ggplot(mtcars, aes(wt, mpg)) + geom_point() + facet_wrap(~am, scales = "free")')
    assert not outcome.error
