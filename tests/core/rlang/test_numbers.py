import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.rlang.numbers import UNDEFINED, format_numbers, format_p_values


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(st.lists(st.floats(-1e200, 1e200, allow_subnormal=False), min_size=1, max_size=6), st.integers(1, 10))
def test_a_column_has_one_width_and_every_value_its_digits(values, digits):
    cells = format_numbers(values, digits)
    assert len(set(map(len, cells))) == 1
    assert [float(cell) for cell in cells] == pytest.approx(values, rel=0.51 * 10 ** (1 - digits), abs=0)


def test_missing_and_undefined_are_told_apart():
    assert format_numbers([math.nan, UNDEFINED, -math.inf, -0.0]) == ["  NA", " NaN", "-Inf", "   0"]


def test_a_p_value_below_machine_precision_is_a_bound():
    assert format_p_values([1e-300], 4) == ["< 2.2e-16"]
    assert format_p_values([1e-300, 0.25], 3) == ["<2e-16", "0.25"]
