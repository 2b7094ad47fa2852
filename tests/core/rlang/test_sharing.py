import weakref

import numpy as np
import pandas as pd
import pytest

from core.models.curves import predictor_rows
from core.rlang.numbers import UNDEFINED
from core.rlang.sharing import shared, shared_rows
from core.studies.analysis import analyse
from core.studies.spec import ModelSpec
from core.tables.dataset import STRAY_WORDS, About, Dataset
from core.tables.memory import LONG_COLUMN
from core.text import Text

ROWS = LONG_COLUMN + 5_000


def table_with_gaps():
    random = np.random.default_rng(1)
    table = pd.DataFrame(random.normal(size=(ROWS, 3)), range(1, ROWS + 1), ["x", "z", "y"])
    return table.assign(
        z=table["z"].mask(random.random(ROWS) < 0.02),
        group=pd.Categorical(random.choice(list("abc"), ROWS)),
        count=pd.array(random.integers(9, size=ROWS), "Int64"),
        word=pd.array(random.choice(["yes", "no"], ROWS), "str"),
    )


def test_fits_and_selections_on_the_same_rows_hold_one_copy_of_them():
    dataset = Dataset("d", table_with_gaps(), About(Text.same("d")), uploaded=True)
    first = analyse(ModelSpec(dataset, "y ~ x + z + group + count")).fit
    second = analyse(ModelSpec(dataset, "y ~ x + group + count", complete_in=("z",))).fit
    for label, vector in second.frame.variables.items():
        assert np.shares_memory(vector.values, first.frame.variables[label].values)
    assert np.shares_memory(first.frame.row_names.to_numpy(), second.frame.row_names.to_numpy())
    assert np.shares_memory(predictor_rows(first)["x"].to_numpy(), first.frame.variables["x"].values)


@pytest.mark.parametrize("one, other", [(0.0, -0.0), (np.nan, UNDEFINED), (1.0, 2.0)])
def test_columns_that_differ_only_by_a_swap_stay_apart(one, other):
    first, second = np.ones(ROWS), np.ones(ROWS)
    first[1:3], second[1:3] = (one, other), (other, one)
    assert shared(first) is first and shared(second) is second and shared(first.copy()) is first


def test_a_shared_column_cannot_be_changed_and_goes_with_its_last_user():
    column = shared(np.full(ROWS, 7.0))
    with pytest.raises(ValueError, match="read-only"):
        column[0] = 1
    kept = weakref.ref(column)
    del column
    assert kept() is None


@pytest.mark.parametrize("rows", [np.arange(ROWS) % 50 > 0, np.random.default_rng(2).integers(-1, ROWS, ROWS)])
def test_shared_rows_are_those_that_pandas_picks(rows):
    table = table_with_gaps()
    table.attrs[STRAY_WORDS] = {"word": Text.same("why")}
    pd.testing.assert_frame_equal(picked := shared_rows(table, rows), table.iloc[rows], check_exact=True)
    assert picked.attrs == table.attrs
