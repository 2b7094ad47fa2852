"""What few learners need is one click away."""


def options(learner, name):
    return learner.app.segmented_control(key=f"{name}_en").options


def seeds(learner):
    return [box.value for box in learner.app.number_input if box.label == "Seed"]


def test_rare_kinds_of_model_are_folded_until_asked_for_or_in_use(visit):
    learner = visit("en").open("model")
    assert options(learner, "kind") == ["Linear", "Logistic"]
    assert "Nonlinear" in options(learner.click("unfold_kinds"), "kind")
    assert "Nonlinear" in options(learner.choose_kind("components").refresh().open("model"), "kind")


def test_a_seed_is_folded_unless_it_was_changed(visit):
    learner = visit("en").open("model").set("segmented_control", "model_view", "holdout")
    assert seeds(learner) == [] and seeds(learner.click("unfold_seed")) == [1]
    learner.set("number_input", "seed", 5)
    assert seeds(learner.refresh().open("model").set("segmented_control", "model_view", "holdout")) == [5]


def test_only_the_folded_script_reads_an_upload(visit):
    learner = visit("en").upload(b"x,y\n1,2\n2,5\n3,5\n4,9\n5,9\n").fit("y ~ x")
    for page in "model", "diagnostics", "selection":
        in_view, whole = learner.open(page).scripts
        assert "read.csv" not in in_view and "read.csv" in whole and whole.endswith(in_view)
