"""Invented data for a simple regression, with chosen faults planted in its errors."""

from collections.abc import Mapping
from typing import Literal

import numpy as np
import pandas as pd
import scipy
from numpy.typing import NDArray

from core.tables.dataset import About, Dataset, Suggestion, Variable
from core.text import Text

Floats = NDArray[np.float64]
Fault = Literal["curvature", "unequal_variance", "autocorrelation", "skew", "heavy_tails", "outlier"]
SLOPE = 4


def _story(title: Text, description: Text, **labels: Text) -> About:
    response, predictor = labels
    variables = {name: Variable(label, label) for name, label in labels.items()}
    models = (Suggestion(f"{response} ~ {predictor}"),)
    return About(title, description, variables=variables, models=models, in_time_order=True)


STORIES = {
    "weekly": _story(
        Text("주별 광고비와 매출", "Weekly advertising and sales"),
        Text(
            "어느 매장의 주별 실적을 시간 순서대로 기록한 가상의 데이터이다.",
            "These invented data follow a shop week by week.",
        ),
        sales=Text("매출", "sales"),
        ads=Text("광고비", "advertising"),
    ),
    "plant": _story(
        Text("일별 생산량과 전력 사용량", "Daily output and power use"),
        Text(
            "어느 공장의 일별 실적을 시간 순서대로 기록한 가상의 데이터이다.",
            "These invented data follow a factory day by day.",
        ),
        power=Text("전력 사용량", "power used"),
        output=Text("생산량", "output"),
    ),
    "academy": _story(
        Text("월별 홍보비와 수강료 수입", "Monthly publicity and fees"),
        Text(
            "어느 학원의 월별 실적을 시간 순서대로 기록한 가상의 데이터이다.",
            "These invented data follow a school month by month.",
        ),
        fees=Text("수강료 수입", "fee income"),
        publicity=Text("홍보비", "publicity spending"),
    ),
}


def _even_shares(rows: int, random: np.random.Generator) -> Floats:
    """One from each equal part of (0, 1), so that chance leaves no gap or lump to be read as a fault."""
    return (random.permutation(rows) + random.uniform(0.2, 0.8, rows)) / rows


def _shocks(shares: Floats, skew: float, tails: float) -> Floats:
    normal = scipy.special.ndtri(shares)
    # Tukey's g and h transforms. Light tails are a blend with the uniform distribution.
    shocks = np.expm1(0.8 * skew * normal) / skew if skew else normal
    shocks = shocks * np.exp(0.2 * tails * normal**2) if tails > 0 else shocks + tails * (shocks - 3 * (shares - 0.5))
    return (shocks - shocks.mean()) / shocks.std()


def plant(faults: Mapping[Fault, float], rows: int, random: np.random.Generator) -> tuple[Floats, Floats]:
    """x from -1 to 1, and y = SLOPE·x plus errors, whose standard deviation is 1 where there is no fault.

    A strength runs from -1 to 1. Below 0 it plants the opposite: an arch for a bowl, a narrowing spread, negative
    autocorrelation, left skew, light tails, or an outlier under the line.
    """
    x = 2 * _even_shares(rows, random) - 1
    errors = _shocks(_even_shares(rows, random), faults.get("skew", 0), faults.get("heavy_tails", 0))
    if carried := 0.9 * faults.get("autocorrelation", 0):
        for row in range(1, rows):
            errors[row] = carried * errors[row - 1] + np.sqrt(1 - carried**2) * errors[row]
    errors *= 1 + 0.9 * faults.get("unequal_variance", 0) * x
    errors[random.integers(rows)] += 8 * faults.get("outlier", 0)
    return x, SLOPE * x + 7 * faults.get("curvature", 0) * (x**2 - 1 / 3) + errors


def told(story: str, x: Floats, y: Floats) -> Dataset:
    """The values of `plant` in the names and units of one of the STORIES."""
    response, predictor = STORIES[story].variables
    columns = {response: np.round(300 + 12 * y), predictor: np.round(60 + 20 * x, 1)}
    return Dataset(story, pd.DataFrame(columns, pd.RangeIndex(1, len(x) + 1)), STORIES[story], simulated=True)
