import re
from html import unescape
from itertools import pairwise

import pytest

from core.analyses.model_choices import Components, Logistic, Multinomial, Nonlinear, Penalised, Responses
from core.analyses.model_spec import ModelSpec
from core.explain.notes import notes_of
from core.methods.regression.analysis.fitted_model import analyse
from core.tables.catalogue import bundled
from pages.classroom.present import _offered
from pages.classroom.reveal_printout import block_ends, discreet
from pages.html import prose
from pages.state.table_list import TableList
from pages.state.workspace import Workspace
from quizzes.study.session import Practice

MODELS = [("Cars93", "Price ~ Weight + Type"), ("birthwt", "low ~ lwt + smoke", "logistic")]


def working_on(name, *model):
    work = Workspace(TableList("ann"), Practice("ann"))
    work.use(analyse(ModelSpec(bundled(name), *model)))
    return work


def first_lines(output):
    texts, ends = output.printout.text.splitlines(), block_ends(output.printout.lines)
    assert not "".join(texts[ends[-1] :]).strip()
    return ["\n".join(texts[start:end]).split()[0] for start, end in pairwise([0, *ends])]


def test_the_blocks_are_rs_paragraphs_and_headings_run_together():
    linear, logistic = (working_on(*model).analysis for model in MODELS)
    assert first_lines(linear.summary) == ["Call:", "Residuals:", "Coefficients:", "Residual"]
    assert first_lines(logistic.summary) == ["Call:", "Coefficients:", "(Dispersion", "Null", "Number"]
    assert first_lines(logistic.anova) == ["Analysis", "Df"]


@pytest.mark.parametrize("model", MODELS)
@pytest.mark.parametrize("lang", ["ko", "en"])
def test_a_discreet_note_quotes_no_figure_and_gives_no_verdict(model, lang, monkeypatch):
    monkeypatch.setattr(prose, "lang", lambda: lang)
    monkeypatch.setattr("pages.widgets.settings.workspace", lambda: work)
    work, checked = working_on(*model), 0
    work.console.run("x <- 1:5\nshapiro.test(cars$dist)\ncor.test(cars$dist, cars$speed)")
    printouts = [made for name, made in _offered(work).items() if name != "selection" and "plot" not in name]
    for block in (block for made in printouts for output in made.outputs() for block in output.blocks):
        shown = {each.shown for each in block.printout.figures.values()} - {"0", "1"}
        for note in notes_of(block).values():
            said, checked = unescape(re.sub("<[^>]+>", "", discreet(note))), checked + 1
            assert said.startswith(note.title.plain(lang))
            assert not shown & set(re.findall(r"-?\d+(?:\.\d+)?(?:e-\d+)?", said))
            assert not re.search("is rejected|so it is|기각합니다|유의합니다", said)
    assert checked > 60


@pytest.mark.parametrize("criterion", ["AIC", "p"])
def test_a_selection_is_presented_whole(criterion, monkeypatch):
    monkeypatch.setattr("pages.widgets.settings.workspace", lambda: work)
    work = working_on("mtcars", "mpg ~ wt + hp + drat")
    work.change_selection(direction="both", criterion=criterion)
    presented = "".join(output.printout.text for output in _offered(work)["selection"].outputs())
    tables = [each.printout.text for step in work.table.search.steps for each in step.tables]
    assert len(tables) >= 3 and presented == "".join(table + "\n" for table in tables)


def test_every_kind_of_model_that_the_table_has_and_the_console_can_be_plotted(visit):
    teacher = visit("en").open("model")
    table = teacher.work.table
    for model in (
        Multinomial("DriveTrain ~ Weight"),
        Responses("cbind(Price, Length) ~ Weight"),
        Nonlinear(y="Price", x="Weight"),
        Penalised("Price ~ Weight + RPM + Length", penalty="ridge"),
        Components("Price ~ Weight + RPM + Length"),
        Logistic("Origin ~ Weight"),
    ):
        table.keep(model)
    teacher.work.console.run("plot(cars$speed, cars$dist)")
    teacher.work.views["classroom"] = "present"
    wanted = {"multinomial": 1, "responses": 1, "nonlinear": 1, "penalised": 2, "components": 1}
    teacher.open("classroom")
    for name, count in (wanted | {"summary": 1, "panels": 4, "classification": 1, "console": 1}).items():
        teacher.set("segmented_control", "presented", f"{name} plot")
        assert teacher.html.count("data-plot=") == count and not teacher.alerts, name
