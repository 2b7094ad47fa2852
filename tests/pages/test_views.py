import re

import pytest

from core.analyses.model_spec import ModelSpec, regression_kind
from core.methods.regression.analysis.fitted_model import analyse
from core.tables.catalogue import bundled


@pytest.fixture
def viewing(visit):
    def open_view(page, view, name="mtcars", formula="mpg ~ wt + hp", logistic=False):
        learner = visit("en")
        learner.open("data").work.use(analyse(ModelSpec(bundled(name), formula, regression_kind(logistic))))
        learner.work.views.update({page: view, "options": True})
        return learner.open(page)

    return open_view


def script(learner):
    return learner.scripts[0]


@pytest.mark.parametrize(
    ("page", "view", "shown", "code"),
    [
        ("data", "correlation", "-0.8676594", "cor.test(mtcars$wt, mtcars$mpg)"),
        ("model", "terms", r"Total +31 +1126", 'drop1(fit, test = "F")'),
        ("model", "intervals", "-5.17191604 -2.58374544", "confint(fit)"),
        ("model", "intervals", "-0.6295545  -0.3614507", "lm.beta(fit)"),
        ("model", "terms", "Pure error", "anova(fit, means)"),
        ("model", "comparison", "12.381", "anova(m1, m2)"),
        ("model", "holdout", "train +test", "sample(32, 22)"),
        ("diagnostics", "checklist", "W = 0.92792", "shapiro.test(resid(fit))"),
        ("diagnostics", "influence", "Chrysler Imperial +0.186", "cooks.distance(fit)"),
        ("diagnostics", "influence", "Toyota Corolla 2.605152 +0.01454", "outlierTest(fit)"),
        ("diagnostics", "predictors", "Slope −3.878", 'avPlot(fit, "wt")'),
        ("diagnostics", "box_cox", "λ = 0: log", "boxcox(fit, lambda"),
        ("diagnostics", "collinearity", "1.766625", "library(car)"),
        ("selection", "procedures", "63.84", 'direction = "backward"'),
        ("selection", "subsets", "4 models were compared", "regsubsets(mpg ~ wt + hp"),
    ],
)
def test_a_view_shows_r_s_figures_and_their_code(viewing, page, view, shown, code):
    learner = viewing(page, view)
    assert re.search(shown, learner.text) and code in script(learner)


def test_one_press_applies_box_cox_and_another_goes_back(viewing):
    learner = viewing("diagnostics", "box_cox", "cars", "dist ~ speed").click("apply_power")
    assert learner.work.analysis.spec.formula == "sqrt(dist) ~ speed"
    assert learner.click("undo_power").work.analysis.spec.formula == "dist ~ speed"


@pytest.mark.parametrize(
    ("kind", "name", "formula", "shown", "code"),
    [
        ("multinomial", "iris", "Petal.Width ~ 1", "Residual Deviance: 182.06", "multinom(Species ~ Sepal.Length"),
        ("responses", "trees", "Volume ~ Girth", "Response Height", "cbind(Volume, Height) ~ Girth"),
        ("nonlinear", "Puromycin", "rate ~ conc", "Parameters:", "nls(rate ~"),
        ("penalised", "cement", "y ~ x1", "1se", "cv.glmnet(x, y, alpha = 1)"),
        ("components", "cement", "y ~ .", "0.5589 0.3940", "lm(y ~ PC1 + PC2,"),
    ],
)
def test_a_further_kind_starts_with_a_model_that_fits(viewing, kind, name, formula, shown, code):
    learner = viewing("model", "summary", name, formula).choose_kind(kind)
    assert shown in learner.text and code in script(learner)


@pytest.mark.parametrize("kind", ["multinomial", "components"])
def test_a_kind_that_the_data_do_not_suit_gives_a_hint_and_an_example(viewing, kind):
    learner = viewing("model", "summary", "cars", "dist ~ speed").choose_kind(kind)
    assert "Choose" in learner.text and not learner.alerts and not learner.scripts
    assert learner.click("family_example").scripts


def test_a_response_of_three_levels_leads_to_the_multinomial_model(viewing):
    learner = viewing("model", "summary", "iris", "Petal.Width ~ Sepal.Width").enter("response", "Species")
    assert "multinom(Species ~ Sepal.Width" in script(learner.click("as_multinomial"))


def test_a_typed_curve_starts_from_the_one_on_show(viewing):
    learner = viewing("model", "summary").choose_kind("nonlinear").click("family_example")
    assert "Vm * conc/(K + conc)" in script(learner.set("selectbox", "curve_shape", "typed"))
    assert "list(a = 1, b = 1)" in script(learner.set("text_input", "curve_formula", "rate ~ a + b * log(conc)"))


def test_the_options_build_the_call(viewing):
    learner = viewing("model", "summary", formula="mpg ~ wt + cyl").set("selectbox", "form_cyl", ("factor(cyl)",))
    learner.set("selectbox", "reference_cyl", "8").set("multiselect", "interactions", ["wt:factor(cyl)"])
    assert "wt:factor(cyl)4" in learner.set("selectbox", "weights", "1/wt").text
    assert 'ref = "8"' in script(learner) and "weights = 1/wt)" in script(learner)


def test_the_other_event_flips_the_signs(viewing):
    learner = viewing("model", "summary", formula="am ~ wt", logistic=True)
    assert "12.04 − 4.024 × wt" in learner.text
    assert "−12.04 + 4.024 × wt" in learner.set("selectbox", "event", "0").text


def test_only_a_value_beyond_the_data_is_called_extrapolation(viewing):
    learner = viewing("model", "forecast")
    assert "extrapolation" not in learner.text
    assert "extrapolation" in learner.set("number_input", "new_wt", 7.25).text and "wt = 7.25" in script(learner)


def test_the_cut_off_moves_the_confusion_matrix(viewing):
    learner = viewing("model", "classification", formula="am ~ wt", logistic=True).set("slider", "cutoff", 0.3)
    assert re.search(r"1 +12 +1\s+0 +3 +16", learner.text)


@pytest.mark.parametrize("view", ["terms", "intervals", "forecast", "classification", "holdout"])
def test_nothing_is_worked_out_from_separated_estimates(viewing, view):
    learner = viewing("model", view, "iris", 'I(Species == "setosa") ~ Petal.Length', True)
    assert "complete separation" in learner.text and not learner.scripts


def test_a_refit_that_separates_is_not_read(viewing):
    learner = viewing("diagnostics", "influence", formula="am ~ wt", logistic=True)
    heavy_manuals = ["Maserati Bora", "Ford Pantera L", "Toyota Corona"]
    assert "separation" in learner.set("multiselect", "picked", heavy_manuals).text
    assert "p after" not in learner.text


def test_missing_rows_stop_neither_the_checklist_nor_the_split(viewing):
    learner = viewing("diagnostics", "checklist", "airquality", "Ozone ~ Solar.R + Wind")
    assert script(learner).count("used <- ") == 1 and "plot(used$Wind" in script(learner)
    assert "sample(111, 78)" in script(learner.open("model").set("segmented_control", "model_view", "holdout"))


def test_a_move_is_shown_only_once_it_is_called_and_the_first_is_not_skipped(viewing):
    learner = viewing("selection", "steps", "cement", "y ~ .").click("end").set("toggle", "calling", True)
    assert "Step 1" in learner.text and "Add x4" not in learner.text and learner.app.button(key="next").disabled
    assert "(1 of 1 right)" in learner.click("call_0_3").text and "Add x4" in learner.text
    assert "(1 of 2 right)" in learner.click("next").click("call_1_2").text
    assert learner.refresh().open("selection").text == learner.text


def test_diagnostics_say_that_they_are_not_about_the_ridge_model(viewing):
    learner = viewing("model", "summary").choose_kind("penalised")
    assert "about the linear model above, and not the one on the Model page" in learner.open("diagnostics").text
    assert "not the one" not in learner.open("model").choose_kind("linear").open("diagnostics").text


def test_too_many_or_no_candidates_get_a_hint(viewing):
    learner = viewing("selection", "subsets", formula="am ~ . + I(wt^2)", logistic=True)
    assert "Remove 1." in learner.text and not learner.alerts
    assert "at least one candidate" in learner.set("multiselect", "candidates", []).text and not learner.alerts


@pytest.mark.parametrize(
    ("view", "logistic", "lesson"),
    [("intervals", False, "significance&amp;skill=intervals"), ("intervals", True, "logistic&amp;skill=odds-ratio")],
)
def test_a_view_leads_to_its_lesson(viewing, view, logistic, lesson):
    learner = viewing("model", view, formula="am ~ wt", logistic=logistic)
    assert any(f"/learn?lesson={lesson}" in each.proto.body for each in learner.app.get("html"))


def test_the_leaps_code_of_all_subsets_runs(viewing):
    assert "Selection Algorithm: exhaustive" in viewing("selection", "subsets").unfold("leaps").text
