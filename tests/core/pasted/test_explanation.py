"""A pasted printout is explained as a fit is, and an excerpt says only what it shows."""

import json
from dataclasses import replace
from random import Random

import numpy as np
import pytest
import statsmodels.formula.api as smf
from click.testing import CliRunner

from commands import cli
from core.analyses.model_spec import ModelSpec
from core.methods.regression.analysis.fitted_model import analyse
from core.methods.regression.readings.summary import read_fit
from core.pasted.explanation import explain
from core.pasted.findings import RESTS_ON_A_SUSPECT
from core.pasted.prediction import predict
from core.pasted.report import as_text
from core.tables.catalogue import bundled
from core.text import LearnerError
from quizzes.generation.engine import TEMPLATES, make_question
from quizzes.questions.question import Unsuitable
from tests.core.pasted.printouts import CARS, GROUPED, POISSON, PROBIT, QUASI, read
from tests.core.pasted.seeded import KINDS, as_printed_by, data_of, printed_by_us, seeded


def said(explained):
    notes = (part.plain("en") for note in explained.notes.values() for part in vars(note).values())
    return as_text([explained], "en") + " ".join(notes)


def without(pasted, *kinds, **changes):
    figures = {key: each for key, each in pasted.figures.items() if not key.startswith(kinds)}
    return replace(pasted, figures=figures, **changes)


@pytest.fixture(scope="module")
def ratings():
    """One model, as each program prints it."""
    data = bundled("attitude").table.rename(columns={"rating": "y"})
    fit = smf.ols("y ~ complaints + learning", data).fit()
    texts = {"r": printed_by_us("summary(lm(y ~ complaints + learning, d))", data), "statsmodels": str(fit.summary())}
    others = {source: as_printed_by(source, fit) for source in ("excel", "spss")}
    return {source: read(text) for source, text in texts.items()} | others


@pytest.mark.parametrize("seed", range(len(KINDS)), ids=KINDS)
def test_every_figure_is_shown_as_printed_and_has_a_note(seed):
    explained = explain(pasted := seeded(seed))
    shown = {key: figure.shown for key, figure in explained.printout.figures.items()}
    assert shown == {key: figure.text for key, figure in pasted.figures.items()}
    assert explained.notes.keys() == shown.keys() and all(note.title and note.what for note in explained.notes.values())
    assert explained.reading and explained.unknowable and explained.n in (None, len(data_of(seed)))


@pytest.mark.parametrize("seed", range(len(KINDS)), ids=KINDS)
def test_an_excerpt_gives_no_verdict_that_the_whole_does_not(seed):
    whole, chance = explain(pasted := seeded(seed)), Random(seed)
    tones = {step.question: step.tone for step in whole.reading}
    excerpt = explain(pasted.with_texts({key: "" for key in pasted.figures if chance.random() < 0.4}))
    assert not excerpt.misprints and excerpt.n in (None, whole.n)
    assert all(step.tone == tones[step.question] for step in excerpt.reading)


@pytest.mark.parametrize("script", ["summary(lm(y ~ x1 + g, d))", "anova(lm(y ~ x1 + g, d))", "t.test(y ~ won, d)"])
def test_the_tidy_printout_is_r_s(script):
    text = printed_by_us(script, data_of(1)).partition("\n")[2]
    tidy = explain(read(" ".join(text.split()))).printout.text
    assert [line.split() for line in tidy.strip().splitlines()] == [line.split() for line in text.strip().splitlines()]


def test_the_reading_is_the_model_page_s():
    assert [*explain(CARS).reading] == read_fit(analyse(ModelSpec(bundled("cars"), "dist ~ speed")).fit)[:-1]


def test_other_programs_give_the_same_reading(ratings):
    for pasted in ratings.values():
        explained = explain(pasted)
        significant, coefficients, share = explained.reading
        assert (significant.answer.en, coefficients.answer.plain("en")) == ("Yes.", "complaints (at 5%)")
        assert "70.8%" in share.details[0].en and explained.n == 30
    assert "contains 0" in explain(ratings["excel"]).notes["low:learning"].conclusion.en
    assert ("std err", "Std. Error") in explain(ratings["statsmodels"]).names
    assert explain(ratings["spss"]).notes["p_value:complaints"].conclusion.en.startswith("As p < 0.001,")


def test_what_is_derived_is_what_r_gives():
    answers = " ".join(text.plain("en") for step in explain(CARS).derived for text in (step.answer, *step.details))
    assert "n = 50" in answers and "ŷ = −17.579 + 3.9324 × speed" in answers and "(3.097, 4.768)" in answers


def test_a_step_that_uses_a_suspect_says_so():
    explained = explain(CARS.with_texts({"estimate:speed": "3.3924"}))
    assert [RESTS_ON_A_SUSPECT in step.details for step in explained.reading] == [False, True, False]
    assert RESTS_ON_A_SUSPECT in predict(explained, {"speed": "1"}).details and explained.summary is None


def test_a_table_alone_assumes_no_df():
    table = without(CARS, "sigma", "df", "r_sq", "adj", "f_", "p_value", "stars", call="", kind="coefficients")
    explained = explain(table)
    assert explained.n is None and "critical value" not in said(explained) and "are significant?" not in said(explained)


def test_rows_that_are_cut_off_are_no_misprint_and_give_no_equation(ratings):
    figures = {key: each for key, each in ratings["r"].figures.items() if not key.endswith("learning")}
    explained = explain(replace(ratings["r"], figures=figures, rows=("(Intercept)", "complaints"), call=""))
    assert (explained.misprints, explained.n, explained.predictors) == ((), 30, {})
    assert "held fixed" in said(explained) and "ŷ =" not in said(explained)


def test_only_the_call_makes_a_row_a_level():
    assert "wool level B" in said(explain(read(POISSON)))
    assert "level B" not in said(explain(replace(read(POISSON), call="")))


@pytest.mark.parametrize("text", [POISSON, QUASI, PROBIT])
def test_other_links_are_not_read_as_logistic(text):
    explained = explain(read(text))
    assert not any(word in said(explained) for word in ("odds", "ogistic", "on average")) and not explained.summary


def test_grouped_trials_have_odds_but_another_deviance():
    explained = explain(read(GROUPED))
    assert "odds" in said(explained) and "deviance is not −2 × log L" in said(explained) and explained.summary is None


def test_a_selection_s_step_is_read():
    first, last = (
        printed_by_us(f"s <- step(lm(y ~ {terms}, d))", bundled("cement").table) for terms in (".", "x1 + x2")
    )
    assert explain(read(first.partition("Step:")[0])).reading[0].answer.plain("en") == "Drop x3"
    assert (explain(read(last)).reading[0].answer.en, explain(read(last)).n) == ("Stop here", 13)


@pytest.mark.parametrize(("family", "y"), [("", "y"), ("binomial, ", "won")])
@pytest.mark.parametrize("level", ["", "c"])
def test_a_prediction_is_the_fit_s(family, y, level):
    data = data_of(0).assign(x1=lambda table: table.x1 / table.x1.std(), x2=lambda table: table.w)
    script = f"summary({'glm' if family else 'lm'}({y} ~ x1 * g + I(x1^2) + log(x2), {family}d))"
    explained = explain(read(printed_by_us(script, data)))
    fit = (smf.logit if family else smf.ols)(f"{y} ~ x1 * g + I(x1**2) + np.log(x2)", data).fit(disp=0)
    assert explained.predictors == {"x1": (), "g": ("b", "c"), "x2": ()}
    answer = predict(explained, {"x1": "−0.5", "x2": " 2 ", "g": level}).answer.en.split()[-1]
    assert float(answer) == pytest.approx(
        np.ravel(fit.predict(data[:1].assign(x1=-0.5, x2=2, g=level or "a")))[0], rel=2e-3
    )
    for bad in (
        {"x1": "", "x2": "2"},
        {"x1": "1", "x2": "0"},
        {"x1": "1", "x2": "2", "g": "z"},
        {"x1": "1e300", "x2": "1"},
    ):
        with pytest.raises(LearnerError):
            predict(explained, bad)


@pytest.mark.parametrize("source", ["r", "statsmodels", "excel", "spss"])
def test_questions_show_the_pasted_digits_and_their_keys_follow(source, ratings):
    summary, figures, asked = explain(ratings[source]).summary, ratings[source].figures, {}
    for template in (each for each in TEMPLATES.values() if each.takes_summary):
        try:
            asked[template.id] = question = make_question(template.id, 2, summary)
        except Unsuitable:
            continue
        for key, figure in question.exhibit.output.figures.items() if question.exhibit.output else ():
            assert key not in figures or figure.shown in (figures[key].text, "?")
    ratios = [
        float(figures[f"estimate:{row}"].text) / float(figures[f"std_error:{row}"].text) for row in ratings[source].rows
    ]
    assert len(asked) > 15 and any(asked["significance-t-value"].answer.value == pytest.approx(each) for each in ratios)


def test_digits_too_coarse_for_a_key_give_no_quiz(ratings):
    assert explain(ratings["spss"].with_texts({"estimate:learning": ".2", "std_error:learning": ".1"})).summary is None


def test_the_command_writes_json_and_text(tmp_path):
    text = explain(CARS).printout.text
    ran = CliRunner().invoke(cli, ["explain", "-", "--format", "json"], input=text.replace("9.464", "(가)"))
    (found,) = json.loads(ran.stdout)
    assert (found.pop("figures")["statistic:speed"], found) == (9.46, {"kind": "lm", "n": 50, "suspects": []})
    (file := tmp_path / "메모.txt").write_bytes(f"회귀분석 결과는 다음과 같다.\n{text}".encode("cp949"))
    assert "모형은 유의한가? 유의합니다." in CliRunner().invoke(cli, ["explain", str(file)]).stdout


@pytest.mark.parametrize(("name", "message"), [("-", "No printout"), ("absent.txt", "Cannot open")])
def test_the_command_says_what_is_wrong(name, message):
    ran = CliRunner().invoke(cli, ["explain", name, "--lang", "en"], input="hello")
    assert ran.exit_code == 1 and ran.stderr.startswith(f"Error: {message}") and not ran.stdout
