"""Asking for the values at which to predict."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import streamlit as st

from core.studies.forecast import Field
from core.text import Text, code
from pages.widgets import prose
from pages.widgets.controls import bound
from pages.widgets.layout import even_rows
from pages.widgets.settings import keep, setting


def _number(key: str, name: str, field: Field) -> float:
    value = setting(key, field.usual)
    low, high = field.span
    step = 10.0 ** np.floor(np.log10((high - low) / 10 or 1))
    label = prose.button_label(Text.same(f"{code(name)} ({low:.6g} ~ {high:.6g})"))
    st.number_input(label, step=float(step), format="%.10g", **bound(key, value, keep(key)))
    return value


def _level(key: str, name: str, field: Field) -> Any:
    value = setting(key, field.usual, field.choices.__contains__)
    st.selectbox(prose.button_label(Text.same(code(name))), field.choices, **bound(key, value, keep(key)))
    return value


def new_values(fields: Mapping[str, Field]) -> dict[str, Any]:
    values = {}
    for row, (name, field) in zip(even_rows(len(fields)), fields.items(), strict=True):
        with row:
            values[name] = (
                _level(f"level_{name}", name, field) if field.choices else _number(f"new_{name}", name, field)
            )
    return values
