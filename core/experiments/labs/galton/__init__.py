"""Regression to the mean: in Galton's heights, both ways round, and at any correlation."""

from core.experiments.labs.galton.exams import Exams
from core.experiments.labs.galton.heights import Children, Parents
from core.experiments.stage import Experiment
from core.text import Text

EXPERIMENT = Experiment(Text("평균으로의 회귀", "Regression to the mean"), (Children, Parents, Exams))
