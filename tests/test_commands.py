import json

import pytest
from click.testing import CliRunner

from commands import cli
from quizzes.export.web.quiz import quiz_in


def invoke(*arguments):
    return CliRunner().invoke(cli, [str(argument) for argument in arguments])


@pytest.fixture
def sales(tmp_path):
    rows = "".join(f"{x},{3 + 2 * x + (x * 7) % 5}\n" for x in range(30))
    (path := tmp_path / "sales.csv").write_text(f"광고비,매출\n{rows}", encoding="cp949")
    return path


def test_run_goes_on_after_an_error_and_then_fails(tmp_path, sales):
    script = f'd <- read.csv("{sales.as_posix()}")\nlm(매출 ~ 없음, d)\nlm(매출 ~ 광고비, d)\n'
    (tmp_path / "a.R").write_text(script, encoding="utf-8")
    result = invoke("run", tmp_path / "a.R")
    assert result.exit_code == 1
    assert "없음" in result.stderr
    assert "lm(formula = 매출 ~ 광고비, data = d)" in result.stdout


def test_quiz_repeats_with_its_seed():
    arguments = ("quiz", "--count", 6, "--seed", 4, "--lang", "en", "--topic", "anova", "--exam", "--format", "json")
    written = json.loads(invoke(*arguments).stdout)
    assert written == json.loads(invoke(*arguments).stdout)
    assert [question["topic"] for question in written] == ["anova"] * 6
    assert all(sum(option["correct"] for option in question["options"]) == 1 for question in written)


def test_quiz_writes_a_web_file_and_says_that_it_has_the_keys():
    result = invoke("quiz", "--count", 2, "--seed", 4, "--lang", "en", "--format", "web", "--title", "Week 3")
    assert "keys are inside the file" in result.stderr and "keys are inside the file" in result.stdout
    assert ((quiz := quiz_in(result.stdout_bytes)).title, quiz.size) == ("Week 3", 2)


def test_quiz_writes_questions_on_a_file(tmp_path, sales):
    result = invoke("quiz", "--data", sales, "--formula", "매출 ~ 광고비", "--output", tmp_path / "q.json")
    written = json.loads((tmp_path / "q.json").read_text(encoding="utf-8"))
    assert (result.exit_code, len(written)) == (0, 10)
    assert all("sales.csv" in question["stem"] and "매출" in question["r_code"] for question in written)


@pytest.mark.parametrize(("formula", "cause"), [("매출 ~ 1", "a predictor"), ("매출 ~ 가격", "가격")])
def test_quiz_names_what_is_wrong_with_the_model(sales, formula, cause):
    result = invoke("quiz", "--data", sales, "--formula", formula, "--lang", "en")
    assert result.exit_code == 1
    assert cause in result.stderr


@pytest.mark.parametrize(("format", "start"), [("html", b"<!DOCTYPE html>"), ("moodle", b"<?xml "), ("anki", b"PK")])
def test_quiz_writes_each_format_to_standard_output(format, start):
    result = invoke("quiz", "--count", 3, "--versions", 2, "--seed", 1, "--format", format)
    assert (result.exit_code, result.stdout_bytes[: len(start)]) == (0, start)


def test_quiz_can_keep_the_key_apart(tmp_path):
    arguments = ("quiz", "--count", 2, "--lang", "en", "--format", "html")
    assert invoke(*arguments).stdout.count("Answer:") == 2
    assert "Answer:" not in invoke(*arguments, "--key", tmp_path / "key.html").stdout
    assert (tmp_path / "key.html").read_text(encoding="utf-8").count("Answer:") == 2


@pytest.mark.parametrize(
    "options", ["--key a", "--format html --key a --output a", "--count 9000 --versions 2", "--count 1 --output no/a"]
)
def test_quiz_refuses_options_that_cannot_work(options, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert invoke("quiz", *options.split()).exit_code == 2
    assert not (tmp_path / "a").exists()
