import io
import re
from pathlib import Path

import docx
import pytest

from core.exports.word import writer
from quizzes.store.tokens import learner_of
from quizzes.store.transfer import import_all


@pytest.fixture(autouse=True)
def _small_pictures(monkeypatch):
    png = writer.png
    monkeypatch.setattr(writer, "png", lambda *arguments: png(*arguments, zoom=0.2))


def results_on(learner):
    """The ids of what can be added, in the page's order."""
    return re.findall(r'data-result="(\w+)"', learner.html)


def press(learner, name, value=""):
    learner.press(name, value, "added_results")


def text_of(offered):
    return "\n".join(paragraph.text for paragraph in docx.Document(io.BytesIO(offered["analysis.docx"]())).paragraphs)


def test_added_results_outlast_their_model_and_a_reload_in_the_order_chosen(visit, offered):
    learner = visit("en").fit("Price ~ RPM")
    summary, _, plot = results_on(learner)
    press(learner, "add", summary)
    press(learner, "add", plot)
    press(learner, "up", plot)
    learner.fit("Price ~ Weight").click("choose_results")
    assert "Price ~ Weight" not in text_of(offered)
    learner.set("toggle", "document_model", True).set("pills", "document_sections", ["spss"])
    learner = learner.refresh().open("model")
    text = text_of(offered)
    assert re.findall(r"(?m)^Model: .*|(?:Table|Figure) \d.*", text) == [
        *("Table 1. Model summary", "Table 2. ANOVA", "Table 3. Coefficients", "Model: Price ~ RPM"),
        *("Figure 1. The data and the fitted line", "Table 4. Residuals", "Table 5. Coefficients"),
    ]
    assert text.index("lm(Price ~ Weight") < text.index("fit <- lm(Price ~ RPM")
    press(learner, "clear")
    assert "Price ~ RPM" not in text_of(offered)


def test_released_pins_and_results_open_whole(visit, offered):
    learner = visit("ko")
    with (Path(__file__).with_name("released") / "document-1.zip").open("rb") as file:
        import_all(learner_of(learner.token), file)
    learner = learner.refresh().open("model")
    (table,) = learner.work.tables.own
    assert [model.formula for model in table.pins] == ["매출 ~ 면적", "매출 ~ 면적 + 직원수"]
    learner.set("toggle", "document_model", True)
    text = text_of(offered)
    assert re.findall(r"(?m)^(?:표|그림) \d+\. (.*)", text) == [
        *("모형 요약", "분산분석", "계수"),
        *("데이터와 적합선", "잔차", "회귀계수", "모형 비교표"),
    ]
    assert "F-statistic: 231.5 on 1 and 10 DF" in text and "anova(m1, m2)" in text


def test_a_console_run_is_a_document_without_the_first_datasets_model(visit, offered):
    learner = visit("en").open("console")
    text = text_of(offered)
    *_, whole = results_on(learner)
    press(learner, "add", whole)
    assert text_of(offered) == text
    assert "> summary(fit)" in text
    assert "Figure 1. dist ~ speed" in text
    assert "Cars93" not in text


@pytest.mark.parametrize("page", ["home", "quiz"])
def test_other_pages_have_no_such_buttons(visit, page):
    assert results_on(visit("en").open("model").open(page)) == []


def test_a_console_run_on_an_upload_starts_by_reading_that_file(visit, offered):
    learner = visit("en").open("data")
    learner.app.file_uploader(key="file").set_value(("집.csv", "값,층\n1,2\n3,5\n4,4\n".encode("cp949"), "text/csv"))
    learner = learner.settle().open("console")
    learner.app.text_area(key="code").set_value("cor(mydata)")
    press(learner.click("run"), "add", results_on(learner)[0])
    assert 'mydata <- read.csv("집.csv", fileEncoding = "CP949"' in text_of(offered)
