"""Pinning the current model, and the list of the models that are being compared."""

from collections.abc import Callable
from functools import partial

import streamlit as st
from msgspec import structs

from core.analyses.model_choices import AnyRegression
from core.methods.comparison.analysis import model_name, simpler_formula
from core.text import NO_TEXT, Text, code
from pages.html.language import lang, t
from pages.html.prose import tag
from pages.state.workspace import Workspace
from pages.widgets import prose


def pin_bar(work: Workspace) -> None:
    """The button always pins, since a press may come together with a formula that was just typed."""
    table = work.table
    pins, is_pinned = table.pins, table.regression in table.pins
    label = t("고정됨", "Pinned") if is_pinned else t("이 모형 고정", "Pin this model")
    with st.container(key="pin_bar", horizontal=True, vertical_alignment="center", width="content"):
        icon = f":material/{'check' if is_pinned else 'push_pin'}:"
        if st.button(label, "pin", icon=icon) and table.regression:
            work.pin(table.regression)
            st.rerun()
        if pins and work.views.get("model") != "comparison":
            st.button(
                t(f"고정한 모형 {len(pins)}개 비교", f"Compare the {len(pins)} pinned"),
                "compare_pins",
                on_click=partial(work.views.__setitem__, "model", "comparison"),
                type="tertiary",
                icon=":material/table_chart:",
            )


def compared_models(work: Workspace) -> tuple[AnyRegression, ...]:
    """The pinned ones and then the current. Until one is pinned, the current model less its last term comes first."""
    current = work.table.regression
    assert current
    simpler = simpler_formula(work.analysis.fit)
    first = work.table.pins or ((structs.replace(current, formula=simpler),) if simpler else ())
    return tuple(dict.fromkeys([*first, current]))


def _open(work: Workspace, model: AnyRegression) -> None:
    with work.attempt("pins"):
        if work.takes_changes:
            work.use(work.table.fitted(model))


def _facts(work: Workspace, model: AnyRegression) -> Text:
    count, is_current = len(model.excluded), model == work.table.regression
    facts = {
        Text("현재 모형", "current"): is_current,
        Text("현재 모형에서 마지막 항을 뺀 것", "the current one less its last term"): not (
            is_current or work.table.pins
        ),
        Text(f"가중치 {code(model.weights)}", f"weights {code(model.weights)}"): bool(model.weights),
        Text(f"{count:,}행 제외", f"{count:,} row(s) left out"): bool(count),
    }
    return Text.join((fact if holds else NO_TEXT for fact, holds in facts.items()), " · ")


def _actions(work: Workspace, place: int, model: AnyRegression) -> None:
    def button(name: str, label: Text, icon: str, act: Callable[[], None], idle: bool = False) -> None:
        look = {"type": "tertiary", "icon": f":material/{icon}:", "disabled": idle}
        st.button(label.plain(lang()), f"pin_{name}_{place}", on_click=act, **look)  # type: ignore[arg-type]

    if model not in work.table.pins:
        button("add", Text("고정", "Pin"), "push_pin", partial(work.pin, model))
        return
    button("open", Text("열기", "Open"), "edit", partial(_open, work, model), model == work.table.regression)
    button("up", Text("위로", "Up"), "arrow_upward", partial(work.pin, model, place - 1), not place)
    button("remove", Text("빼기", "Unpin"), "close", partial(work.unpin, model))


def model_list(work: Workspace, models: tuple[AnyRegression, ...]) -> None:
    with st.container(key="pins", gap=None):
        for place, model in enumerate(models):
            with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
                name, formula = tag("strong", model_name(place)), tag("span", Text.same(code(model.formula)))
                prose.show(tag("p", f"{name} {formula} {tag('span', _facts(work, model), 'muted')}"))
                with st.container(horizontal=True, wrap=False, width="content"):
                    _actions(work, place, model)
