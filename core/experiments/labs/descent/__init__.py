"""Gradient descent, racing to the line that least squares gives at once."""

from core.experiments.labs.descent.batches import Batches
from core.experiments.labs.descent.race import Race
from core.experiments.labs.descent.rate import Rate
from core.experiments.stage import Experiment
from core.text import Text

EXPERIMENT = Experiment(Text("경사하강법", "Gradient descent"), (Rate, Batches, Race))
