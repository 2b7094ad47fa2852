"""What r measures, what leaves it unchanged, and what it hides."""

from core.experiments.labs.correlation.confounder import Confounder
from core.experiments.labs.correlation.guess import Guess
from core.experiments.labs.correlation.quartet import Quartet
from core.experiments.labs.correlation.ranks import Ranks
from core.experiments.labs.correlation.rescale import Rescale
from core.experiments.stage import Experiment
from core.text import Text

EXPERIMENT = Experiment(Text("상관계수", "Correlation"), (Guess, Rescale, Ranks, Quartet, Confounder))
