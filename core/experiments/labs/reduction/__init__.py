"""PCA, SVD, LDA and t-SNE on the same flowers, and which of them a regression can use."""

from core.experiments.labs.reduction.maps import Maps
from core.experiments.labs.reduction.remedy import Remedy
from core.experiments.stage import Experiment
from core.text import Text

EXPERIMENT = Experiment(Text("차원 축소", "Dimension reduction"), (Maps, Remedy))
