"""Least squares by hand, its normal equations, and what one point can do to the line."""

from core.experiments.labs.least_squares.equations import Equations
from core.experiments.labs.least_squares.one_point import OnePoint
from core.experiments.labs.least_squares.own_points import OwnPoints
from core.experiments.labs.least_squares.squares import Squares
from core.experiments.stage import Experiment
from core.text import Text

EXPERIMENT = Experiment(Text("최소제곱법", "Least squares"), (Squares, Equations, OnePoint, OwnPoints))
