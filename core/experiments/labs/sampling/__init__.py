"""Many samples from a known line, and what inference says about them."""

from core.experiments.labs.sampling.bands import Bands
from core.experiments.labs.sampling.coverage import Coverage
from core.experiments.labs.sampling.errors import Errors
from core.experiments.labs.sampling.slopes import Slopes
from core.experiments.stage import Experiment
from core.text import Text

EXPERIMENT = Experiment(Text("표본을 거듭 뽑으면", "Sample after sample"), (Errors, Slopes, Coverage, Bands))
