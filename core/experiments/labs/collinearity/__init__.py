"""Two predictors that move together: what suffers, what does not, and what each remedy costs."""

from core.experiments.labs.collinearity.bargains import Bargains
from core.experiments.labs.collinearity.forecasts import Forecasts
from core.experiments.labs.collinearity.overlap import Overlap
from core.experiments.stage import Experiment
from core.text import Text

EXPERIMENT = Experiment(Text("겹치는 독립변수", "Predictors that overlap"), (Overlap, Forecasts, Bargains))
