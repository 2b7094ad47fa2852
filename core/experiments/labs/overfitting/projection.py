"""A view of points in a cube that runs from -1 to 1 each way, flattened without perspective."""

from dataclasses import dataclass

import numpy as np

from core.rlang.vectors import Floats
from core.script.plots import with_breaks


@dataclass(frozen=True)
class View:
    """In degrees. With no turn or tilt, the first axis points right, the second away and the third up."""

    turn: float
    tilt: float

    def __call__(self, places: Floats) -> Floats:
        """Three rows: how far each place is to the right, up, and towards the viewer."""
        (cos_turn, cos_tilt), (sin_turn, sin_tilt) = (
            each(np.radians([self.turn, self.tilt])) for each in (np.cos, np.sin)
        )
        turning = np.array([[cos_turn, -sin_turn, 0], [sin_turn, cos_turn, 0], [0, 0, 1]])
        tilting = np.array([[1, 0, 0], [0, sin_tilt, cos_tilt], [0, -cos_tilt, sin_tilt]])
        return tilting @ turning @ places.T

    def strokes(self, starts: Floats, ends: Floats) -> tuple[Floats, Floats]:
        """Separate segments, as one line with gaps."""
        across, up, _ = self(with_breaks(starts, ends))
        return across, up
