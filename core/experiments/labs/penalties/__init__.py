"""Ridge against the lasso."""

from core.experiments.labs.penalties.corners import Corners
from core.experiments.labs.penalties.paths import Paths
from core.experiments.stage import Experiment
from core.text import Text

EXPERIMENT = Experiment(Text("릿지와 라쏘", "Ridge and lasso"), (Paths, Corners))
