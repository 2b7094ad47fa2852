"""Breaking an assumption by degrees, and mending it."""

from core.experiments.labs.assumptions.breaking import Breaking
from core.experiments.labs.assumptions.mending import Mending
from core.experiments.labs.assumptions.runs import Runs
from core.experiments.stage import Experiment
from core.text import Text

EXPERIMENT = Experiment(Text("가정을 깨고 고치기", "Break an assumption, then mend it"), (Breaking, Runs, Mending))
