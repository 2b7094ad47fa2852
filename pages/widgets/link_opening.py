"""Following a link to someone else's analysis, without losing one's own."""

from copy import copy
from dataclasses import dataclass

import streamlit as st

from core.tables.dataset import Dataset
from core.text import LearnerError, Text, code, codes
from pages.widgets.language import t
from pages.widgets.link_contents import Destination, follow
from pages.widgets.prose import notice
from pages.widgets.store_notice import storing
from pages.widgets.workspace import Workspace, workspace
from quizzes.store.parts import load_parts


@dataclass(frozen=True)
class _Waiting:
    """A link that would replace one of the learner's tables."""

    work: Workspace
    destination: Destination


@dataclass(frozen=True)
class _Opened:
    """The way back lasts while the link's dataset is on show."""

    work: Workspace
    earlier: Workspace
    dataset: Dataset


def _forget() -> None:
    st.session_state.pop("link", None)


def _has_chosen_a_model(work: Workspace) -> bool:
    with storing():
        return bool(load_parts(work.practice.learner, name="model"))
    return True


def _open(work: Workspace, destination: Destination) -> None:
    earlier = copy(work)
    earlier.settings, earlier.own_analyses = dict(work.settings), dict(work.own_analyses)
    destination.put_in(work)
    _forget()
    if earlier.analysis.spec != work.analysis.spec and _has_chosen_a_model(work):
        st.session_state["link"] = _Opened(work, earlier, work.dataset)


def _accept() -> None:
    if isinstance(state := st.session_state.get("link"), _Waiting):
        _open(state.work, state.destination)


def _go_back() -> None:
    if not isinstance(state := st.session_state.pop("link", None), _Opened):
        return
    work, earlier = state.work, state.earlier
    for name in work.own_analyses.keys() - earlier.own_analyses.keys():
        work.forget(name)
    for analysis in (*earlier.own_analyses.values(), earlier.analysis):
        work.use(analysis)
    for name in ("family", "settings", "plan", "walk", "step", "steps_seen", "calls", "picked", "other_formula"):
        setattr(work, name, getattr(earlier, name))


def _ask(displaced: list[Dataset]) -> None:
    names = codes(each.name for each in displaced)
    warning = Text(
        f"이 링크를 열면 이름이 같은 내 데이터({names})가 링크의 데이터로 바뀌고, 거기에 한 편집은 사라집니다.",
        f"Opening this link replaces your {names}, and any edits to it, with the link's table of the same name.",
    )
    with st.container(border=True):
        notice(warning, tone="caution")
        with st.container(horizontal=True):
            st.button(t("바꾸고 링크 열기", "Replace it and open the link"), "accept_link", on_click=_accept)
            st.button(t("내 것 그대로 두기", "Keep mine"), "refuse_link", on_click=_forget)


def _offer_way_back(earlier: Workspace) -> None:
    model = f"{code(earlier.analysis.spec.formula)}, {code(earlier.dataset.name)}"
    with st.container(key="link_opened", horizontal=True, vertical_alignment="center"):
        notice(
            Text(
                f"링크의 모형을 열었습니다. 전에 쓰던 모형: {model}",
                f"This is the link's model. Yours was {model}.",
            )
        )
        st.button(t("내 모형으로 돌아가기", "Back to my model"), "leave_link", on_click=_go_back)
        st.button(t("닫기", "Dismiss"), "dismiss_link", on_click=_forget, type="tertiary")


def _arrive(text: str, work: Workspace) -> None:
    try:
        with st.spinner(t("링크를 여는 중…", "Opening the link…")):
            destination = follow(text, work)
    except LearnerError as error:
        failed = Text("링크를 열 수 없습니다.", "The link cannot be opened.")
        notice(failed + error.message, Text("내 작업은 그대로입니다.", "Your own work is unchanged."), tone="error")
        return
    if destination.displaced(work):
        st.session_state["link"] = _Waiting(work, destination)
    else:
        _open(work, destination)


def receive_link(text: str | None) -> None:
    """Also shows what an earlier one left: its question to the learner, or the way back."""
    if text is not None:
        _arrive(text, workspace())
    match st.session_state.get("link"):
        case _Waiting(work, destination) if work is workspace() and (displaced := destination.displaced(work)):
            _ask(displaced)
        case _Opened(work, earlier, dataset) if work is workspace() and dataset is work.dataset:
            _offer_way_back(earlier)
        case _:
            _forget()
