"""Whatever the Console prints has a right note or none."""

import pytest

from core.explain.notes import notes_of
from core.methods.anova.notes.nested import NOT_NESTED
from core.methods.regression.fit.linear import PERFECT_FIT
from core.script.files import read_local_file
from core.script.session import Session

ANY = "f; summary(f); coef(f); AIC(f); BIC(f); deviance(f); fitted(f)"
FIT = (
    f"{ANY}; anova(f); anova(update(f, . ~ 1), f); round(coef(summary(f)), 9); confint(f); confint(f, 1, 0.9); "
    "confint.default(f); predict(f); extractAIC(f); resid(f); rstandard(f); rstudent(f); hatvalues(f); "
    "cooks.distance(f); resid(f, 'pearson')"
)
LINEAR = f"{FIT}; drop1(f, test = 'F'); predict(f, interval = 'confidence'); predict(f, interval = 'prediction')"
LOGISTIC = (
    f"{FIT}; drop1(f, test = 'Chisq'); exp(coef(f)); exp(confint(f)); predict(f, type = 'response'); "
    "resid(f, 'response'); rstandard(f, type = 'pearson'); f$linear.predictors"
)
TESTS = (
    "bptest(f); bptest(f, studentize = FALSE); bgtest(f); gqtest(f); ls.diag(f); "
    "dwtest(f); resettest(f); shapiro.test(resid(f)); ks.test(resid(f), 'pnorm')"
)
CAR = (
    "outlierTest(f, Inf, 2); dwt(f, 2, reps = 20); m <- influence.measures(f); m; summary(m); m$infmat; influence(f); "
    "influencePlot(f); residualPlots(f); dffits(f); dfbetas(f); covratio(f)"
)
CLASSES = f"{ANY}; exp(coef(f)); predict(f, type = 'probs')"
FEW = "iris[c(1:4, 51:54, 101:104), ]"


def figures(script, errors_allowed=False):
    """Each printed figure, with its note if it has one, and its printout."""
    for outcome in Session(read_local_file).run(script):
        assert errors_allowed or not outcome.error
        for block in outcome.blocks:
            notes = notes_of(block)
            yield from ((figure, notes.get(key), block.printout) for key, figure in block.printout.figures.items())


def notes(script, *kinds):
    found = [note for figure, note, _ in figures(script) if not kinds or figure.kind.endswith(kinds)]
    assert found
    return found


@pytest.mark.parametrize(
    "script",
    [
        f"f <- lm(y ~ x1 + x2, cement); {LINEAR}; {TESTS}; vif(f); summary(f)$r.squared; summary(f)$sigma",
        f"f <- lm(weight ~ height + I(height^2), women); {LINEAR}; vif(f)",
        f"f <- lm(y ~ x1 + x4, cement, weights = 1 / x2); {LINEAR}; weighted.residuals(f); vif(f)",
        f"f <- lm(I(y + 1e6) ~ x4, cement[1:6, ]); {LINEAR}",
        f"f <- lm(log(mpg) ~ poly(wt, 2) + factor(cyl) + hp * am, mtcars[1:20, ]); {LINEAR}; vif(f)",
        f"f <- glm(am ~ wt + drat, binomial, mtcars); {LOGISTIC}; vif(f)",
        f"f <- glm(am ~ 1, binomial, mtcars[1:8, ]); {LOGISTIC}",
        f"f <- multinom(Species ~ Sepal.Width, {FEW}); {CLASSES}",
        f"f <- nls(rate ~ SSmicmen(conc, Vm, K), Puromycin); {ANY}; resid(f); confint.default(f); coef(summary(f))",
        "f <- lm(cbind(mpg, hp) ~ wt, mtcars); f; summary(f)",
        f"f <- lm(y ~ x1 + x2, cement); {CAR}; ncvTest(f); ncvTest(f, ~ x3); qqPlot(f); spreadLevelPlot(f); hat(1:4)",
        f"f <- glm(vs ~ mpg + qsec, poisson, mtcars[1:12, ]); {CAR}",
        "f <- lm(dist ~ speed, cars); boxcox(f, 0:1, "
        "FALSE); p <- powerTransform(f); p; summary(p); testTransform(p, 2)",
        "boxTidwell(mpg ~ hp + wt, data = mtcars); boxTidwell(dist ~ speed, data = cars); dwt(c(1, -2, 3, -1), 2)",
        "lm.ridge(y ~ ., cement, lambda = c(0, 1)); coef(lm.ridge(y ~ ., cement, lambda = 2))",
        "f <- prcomp(USArrests, scale. = TRUE); f; summary(f); f <- princomp(USArrests); f; summary(f); loadings(f)",
        "density(cars$dist); fivenum(rivers); boxplot.stats(rivers); rcorr(as.matrix(airquality[1:3]))",
        "describe(data.frame(f = iris$Species))",
        "confusionMatrix(factor(mtcars$vs), factor(mtcars$am), mode = 'everything')",
        "confusionMatrix(factor(mtcars$am), factor(mtcars$am))",
        "gvlma(lm(dist ~ speed, cars))",
        "cor(cars); cov(cars); var(cars$dist); cor(mtcars[, 1:2], mtcars[, 3:4], method = 'kendall')",
        "attach(cars); cor.test(speed, -dist, 'greater'); cor.test(speed, speed); cor.test(speed, dist, method = 's')",
        "cor.test(cars$speed, cars$dist, method = 'k'); cor.test(women$height, women$weight, method = 'k')",
        "step(lm(y ~ ., cement)); add1(lm(y ~ x1, cement), ~ . + x2 + x3, test = 'F')",
    ],
)
def test_every_figure_has_a_note_that_comes_out(script, assert_well_noted):
    for figure, note, out in figures(script):
        assert note, figure
        assert_well_noted(note, out)


@pytest.mark.parametrize(
    "call",
    [
        "lm(y ~ x1 + x2, cement[1:3, ])",
        "lm(y ~ ., cement[1:3, ])",
        "lm(I(0 * y) ~ x1 + x2, cement)",
        "lm(I(2 * x1 + 1) ~ x1 + x2, cement)",
        "lm(y ~ x1 + I(2 * x1), cement)",
        "lm(y ~ 0 + x1, cement)",
        "lm(y4 ~ x4, anscombe)",
        "glm(am ~ wt, binomial, mtcars[c(1, 4), ])",
        "glm(am ~ I(wt / 1e4) + I(2 * hp) + hp, binomial, mtcars)",
    ],
)
def test_an_awkward_fit_s_notes_never_fail(call, assert_well_noted):
    calls = LINEAR if call.startswith("lm") else LOGISTIC
    for _, note, out in figures(f"f <- {call}; {calls}; vif(f)", errors_allowed=True):
        if note:
            assert_well_noted(note, out)


@pytest.mark.parametrize(
    "script",
    [
        f"f <- glm(I(y > 90) ~ y + x3, binomial, cement); {LOGISTIC}; exp(confint.default(f)); step(f)",
        f"f <- glm(am ~ factor(gear), binomial, mtcars); {FIT}; exp(coef(f)); round(exp(confint.default(f)), 2)",
        "f <- glm(vs ~ factor(cyl), binomial, mtcars); drop1(f, test = 'Chisq'); add1(f, ~ . + hp); step(f)",
        f"f <- multinom(Species ~ Petal.Length, {FEW}); {CLASSES}",
    ],
)
def test_no_note_rests_on_a_separated_fit(script):
    for figure, note, _ in figures(script, errors_allowed=True):
        counts = any(word in figure.kind for word in ("df", "legend", "dispersion", "iterations"))
        if note and not counts and "Number" not in note.title.en:
            assert "separation" in note.conclusion.en, figure
            assert not note.how


@pytest.mark.parametrize("call", ["add1(f, ~ . + {}, test = 'Chisq')", "step(f, ~ . + {}, steps = 1)"])
def test_a_candidate_is_called_separated_just_where_its_summary_is(call):
    start, added = "f <- glm(am ~ 1, binomial, mtcars)", ["hp", "factor(gear)", "wt", "I(cyl > 6)", "I(am + 0)", "drat"]

    def called(note):
        return next((kind for kind in ("quasi-complete", "complete") if f"is {kind} sep" in note.conclusion.en), None)

    summaries = [called(notes(f"{start}; summary(update(f, . ~ {term}))", "aic")[0]) for term in added]
    printed = figures(f"{start}; {call.format(' + '.join(added))}")
    rows = {figure.row.removeprefix("+ "): called(note) for figure, note, _ in printed if figure.kind == "move.aic"}
    assert rows == {"<none>": None, **dict(zip(added, summaries, strict=True))}
    assert set(summaries) == {None, "quasi-complete", "complete"}


@pytest.mark.parametrize("later", ["x <- mtcars$gear == 3", "rm(x)"])
def test_a_later_change_to_a_variable_does_not_void_a_table(later):
    script = f"y <- mtcars$am; x <- mtcars$cyl > 6; add1(glm(y ~ 1, binomial), ~ x); {later}"
    (block,) = (block for outcome in list(Session(read_local_file).run(script)) for block in outcome.blocks)
    assert "is below the current" in notes_of(block)["move.aic:x"].conclusion.en


def test_a_perfect_fit_voids_only_its_own_figures():
    plain, perfect = notes("lm(cbind(mpg, 2 * wt) ~ wt, mtcars)")[2:]
    assert "5.344 lower" in plain.conclusion.en
    assert perfect.conclusion == PERFECT_FIT
    tests = notes("add1(lm(mpg ~ wt, mtcars), ~ . + hp + I(2 * mpg), test = 'F')", "p_value")
    assert [note.conclusion == PERFECT_FIT for note in tests] == [False, True]


@pytest.mark.parametrize(
    "changed",
    [
        "2 * coef(f)",
        "-coef(f)",
        "coef(f)[2:1]",
        "sort(resid(f))",
        "t(confint(f))",
        "sqrt(vif(f))",
        "exp(round(coef(f), 1))",
        "exp(exp(coef(f)))",
        "exp(fitted(f))",
        "b <- coef(f); b[1] <- 0; b",
        "b <- coef(f); names(b) <- c('a', 'b', 'c'); b",
        "exp(coef(lm(mpg ~ wt, mtcars)))",
        "summary(prcomp(cars, center = FALSE))",
        "cov(cars, method = 'spearman')",
        "Residuals <- cars$speed; anova(lm(cars$dist ~ Residuals))",
    ],
)
def test_a_value_that_is_no_longer_what_it_was_has_no_note(changed):
    assert not any(note for _, note, _ in figures(f"f <- glm(am ~ wt + drat, binomial, mtcars); {changed}"))


@pytest.mark.parametrize(
    ("smaller", "larger", "valid"),
    [("wt", "wt + hp", True), ("qsec", "wt + hp", False), ("wt", "wt + hp, weights = 1 / disp", False)],
)
def test_only_nested_models_get_a_verdict(smaller, larger, valid):
    script = f"anova(lm(mpg ~ {smaller}, data = mtcars), lm(mpg ~ {larger}, data = mtcars))"
    for note in notes(script, "f_value", "p_value", "stars"):
        assert (note.conclusion != NOT_NESTED) == valid


@pytest.mark.parametrize(
    "script",
    [
        "add1(lm(Ozone ~ Wind, airquality), ~ . + Solar.R, test = 'F')",
        "add1(glm(I(Ozone > 40) ~ Wind, binomial, airquality), ~ . + Solar.R, test = 'Chisq')",
    ],
)
def test_a_test_that_mixes_two_sets_of_rows_gets_no_verdict(script):
    assert "missing values" in notes(script, "p_value")[0].conclusion.en


@pytest.mark.parametrize(
    ("call", "said"),
    [
        ("cor.test(cars$speed, cars$dist)", "evidence of correlation, not of cause"),
        ("cor.test(mtcars$drat, mtcars$qsec)", "not proof"),
        ("cor.test(cars$speed, cars$dist, 'less')", "no evidence of negative correlation. The other direction"),
        ("dwtest(lm(weight ~ height, women))", "evidence of autocorrelation"),
        ("dwtest(lm(rep(c(1, -1), 25) ~ speed, cars))", "no evidence of positive autocorrelation"),
        ("shapiro.test(cars$dist)", "not normal"),
        ("shapiro.test(cars$speed)", "not proof"),
        ("ks.test(cars$speed, 'pnorm')", "A different mean or spread is enough"),
        ("ks.test(rstandard(lm(dist ~ speed, cars)), 'pnorm')", "Let Shapiro-Wilk decide"),
    ],
)
def test_a_test_s_verdict_claims_no_more_than_it_tested(call, said):
    assert said in notes(call, "p_value")[0].conclusion.en


def test_an_interval_names_the_test_that_it_agrees_with():
    # With three residual degrees of freedom, t is far more cautious than z.
    fit = "f <- lm(c(1, 3, 2, 4, 4.2) ~ I(1:5))"
    assert "not significant at 5% by the t test" in notes(f"{fit}; confint(f, 2)")[0].conclusion.en
    assert "is significant at 5% by the z test" in notes(f"{fit}; confint.default(f, 2)")[0].conclusion.en


def test_a_one_sided_interval_has_one_limit():
    how = notes("cor.test(cars$speed, cars$dist, 'greater')", "low")[0].how.en
    assert "atanh(r) − z" in how
    assert "one-sided" in how
