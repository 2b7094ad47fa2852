from core.analyses.model_choices import Linear
from core.analyses.table_edits import filter_code

MARKS = "x,z,y\n" + "".join(f"{row},{'' if row == 5 else row * 7 % 11},{row * 2 + row % 3}\n" for row in range(20))


def formulas(learner):
    return [model.formula for model in learner.work.table.pins]


def test_pins_are_compared_reordered_and_kept_with_their_table(visit):
    learner = visit("en").fit("Price ~ Weight").click("pin").fit("Price ~ Weight + RPM").click("pin").click("pin")
    learner.fit("Price ~ Weight + RPM + Length").click("compare_pins")
    assert "Is Model 3 significantly better than Model 2?" in learner.text
    assert "anova(m2, m3)" in learner.scripts[0]
    learner = learner.click("pin_up_1").refresh().open("model")
    assert formulas(learner) == ["Price ~ Weight + RPM", "Price ~ Weight"]
    assert learner.click("pin_open_1").work.analysis.spec.formula == "Price ~ Weight"
    assert formulas(learner.click("pin_remove_0")) == ["Price ~ Weight"]
    assert formulas(learner.upload(MARKS.encode())) == []


def test_a_refusal_has_its_way_out(visit):
    learner = visit("en").upload(MARKS.encode()).fit("y ~ x").click("pin").fit("y ~ x + z").click("compare_pins")
    assert "Only some of them use z" in learner.text and "F change" not in learner.text.partition("cannot")[2]
    assert "refitted to the 19 rows" in learner.click("common_rows").text
    assert "responses differ" in learner.fit("log(y + 1) ~ x").text
    assert formulas(learner.click("unpin_odd")) == []


def test_the_other_formula_of_earlier_work_is_a_pin(visit):
    table = (learner := visit("en").fit("Price ~ Weight")).work.table
    table.saved.other_formula = "Price ~ RPM"
    learner.settle().click("pin")
    assert (table.saved.pins, table.saved.other_formula) == ((Linear("Price ~ RPM"), Linear("Price ~ Weight")), None)


def test_a_pin_leaves_out_the_same_rows_after_an_edit(visit):
    table = visit("en").fit("Price ~ Weight").work.table
    table.set_pins([Linear("Price ~ RPM", excluded=(10,))])
    table.edit([filter_code(table.dataset, "Price != 33.9")])
    assert table.pins[0].excluded == (9,)
