"""Which of a dataset's columns a picker offers for each part of a model."""

import pandas as pd

from core import limits
from core.memo import cached_on_owner
from core.tables.dataset import STRAY_WORDS, Dataset
from core.tables.profile import count_distinct, is_date, is_identifier, is_numeric

_MOST_CLASSES_GUESSED = 7
_MOST_LEVELS = 12


@cached_on_owner
def value_counts(dataset: Dataset) -> pd.Series:
    """How many different values each column has."""
    return pd.Series({name: count_distinct(column) for name, column in dataset.table.items()}, dtype=int)


@cached_on_owner
def usable_columns(dataset: Dataset) -> list[str]:
    """The columns that vary, except text with a level for nearly every row.

    A column of numbers with a stray word stays, since choosing it explains what is wrong with it.
    """
    table, most = dataset.table, min(limits.FACTOR_LEVELS, len(dataset.table) - 2)
    return [
        name
        for name, count in value_counts(dataset).items()
        if count > 1 and (count <= most or is_numeric(table[name]) or name in table.attrs.get(STRAY_WORDS, {}))
    ]


@cached_on_owner
def varying_numbers(dataset: Dataset) -> list[str]:
    return [name for name in usable_columns(dataset) if is_numeric(dataset.table[name])]


def sensible_predictors(table: pd.DataFrame) -> list[str]:
    """Columns that vary and are neither identifiers nor factors with a level for every few rows."""
    return [
        name
        for name, column in table.items()
        if (count := count_distinct(column)) > 1
        and name not in table.attrs.get(STRAY_WORDS, {})
        and not (is_identifier(column) or is_date(column))
        and (is_numeric(column) or count <= min(_MOST_LEVELS, len(column) / 2))
    ]


def class_columns(dataset: Dataset) -> list[str]:
    """The columns that could be a multinomial response, having a few values and at least three. Text comes first."""
    table, counts = dataset.table, value_counts(dataset)
    few = counts.index[counts.between(3, min(limits.RESPONSES, len(table) / 2))]
    return sorted(few, key=lambda name: (is_numeric(table[name]), counts[name] > _MOST_CLASSES_GUESSED))


@cached_on_owner
def response_columns(dataset: Dataset) -> list[str]:
    """Text with too many levels can be the response of no kind of model."""
    table, counts = dataset.table, value_counts(dataset)
    kept = {*varying_numbers(dataset), *class_columns(dataset), *table.attrs.get(STRAY_WORDS, {})}
    return [name for name in table if name in kept or counts[name] == 2]
