"""Datasets invented afresh from the scenarios under data/scenarios. A scenario's first variable is its response."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any
from zlib import crc32

import msgspec
import numpy as np
import pandas as pd
import scipy
from numpy.typing import NDArray

from core.tables.dataset import About, Dataset, Suggestion, Variable
from core.text import Text

FOLDER = Path(__file__).resolve().parents[2] / "data" / "scenarios"
_LINEAR_ROWS, _LOGISTIC_ROWS = (20, 61), (80, 161)

Entry = dict[str, Any]


@cache
def scenario_names() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in FOLDER.glob("*.toml")))


@cache
def _scenario(name: str) -> Entry:
    return tomllib.loads((FOLDER / f"{name}.toml").read_text(encoding="utf-8"))


def _variable(entry: Entry) -> Variable:
    label = Text(**entry["label"])
    detail = Text(**entry["unit"]) if "unit" in entry else Text.same(", ".join(entry["levels"]))
    meaning = Text(f"{label.ko} ({detail.ko})", f"{label.capitalised().en} ({detail.en})")
    return msgspec.convert(entry | {"meaning": vars(meaning)}, Variable)


@cache
def about_scenario(name: str) -> About:
    scenario = _scenario(name)
    response, *predictors = variables = scenario["variables"]
    return About(
        Text(**scenario["title"]),
        Text(**scenario["description"]),
        variables={column: _variable(entry) for column, entry in variables.items()},
        models=(Suggestion(f"{response} ~ {' + '.join(predictors)}", "levels" in variables[response]),),
        in_time_order=scenario.get("in_time_order", False),
        subject=Text(**scenario["subject"]),
    )


def _in_range(entry: Entry, shares: NDArray[np.float64]) -> NDArray[np.float64]:
    low, high = entry["range"]
    return np.round(low + (high - low) * shares, entry["decimals"])


def _predictors(
    entries: dict[str, Entry], rows: int, random: np.random.Generator
) -> tuple[dict[str, Any], NDArray[np.float64]]:
    """The columns, and their joint effect. Strengths vary from draw to draw, and some effects are absent."""
    columns: dict[str, Any] = {}
    effects: list[NDArray[np.float64]] = []
    shared, signal = random.normal(size=rows), np.zeros(rows)
    for name, entry in entries.items():
        if "levels" in entry:
            codes = random.permutation(np.arange(rows) % len(entry["levels"]))
            columns[name], shifts = pd.Categorical.from_codes(codes, entry["levels"]), np.take(entry["shifts"], codes)
            interacts = random.random() < 0.5
            signal += shifts * (random.uniform(0.5, 1.2) + interacts * 0.6 * effects[0])
            continue
        tie = entry["direction"] * random.uniform(0, 0.7)
        latent = tie * shared + np.sqrt(1 - tie**2) * random.normal(size=rows)
        columns[name] = values = _in_range(entry, scipy.special.ndtr(latent))
        strength = random.uniform(0.3, 1) * (random.random() > 0.25) if effects else random.uniform(0.7, 1.1)
        effects.append(entry["direction"] * strength * (values - values.mean()) / values.std())
        signal += effects[-1]
    return columns, (signal - signal.mean()) / signal.std()


def simulate(name: str, seed: int) -> Dataset:
    (response, entry), *others = _scenario(name)["variables"].items()
    random = np.random.default_rng([crc32(name.encode()), seed])
    rows = int(random.integers(*(_LOGISTIC_ROWS if "levels" in entry else _LINEAR_ROWS)))
    columns, signal = _predictors(dict(others), rows, random)
    if "levels" in entry:
        chance = scipy.special.expit(random.uniform(1, 2) * signal + random.uniform(-0.9, 0.4))
        outcome = pd.Categorical.from_codes((random.random(rows) < chance).astype(int), entry["levels"])
    else:
        noisy = signal + random.uniform(0.3, 1) * random.normal(size=rows)
        outcome = _in_range(entry, np.interp(noisy, (noisy.min(), noisy.max()), random.uniform((0, 0.8), (0.2, 1))))
    table = pd.DataFrame({response: outcome} | columns, pd.RangeIndex(1, rows + 1))
    return Dataset(name, table, about_scenario(name), simulated=True)
