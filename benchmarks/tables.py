"""Seeded tables to time on."""

import numpy as np
import pandas as pd

LINEAR, LOGISTIC = "y ~ . - event", "event ~ . - y"


def make_table(rows: int, predictors: int, seed: int, awkward: bool = False) -> pd.DataFrame:
    """Normal predictors, of which eight matter, a number `y` and a 0/1 `event`.

    An awkward table has two factors, a skewed column, two that nearly agree, one that is redundant, and gaps.
    """
    random = np.random.default_rng(seed)
    table = pd.DataFrame(random.normal(size=(rows, predictors)).round(5)).rename(columns=lambda place: f"x{place + 1}")
    signal = table.iloc[:, :8].sum(axis=1) / 4
    table["event"] = (signal > random.logistic(size=rows)).astype(int)
    table["y"] = (signal + random.normal(size=rows)).round(5)
    if not awkward:
        return table
    return table.assign(
        x1=pd.cut(table["x1"], [-np.inf, -1, 0, 1, np.inf], labels=["낮음", "보통", "높음", "매우 높음"]),
        x2=np.exp(table["x2"]).round(3),
        x3=table["x3"].mask(random.random(rows) < 0.02),
        x9=random.choice(list("ABCDEF"), rows),
        x10=(table["x4"] + table["x10"] / 100).round(5),
        x11=(table["x5"] + table["x6"]).round(5),
    )
