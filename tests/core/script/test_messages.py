"""A refusal blames the right thing."""

import pytest

from core import limits
from core.rlang.base import statistics
from core.script.files import read_local_file
from core.script.session import Session
from core.text import InternalError


def run(script):
    return list(Session(read_local_file).run(script))


@pytest.mark.parametrize(
    ("script", "said", "unsaid"),
    [
        ("factanal(cars, 2)", "R's function factanal is not available", "mean()"),
        ("Im(1)", "R's function Im is not available", "I()"),
        ("volcano", "a dataset of R's datasets package", "longley"),
        ("data(volcano)", "a dataset of R's datasets package", "longley"),
        ("frobnicate(1)", "is not available here.", "mean"),
        ("sumary(cars)", "Did you mean summary()", "R's"),
        ("Mean(1)", "Did you mean mean()", "R's"),
        ("head(mtcar)", "Did you mean mtcars", "R's"),
        ("with(cars, dsit)", "Did you mean dist", "R's"),
        ("boot::cv.glm(cars, glm(dist ~ 1, data = cars), K = 2)$seed", "seed is not available here", "nothing named"),
        ("table(1:3, exclude = 1)", "The result may differ without it", "Leave it out"),
        ("fit <- lm(dist ~ speed, cars\nsummary(fit)", "opened in fit <- lm(dist ~ speed, cars is not", "Unexpected"),
        ("x <- c(1,\n2,\n3", "unfinished: x <- c(1,", "Unexpected"),
        ("for (i in 1:3) {\nprint(i)\nsummary(cars)", "never closed, so nothing after it was run", "Unexpected"),
    ],
)
def test_what_is_said(script, said, unsaid):
    (outcome,) = run(script)
    assert said in str(outcome.error) and unsaid not in str(outcome.error)


def test_the_type_of_r_s_own_function_comes_with_a_note():
    theirs, own = run("typeof(sum); typeof(function(x) x)")
    assert '"builtin"' in theirs.warnings[0].en and not own.warnings


def test_a_statement_on_a_loop_s_line_still_runs():
    assert run("for (i in 1:3) print(i); 7")[-1].printout.text == "[1] 7\n"


def test_only_a_package_that_is_not_here_is_remarked_on():
    car, other = (outcome.remark.plain("en") for outcome in run("library(car); library(shiny)"))
    assert not car and "not available" in other


def test_code_runs_up_to_the_stated_limits(printed):
    assert printed("+".join(["1"] * limits.EXPRESSION_DEPTH)) == f"[1] {limits.EXPRESSION_DEPTH}\n"
    assert printed("-" * (limits.EXPRESSION_DEPTH - 2) + "1") == "[1] 1\n"
    assert printed("c(" * limits.NESTED_BRACKETS + "1" + ")" * limits.NESTED_BRACKETS) == "[1] 1\n"
    assert printed(f'cat("{"a" * limits.TEXT_LENGTH}")') == "a" * limits.TEXT_LENGTH


def test_escaped_bytes_are_read_as_in_r(printed):
    assert printed(r'cat("\x41\xea\xb0\x80")') == "A가"


def test_text_is_replaced_as_written(printed):
    assert printed('gsub(".", "", c("1.2.0", NA), fixed = TRUE)') == '[1] "120" NA   \n'


@pytest.mark.parametrize("pattern", ["(", "a*", "(?<=a)b", r"\\ba", r"(a)\\1"])
def test_a_pattern_that_would_not_match_as_in_r_is_refused(pattern):
    assert "regular expression" in str(run(f'gsub("{pattern}", "", "ab")')[0].error)


def test_a_method_by_its_full_name_takes_only_its_own_class():
    assert "predict()" in run("predict.lm(glm(am ~ wt, binomial, mtcars))")[0].error.message.plain("en")


def test_a_file_that_was_not_written_is_not_read():
    written, read = run('write.csv(cars, "out.csv"); read.csv("out.csv")')
    assert "not written" in written.warnings[0].en
    assert "skipped earlier" in str(read.error)


def test_a_position_past_the_end_gets_a_warning():
    assert "past the end" in run("(1:3)[4]")[0].warnings[0].en


def test_our_own_fault_is_logged_and_not_blamed_on_the_learner(monkeypatch, internal_errors):
    monkeypatch.setattr(statistics, "present_values", lambda *given: {}["secret"])
    _, failed, later = run("x <- 1; x <- mean(1:3); x")
    assert (
        isinstance(failed.error, InternalError) and "Sorry" in str(failed.error) and "secret" not in str(failed.error)
    )
    assert internal_errors.pop().exc_info[0] is KeyError
    assert later.error


def test_a_bootstrap_is_plotted_as_a_histogram_and_a_quantile_plot():
    *_, drawn, refused = run("b <- boot(cars, function(d, i) colMeans(d[i, ]), 20); plot(b, 2); plot(b, index = 3)")
    assert [each.title for each in drawn.drawings] == ["Histogram of t", "Normal Q-Q Plot"] and refused.error
