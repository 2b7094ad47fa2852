import pytest

from core.analyses.model_choices import Components, Linear, Multinomial, Nonlinear, Penalised, Responses
from core.exports.contents import Contents
from core.methods.regression.export import contents


@pytest.mark.parametrize(
    "model",
    [
        Linear("Price ~ RPM"),
        Responses(),
        Multinomial(),
        Nonlinear(x="Weight"),
        Penalised(penalty="net", l1_share=0.3, seed=4),
        Penalised(penalty="ridge"),
        Components(count=1),
    ],
)
def test_the_downloads_are_of_the_model_on_the_page(visit, offered, model):
    learner = visit("en").open("model")
    learner.work.keep(model)
    offered.clear()
    shown = learner.open("model").scripts[0]
    assert set(offered) == {"analysis.docx", "analysis.html", "analysis.R", "analysis.py"}
    # Only the page's prediction for values typed there is left out.
    assert shown.partition("\npredict(")[0].partition("\nnew <- ")[0] in offered["analysis.R"]().decode()
    assert b"import numpy" in offered["analysis.py"]()
    assert b'<html lang="en">' in offered["analysis.html"]()


def test_the_model_page_builds_nothing_until_asked(visit, offered, monkeypatch):
    made = []
    monkeypatch.setattr(contents, "Contents", lambda *parts, **more: made.append(parts) or Contents(*parts, **more))
    visit("ko").open("model")
    assert made == []
    offered["analysis.R"]()
    assert len(made) == 1


def test_a_curve_without_a_python_script_says_why(visit, offered):
    learner = visit("en").open("model")
    learner.work.keep(Nonlinear())
    learner.open("model")
    offered.clear()
    learner.set("text_input", "curve_formula", "Price ~ a + b * rank(Weight)")
    assert "no exact match in Python" in learner.text
    assert set(offered) == {"analysis.docx", "analysis.html", "analysis.R"}
