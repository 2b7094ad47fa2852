"""Turning a learner's picks into a formula, and picking sensibly for them."""

from collections.abc import Sequence

import pandas as pd

from core.rlang.deparse import quote_name
from core.script.analysis import Analysis, ModelSpec, analyse
from core.tables.dataset import STRAY_WORDS, Dataset
from core.tables.profile import is_binary, is_identifier, is_numeric
from core.text import LearnerError

_MOST_LEVELS = 12


def response_label(table: pd.DataFrame, column: str, logistic: bool) -> str:
    """A code such as 1 and 2 must become a factor before it can be a logistic response."""
    values = table[column]
    coded = logistic and is_numeric(values) and is_binary(values) and set(values.dropna()) != {0, 1}
    return f"factor({quote_name(column)})" if coded else quote_name(column)


def formula_of(response: str, terms: Sequence[str], intercept: bool = True) -> str:
    return f"{response} ~ {' + '.join(terms) or '1'}{'' if intercept else ' - 1'}"


def sensible_predictors(table: pd.DataFrame) -> list[str]:
    """Columns that vary and are neither identifiers nor factors with a level for every few rows."""
    return [
        name
        for name, column in table.items()
        if column.nunique() > 1
        and name not in table.attrs.get(STRAY_WORDS, {})
        and not is_identifier(column)
        and (is_numeric(column) or column.nunique() <= min(_MOST_LEVELS, len(column) / 2))
    ]


def _guesses(dataset: Dataset) -> list[ModelSpec]:
    table = dataset.table
    usable = sensible_predictors(table)
    numbers = [name for name in usable if is_numeric(table[name])] or [n for n in table if is_numeric(table[n])]
    guesses = []
    # Tables tend to end with the outcome.
    for response in [*reversed(numbers), *(name for name in usable if is_binary(table[name]))][:3]:
        logistic = is_binary(table[response])
        others = [quote_name(name) for name in dict.fromkeys([*numbers, *usable]) if name != response]
        for terms in (others[:1], []):
            guesses.append(ModelSpec(dataset, formula_of(response_label(table, response, logistic), terms), logistic))
    return guesses


def first_analysis(dataset: Dataset) -> Analysis:
    """The dataset's own first model, or for an upload a simple one that fits."""
    specs = [ModelSpec(dataset, model.formula, model.logistic) for model in dataset.about.models] or _guesses(dataset)
    problems = []
    for spec in specs:
        try:
            return analyse(spec)
        except LearnerError as problem:
            problems.append(problem)
    if strays := list(dataset.table.attrs.get(STRAY_WORDS, {}).values()):
        raise LearnerError(strays[0].ko, strays[0].en)
    raise (problems or [_NO_RESPONSE])[0]


_NO_RESPONSE = LearnerError(
    "종속변수로 쓸 열이 없습니다. 첫 행에 변수 이름이 있고, 숫자 열이나 값이 두 가지인 열이 있는 표를 올려 주세요.",
    "No column can be a response. Upload a table with names in its first row and a numeric or two-valued column.",
)
