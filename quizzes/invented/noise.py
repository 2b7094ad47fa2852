"""Noise whose sample correlations are set exactly."""

import numpy as np

from core.rlang.vectors import Floats
from quizzes.case import Draw


def standardised(values: Floats) -> Floats:
    return (values - values.mean()) / values.std()


def noise_apart_from(draw: Draw, *columns: Floats) -> Floats:
    """Standardised noise with no tails to mislead the eye, and no sample correlation with any of the columns."""
    noise = np.array([draw.random.triangular() for _ in columns[0]])
    design = np.column_stack([np.ones(len(noise)), *columns])
    return standardised(noise - design @ np.linalg.lstsq(design, noise)[0])
