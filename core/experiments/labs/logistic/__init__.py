"""Logistic regression: its three scales, its cost, and its use as a classifier."""

from core.experiments.labs.logistic.cutoff import Cutoff
from core.experiments.labs.logistic.likelihood import Likelihood
from core.experiments.labs.logistic.scales import Scales
from core.experiments.stage import Experiment
from core.text import Text

EXPERIMENT = Experiment(Text("로지스틱 곡선", "The logistic curve"), (Scales, Likelihood, Cutoff))
