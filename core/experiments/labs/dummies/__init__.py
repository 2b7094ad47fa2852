"""A line for each group, tied by colour to the coefficients that draw it."""

from core.experiments.labs.dummies.coding import Codes, Reference
from core.experiments.labs.dummies.two_groups import Crossing, Parallel
from core.experiments.stage import Experiment
from core.text import Text

EXPERIMENT = Experiment(Text("집단마다 직선 하나", "A line for each group"), (Parallel, Crossing, Reference, Codes))
