import pytest

from core.script.files import read_local_file, read_script
from core.script.session import Session
from core.text import LearnerError

SCORES = "공부 시간,성별,점수\n1,남,52\n2,여,58\n3,여,64\n4,남,61\n5,여,73\n"


def run(script):
    return list(Session(read_local_file).run(script))


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_an_error_leaves_earlier_work_and_the_next_statement_runs():
    outcomes = run("x <- 1\nx <- nothing\nx y\nx")
    assert [bool(outcome.error) for outcome in outcomes] == [False, True, True, False]
    assert outcomes[-1].printout.text == "[1] 1\n"


def test_a_session_cannot_change_another_s_data(printed):
    printed("data(cars); cars$speed <- 0; mtcars$mpg <- NULL")
    assert printed("sum(cars$speed); ncol(mtcars)") == "[1] 770\n[1] 11\n"


def test_attached_columns_are_hidden_by_variables_and_go_with_detach(printed):
    assert printed("attach(cars); max(speed); speed <- 1; max(speed)") == "[1] 25\n[1] 1\n"
    assert run("attach(cars); detach(cars); speed")[-1].error


@pytest.mark.parametrize(
    ("script", "word"),
    [
        ("glm(am ~ factor(gear), binomial, mtcars)", "separation"),
        ("lm(mpg ~ log(wt - 2), mtcars)", "4 became NaN"),
        ("lm(mpg ~ mpg + wt, mtcars)", "cannot predict itself"),
    ],
)
def test_a_warning_belongs_to_its_statement(script, word):
    warned, later = run(f"{script}\n1")
    assert [word in warning.en for warning in warned.warnings] == [True]
    assert not later.warnings


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp949", "utf-16"])
def test_scripts_and_tables_saved_on_windows_are_read(folder, printed, encoding):
    (folder / "점수.csv").write_text(SCORES, encoding, newline="\r\n")
    script = '# 공부 시간과 점수의 관계\nd <- read.csv("점수.csv")\nsum(d$공부.시간)\nmax(d$점수)\n'
    (folder / "script.R").write_text(script, encoding, newline="\r\n")
    assert printed(read_script("script.R")) == "[1] 15\n[1] 73\n"


def test_read_csv_keeps_names_and_makes_factors_on_request(folder, evaluate):
    (folder / "d.csv").write_text(SCORES, "utf-8")
    table = evaluate('read.csv("d.csv", check.names = FALSE, stringsAsFactors = TRUE)')
    assert list(table) == ["공부 시간", "성별", "점수"]
    assert list(table["성별"].cat.categories) == ["남", "여"]


@pytest.mark.parametrize("options", ["", ", stringsAsFactors = TRUE"])
@pytest.mark.parametrize("term", ["x, data = d", "d$x", "d[[1]]", "d[, 1]", "x", "log(x)", "x, data = d[-1, ]"])
def test_a_column_with_a_stray_word_does_not_slip_into_a_model(folder, printed, options, term):
    (folder / "d.csv").write_text("x,y\n1.5,2\n2.5,4\n#DIV/0!,5\n4.5,4\n5.5,7\n")
    with pytest.raises(LearnerError, match=r"row 3 .* holds #DIV/0!"):
        printed(f'd <- read.csv("d.csv"{options}); attach(d); lm(y ~ {term})')


@pytest.mark.parametrize(("term", "rank"), [("factor(x)", 5), ("as.factor(x)", 5), ("as.numeric(x)", 2)])
def test_a_column_with_a_stray_word_can_be_converted_on_purpose(folder, evaluate, term, rank):
    (folder / "d.csv").write_text("x,y\n1.5,2\n2.5,4\n#DIV/0!,5\n4.5,4\n5.5,7\n")
    assert evaluate(f'lm(y ~ {term}, data = read.csv("d.csv"))').rank == rank


def test_numbers_that_never_repeat_are_not_levels_however_many_are_misspelt(folder, printed):
    values = ["0.12-", "0.05", "0.31", "0.4-", "0.22", "0.07-", "0.18", "0.25-", "0.02", "0.44"]
    (folder / "d.csv").write_text("x,y\n" + "".join(f"{value},{row}\n" for row, value in enumerate(values)))
    with pytest.raises(LearnerError, match=r"holds 0\.12-"):
        printed('lm(y ~ x, data = read.csv("d.csv"))')


@pytest.mark.parametrize(
    "call", ["summary(fit <- {})", "summary({} -> fit)", "summary(object = fit <- {})", "summary(other <- fit <- {})"]
)
def test_an_argument_may_assign(printed, call):
    model = "lm(dist ~ speed, cars)"
    assert printed(f"{call.format(model)}; fit") == printed(f"fit <- {model}; summary(fit); fit")


def test_what_is_assigned_inside_a_table_does_not_outlast_the_call(printed):
    assert printed("x <- 1; with(cars, max(x <- speed)); with(cars, x <- 2); x") == "[1] 25\n[1] 1\n"


def test_dwtest_takes_the_iterations_that_exported_scripts_recommend(printed):
    fitting = "fit <- lm(dist ~ speed, cars)"
    assert printed(f"{fitting}; dwtest(fit, iterations = 1000)") == printed(f"{fitting}; dwtest(fit)")
