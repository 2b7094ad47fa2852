import pytest

from core.tables.catalogue import about, dataset_names
from pages.home.examples import EXAMPLES

SYLLABUS_FIGURES = [
    ("6.4095", "1.5295", "0.8341"),
    ("37.98", "0.5614"),
    ("-3.05", "The event is r = 1"),
    ("0.646",),
    ("Drop x3",),
    ("Add x4", "58.852"),
    ("-60.78", "Drop gleason"),
]


@pytest.mark.parametrize(
    ("place", "figures"), list(enumerate(SYLLABUS_FIGURES)), ids=[each.title.en for each in EXAMPLES]
)
def test_one_click_opens_a_worked_example(visit, place, figures):
    text = visit("en").click(f"example_{place}").text
    assert [figure for figure in figures if figure not in text] == []


def test_every_dataset_is_described_and_credited(visit):
    learner = visit("ko").open("data")
    for name in dataset_names():
        text, entry = learner.set("selectbox", "dataset", name).text, about(name)
        assert entry.description.ko in text and entry.credit in text
        assert all(variable.meaning.ko in text for variable in entry.variables.values())


def test_pickers_and_formula_show_one_model(visit):
    learner = visit("en").fit("log(Price) ~ Weight * Origin")
    assert learner.field("predictors").chips == ["Weight", "Origin", "Weight:Origin"]
    learner.enter("predictors", "-Weight:Origin").add_predictors("RPM")
    assert learner.field("formula").text == "log(Price) ~ Weight + Origin + RPM"
    learner.enter("response", "Origin")
    assert "glm(formula = Origin ~ Weight + RPM" in learner.text
    assert "The event is Origin = non-USA" in learner.text


@pytest.mark.parametrize(
    ("lang", "formula", "cause"),
    [
        ("en", "Price ~ Wieght", "Weight"),
        ("ko", "Price ~ Wieght", "Weight"),
        ("en", "Price ~ (Weight", "still that of"),
        ("ko", "", "직전 모형"),
        ("en", "Price ~ Make", "93 levels of Make"),
        ("en", "__import__('os').getcwd() ~ Weight", "still that of"),
    ],
)
def test_a_bad_formula_keeps_the_work_and_the_typing(visit, lang, formula, cause):
    learner = visit(lang).fit(formula)
    assert cause in learner.text and "37.98" in learner.text
    assert learner.work.problems["model"].plain(lang) in learner.text
    assert learner.field("formula").text == formula


def test_three_levels_are_refused_for_a_binary_fit(visit):
    learner = visit("en").open("model").choose_kind("logistic").enter("response", "AirBags")
    assert "has 3" in learner.text and "glm(formula = Man.trans.avail ~" in learner.text
    assert "The event is Origin" in learner.enter("response", "Origin").text
    assert "37.98" in learner.choose_kind("linear").text


@pytest.mark.parametrize(
    ("formula", "logistic", "said"),
    [
        ("Price ~ 1", False, "nothing to test"),
        ("Price ~ Weight - 1", False, "With no intercept"),
        ("Price ~ Weight + I(2 * Weight)", False, "Not estimated"),
        ("Cars93$Price ~ Cars93$Weight + Cars93$RPM", False, "Per unit rise in Cars93$RPM"),
        ("Price ~ Weight[1:93]", False, "cannot be drawn"),
        ("Price ~ Weight^2", False, "write I(Weight^2)"),
        ("I(2 * Weight) ~ Weight", False, "fits exactly"),
        ("Price ~ Manufacturer + poly(RPM, 2)", False, "Leverage is 1"),
        ("I(Weight > 3000) ~ Weight", True, "separation"),
    ],
)
def test_an_awkward_model_works_on_every_page(visit, formula, logistic, said):
    learner = visit("en").open("model").choose_kind("logistic" if logistic else "linear").enter("formula", formula)
    assert said in learner.text
    for page in ("diagnostics", "selection", "quiz", "data"):
        learner.open(page)
    assert learner.work.analysis.spec.formula == formula


def test_selection_keeps_its_rows_when_the_final_model_is_adopted(visit):
    learner = visit("en").open("model").set("selectbox", "dataset", "airquality").open("selection")
    learner.set("multiselect", "candidates", ["Solar.R", "Temp", "Day"]).set("segmented_control", "criterion", "p")
    learner.set("segmented_control", "level", 0.01)
    assert "same 111 rows" in learner.text and "42 with a missing" in learner.text
    assert "Step 2 of" in learner.click("next").text
    assert "Step 1 of" in learner.click("back").text
    learner.click("end").click("adopt")
    assert (learner.work.analysis.spec.formula, learner.work.analysis.fit.n) == ("Ozone ~ Temp", 111)
