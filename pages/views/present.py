"""Present: a printout to uncover before a class, large type, and a link that gives the class the same analysis."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import get_args

import streamlit as st

from core.printing.blocks import Block
from core.printing.printout import Printout
from core.rlang.deparse import deparse
from core.studies.inference import deletions, intervals, odds_ratios, profiles_quickly
from core.studies.influence import inflation
from core.studies.running import Output
from core.studies.walk import Walk
from core.text import Text
from pages.widgets import prose, settings
from pages.widgets.board import show_board
from pages.widgets.current_model import model_bar
from pages.widgets.layout import control_row
from pages.widgets.link_panel import link_panel
from pages.widgets.navigation import TITLES
from pages.widgets.page_tools import LinkedPage
from pages.widgets.projector import projector_button
from pages.widgets.workspace import Workspace, reported


def _console(work: Workspace) -> list[Output]:
    """What the Console printed last."""
    outcomes = work.runs[-1].outcomes if work.runs else ()
    printed = (each for each in outcomes if each.printout.text.strip())
    return [Output(deparse(each.statement), (), each.blocks) for each in printed if each.statement]


def _selection(walk: Walk) -> list[Output]:
    """Every step's tables. One call of `step()` serves all its stages."""
    codes, gap = walk.codes(len(walk.stages) - 1), Block(Printout.of(""))
    tables = [[part for sheet in stage.sheets for part in (Block(sheet.printout, sheet), gap)] for stage in walk.stages]
    if len(codes) == 1:
        tables = [[block for blocks in tables for block in blocks]]
    return [Output(code, (), tuple(blocks)) for code, blocks in zip(codes, tables, strict=True) if blocks]


def _printouts(work: Workspace) -> dict[str, tuple[Text, Callable[[], Sequence[Output]]]]:
    analysis, logistic = work.analysis, work.analysis.spec.logistic
    level, wald = settings.chosen_level(), logistic and not profiles_quickly(analysis.fit)
    offered: dict[str, tuple[Text, Callable[[], Sequence[Output]]]] = {
        "summary": (Text("요약", "Summary"), lambda: [analysis.summary]),
        "anova": (Text("이탈도 분석", "Deviance") if logistic else Text("분산분석", "ANOVA"), lambda: [analysis.anova]),
        "intervals": (Text("신뢰구간", "Intervals"), lambda: [intervals(analysis, level, wald)]),
    }
    if logistic:
        offered["odds"] = Text("오즈비", "Odds ratios"), lambda: odds_ratios(analysis, level, wald)
    offered["drop"] = Text("항 하나씩 빼기", "One term dropped"), lambda: [deletions(analysis)]
    if len(analysis.fit.terms.labels) > 1:
        offered["vif"] = Text.same("VIF"), lambda: [inflation(analysis)]
    if walk := work.walk:
        offered["selection"] = TITLES["selection"], partial(_selection, walk)
    if _console(work):
        offered["console"] = TITLES["console"], partial(_console, work)
    return offered


def _linked_page() -> LinkedPage:
    pages: dict[LinkedPage, Text] = {page: TITLES[page] for page in get_args(LinkedPage)}
    return settings.one_of("linked", Text("열 페이지", "Page to open"), pages, "model")


def show(work: Workspace) -> None:
    model_bar(work.analysis)
    printouts = _printouts(work)
    with control_row():
        labels = {name: label for name, (label, _) in printouts.items()}
        shown = settings.one_of("presented", Text("보여 줄 출력", "Printout"), labels)
        prose.show(projector_button(), style="projector-offer")
    with st.container(), reported("plain"):
        show_board(printouts[shown][1]())
    with st.container(key="present_link", border=True):
        link_panel(Text("학생들에게 같은 분석 보내기", "Send the class the same analysis"), _linked_page)
