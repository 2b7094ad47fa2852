def key(stage):
    """The right option of a stage's prediction, in English."""
    return stage.prediction.options[stage.prediction.right].plain("en")
